//! Reads the cases in this folder.
//!
//! A case changes `base.yaml` at one or more [`LEVELS`]. `stored` does the same for the CRD that it
//! replaces. `refused` is the path of a violation, from the outermost level that the case names.

#![allow(clippy::unwrap_used, reason = "the cases are part of the tests")]

use crdkit_tree::{Value, value};

pub struct Case {
    pub source: Value,
    pub crd: Value,
    pub stored: Option<Value>,
    pub refused: Option<String>,
}

/// Innermost first. A `field` or `rule` is set whole, and the others are merge patches.
const LEVELS: [(&str, &str); 7] = [
    ("rule", "/spec/versions/0/schema/openAPIV3Schema/properties/f/x-kubernetes-validations/0"),
    ("field", "/spec/versions/0/schema/openAPIV3Schema/properties/f"),
    ("root", "/spec/versions/0/schema/openAPIV3Schema"),
    ("version", "/spec/versions/0"),
    ("webhook", "/spec/conversion/webhook"),
    ("spec", "/spec"),
    ("crd", ""),
];

pub fn all() -> Vec<Case> {
    let files =
        [include_str!("definition.yaml"), include_str!("schema.yaml"), include_str!("rules.yaml")]
            .map(parse);
    let cases = files.iter().flat_map(Value::items).map(|source| {
        let (crd, outermost) = build(source);
        let stored = source.get("stored").map(|stored| build(stored).0);
        let refused = source["refused"].as_str().map(|path| format!("{outermost}{path}"));
        Case { source: source.clone(), crd, stored, refused }
    });
    cases.collect()
}

/// The CRD that `changes` describe, and the path of their outermost level.
pub fn build(changes: &Value) -> (Value, &'static str) {
    let mut crd = parse(include_str!("base.yaml"));
    if changes.get("rule").is_some() {
        let labels = value!({"type": "object", "additionalProperties": {"type": "string"}});
        *crd.pointer_mut(LEVELS[1].1).unwrap() = value!({
            "type": "object", "properties": {"labels": labels}, "x-kubernetes-validations": [{}],
        });
    }
    if changes.get("webhook").is_some() {
        let webhook = value!({"conversionReviewVersions": ["v1"]});
        merge(
            &mut crd,
            &value!({"spec": {"conversion": {"strategy": "Webhook", "webhook": webhook}}}),
        );
    }
    let mut outermost = "";
    for (level, path) in LEVELS {
        let Some(change) = changes.get(level) else { continue };
        match (level, crd.pointer_mut(path).unwrap()) {
            ("rule" | "field", target) => *target = change.clone(),
            (_, target) => merge(target, change),
        }
        outermost = path;
    }
    (crd, outermost)
}

fn merge(target: &mut Value, patch: &Value) {
    let (Value::Map(fields), Value::Map(changes)) = (&mut *target, patch) else {
        return *target = patch.clone();
    };
    for (name, change) in changes.iter() {
        let mut field = fields.remove(name).unwrap_or_default();
        merge(&mut field, change);
        if !field.is_null() {
            fields.insert(name, field);
        }
    }
}

fn parse(yaml: &str) -> Value {
    let mut document: serde_yaml::Value = serde_yaml::from_str(yaml).unwrap();
    document.apply_merge().unwrap();
    Value::from_serialize(&document).unwrap()
}
