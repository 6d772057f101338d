//! The kinds of a cluster's OpenAPI document, each with its `$ref`s written out.

mod native;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::KindSchema;
use crate::walk::{JUNCTORS, Node};

const KINDS: &str = "x-kubernetes-group-version-kind";
/// Kubernetes' deepest kind has about 20 levels.
const MAX_DEPTH: usize = 100;
/// References can multiply a small document without bound. Kubernetes' own kinds come to 20 MB.
const MAX_BYTES: usize = 512 << 20;
/// What a schema object counts as, besides its text.
const NODE_BYTES: usize = 400;

/// An OpenAPI document cannot be turned into schemas.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenApiError {
    /// It is something else, such as the index at `/openapi/v3`.
    #[error(
        "it has neither definitions nor components.schemas; save /openapi/v2, or one group's document such as /openapi/v3/apis/apps/v1"
    )]
    NoDefinitions,
    /// A `$ref` names no definition of the document.
    #[error("the $ref {0} leads nowhere")]
    Dangling(String),
    /// The schemas are too deep or too large with their references written out.
    #[error("its schemas grow past {MAX_DEPTH} levels or {} MiB when their $refs are written out", MAX_BYTES >> 20)]
    TooLarge,
}

/// The schema of each kind in an OpenAPI v2 or v3 document, as kube-apiserver publishes them.
///
/// Lists, and the API's own messages such as `Status`, are left out. Where a type contains itself,
/// the inner one accepts anything.
pub fn from_openapi(document: &Value) -> Result<Vec<KindSchema>, OpenApiError> {
    let places =
        [("/definitions", "#/definitions/"), ("/components/schemas", "#/components/schemas/")];
    let (definitions, prefix) = places
        .into_iter()
        .find_map(|(pointer, prefix)| Some((document.pointer(pointer)?.as_object()?, prefix)))
        .ok_or(OpenApiError::NoDefinitions)?;
    let adjusted =
        definitions.iter().map(|(name, schema)| (name.as_str(), native::adjusted(name, schema)));
    let adjusted = adjusted.collect();
    let mut inliner =
        Inliner { definitions: &adjusted, prefix, open: Vec::new(), bytes_left: MAX_BYTES };

    let mut schemas = Vec::new();
    for (name, definition) in definitions.iter().filter(|(name, _)| !native::is_api_message(name)) {
        for kind in definition[KINDS].as_array().into_iter().flatten() {
            let [group, version, kind] =
                ["group", "version", "kind"].map(|part| kind[part].as_str().unwrap_or_default());
            if !(kind.ends_with("List") && definition["properties"]["items"].is_object()) {
                let schema = inliner.follow(&format!("{prefix}{name}"), 0)?;
                schemas.push(KindSchema::new(group, version, kind, schema.into()));
            }
        }
    }
    Ok(schemas)
}

struct Inliner<'a> {
    definitions: &'a BTreeMap<&'a str, Value>,
    prefix: &'static str,
    /// The definitions that are being written out, outermost first.
    open: Vec<&'a str>,
    bytes_left: usize,
}

impl Inliner<'_> {
    fn follow(&mut self, reference: &str, depth: usize) -> Result<Node, OpenApiError> {
        let found = reference
            .strip_prefix(self.prefix)
            .and_then(|name| self.definitions.get_key_value(name));
        let (&name, definition) =
            found.ok_or_else(|| OpenApiError::Dangling(reference.to_owned()))?;
        if self.open.contains(&name) {
            return Ok(Node::from_iter([(
                "x-kubernetes-preserve-unknown-fields".to_owned(),
                json!(true),
            )]));
        }
        self.open.push(name);
        let node = definition
            .as_object()
            .map_or(Ok(Node::new()), |node| self.inline_node(node, depth + 1));
        self.open.pop();
        node
    }

    /// `schemas` is a schema, or a list of them.
    fn inline(&mut self, schemas: &Value, depth: usize) -> Result<Value, OpenApiError> {
        match schemas {
            Value::Object(node) => self.inline_node(node, depth + 1).map(Value::Object),
            Value::Array(list) => {
                list.iter().map(|schema| self.inline(schema, depth + 1)).collect()
            }
            other => self.copy(other),
        }
    }

    fn inline_node(&mut self, source: &Node, depth: usize) -> Result<Node, OpenApiError> {
        self.spend(if depth > MAX_DEPTH { usize::MAX } else { NODE_BYTES })?;
        // Version 3 wraps a reference in `allOf`, so that a description can stand beside it.
        let wrapped = match source.get("allOf").and_then(Value::as_array).map(Vec::as_slice) {
            Some([only]) => only["$ref"].as_str(),
            _ => None,
        };
        let reference = source.get("$ref").and_then(Value::as_str).or(wrapped);
        let mut node =
            reference.map_or(Ok(Node::new()), |reference| self.follow(reference, depth))?;
        for (keyword, value) in source {
            self.spend(keyword.len())?;
            let value = match (keyword.as_str(), value) {
                ("$ref" | KINDS, _) => continue,
                ("allOf", _) if wrapped.is_some() => continue,
                ("properties", Value::Object(fields)) => {
                    let field = |(name, field): (&String, _)| {
                        self.spend(name.len())?;
                        Ok((name.clone(), self.inline(field, depth)?))
                    };
                    fields.iter().map(field).collect::<Result<Node, _>>()?.into()
                }
                ("items" | "additionalProperties", _) => self.inline(value, depth)?,
                (keyword, _) if JUNCTORS.contains(&keyword) => self.inline(value, depth)?,
                _ => self.copy(value)?,
            };
            node.insert(keyword.clone(), value);
        }
        Ok(node)
    }

    fn copy(&mut self, value: &Value) -> Result<Value, OpenApiError> {
        self.spend(value.as_str().map_or_else(|| value.to_string().len(), str::len))?;
        Ok(value.clone())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), OpenApiError> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(OpenApiError::TooLarge)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(name: &str, spec: Value) -> Value {
        json!({
            "type": "object",
            "properties": {"spec": spec, "items": {}},
            KINDS: [{"group": "example.com", "version": "v1", "kind": name}],
        })
    }

    #[test]
    fn both_versions_give_the_same_closed_schema() {
        let size = |reference: &str| json!({"type": "object", "description": "type", "properties": {"inner": {"$ref": reference}}});
        let v2 = json!({"definitions": {
            "Widget": kind("Widget", json!({"$ref": "#/definitions/Size", "description": "field"})),
            "WidgetList": kind("WidgetList", json!({})),
            "Size": size("#/definitions/Size"),
        }});
        let v3 = json!({"components": {"schemas": {
            "Widget": kind("Widget", json!({"allOf": [{"$ref": "#/components/schemas/Size"}], "description": "field"})),
            "Size": size("#/components/schemas/Size"),
        }}});
        let schemas = from_openapi(&v2).unwrap();
        assert_eq!(from_openapi(&v3).unwrap(), schemas);
        let expected = json!({
            "type": "object",
            "description": "field",
            "additionalProperties": false,
            "properties": {"inner": {"x-kubernetes-preserve-unknown-fields": true}},
        });
        assert_eq!(schemas[0].schema["properties"]["spec"], expected);
    }

    #[test]
    fn faults_are_named() {
        assert_eq!(from_openapi(&json!({"paths": {}})), Err(OpenApiError::NoDefinitions));
        let dangling =
            json!({"definitions": {"Widget": kind("Widget", json!({"$ref": "other.json"}))}});
        assert_eq!(from_openapi(&dangling), Err(OpenApiError::Dangling("other.json".into())));
    }

    #[test]
    fn a_long_chain_of_references_is_refused() {
        let link = |number: usize| json!({"$ref": format!("#/definitions/{number}")});
        let mut definitions: Node =
            (0..10_000).map(|number| (number.to_string(), link(number + 1))).collect();
        definitions.insert("Widget".into(), kind("Widget", link(0)));
        assert_eq!(from_openapi(&json!({"definitions": definitions})), Err(OpenApiError::TooLarge));
    }
}
