//! Values made from a structural schema, with which to try out a type.
//!
//! They follow types, formats, bounds and patterns, but not CEL rules. A schema's `example` wins.

mod pattern;
mod scalar;

use serde_json::{Map, Value, json};

pub(crate) use self::scalar::extremes;
use crate::place::{MAP_KEY, Step, children, list, requires, variants};

/// Which of an object's fields a sample has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Required,
    Every,
}

/// A value for `node` that reaches the place at the end of `route`. Of an enum with data, it holds
/// the variant that the route enters, or else the first.
pub(crate) fn sample(node: &Value, fill: Fill, route: &[Step]) -> Value {
    if let ([], Some(example)) = (route, node.get("example")) {
        return example.clone();
    }
    let (next, rest) = (route.first(), route.get(1..).unwrap_or_default());
    let is_filled = fill == Fill::Every || next.is_some();
    let size = |least: &str| node[least].as_u64().unwrap_or(0).max(is_filled.into());
    match node["type"].as_str() {
        Some("array") => {
            (0..size("minItems")).map(|_| sample(&node["items"], fill, rest)).collect()
        }
        Some("object") => {
            let mut fields = Map::new();
            for (step, child) in children(node) {
                let is_on_route = next == Some(&step);
                let name = match step {
                    Step::Field(name) if is_on_route || is_wanted(node, &name, fill, next) => name,
                    Step::MapValue if size("minProperties") > 0 => MAP_KEY.into(),
                    _ => continue,
                };
                fields.insert(name, sample(child, fill, if is_on_route { rest } else { &[] }));
            }
            fields.into()
        }
        None if node["x-kubernetes-int-or-string"] != true => free_form(),
        _ => scalar::ordinary(node),
    }
}

/// JSON that no schema describes.
pub(crate) fn free_form() -> Value {
    json!({"free": {"form": 1}})
}

fn is_wanted(node: &Value, field: &str, fill: Fill, next: Option<&Step>) -> bool {
    let entered =
        |variant: &&Value| matches!(next, Some(Step::Field(name)) if requires(variant, name));
    let chosen = variants(node).find(entered).or_else(|| variants(node).next());
    if requires(node, field) || chosen.is_some_and(|variant| requires(variant, field)) {
        return true;
    }
    // The schema of an untagged enum does not say which variant an optional field belongs to.
    let may_be_of_another_variant =
        !list(node, "anyOf").is_empty() || variants(node).any(|variant| requires(variant, field));
    fill == Fill::Every && !may_be_of_another_variant
}

#[cfg(test)]
mod tests {
    use super::*;

    fn schema() -> Value {
        json!({
            "type": "object",
            "required": ["name"],
            "oneOf": [{"required": ["disk"]}, {"required": ["memory"]}],
            "properties": {
                "name": {"type": "string", "example": "web"},
                "disk": {"type": "boolean"},
                "memory": {"type": "object", "additionalProperties": {"type": "integer", "maximum": 3}},
                "tags": {"type": "array", "items": {"type": "string", "enum": ["a"]}},
            },
        })
    }

    #[test]
    fn a_sample_holds_one_variant() {
        assert_eq!(sample(&schema(), Fill::Required, &[]), json!({"name": "web", "disk": true}));
        assert_eq!(
            sample(&schema(), Fill::Every, &[]),
            json!({"name": "web", "disk": true, "tags": ["a"]})
        );
    }

    #[test]
    fn a_route_chooses_the_variant_and_fills_what_it_passes() {
        let route = [Step::Field("memory".into()), Step::MapValue];
        assert_eq!(
            sample(&schema(), Fill::Required, &route),
            json!({"name": "web", "memory": {"key": 3}})
        );
    }
}
