use serde_json::{Map, Value};

/// One schema object: its keywords and their values.
pub type Node = Map<String, Value>;

/// Keywords that constrain a value without declaring its structure.
pub(crate) const JUNCTORS: [&str; 4] = ["allOf", "anyOf", "oneOf", "not"];

/// Calls `visit` on a schema and then on each schema inside it.
///
/// Only keywords that hold schemas are entered, so neither a property named `description` nor the
/// contents of a `default` are mistaken for keywords.
pub fn for_each_node(schema: &mut Value, visit: &mut impl FnMut(&mut Node)) {
    let mut pending = vec![schema];
    while let Some(schema) = pending.pop() {
        match schema {
            Value::Array(schemas) => pending.extend(schemas),
            Value::Object(node) => {
                visit(node);
                for (keyword, value) in node {
                    match (keyword.as_str(), value) {
                        ("properties", Value::Object(fields)) => {
                            pending.extend(fields.values_mut());
                        }
                        ("items" | "additionalProperties" | "else", value) => pending.push(value),
                        (keyword, value) if JUNCTORS.contains(&keyword) => pending.push(value),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}

/// Removes every `description` keyword.
pub fn strip_descriptions(schema: &mut Value) {
    for_each_node(schema, &mut |node| {
        node.remove("description");
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_keyword_is_stripped() {
        let mut schema = json!({
            "description": "goes",
            "default": {"description": "stays"},
            "properties": {"description": {"items": {"description": "goes"}}},
        });
        strip_descriptions(&mut schema);
        let expected = json!({
            "default": {"description": "stays"},
            "properties": {"description": {"items": {}}},
        });
        assert_eq!(schema, expected);
    }
}
