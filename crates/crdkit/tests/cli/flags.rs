//! That each flag of `validate` reaches the validator.

use crate::sandbox::{Sandbox, WIDGET_CRD, config_map, widget};

const ONE_VALID: (i32, &str) = (0, "1 document in 1 file: 1 valid.");
const ONE_INVALID: (i32, &str) = (1, "1 document in 1 file: 1 invalid.");
const ONE_SKIPPED: (i32, &str) = (0, "1 document in 1 file: 1 skipped.");

#[test]
fn a_custom_resource_needs_a_schema_or_a_skip() {
    let sandbox = Sandbox::new().with_file("crd.yaml", WIDGET_CRD);
    let run = |flags| sandbox.pipe(&widget("{size: 1}"), &format!("validate {flags}"));
    assert_eq!(run("").ending(), ONE_INVALID);
    assert_eq!(run("--crd crd.yaml").ending(), ONE_VALID);
    assert_eq!(run("- crd.yaml").ending(), (0, "2 documents in 2 files: 2 valid."));
    assert_eq!(run("--skip-missing-schemas").ending(), ONE_SKIPPED);
    assert_eq!(run("--skip-kind example.com/v1/Widget").ending(), ONE_SKIPPED);
}

#[test]
fn fields_and_files_can_be_skipped() {
    let sandbox = Sandbox::new()
        .with_file("a.yaml", config_map("a") + "sops: {}")
        .with_file(".b.yaml", config_map("b"));
    assert_eq!(sandbox.run("validate .").ending(), ONE_INVALID);
    assert_eq!(sandbox.run("validate . --skip-json-path ConfigMap:/sops").ending(), ONE_VALID);
    assert_eq!(sandbox.run("validate . --skip-file a.*").ending(), ONE_VALID);
}

#[test]
fn cel_rules_can_be_skipped() {
    let rule = "label: {type: string, x-kubernetes-validations: [{rule: self != 'bad'}]}";
    let sandbox =
        Sandbox::new().with_file("crd.yaml", WIDGET_CRD.replace("label: {type: string}", rule));
    let run =
        |flags| sandbox.pipe(&widget("{label: bad}"), &format!("validate --crd crd.yaml {flags}"));
    assert_eq!(run("-o json").json()["report"]["results"][0]["reason"], "cel-violation");
    assert_eq!(run("--skip-cel-rules").ending(), ONE_VALID);
}

#[test]
fn the_kubernetes_version_decides_the_built_in_kinds() {
    let class = "apiVersion: resource.k8s.io/v1\nkind: DeviceClass\nmetadata: {name: a}\nspec: {}";
    let run =
        |version| Sandbox::new().pipe(class, &format!("validate --kubernetes-version {version}"));
    assert_eq!(run("1.33").ending(), ONE_INVALID);
    assert_eq!(run("v1.34.3").ending(), ONE_VALID);
}

#[test]
fn updates_are_matched_and_counted() {
    let stored = |namespace| {
        widget("{size: 0}").replace("name: a", &format!("name: a\n  namespace: {namespace}"))
    };
    let sandbox = Sandbox::new()
        .with_file("crd.yaml", WIDGET_CRD)
        .with_file("old/one.yaml", stored("one"))
        .with_file("old/two.yaml", stored("two"))
        .with_file("new.yaml", widget("{size: 0}") + "status: {ready: 1}");
    let run = |flags| sandbox.run(&format!("validate new.yaml --crd crd.yaml --previous {flags}"));
    assert_eq!(run("old/one.yaml").ending(), (0, "1 document in 1 file: 1 valid; 1 update."));
    assert_eq!(
        run("old").ending(),
        (2, "1 document in 1 file: 1 could not be checked; 0 updates.")
    );
    assert_eq!(run("old -n three").ending(), (1, "1 document in 1 file: 1 invalid; 0 updates."));
    assert_eq!(run("old -n two -o json").json()["report"]["summary"]["updates"], 1);
    assert_eq!(
        run("old -n two --subresource status").ending(),
        (1, "1 document in 1 file: 1 invalid; 1 update.")
    );
}

#[test]
fn fail_fast_stops_at_the_first_invalid_document_in_input_order() {
    let documents = ["a", "B", "c", "D"].map(config_map).join("---\n");
    let outcome = Sandbox::new().pipe(&documents, "validate --fail-fast");
    assert_eq!(
        outcome.ending(),
        (1, "2 documents in 1 file: 1 valid, 1 invalid; stopped by --fail-fast.")
    );
}

#[test]
fn the_report_is_the_same_for_any_number_of_workers() {
    let documents: Vec<_> = (0..3000).map(|number| config_map(&format!("A{number}"))).collect();
    let sandbox = Sandbox::new().with_file("a.yaml", documents.join("---\n"));
    let [one, many] =
        [1, 8].map(|workers| sandbox.run(&format!("validate a.yaml --concurrent {workers}")));
    assert_eq!(one.ending(), (1, "3000 documents in 1 file: 3000 invalid."));
    assert_eq!(one.stdout, many.stdout);
}
