//! What expressions evaluate to.

mod arena;
mod collections;
mod document;
mod equality;
mod order;

use crdkit_formats::time::Moment;
use crdkit_formats::{Pattern, Quantity};
use crdkit_tree::{Map as Entries, Value as Node};
use ipnet::IpNet;

pub(crate) use arena::Arena;
pub(crate) use collections::{Entry, Key, List, Map, Merged};

use crate::check::Type;
use crate::library::{NamedFormat, ParsedUrl};
use crate::{EvalError, ListShape, Shape};

/// The error is behind a reference, so that a result is no larger than its value.
pub(crate) type Result<'a, T = Value<'a>> = std::result::Result<T, &'a EvalError<'a>>;

/// A value borrows from the document, the program or the [`Arena`], so it is free to copy and drop.
/// With a tag of a whole word, it is also written and read in whole words.
#[derive(Clone, Copy, Debug)]
#[repr(u64)]
pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    String(&'a str),
    Bytes(&'a [u8]),
    /// Nanoseconds.
    Duration(i64),
    Timestamp(Moment),
    /// A list of the document. Without a shape, it is read as plain JSON.
    DocumentList(&'a Vec<Node>, Option<&'a ListShape>),
    /// An object or map of the document. Without a shape, it is read as plain JSON.
    DocumentMap(&'a Entries, Option<&'a Shape>),
    /// A node of no declared type, which can only be compared.
    Unknown(&'a Node),
    List(&'a [Value<'a>]),
    /// A list of the document with another added to it.
    Merged(&'a Merged<'a>),
    /// Entries in the order of their keys.
    Map(&'a [Entry<'a>]),
    Optional(Option<&'a Value<'a>>),
    Type(&'static str),
    /// A constant string that is used as a pattern.
    Pattern(&'a Pattern),
    Url(&'a ParsedUrl<'a>),
    Ip(&'a std::net::IpAddr),
    Cidr(&'a IpNet),
    Quantity {
        amount: &'a Quantity,
        computed: bool,
    },
    /// The text of a valid version.
    Semver(&'a str),
    Format(&'static NamedFormat),
}

/// A constant that a program owns.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Literal {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    String(Box<str>),
    Bytes(Box<[u8]>),
    Type(&'static str),
    Pattern(Pattern),
    /// A list or map that JSON can hold, which is read in place like a part of the document.
    Json(Node),
}

impl Literal {
    #[inline]
    pub fn value(&self) -> Value<'_> {
        match self {
            Self::Null => Value::Null,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Int(number) => Value::Int(*number),
            Self::Uint(number) => Value::Uint(*number),
            Self::Double(number) => Value::Double(*number),
            Self::String(text) => Value::String(text),
            Self::Bytes(bytes) => Value::Bytes(bytes),
            Self::Type(name) => Value::Type(name),
            Self::Pattern(pattern) => Value::Pattern(pattern),
            Self::Json(node) => Value::plain(node),
        }
    }
}

/// Defines, for each variant, a method that gives its content or else [`EvalError::WrongType`].
macro_rules! accessors {
    ($($name:ident: $pattern:pat => $content:ident: $ty:ty;)+) => {$(
        #[inline]
        pub fn $name(self) -> Result<'a, $ty> {
            if let $pattern = self { Ok($content) } else { Err(&EvalError::WrongType) }
        }
    )+};
}

impl<'a> Value<'a> {
    pub const NONE: Self = Self::Optional(None);

    accessors! {
        bool: Self::Bool(flag) => flag: bool;
        int: Self::Int(number) => number: i64;
        text: Self::String(text) => text: &'a str;
        duration: Self::Duration(nanoseconds) => nanoseconds: i64;
        timestamp: Self::Timestamp(moment) => moment: Moment;
        optional: Self::Optional(content) => content: Option<&'a Self>;
        url: Self::Url(url) => url: &'a ParsedUrl<'a>;
        ip: Self::Ip(&address) => address: std::net::IpAddr;
        cidr: Self::Cidr(&network) => network: IpNet;
        quantity: Self::Quantity { amount: &amount, .. } => amount: Quantity;
        semver: Self::Semver(text) => text: &'a str;
        format: Self::Format(format) => format: &'static NamedFormat;
    }

    /// The value's type, with `dyn` for its parts.
    pub fn ty(self) -> Type<'static> {
        match self {
            Self::Null => Type::Null,
            Self::Bool(_) => Type::Bool,
            Self::Int(_) => Type::Int,
            Self::Uint(_) => Type::Uint,
            Self::Double(_) => Type::Double,
            Self::String(_) | Self::Pattern(_) => Type::String,
            Self::Bytes(_) => Type::Bytes,
            Self::Duration(_) => Type::Duration,
            Self::Timestamp(_) => Type::Timestamp,
            Self::DocumentList(..) | Self::List(_) | Self::Merged(_) => Type::List(&Type::Dyn),
            Self::DocumentMap(..) | Self::Map(_) => Type::Map(&Type::Dyn, &Type::Dyn),
            Self::Unknown(_) => Type::Dyn,
            Self::Optional(_) => Type::Optional(&Type::Dyn),
            Self::Type(_) => Type::Meta(&Type::Dyn),
            Self::Url(_) => Type::Url,
            Self::Ip(_) => Type::Ip,
            Self::Cidr(_) => Type::Cidr,
            Self::Quantity { .. } => Type::Quantity,
            Self::Semver(_) => Type::Semver,
            Self::Format(_) => Type::Format,
        }
    }

    /// The characters, bytes, items or entries of a value that has any.
    #[inline(always)]
    pub fn size(self) -> Option<usize> {
        Some(match self {
            Self::String(text) => characters(text),
            Self::Pattern(pattern) => characters(pattern.as_str()),
            Self::Bytes(bytes) => bytes.len(),
            Self::DocumentList(items, _) => items.len(),
            Self::List(items) | Self::Merged(&Merged { items, .. }) => items.len(),
            Self::DocumentMap(entries, _) => entries.len(),
            Self::Map(entries) => entries.len(),
            _ => return None,
        })
    }

    /// A count or a position, as an `int`.
    pub fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    /// A position, or -1 for none.
    pub fn position(position: Option<usize>) -> Self {
        position.map_or(Self::Int(-1), Self::count)
    }
}

#[inline(never)]
fn characters(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().count() }
}

impl From<bool> for Value<'_> {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value<'_> {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::String(text)
    }
}
