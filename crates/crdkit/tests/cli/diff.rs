use crate::sandbox::{Sandbox, widget};

fn crd(maximum: u32) -> String {
    format!(
        "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: widgets.example.com}}
spec:
  group: example.com
  names: {{kind: Widget, plural: widgets}}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {{type: object, properties: {{spec: {{type: integer, maximum: {maximum}}}}}}}
"
    )
}

fn sandbox() -> Sandbox {
    Sandbox::new().with_file("wide/crd.yaml", crd(10)).with_file("narrow.yaml", crd(5))
}

#[test]
fn only_safe_changes_exit_with_0() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("diff wide wide").ending(), (0, "No changes"));
    assert_eq!(
        sandbox.run("diff narrow.yaml wide").ending(),
        (0, "0 breaking, 0 undecided, 1 safe")
    );
    assert_eq!(
        sandbox.pipe(&crd(10), "diff - narrow.yaml").ending(),
        (1, "1 breaking, 0 undecided, 0 safe")
    );
    assert!(
        sandbox
            .run("diff wide narrow.yaml -o markdown")
            .stdout
            .contains("- **breaking** `v1 .spec`")
    );
}

#[test]
fn stored_objects_are_listed_with_their_place() {
    let sandbox =
        sandbox().with_file("stored.yaml", format!("{}---\n{}", widget("5"), widget("6")));
    let report = sandbox.run("diff wide narrow.yaml --objects stored.yaml -o json").json();
    assert_eq!(report["objects"]["checked"], 2);
    assert_eq!(report["objects"]["affected"].as_array().unwrap().len(), 1);
    assert!(
        report["objects"]["affected"][0]["source"].as_str().unwrap().starts_with("stored.yaml:")
    );
}

#[test]
fn nothing_to_compare_is_an_error() {
    let sandbox = sandbox().with_file("other.yaml", widget("1"));
    assert_eq!(
        sandbox.run("diff wide other.yaml").error(),
        "found no CustomResourceDefinition in NEW"
    );
    assert_eq!(sandbox.run("diff - -").error(), "standard input can be read only once");
    assert!(sandbox.run("diff absent wide").error().contains("absent"));
    assert!(sandbox.run("diff . wide").error().contains("two different CRDs"));
}
