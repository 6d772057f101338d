//! A copy of a schema that gives the same verdicts, in a form that the search can work with.

use crdkit_tree::{Map, Value, value};

use crate::crd::Version;
use crate::rule::{Rule, VALIDATIONS};

/// The copy spells out the fields that every resource has, and each of its rules fails at its own
/// node, with its own text for a message.
pub(super) fn schema(version: Version<'_>) -> Value {
    let mut root = version.schema().clone();
    let spec = version.crd.spec();
    let api_version = format!("{}/{}", spec["group"].text(), version.name());
    let kind = spec["names"]["kind"].text();
    require(&mut root, "apiVersion", value!({"type": "string", "enum": [api_version]}));
    require(&mut root, "kind", value!({"type": "string", "enum": [kind]}));
    let name = root.pointer("/properties/metadata/properties/name").cloned();
    let mut metadata = value!({"type": "object"});
    require(&mut metadata, "name", name.unwrap_or(value!({"type": "string"})));
    require(&mut root, "metadata", metadata);
    prepare(&mut root);
    root
}

/// The message that the rule of `entry` has in the copy.
pub(super) fn message(entry: &Value) -> String {
    format!("«{}»", Rule::new(entry).tokens.join(" "))
}

/// The rule in the message of a violation, which may also say why it could not be evaluated.
pub(super) fn rule_in(message: &str) -> &str {
    let rule = message.split_once('«').and_then(|(_, rest)| rest.rsplit_once('»'));
    rule.map_or(message, |(rule, _)| rule)
}

fn prepare(node: &mut Value) {
    if node["x-kubernetes-embedded-resource"] == Value::Bool(true) {
        for name in ["apiVersion", "kind"] {
            let declared = node["properties"].get(name).cloned();
            require(node, name, declared.unwrap_or(value!({"type": "string"})));
        }
    }
    let Value::Map(keywords) = node else { return };
    for (keyword, value) in keywords.iter_mut() {
        match (keyword, value) {
            ("properties", Value::Map(fields)) => {
                fields.iter_mut().for_each(|(_, field)| prepare(field))
            }
            ("items" | "additionalProperties", child) => prepare(child),
            (VALIDATIONS, Value::List(entries)) => {
                for entry in entries {
                    let (rule, optional) = (&entry["rule"], &entry["optionalOldSelf"]);
                    *entry = value!({"rule": rule, "optionalOldSelf": optional, "message": message(entry)});
                }
            }
            _ => {}
        }
    }
}

fn require(object: &mut Value, name: &str, field: Value) {
    let Value::Map(keywords) = object else { return };
    let mut properties = match keywords.remove("properties") {
        Some(Value::Map(properties)) => properties,
        _ => Map::new(),
    };
    properties.insert(name, field);
    keywords.insert("properties", properties);
    let required = keywords.get("required").map_or(&[][..], Value::items);
    keywords.insert("required", [required, &[name.into()]].concat());
}
