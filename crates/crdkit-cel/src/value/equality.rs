//! `==`, and the two operators that rest on it: `in`, and `+` on lists that are sets or maps.

use std::collections::HashMap;

use crdkit_tree::{Map as Entries, Value as Node, is_same_text};

use super::{Arena, Key, List, Map, Merged, Result, Value};
use crate::library::compare_versions;
use crate::{EvalError, Form, ListIdentity, Shape, escape};

impl<'a> Value<'a> {
    /// `self == other`. The left side decides whether the order of a list counts.
    #[inline]
    pub fn equals(self, other: Self, arena: &'a Arena) -> Result<'a, bool> {
        match (self, other) {
            (Self::String(left), Self::String(right)) => Ok(is_same_text(left, right)),
            (Self::Int(left), Self::Int(right)) => Ok(left == right),
            (Self::Null, other) | (other, Self::Null) => Ok(matches!(other, Self::Null)),
            _ => self.equals_strictly(other, arena),
        }
    }

    /// Like [`Value::equals`], but gives `doubt` where the two cannot be compared.
    #[inline]
    pub fn equals_or(self, other: Self, doubt: bool, arena: &'a Arena) -> Result<'a, bool> {
        self.equals(other, arena)
            .or_else(|error| if error.is_fatal() { Err(error) } else { Ok(doubt) })
    }

    /// Kubernetes' own types fail on a value of another type, where CEL's are simply unequal.
    fn equals_strictly(self, other: Self, arena: &'a Arena) -> Result<'a, bool> {
        Ok(match self {
            Self::DocumentList(..) | Self::List(_) | Self::Merged(_) => {
                return self.equals_list(other, arena);
            }
            Self::DocumentMap(entries, Some(shape)) => {
                return equal_documents(entries, shape, other.map(arena)?, arena);
            }
            Self::DocumentMap(..) | Self::Map(_) => match other.map(arena) {
                Ok(other) => equal_maps(self.map(arena)?, other, arena)?,
                Err(_) => false,
            },
            Self::Unknown(left) => match other {
                Self::Unknown(right) => left == right,
                _ => Self::plain(left).equals_or(other, false, arena)?,
            },
            Self::Optional(left) => match (left, other) {
                (Some(left), Self::Optional(Some(right))) => left.equals_strictly(*right, arena)?,
                _ => matches!((left, other), (None, Self::Optional(None))),
            },
            Self::Null => matches!(other, Self::Null),
            Self::Type(left) => matches!(other, Self::Type(right) if left == right),
            Self::Url(url) => url == other.url()?,
            Self::Ip(address) => *address == other.ip()?,
            Self::Cidr(network) => *network == other.cidr()?,
            // On the server, `add` and `sub` return a Go type that `==` takes only on its left.
            Self::Quantity { .. } if matches!(other, Self::Quantity { computed: true, .. }) => {
                return Err(&EvalError::Refused("the server's == takes a sum only on its left"));
            }
            Self::Quantity { amount, .. } => *amount == other.quantity()?,
            Self::Semver(version) => compare_versions(version, other.semver()?)?.is_eq(),
            Self::Format(format) => format.name == other.format()?.name,
            _ => self.compare(other).is_ok_and(|order| order.is_eq()),
        })
    }

    fn equals_list(self, other: Self, arena: &'a Arena) -> Result<'a, bool> {
        let (left, shape) = (self.list(arena)?, self.list_shape());
        let right = match other.list(arena) {
            Ok(right) if right.len() == left.len() => right,
            Err(error) if shape.is_some() => return Err(error),
            _ => return Ok(false),
        };
        arena.visit(left.len())?;
        let identity = shape.map(|shape| &shape.identity);
        let positions = identity.map(|identity| positions(self, identity, arena)).transpose()?;
        all(right.iter().enumerate(), |(index, item)| match identity.zip(positions.as_ref()) {
            None => match (left.get(index), item) {
                (Ok(own), Ok(item)) => own.equals_or(item, true, arena),
                _ => Ok(true),
            },
            Some((ListIdentity::Position, _)) => left.get(index)?.equals_strictly(item?, arena),
            Some((identity, positions)) => match positions.get(&identify(item?, identity)?) {
                None => Ok(false),
                Some(_) if matches!(identity, ListIdentity::Value) => Ok(true),
                Some(&position) => left.get(position)?.equals_strictly(item?, arena),
            },
        })
    }

    /// `item in self`, for a list.
    pub fn contains(self, item: Self, arena: &'a Arena) -> Result<'a, bool> {
        let mut doubt = None;
        for own in self.list(arena)?.iter() {
            let equal = match self.list_shape() {
                Some(_) => own.and_then(|own| own.equals_strictly(item, arena)),
                None => item.equals_or(own?, false, arena),
            };
            match equal {
                Ok(true) => return Ok(true),
                Ok(false) => {}
                Err(error) if error.is_fatal() => return Err(error),
                Err(error) => doubt = doubt.or(Some(error)),
            }
        }
        doubt.map_or(Ok(false), Err)
    }

    /// `self + other`, for lists: a union for a set, and for a map a merge in which `other` wins.
    pub fn concatenate(self, other: Self, arena: &'a Arena) -> Result<'a> {
        let (left, right) = (self.list(arena)?, other.list(arena)?);
        let Some(shape) = self.list_shape() else {
            return if left.len() == 0 {
                Ok(other)
            } else {
                arena.list(left.iter().chain(right.iter()))
            };
        };
        let mut positions = positions(self, &shape.identity, arena)?;
        let mut items = arena.vec(left.len() + right.len())?;
        for item in left.iter() {
            items.push(item?);
        }
        for item in right.iter() {
            let item = item?;
            let position = match &shape.identity {
                ListIdentity::Position => items.len(),
                identity => *positions.entry(identify(item, identity)?).or_insert(items.len()),
            };
            match items.get_mut(position) {
                Some(known) => *known = item,
                None => items.push(item),
            }
        }
        Ok(Self::Merged(arena.keep(Merged { items: items.into_bump_slice(), shape })))
    }
}

fn all<'a, T>(
    items: impl Iterator<Item = T>,
    test: impl FnMut(T) -> Result<'a, bool>,
) -> Result<'a, bool> {
    items.map(test).find(|outcome| *outcome != Ok(true)).unwrap_or(Ok(true))
}

fn equal_maps<'a>(left: Map<'a>, right: Map<'a>, arena: &'a Arena) -> Result<'a, bool> {
    arena.visit(left.len())?;
    Ok(left.len() == right.len()
        && all(left.iter(), |(key, own)| match right.get(key) {
            Ok(Some(value)) => own?.equals_or(value, true, arena),
            Ok(None) => Ok(false),
            Err(_) => Ok(true),
        })?)
}

/// The server visits the left side's keys alone, and passes over an undeclared one that the right
/// side lacks.
fn equal_documents<'a>(
    entries: &'a Entries,
    shape: &'a Shape,
    right: Map<'a>,
    arena: &'a Arena,
) -> Result<'a, bool> {
    let left = Map::Document(entries, Some(shape), arena);
    arena.visit(left.len())?;
    Ok(left.len() == right.len()
        && all(entries.iter(), |(name, node)| {
            if matches!(shape.form, Form::Map(_)) || shape.field(name).is_some() {
                return match (left.get(name.into())?, right.get(name.into())?) {
                    (Some(own), Some(value)) => own.equals_strictly(value, arena),
                    (own, value) => Ok(own.is_none() && value.is_none()),
                };
            }
            let Map::Document(others, Some(_), _) = right else {
                return Err(&EvalError::WrongType);
            };
            Ok(others.get(name).is_none_or(|other| other == node))
        })?)
}

/// What tells an item of a set or map list from the others.
#[derive(PartialEq, Eq, Hash)]
enum Identity<'a> {
    Scalar { key: Key<'a>, is_double: bool },
    Fields(Vec<Option<&'a Node>>),
}

/// Where each item of `list` is, by its identity.
///
/// The server indexes a set by its items as plain JSON, but looks up their CEL values. So a set of
/// timestamps, or of doubles without fractions, does not even equal itself.
fn positions<'a>(
    list: Value<'a>,
    identity: &ListIdentity,
    arena: &'a Arena,
) -> Result<'a, HashMap<Identity<'a>, usize>> {
    let items = match identity {
        ListIdentity::Position => List::Built(&[]),
        _ => list.without_shape().list(arena)?,
    };
    items.iter().zip(0..).map(|(item, index)| Ok((identify(item?, identity)?, index))).collect()
}

fn identify<'a>(item: Value<'a>, identity: &ListIdentity) -> Result<'a, Identity<'a>> {
    match (identity, item) {
        (ListIdentity::Keys(names), Value::DocumentMap(entries, _)) => {
            // The server looks for the escaped name in the document, so a key such as
            // `namespace` is never found and tells nothing apart.
            let field = |name: &String| entries.get(escape(name).as_deref().unwrap_or(name));
            Ok(Identity::Fields(names.iter().map(field).collect()))
        }
        (ListIdentity::Keys(_), _) => Ok(Identity::Fields(Vec::new())),
        _ => Key::of(item)
            .map(|key| Identity::Scalar { key, is_double: matches!(item, Value::Double(_)) })
            .ok_or(&EvalError::Aborted("the server cannot compare or join sets of such items")),
    }
}
