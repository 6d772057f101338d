use std::fs;

use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::{Sandbox, WIDGET_CRD, config_map, widget};

#[test]
fn extracted_schemas_give_the_same_report_as_their_crd() {
    let sandbox = Sandbox::new()
        .with_file("crds/all.yaml", format!("{}---\n{WIDGET_CRD}", config_map("a")))
        .with_file("a.yaml", widget("{size: 0, finish: gloss, lable: a}"));
    let listing =
        "out/example.com/widget_v1.json\nout/example.com/widget_v1beta1.json\nWrote 2 schemas.\n";
    assert_eq!(sandbox.run("extract crd crds -d out").stdout.replace('\\', "/"), listing);
    assert_snapshot!(fs::read_to_string(sandbox.path("out/example.com/widget_v1.json")).unwrap());
    let by_schema = sandbox.run("validate a.yaml -s out");
    assert_eq!(by_schema.stdout.lines().count(), 4);
    assert_eq!(by_schema.stdout, sandbox.run("validate a.yaml --crd crds").stdout);
}

#[test]
fn names_and_descriptions_can_be_chosen() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.pipe(
        WIDGET_CRD,
        "extract crd -f {{.Kind}}-{{.GroupPrefix}}-{{.Version}}.json --strip-description",
    );
    assert_eq!(outcome.status, 0);
    assert!(
        !fs::read_to_string(sandbox.path("widget-example-v1.json"))
            .unwrap()
            .contains("description")
    );
}

#[test]
fn kinds_are_taken_from_an_openapi_document() {
    let definition = json!({
        "type": "object",
        "properties": {"data": {"type": "object", "additionalProperties": {"type": "string"}}},
        "x-kubernetes-group-version-kind": [{"group": "", "version": "v1", "kind": "ConfigMap"}],
    });
    let document =
        json!({"swagger": "2.0", "definitions": {"io.k8s.api.core.v1.ConfigMap": definition}});
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.pipe(&document.to_string(), "extract k8s -d out").ending(),
        (0, "Wrote 1 schema.")
    );
    assert_eq!(sandbox.pipe(&(config_map("a") + "data: null"), "validate -s out").status, 0);
    assert_eq!(sandbox.pipe(&(config_map("a") + "date: {}"), "validate -s out").status, 1);
}

#[test]
fn a_fault_anywhere_leaves_no_file() {
    let sandbox = Sandbox::new();
    let then = |crd: String| format!("{WIDGET_CRD}---\n{crd}");
    let errors = [
        ("crd", then(WIDGET_CRD.replace("group: example.com", "group: ../escape"))),
        ("crd", then(WIDGET_CRD.replace("minimum: 1", "minimum: 2"))),
        ("crd", then(WIDGET_CRD.replace("k8s.io/v1", "k8s.io/v1beta1"))),
        ("crd", then(WIDGET_CRD.replace("  group: example.com\n", ""))),
        ("crd -f {{.Kind}}.json", WIDGET_CRD.into()),
        ("crd", config_map("a")),
        ("k8s", r#"{"paths": {}}"#.into()),
    ]
    .map(|(command, input)| {
        sandbox.pipe(&input, &format!("extract {command} -d out")).error().to_owned()
    });
    assert_snapshot!(errors.join("\n").replace('\\', "/"));
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}
