//! Builds a tree from JSON, which is several times quicker than reading it as YAML.

use std::fmt;

use crdkit_tree::{Map, Path, Value};
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::document::{Tree, too_deep};
use crate::{Document, MAX_DEPTH};

/// Parses a document, but for the value at the pointer `skipped`.
pub(crate) fn parse(document: &Document, skipped: Option<&str>) -> Tree {
    let mut tree = Tree::default();
    let mut deserializer = serde_json::Deserializer::from_str(&document.text);
    deserializer.disable_recursion_limit();
    match (Node { path: &Path::Root, depth: 0, skipped, duplicates: &mut tree.duplicates })
        .deserialize(&mut deserializer)
    {
        Ok(value) => tree.value = value,
        Err(error) => {
            // Its own line number counts from the start of the document, not of the stream.
            let text = error.to_string();
            let message = text.rsplit_once(" at line ").map_or(&*text, |(message, _)| message);
            tree.fault = Some(document.fault(
                error.line().saturating_sub(1),
                error.column().saturating_sub(1),
                message,
            ));
        }
    }
    tree
}

struct Node<'a> {
    path: &'a Path<'a>,
    depth: usize,
    skipped: Option<&'a str>,
    duplicates: &'a mut Vec<String>,
}

impl Node<'_> {
    fn inner_depth<E: Error>(&self) -> Result<usize, E> {
        if self.depth < MAX_DEPTH { Ok(self.depth + 1) } else { Err(E::custom(too_deep())) }
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let (depth, mut items) = (self.inner_depth()?, Vec::new());
        while let Some(item) = access.next_element_seed(Node {
            path: &self.path.index(items.len()),
            depth,
            skipped: self.skipped,
            duplicates: self.duplicates,
        })? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let (depth, mut entries) = (self.inner_depth()?, Vec::new());
        while let Some(key) = access.next_key::<String>()? {
            let path = self.path.key(&key);
            if self.skipped.is_some_and(|pointer| path.is_at(pointer)) {
                access.next_value::<IgnoredAny>()?;
                continue;
            }
            let value = access.next_value_seed(Node {
                path: &path,
                depth,
                skipped: self.skipped,
                duplicates: self.duplicates,
            })?;
            entries.push((key, value));
        }
        Ok(Value::Map(Map::from_entries(entries, |key| {
            self.duplicates.push(self.path.key(key).to_string())
        })))
    }
}
