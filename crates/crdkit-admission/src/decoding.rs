//! Strict decoding into Go types, which is how the server reads `metadata` and every built-in kind.

use std::sync::{Arc, LazyLock};

use crdkit_formats::Quantity;
use crdkit_formats::{bytes, duration, time};
use crdkit_tree::{Map, Path, Value};

use crate::{Cause, Fields, Verdict, wording};

/// The Go type that a value is decoded into.
#[derive(Clone, Debug)]
pub enum GoType {
    /// `bool`.
    Bool,
    /// `int32`.
    Int32,
    /// `int64`.
    Int64,
    /// `float64`.
    Float,
    /// `string`.
    String,
    /// `[]byte`, written as base64.
    Bytes,
    /// `metav1.Time`.
    Time,
    /// `metav1.MicroTime`.
    MicroTime,
    /// `metav1.Duration`.
    Duration,
    /// `resource.Quantity`.
    Quantity,
    /// `intstr.IntOrString`.
    IntOrString,
    /// Raw JSON, which is kept as it is.
    Any,
    /// A slice.
    List(Arc<GoType>),
    /// A map with string keys.
    Map(Arc<GoType>),
    /// A struct, with its fields by their JSON names.
    Struct(Arc<Fields<GoType>>),
    /// A type that is worked out when a value first needs it.
    Deferred(Arc<LazyLock<GoType, Loader>>),
    /// A struct's field that the server decodes and then drops.
    Dropped(Arc<Dropped>),
}

/// A field that the server decodes and then drops.
#[derive(Debug)]
pub struct Dropped {
    /// What it is decoded into.
    pub go_type: GoType,
    /// Why it is dropped, for the warning.
    pub reason: String,
    /// Whether its struct goes too, if that has no other field.
    pub takes_empty_owner: bool,
}

type Loader = Box<dyn FnOnce() -> GoType + Send>;

impl GoType {
    /// A slice of `item`.
    pub fn list(item: Self) -> Self {
        Self::List(item.into())
    }

    /// A map from strings to `value`.
    pub fn map(value: Self) -> Self {
        Self::Map(value.into())
    }

    /// A struct of `fields`.
    pub fn structure<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Struct(Arc::new(
            fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect(),
        ))
    }

    /// The type that `load` gives, which runs at most once.
    pub fn deferred(load: impl FnOnce() -> Self + Send + 'static) -> Self {
        Self::Deferred(Arc::new(LazyLock::new(Box::new(load))))
    }

    /// This type, loaded if it was deferred.
    #[inline]
    pub fn resolved(&self) -> &Self {
        if let Self::Deferred(deferred) = self { deferred } else { self }
    }

    /// Refuses what Go could not decode, and leaves `value` as Go would hold it: unknown and null
    /// fields are gone, and a null in a list or map is the zero value. A value of the wrong type stays.
    pub fn decode(&self, value: &mut Value, path: &Path<'_>, verdict: &mut Verdict) {
        match (self, &mut *value) {
            (Self::Deferred(deferred), _) => deferred.decode(value, path, verdict),
            (Self::Dropped(dropped), _) => {
                dropped.go_type.decode(value, path, verdict);
                verdict.warnings.push(format!("{path} is dropped: {}", dropped.reason));
            }
            (Self::Struct(known), Value::Map(fields)) => {
                let mut goes_if_empty = false;
                fields.retain(|name, value| match known.get(name) {
                    Some(_) if value.is_null() => false,
                    Some(field) => {
                        field.decode(value, &path.key(name), verdict);
                        let Self::Dropped(dropped) = field else { return !value.is_null() };
                        goes_if_empty |= dropped.takes_empty_owner;
                        false
                    }
                    None => {
                        let message =
                            wording::unknown_field(name, known.keys().map(String::as_str));
                        verdict.refuse(&path.key(name), Cause::UnknownField, message);
                        false
                    }
                });
                if goes_if_empty && fields.is_empty() {
                    *value = Value::Null;
                }
            }
            (Self::Map(values), Value::Map(entries)) => {
                entries
                    .iter_mut()
                    .for_each(|(key, value)| values.decode(value, &path.key(key), verdict));
            }
            (Self::List(item_type), Value::List(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    item_type.decode(item, &path.index(index), verdict);
                }
            }
            (Self::String, Value::String(_)) => {}
            (_, Value::Null) => *value = self.zero(),
            _ => {
                if let Some(message) = self.scalar_fault(value) {
                    verdict.refuse(path, Cause::WrongType, message);
                }
            }
        }
    }

    fn scalar_fault(&self, value: &Value) -> Option<String> {
        let fits = match (self, value) {
            (Self::Any, _)
            | (Self::Bool, Value::Bool(_))
            | (Self::Int64, Value::Int(_))
            | (Self::IntOrString, Value::String(_))
            | (Self::Float | Self::Quantity, Value::Int(_) | Value::Float(_)) => true,
            (Self::Int32 | Self::IntOrString, Value::Int(number)) => {
                return i32::try_from(*number)
                    .is_err()
                    .then(|| wording::must_be("a 32-bit integer"));
            }
            (Self::Bytes, Value::String(text)) => bytes::decode_base64(text).is_some(),
            // Go also reads a byte slice from a list of numbers.
            (Self::Bytes, Value::List(items))
                if items.iter().all(|item| matches!(item, Value::Int(0..=255) | Value::Null)) =>
            {
                true
            }
            (Self::Time, Value::String(text)) => time::parse_rfc3339(text).is_some(),
            (Self::MicroTime, Value::String(text)) => {
                time::parse_rfc3339(text).is_some() && has_microseconds(text)
            }
            (Self::Duration, Value::String(text)) => duration::parse_go_duration(text).is_some(),
            (Self::Quantity, Value::String(text)) => {
                text.trim_matches(' ').parse::<Quantity>().is_ok()
            }
            _ => return Some(wording::wrong_type(self.description(), value)),
        };
        (!fits).then(|| wording::must_be(self.description()))
    }

    fn zero(&self) -> Value {
        match self {
            Self::Bool => false.into(),
            Self::Int32 | Self::Int64 | Self::Float | Self::Quantity | Self::IntOrString => {
                0.into()
            }
            Self::String | Self::Bytes => "".into(),
            Self::List(_) => Vec::new().into(),
            Self::Map(_) | Self::Struct(_) => Map::new().into(),
            Self::Deferred(deferred) => deferred.zero(),
            Self::Dropped(dropped) => dropped.go_type.zero(),
            Self::Time | Self::MicroTime | Self::Duration | Self::Any => Value::Null,
        }
    }

    fn description(&self) -> &'static str {
        match self {
            Self::Bool => "a boolean",
            Self::Int32 | Self::Int64 => "an integer",
            Self::Float => "a number",
            Self::String => "a string",
            Self::Bytes => "base64",
            Self::Time => "a time such as 2026-01-31T12:00:00Z",
            Self::MicroTime => "a time with six decimals, such as 2026-01-31T12:00:00.000000Z",
            Self::Duration => "a duration such as 90s or 1h30m",
            Self::Quantity => "a quantity such as 500m, 2 or 128Mi",
            Self::IntOrString => "an integer or a string",
            Self::Any => "any value",
            Self::List(_) => "a list",
            Self::Map(_) | Self::Struct(_) => "an object",
            Self::Deferred(deferred) => deferred.description(),
            Self::Dropped(dropped) => dropped.go_type.description(),
        }
    }
}

fn has_microseconds(time: &str) -> bool {
    time.split_once(['.', ','])
        .is_some_and(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count() == 6)
}
