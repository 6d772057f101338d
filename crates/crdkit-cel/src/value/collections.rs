//! One view of every kind of list, and one of every kind of map.

use std::borrow::Cow;

use crdkit_tree::{Map as Entries, Value as Node};

use super::{Arena, Result, Value};
use crate::escape::{escape, unescape};
use crate::{EvalError, Form, ListShape, Shape};

/// The result of `+` on a list of the document, which stays a set or a map if it was one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Merged<'a> {
    pub items: &'a [Value<'a>],
    pub shape: &'a ListShape,
}

/// An entry of a map that an expression built.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<'a> {
    pub order: Key<'a>,
    pub key: Value<'a>,
    pub value: Value<'a>,
}

/// A scalar in a form that can be sorted and hashed. Equal numbers of any type are one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Key<'a> {
    Null,
    Bool(bool),
    Whole(i128),
    Fraction(u64),
    String(&'a str),
    Duration(i64),
    Timestamp(i64, u32),
    Type(&'a str),
    Ip(std::net::IpAddr),
    Cidr(ipnet::IpNet),
}

impl<'a> Key<'a> {
    pub fn of(value: Value<'a>) -> Option<Self> {
        Some(match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(flag),
            Value::Int(number) => Self::Whole(number.into()),
            Value::Uint(number) => Self::Whole(number.into()),
            Value::Double(number) if number.fract() == 0.0 && number.abs() < 1e20 => {
                Self::Whole(number as i128)
            }
            Value::Double(number) => Self::Fraction(number.to_bits()),
            Value::String(text) => Self::String(text),
            Value::Duration(nanoseconds) => Self::Duration(nanoseconds),
            Value::Timestamp(moment) => Self::Timestamp(moment.seconds, moment.nanoseconds),
            Value::Type(name) => Self::Type(name),
            Value::Ip(address) => Self::Ip(*address),
            Value::Cidr(network) => Self::Cidr(*network),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum List<'a> {
    Document(&'a [Node], Option<&'a Shape>, &'a Arena),
    Built(&'a [Value<'a>]),
}

#[derive(Clone, Copy)]
pub(crate) enum Map<'a> {
    Document(&'a Entries, Option<&'a Shape>, &'a Arena),
    Built(&'a [Entry<'a>]),
}

impl<'a> Value<'a> {
    #[inline]
    pub fn list(self, arena: &'a Arena) -> Result<'a, List<'a>> {
        match self {
            Self::DocumentList(items, shape) => {
                Ok(List::Document(items, shape.map(|list| &*list.items), arena))
            }
            Self::List(items) | Self::Merged(&Merged { items, .. }) => Ok(List::Built(items)),
            _ => Err(&EvalError::WrongType),
        }
    }

    #[inline]
    pub fn map(self, arena: &'a Arena) -> Result<'a, Map<'a>> {
        match self {
            Self::DocumentMap(entries, shape) => Ok(Map::Document(entries, shape, arena)),
            Self::Map(entries) => Ok(Map::Built(entries)),
            _ => Err(&EvalError::WrongType),
        }
    }

    /// What is declared about this list, if it comes from the document.
    pub fn list_shape(self) -> Option<&'a ListShape> {
        match self {
            Self::DocumentList(_, shape) => shape,
            Self::Merged(merged) => Some(merged.shape),
            _ => None,
        }
    }
}

impl<'a> List<'a> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Self::Document(items, ..) => items.len(),
            Self::Built(items) => items.len(),
        }
    }

    /// An item of the document is read only now, which can fail.
    #[inline]
    pub fn get(self, index: usize) -> Result<'a> {
        match self {
            Self::Document(items, shape, arena) => {
                Value::read(items.get(index).ok_or(&EvalError::NO_INDEX)?, shape, arena)
            }
            Self::Built(items) => items.get(index).copied().ok_or(&EvalError::NO_INDEX),
        }
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Result<'a>> + ExactSizeIterator {
        (0..self.len()).map(move |index| self.get(index))
    }
}

impl<'a> Map<'a> {
    pub fn len(self) -> usize {
        match self {
            Self::Document(entries, ..) => entries.len(),
            Self::Built(entries) => entries.len(),
        }
    }

    /// The value under `key`. An object has neither undeclared fields nor those that are `null`.
    pub fn get(self, key: Value<'a>) -> Result<'a, Option<Value<'a>>> {
        match self {
            Self::Built(entries) => Ok(Key::of(key).and_then(|key| {
                let position = entries.binary_search_by_key(&key, |entry| entry.order).ok()?;
                Some(entries[position].value)
            })),
            Self::Document(entries, None, _) => {
                Ok(key.text().ok().and_then(|key| entries.get(key)).map(Value::plain))
            }
            Self::Document(entries, Some(shape), arena) => {
                let found = match (&shape.form, key.text()?) {
                    (Form::Map(values), key) => entries.get(key).zip(Some(values)),
                    (_, identifier) => unescape(identifier).and_then(|name| {
                        entries.get(&name).filter(|node| !node.is_null()).zip(shape.field(&name))
                    }),
                };
                found.map(|(node, shape)| Value::read(node, Some(shape), arena)).transpose()
            }
        }
    }

    /// Each key with its value.
    pub fn iter(self) -> impl Iterator<Item = (Value<'a>, Result<'a>)> {
        let (document, built) = match self {
            Self::Document(entries, shape, arena) => {
                let read = move |(name, node)| document_entry(name, node, shape, arena);
                (Some(entries.iter().filter_map(read)), &[][..])
            }
            Self::Built(entries) => (None, entries),
        };
        document.into_iter().flatten().chain(built.iter().map(|entry| (entry.key, Ok(entry.value))))
    }
}

fn document_entry<'a>(
    name: &'a str,
    node: &'a Node,
    owner: Option<&'a Shape>,
    arena: &'a Arena,
) -> Option<(Value<'a>, Result<'a>)> {
    let (key, shape) = match owner.map(|owner| &owner.form) {
        Some(Form::Object(fields)) => match escape(name) {
            Some(Cow::Owned(escaped)) => (arena.str(&escaped).ok()?, Some(fields.get(name)?)),
            _ => (name, Some(fields.get(name)?)),
        },
        _ => (name, owner.and_then(Shape::element)),
    };
    Some((key.into(), Value::read(node, shape.map(|shape| &**shape), arena)))
}
