//! Reading a node of the document as the value that its shape declares.

use crdkit_formats::time::{self, Moment};
use crdkit_formats::{bytes, duration};
use crdkit_tree::Value as Node;

use super::{Arena, Result, Value};
use crate::{EvalError, Form, Shape};

const MISFIT: &EvalError<'static> = &EvalError::Refused("a value does not have its declared type");

impl<'a> Value<'a> {
    /// Reads `node` by its shape, or else as plain JSON.
    #[inline]
    pub fn read(node: &'a Node, shape: Option<&'a Shape>, arena: &'a Arena) -> Result<'a> {
        let Some(shape) = shape else { return Ok(Self::plain(node)) };
        Ok(match (node, &shape.form) {
            (Node::String(text), Form::String | Form::IntOrString) => Self::String(text),
            (Node::Map(entries), Form::Object(_) | Form::Map(_)) => {
                Self::DocumentMap(entries, Some(shape))
            }
            (Node::List(items), Form::List(list)) => Self::DocumentList(items, Some(list)),
            (Node::Int(number), Form::Int | Form::IntOrString) => Self::Int(*number),
            (Node::Bool(flag), Form::Bool) => Self::Bool(*flag),
            _ => return Self::convert(node, shape, arena),
        })
    }

    #[cold]
    fn convert(node: &'a Node, shape: &Shape, arena: &'a Arena) -> Result<'a> {
        let converted = match (node, &shape.form) {
            (Node::Null, _) => shape.nullable.then_some(Self::Null),
            (_, Form::Unknown) => Some(Self::Unknown(node)),
            (_, Form::Double) => node.as_f64().map(Self::Double),
            (Node::String(text), Form::Bytes) => return arena.bytes(&decode(text)?),
            (Node::String(text), Form::Duration) => {
                duration::parse_duration(text).map(Self::Duration)
            }
            (Node::String(text), Form::Date) => time::parse_date(text).map(Self::Timestamp),
            (Node::String(text), Form::DateTime) => date_time(text).map(Self::Timestamp),
            _ => None,
        };
        converted.ok_or(MISFIT)
    }

    #[inline]
    pub fn plain(node: &'a Node) -> Self {
        match node {
            Node::Null => Self::Null,
            Node::Bool(flag) => Self::Bool(*flag),
            Node::Int(number) => Self::Int(*number),
            Node::Float(number) => Self::Double(*number),
            Node::String(text) => Self::String(text),
            Node::List(items) => Self::DocumentList(items, None),
            Node::Map(entries) => Self::DocumentMap(entries, None),
        }
    }

    /// The value as plain JSON, with no formats, escaped names or kinds of list within it.
    pub fn without_shape(self) -> Self {
        match self {
            Self::DocumentList(items, _) => Self::DocumentList(items, None),
            Self::DocumentMap(entries, _) => Self::DocumentMap(entries, None),
            Self::Merged(merged) => Self::List(merged.items),
            other => other,
        }
    }
}

/// The server decodes with the URL alphabet here, though it validates the format with the
/// standard one. So no rule can read bytes whose base64 has a `+` or `/`.
fn decode(text: &str) -> Result<'static, Vec<u8>> {
    if text.contains(['+', '/']) {
        return Err(&EvalError::Refused("the server's CEL cannot read base64 that has a + or a /"));
    }
    bytes::decode_base64(&text.replace('-', "+").replace('_', "/")).ok_or(MISFIT)
}

/// A time with no zone is in UTC, and the empty string is the Unix epoch.
fn date_time(text: &str) -> Option<Moment> {
    if text.is_empty() {
        return Some(Moment { seconds: 0, nanoseconds: 0, offset: 0 });
    }
    time::parse_rfc3339(text).or_else(|| time::parse_rfc3339(&format!("{text}Z")))
}
