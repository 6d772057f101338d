use serde_json::{Value, json};

use crate::walk::{JUNCTORS, Node, for_each_node};

/// Rewrites a structural OpenAPI schema, which has no `$ref`, as closed JSON Schema 2020-12.
///
/// An object is left open only if it has `additionalProperties` or
/// `x-kubernetes-preserve-unknown-fields`, or is the metadata of an embedded resource.
pub fn close(schema: &mut Value) {
    for_each_node(schema, &mut drop_empty_keywords);
    close_objects(schema, false);
    for_each_node(schema, &mut |node| {
        spell_out_int_or_string(node);
        spell_out_nullable(node);
        move_exclusive_bound(node, "exclusiveMinimum", "minimum");
        move_exclusive_bound(node, "exclusiveMaximum", "maximum");
    });
}

/// The server reads `description: null` or `enum: []` as absent. JSON Schema refuses the one, and
/// lets no value through the other.
pub(crate) fn drop_empty_keywords(node: &mut Node) {
    node.retain(|keyword, value| match value {
        Value::Null => false,
        Value::Array(items) => !items.is_empty() || keyword == "default",
        _ => true,
    });
}

fn is_set(node: &Node, flag: &str) -> bool {
    node.get(flag) == Some(&Value::Bool(true))
}

/// Follows the server's pruning. It passes over junctors, whose branches name only some of an
/// object's fields, and a list that preserves unknown fields does so for its items.
fn close_objects(schema: &mut Value, in_preserving_list: bool) {
    let Some(node) = schema.as_object_mut() else { return };
    if is_set(node, "x-kubernetes-embedded-resource") {
        declare_resource_fields(node);
    }
    let preserves = in_preserving_list || is_set(node, "x-kubernetes-preserve-unknown-fields");
    if !preserves && node.get("type").is_some_and(|name| name == "object") {
        node.entry("additionalProperties").or_insert(false.into());
    }
    for (keyword, value) in node {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(fields)) => {
                fields.values_mut().for_each(|field| close_objects(field, false));
            }
            ("additionalProperties", values) => close_objects(values, false),
            ("items", items) => close_objects(items, preserves),
            _ => {}
        }
    }
}

/// Declares the fields that the server gives every resource, whatever its schema says.
pub(crate) fn declare_resource_fields(node: &mut Node) {
    if let Value::Object(fields) = node.entry("properties").or_insert(json!({})) {
        fields.entry("apiVersion").or_insert(json!({"type": "string"}));
        fields.entry("kind").or_insert(json!({"type": "string"}));
        let metadata = fields.entry("metadata").or_insert(json!({"type": "object"}));
        if let Value::Object(metadata) = metadata {
            metadata.entry("additionalProperties").or_insert(true.into());
        }
    }
    if let Value::Array(required) = node.entry("required").or_insert(json!([])) {
        for field in [json!("apiVersion"), json!("kind")] {
            if !required.contains(&field) {
                required.push(field);
            }
        }
    }
}

/// `x-kubernetes-int-or-string: true` gains `type: [integer, string]`.
fn spell_out_int_or_string(node: &mut Node) {
    if is_set(node, "x-kubernetes-int-or-string") {
        node.insert("type".into(), json!(["integer", "string"]));
        if node.get("anyOf") == Some(&json!([{"type": "integer"}, {"type": "string"}])) {
            node.remove("anyOf");
        }
    }
}

/// `type: string, nullable: true` becomes `type: [string, "null"]`. The server applies no junctor
/// to a null, so those move under a condition.
fn spell_out_nullable(node: &mut Node) {
    if node.remove("nullable") != Some(Value::Bool(true)) {
        return;
    }
    match node.get_mut("type") {
        Some(Value::Array(names)) => names.push("null".into()),
        Some(name) => *name = json!([name.take(), "null"]),
        None => {}
    }
    let junctors: Node = JUNCTORS.iter().filter_map(|name| node.remove_entry(*name)).collect();
    if !junctors.is_empty() {
        node.insert("if".into(), json!({"type": "null"}));
        node.insert("else".into(), junctors.into());
    }
}

/// `minimum: 0, exclusiveMinimum: true` becomes `exclusiveMinimum: 0`.
fn move_exclusive_bound(node: &mut Node, exclusive: &str, inclusive: &str) {
    if let Some(&Value::Bool(is_exclusive)) = node.get(exclusive) {
        node.remove(exclusive);
        if is_exclusive && let Some(bound) = node.remove(inclusive) {
            node.insert(exclusive.into(), bound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn closed(mut schema: Value) -> Value {
        close(&mut schema);
        schema
    }

    #[test]
    fn objects_close_but_junctor_branches_do_not() {
        let branch = json!({"properties": {"a": {}}, "required": ["a"]});
        let schema = closed(json!({
            "type": "object",
            "properties": {"a": {"type": "object", "additionalProperties": {"type": "object"}}},
            "oneOf": [branch],
        }));
        assert_eq!(schema["additionalProperties"], false);
        assert_eq!(
            schema["properties"]["a"]["additionalProperties"]["additionalProperties"],
            false
        );
        assert_eq!(schema["oneOf"][0], branch);
    }

    #[test]
    fn preserving_reaches_items_and_ends_at_a_declared_field() {
        let schema = closed(json!({
            "type": "array",
            "x-kubernetes-preserve-unknown-fields": true,
            "items": {"type": "object", "properties": {"a": {"type": "object"}}},
        }));
        assert_eq!(schema["items"].get("additionalProperties"), None);
        assert_eq!(schema["items"]["properties"]["a"]["additionalProperties"], false);
    }

    #[test]
    fn an_embedded_resource_has_a_type_and_open_metadata() {
        let schema = closed(json!({"type": "object", "x-kubernetes-embedded-resource": true}));
        assert_eq!(schema["required"], json!(["apiVersion", "kind"]));
        assert_eq!(schema["properties"]["metadata"]["additionalProperties"], true);
    }

    #[test]
    fn keywords_left_empty_are_absent() {
        let schema = closed(json!({"description": null, "enum": [], "default": []}));
        assert_eq!(schema, json!({"default": []}));
    }

    #[test]
    fn openapi_keywords_become_json_schema() {
        let schema = closed(json!({
            "x-kubernetes-int-or-string": true,
            "anyOf": [{"type": "integer"}, {"type": "string"}],
            "not": {"pattern": "x"},
            "nullable": true,
            "minimum": 0, "exclusiveMinimum": true,
            "maximum": 9, "exclusiveMaximum": false,
        }));
        let expected = json!({
            "x-kubernetes-int-or-string": true,
            "type": ["integer", "string", "null"],
            "if": {"type": "null"}, "else": {"not": {"pattern": "x"}},
            "exclusiveMinimum": 0,
            "maximum": 9,
        });
        assert_eq!(schema, expected);
    }
}
