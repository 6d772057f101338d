use std::fmt;
use std::sync::Arc;

use bumpalo::Bump;

use crate::{Form, Shape};

/// The static type of an expression. The parts of compound types live in the checker's arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Type<'t> {
    Dyn,
    Null,
    Bool,
    Int,
    Uint,
    Double,
    String,
    Bytes,
    Duration,
    Timestamp,
    Url,
    Ip,
    Cidr,
    Quantity,
    Semver,
    Format,
    List(&'t Type<'t>),
    Map(&'t Type<'t>, &'t Type<'t>),
    Optional(&'t Type<'t>),
    /// The type of a type, as of the expression `int`.
    Meta(&'t Type<'t>),
    Object(Object<'t>),
    /// A type yet to be inferred, or a parameter of an overload.
    Variable(usize),
}

/// An object type, which equals no other, whatever their fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Object<'t>(pub &'t Arc<Shape>);

impl PartialEq for Object<'_> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.0, other.0)
    }
}

impl Type<'static> {
    /// The types that an expression can name.
    pub const NAMED: &'static [Self] = &[
        Self::Null,
        Self::Bool,
        Self::Int,
        Self::Uint,
        Self::Double,
        Self::String,
        Self::Bytes,
        Self::Duration,
        Self::Timestamp,
        Self::Ip,
        Self::Cidr,
        Self::List(&Self::Dyn),
        Self::Map(&Self::Dyn, &Self::Dyn),
        Self::Optional(&Self::Dyn),
        Self::Meta(&Self::Dyn),
    ];
}

impl<'t> Type<'t> {
    pub fn of(shape: &'t Arc<Shape>, arena: &'t Bump) -> Option<Self> {
        Some(match &shape.form {
            Form::Bool => Self::Bool,
            Form::Int => Self::Int,
            Form::Double => Self::Double,
            Form::String => Self::String,
            Form::Bytes => Self::Bytes,
            Form::Duration => Self::Duration,
            Form::Date | Form::DateTime => Self::Timestamp,
            Form::IntOrString => Self::Dyn,
            Form::List(list) => Self::List(arena.alloc(Self::of(&list.items, arena)?)),
            Form::Map(values) => Self::Map(&Self::String, arena.alloc(Self::of(values, arena)?)),
            Form::Object(_) => Self::Object(Object(shape)),
            Form::Unknown => return None,
        })
    }

    /// The name that `type()` gives values of this type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dyn | Self::Variable(_) => "dyn",
            Self::Null => "null_type",
            Self::Bool => "bool",
            Self::Int => "int",
            Self::Uint => "uint",
            Self::Double => "double",
            Self::String => "string",
            Self::Bytes => "bytes",
            Self::Duration => "google.protobuf.Duration",
            Self::Timestamp => "google.protobuf.Timestamp",
            Self::Url => "kubernetes.URL",
            Self::Ip => "net.IP",
            Self::Cidr => "net.CIDR",
            Self::Quantity => "kubernetes.Quantity",
            Self::Semver => "kubernetes.Semver",
            Self::Format => "kubernetes.NamedFormat",
            Self::List(_) => "list",
            Self::Map(..) | Self::Object(_) => "map",
            Self::Optional(_) => "optional_type",
            Self::Meta(_) => "type",
        }
    }

    /// The types that this one is made of.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let parts = match self {
            Self::List(part) | Self::Optional(part) | Self::Meta(part) => [Some(*part), None],
            Self::Map(key, value) => [Some(*key), Some(*value)],
            _ => [None, None],
        };
        parts.into_iter().flatten()
    }

    /// This type with each of its parts replaced.
    pub fn map_parts(self, arena: &'t Bump, replace: impl Fn(Self) -> Self) -> Self {
        let replace = |part: &Self| &*arena.alloc(replace(*part));
        match self {
            Self::List(item) => Self::List(replace(item)),
            Self::Map(key, value) => Self::Map(replace(key), replace(value)),
            Self::Optional(inner) => Self::Optional(replace(inner)),
            Self::Meta(inner) => Self::Meta(replace(inner)),
            simple => simple,
        }
    }

    /// What is left of `budget` after one is taken for this type and each within it.
    pub fn fits(self, budget: usize) -> Option<usize> {
        self.parts().try_fold(budget.checked_sub(1)?, |budget, part| part.fits(budget))
    }

    /// Whether `null` can stand where this type is wanted.
    pub fn takes_null(self) -> bool {
        use Type::*;
        !matches!(self, Bool | Int | Uint | Double | String | Bytes | List(_) | Map(..) | Meta(_))
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Duration => formatter.write_str("duration"),
            Self::Timestamp => formatter.write_str("timestamp"),
            Self::Object(_) => formatter.write_str("object"),
            Self::List(item) => write!(formatter, "list({item})"),
            Self::Map(key, value) => write!(formatter, "map({key}, {value})"),
            Self::Optional(inner) => write!(formatter, "optional({inner})"),
            Self::Meta(inner) => write!(formatter, "type({inner})"),
            simple => formatter.write_str(simple.name()),
        }
    }
}
