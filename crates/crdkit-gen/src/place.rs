use std::fmt;

use crdkit_tree::{Path, pointer_steps};
use serde_json::Value;

/// The key that samples give to the one entry of a map.
pub(crate) const MAP_KEY: &str = "key";

/// A position that a schema describes, such as `spec.ports[].number`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(pub Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Field(String),
    ListItem,
    MapValue,
}

impl Place {
    /// Every place in `schema` with its own schema, parents first, starting with the root.
    pub fn all(schema: &Value) -> Vec<(Self, &Value)> {
        let mut places = Vec::new();
        let mut pending = vec![(Self::default(), schema)];
        while let Some((place, node)) = pending.pop() {
            pending.extend(children(node).into_iter().rev().map(|(step, n)| (place.join(step), n)));
            places.push((place, node));
        }
        places
    }

    /// The place that a JSON Pointer into a schema leads to, or into the keywords of.
    pub fn from_schema_pointer(pointer: &str) -> Self {
        let mut keywords = pointer_steps(pointer);
        let steps = std::iter::from_fn(|| match keywords.next()?.as_ref() {
            "properties" => Some(Step::Field(keywords.next()?.into_owned())),
            "items" => Some(Step::ListItem),
            "additionalProperties" => Some(Step::MapValue),
            _ => None,
        });
        Self(steps.collect())
    }

    pub fn join(&self, step: Step) -> Self {
        Self([&self.0[..], &[step]].concat())
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// Whether this is, or is inside, one of the fields that every kind has.
    pub fn belongs_to_the_server(&self) -> bool {
        matches!(self.0.first(), Some(Step::Field(name)) if ["apiVersion", "kind", "metadata"].contains(&name.as_str()))
    }

    /// Whether this is a field that its object, within `schema`, must have.
    pub fn is_required(&self, schema: &Value) -> bool {
        let [parent @ .., Step::Field(name)] = &self.0[..] else { return false };
        schema.pointer(&Self(parent.into()).in_schema()).is_some_and(|node| requires(node, name))
    }

    /// A JSON Pointer to this place's schema.
    pub fn in_schema(&self) -> String {
        self.pointer(|step| match step {
            Step::Field(name) => Path::Root.key("properties").key(name).to_string(),
            Step::ListItem => "/items".into(),
            Step::MapValue => "/additionalProperties".into(),
        })
    }

    /// A JSON Pointer to this place in a sample.
    pub fn in_sample(&self) -> String {
        self.pointer(|step| match step {
            Step::Field(name) => Path::Root.key(name).to_string(),
            Step::ListItem => "/0".into(),
            Step::MapValue => format!("/{MAP_KEY}"),
        })
    }

    fn pointer(&self, spell: impl Fn(&Step) -> String) -> String {
        self.0.iter().map(spell).collect()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.0.iter().enumerate() {
            let dot = if index == 0 { "" } else { "." };
            match step {
                Step::Field(name) => write!(f, "{dot}{name}")?,
                Step::ListItem => f.write_str("[]")?,
                Step::MapValue => write!(f, "{dot}*")?,
            }
        }
        Ok(())
    }
}

/// The schemas one step inside `node`, with fields in the order of their names.
pub(crate) fn children(node: &Value) -> Vec<(Step, &Value)> {
    let mut fields: Vec<_> = node["properties"].as_object().into_iter().flatten().collect();
    fields.sort_by_key(|(name, _)| *name);
    let fields = fields.into_iter().map(|(name, field)| (Step::Field(name.clone()), field));
    let others =
        [(Step::ListItem, &node["items"]), (Step::MapValue, &node["additionalProperties"])];
    fields.chain(others).filter(|(_, child)| child.is_object()).collect()
}

/// The items of a keyword that holds a list, or none if it is absent.
pub(crate) fn list<'a>(node: &'a Value, keyword: &str) -> &'a [Value] {
    node[keyword].as_array().map_or(&[], Vec::as_slice)
}

/// The branches that stand for the variants of an enum with data.
pub(crate) fn variants(node: &Value) -> impl Iterator<Item = &Value> + Clone {
    list(node, "oneOf").iter().chain(list(node, "anyOf"))
}

pub(crate) fn requires(node: &Value, field: &str) -> bool {
    list(node, "required").iter().any(|name| name == field)
}
