//! Where the published schemas of Kubernetes' own Go types say less, or more, than the server does.

use serde_json::{Value, json};

use crate::walk::{Node, for_each_node};

const PACKAGES: [&str; 4] = [
    "io.k8s.api.",
    "io.k8s.apimachinery.",
    "io.k8s.apiextensions-apiserver.",
    "io.k8s.kube-aggregator.",
];

/// Whether a definition is a request or answer of the API itself, such as `DeleteOptions`.
pub(super) fn is_api_message(name: &str) -> bool {
    name.starts_with("io.k8s.apimachinery.")
}

/// The definition as the server decodes it. That of a custom resource is right as it is.
pub(super) fn adjusted(name: &str, definition: &Value) -> Value {
    let mut definition = definition.clone();
    if PACKAGES.iter().any(|package| name.starts_with(package)) {
        if let Value::Object(node) = &mut definition {
            widen_scalar(name, node);
        }
        for_each_node(&mut definition, &mut |node| {
            open_free_form_object(node);
            drop_zero_default(node);
            allow_null_fields(node);
            // These guide merging. The server lets such a list, `env` for one, repeat a key.
            node.remove("x-kubernetes-list-type");
            node.remove("x-kubernetes-list-map-keys");
        });
    }
    definition
}

/// Version 2 calls a quantity and an int-or-string strings, though both may be numbers.
fn widen_scalar(name: &str, node: &mut Node) {
    let (keyword, value) = match name {
        "io.k8s.apimachinery.pkg.api.resource.Quantity" => ("type", json!(["number", "string"])),
        "io.k8s.apimachinery.pkg.util.intstr.IntOrString" => {
            ("x-kubernetes-int-or-string", json!(true))
        }
        _ => return,
    };
    node.retain(|keyword, _| keyword == "description");
    node.insert(keyword.into(), value);
}

/// An object that declares no fields, such as `RawExtension`, holds any.
fn open_free_form_object(node: &mut Node) {
    let declares_fields =
        node.contains_key("properties") || node.contains_key("additionalProperties");
    if !declares_fields && node.get("type").is_some_and(|name| name == "object") {
        node.insert("x-kubernetes-preserve-unknown-fields".into(), true.into());
    }
}

/// Version 3 gives Go's zero values as defaults. Filled in, they would hide a missing field, and
/// would make an absent `status` lack its required ones.
fn drop_zero_default(node: &mut Node) {
    if node
        .get("default")
        .is_some_and(|default| [json!({}), json!(""), json!(0), json!(false)].contains(default))
    {
        node.remove("default");
    }
}

/// Go reads `null` as an absent field, and tools write `creationTimestamp: null`.
fn allow_null_fields(node: &mut Node) {
    let required = node.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(fields)) = node.get_mut("properties") else { return };
    for (name, field) in fields {
        let is_type = matches!(name.as_str(), "apiVersion" | "kind");
        if let Value::Object(field) = field
            && !is_type
            && !required.iter().any(|known| known == name)
        {
            field.insert("nullable".into(), true.into());
            if let Some(Value::Array(allowed)) = field.get_mut("enum") {
                allowed.push(Value::Null);
            }
        }
    }
}

#[test]
fn only_native_types_are_adjusted() {
    let published = json!({
        "type": "object",
        "required": ["name"],
        "properties": {
            "name": {"type": "string", "default": ""},
            "env": {"type": "array", "x-kubernetes-list-type": "set"},
            "protocol": {"type": "string", "default": "TCP", "enum": ["TCP"]},
            "raw": {"type": "object"},
        },
    });
    let fields = json!({
        "name": {"type": "string"},
        "env": {"type": "array", "nullable": true},
        "protocol": {"type": "string", "default": "TCP", "enum": ["TCP", null], "nullable": true},
        "raw": {"type": "object", "x-kubernetes-preserve-unknown-fields": true, "nullable": true},
    });
    assert_eq!(adjusted("io.k8s.api.core.v1.Container", &published)["properties"], fields);
    assert_eq!(adjusted("io.k8s.networking.gateway.v1.Gateway", &published), published);
    let quantity =
        adjusted("io.k8s.apimachinery.pkg.api.resource.Quantity", &json!({"type": "string"}));
    assert_eq!(quantity, json!({"type": ["number", "string"]}));
}
