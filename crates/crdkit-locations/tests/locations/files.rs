use std::fs;
use std::sync::Arc;

use crdkit_locations::{FetchOptions, LoadError, SchemaFile, SchemaStore};
use crdkit_tree::{Value, value};

use crate::faults;

/// Looks for the Widget in a folder that holds `files`.
fn find(files: &[(&str, String)]) -> Result<Option<Arc<SchemaFile>>, LoadError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let template = format!("{}/{{{{.Kind}}}}.json", folder.path().display()).parse().unwrap();
    let store = SchemaStore::new(FetchOptions::default(), Default::default());
    store.find(&template, "example.com/v1", "Widget")
}

fn with_spec(spec: Value) -> Arc<SchemaFile> {
    find(&[("widget.json", value!({"properties": {"spec": spec}}).to_string())]).unwrap().unwrap()
}

#[test]
fn a_missing_file_is_no_error_but_a_broken_one_is() {
    assert!(find(&[]).unwrap().is_none());
    assert!(find(&[("widget.json", "\u{feff}{}".into())]).unwrap().is_some());
    for (text, cause) in [
        ("{", "it is not JSON"),
        (r#"{"type": 1}"#, "it is not a valid JSON Schema: at #/type"),
        (r#"{"pattern": "("}"#, "is not a valid pattern"),
        (r##"{"$ref": "#/nothing"}"##, "a $ref leads nowhere"),
        (r#"{"$ref": "other.json"}"#, "other.json, which does not exist"),
        (r#"{"$ref": "../other.json"}"#, "leads out of the schema location"),
    ] {
        let message = find(&[("widget.json", text.into())]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn violations_are_flat_and_repeat_no_value() {
    let file = with_spec(value!({
        "additionalProperties": false,
        "required": ["a/b"],
        "properties": {
            "mode": {"enum": ["Always", "Never"]},
            "port": {"oneOf": [{"type": "string"}, {"type": "integer"}, {"type": "null"}]},
            "limit": {"anyOf": [{"type": "string"}, {"type": "integer", "maximum": 3}]},
            "replicas": {"type": ["integer", "null"]},
            "token": {"pattern": r"^\d+$", "maxLength": 2},
            "labels": {"propertyNames": {"maxLength": 1}},
            "tags": {"uniqueItems": true},
        },
    }));
    let spec = value!({
        "mode": "always", "port": [], "limit": 4, "replica": 1, "replicas": "2",
        "token": "hunter2", "labels": {"ab": 1}, "tags": [1, 1],
    });
    assert_eq!(
        faults(&file, spec),
        [
            "/spec/a~1b: is required",
            "/spec/labels/ab: its name must have at most 1 character",
            "/spec/limit: must be at most 3",
            r#"/spec/mode: must be one of "Always", "Never"; did you mean "Always"?"#,
            "/spec/port: must be an integer or a string, not a list",
            r#"/spec/replica: unknown field; did you mean "replicas"?"#,
            "/spec/replicas: must be an integer, not a string; remove the quotes",
            "/spec/tags: must not have the same item twice",
            "/spec/token: must have at most 2 characters",
            r"/spec/token: must match the pattern ^\d+$",
        ]
    );
}

#[test]
fn a_closed_object_without_fields_names_each_unknown_one() {
    let file = with_spec(value!({"additionalProperties": false}));
    assert_eq!(
        faults(&file, value!({"a": 1, "b": 2})),
        ["/spec/a: unknown field", "/spec/b: unknown field"]
    );
}

#[test]
fn formats_are_those_of_kubernetes() {
    for (format, good, bad) in [
        ("duration", "2w", "soon"),
        ("date", "2026-01-31", "2026-02-31"),
        ("datetime", "2026-01-31T12:00:00Z", "2026-01-31"),
        ("date-time", "2026-01-31T12:00:00Z", "noon"),
        ("time", "12:00:00Z", "noon"),
        ("byte", "", "a"),
        ("cidr", "10.0.0.0/8", "10.0.0.0"),
    ] {
        let file = with_spec(value!({"format": format}));
        assert_eq!(faults(&file, good.into()), [""; 0], "{format}");
        assert_eq!(faults(&file, bad.into()).len(), 1, "{format}");
    }
    assert_eq!(faults(&with_spec(value!({"format": "json-pointer"})), "a".into()), [""; 0]);
}

#[test]
fn defaults_and_list_types_apply() {
    let file = with_spec(value!({
        "required": ["size"],
        "properties": {
            "size": {"type": "integer", "default": 1},
            "tags": {"type": "array", "items": {"type": "string"}, "x-kubernetes-list-type": "set"},
        },
    }));
    assert_eq!(faults(&file, value!({"size": null})), [""; 0]);
    assert_eq!(faults(&file, value!({"tags": ["a", "a"]})).len(), 1);
}

#[test]
fn files_made_for_kubeconform_are_read() {
    let size = value!({"minimum": 0, "exclusiveMinimum": true});
    let spec = value!({"properties": {"size": size}, "additionalProperties": false});
    let root = value!({
        "$schema": "http://json-schema.org/schema#",
        "properties": {"spec": {"$ref": "_definitions.json#/definitions/spec"}},
    });
    let definitions = value!({"definitions": {"spec": spec}});
    let file =
        find(&[("widget.json", root.to_string()), ("_definitions.json", definitions.to_string())]);
    assert_eq!(
        faults(&file.unwrap().unwrap(), value!({"size": 0, "sise": 1})),
        [
            r#"/spec/sise: unknown field; did you mean "size"?"#,
            "/spec/size: must be greater than 0",
        ]
    );
}

#[test]
fn a_schema_that_refers_to_itself_ends() {
    let file = find(&[("widget.json", r##"{"$ref": "#"}"##.into())]).unwrap().unwrap();
    assert_eq!(faults(&file, value!({})), [""; 0]);
}
