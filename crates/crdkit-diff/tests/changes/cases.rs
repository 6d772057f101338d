//! Reads the cases in this folder. The end-to-end tests send their witnesses to a real server.

#![allow(clippy::unwrap_used, reason = "the cases are part of the tests")]

use crdkit_diff::{Comparison, Report};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Map, Value, value};

/// One way through a case.
pub struct Case {
    pub old: Value,
    pub new: Value,
    /// The worst class, `witnessed` for breaking with a witness, or `none`.
    pub outcome: String,
}

impl Case {
    pub fn report(&self) -> Report {
        Comparison::new([self.old.clone()], [self.new.clone()], KubernetesVersion::V1_34)
            .unwrap()
            .report()
    }
}

/// Builds the CRD for the `old` or the `new` side of a case.
type Build = fn(case: &Value, side: &Value) -> Value;

/// Each case both ways, by file.
pub fn all() -> [(&'static str, Vec<Case>); 3] {
    let files: [(_, _, Build); 3] = [
        ("definitions", include_str!("definitions.yaml"), with_overrides),
        ("fields", include_str!("fields.yaml"), |_, schema| with_field("spec", schema)),
        ("rules", include_str!("rules.yaml"), with_rules),
    ];
    files.map(|(name, yaml, build)| {
        let mut document: serde_yaml::Value = serde_yaml::from_str(yaml).unwrap();
        document.apply_merge().unwrap();
        let mut cases = Vec::new();
        for case in Value::from_serialize(&document).unwrap().items() {
            for (outcome, sides) in
                case["then"].items().iter().zip([["old", "new"], ["new", "old"]])
            {
                let [old, new] = sides.map(|side| build(case, &case[side]));
                cases.push(Case { old, new, outcome: outcome.text().to_owned() });
            }
        }
        (name, cases)
    })
}

/// A CRD whose objects have one field.
pub fn with_field(name: &str, schema: &Value) -> Value {
    let root = value!({"type": "object", "properties": {name: schema}});
    let subresources = if name == "status" { value!({"status": {}}) } else { value!({}) };
    let version = value!({"schema": {"openAPIV3Schema": root}, "subresources": subresources});
    with_overrides(&value!({"of": "version"}), &version)
}

fn with_rules(case: &Value, rules: &Value) -> Value {
    let entries = rules.items().iter().map(|rule| match rule {
        Value::String(_) => value!({"rule": rule}),
        _ => rule.clone(),
    });
    let rules = value!({"x-kubernetes-validations": entries.collect::<Vec<_>>()});
    with_field(
        if case["status"].is_null() { "spec" } else { "status" },
        &overlay(&rules, &case["schema"]),
    )
}

fn with_overrides(case: &Value, overrides: &Value) -> Value {
    let (of_spec, of_version) =
        if case["of"].is_null() { (overrides, &Value::Null) } else { (&Value::Null, overrides) };
    let schema = value!({"openAPIV3Schema": {"type": "object"}});
    let version = value!({"name": "v1", "served": true, "storage": true, "schema": schema});
    let spec = value!({
        "group": "example.com",
        "names": {"kind": "Widget", "plural": "widgets"},
        "scope": "Cluster",
        "versions": [overlay(of_version, &version)],
    });
    let spec = overlay(of_spec, &spec);
    value!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{}.example.com", spec["names"]["plural"].text())},
        "spec": spec,
    })
}

fn overlay(top: &Value, bottom: &Value) -> Value {
    let entries = top.entries().chain(bottom.entries());
    entries.map(|(name, value)| (name, value.clone())).collect::<Map>().into()
}
