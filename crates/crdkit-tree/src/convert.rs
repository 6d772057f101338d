//! Conversions from and to Rust's own types, `serde_json` and serde.

use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use crate::{Map, Value};

impl Value {
    /// The tree of anything that serializes to JSON, such as a typed Kubernetes object.
    pub fn from_serialize(object: &impl Serialize) -> Result<Self, serde_json::Error> {
        serde_json::to_value(object).map(Self::from)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Int(number) => serializer.serialize_i64(*number),
            Self::Float(number) => serializer.serialize_f64(*number),
            Self::String(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(map) => serializer.collect_map(map.iter()),
        }
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            Json::Number(number) => number
                .as_i64()
                .map(Self::Int)
                .or(number.as_f64().map(Self::number))
                .unwrap_or_default(),
            Json::String(text) => Self::String(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Json::Object(entries) => Self::Map(entries.into_iter().collect()),
        }
    }
}

impl From<&Value> for Json {
    fn from(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Int(number) => (*number).into(),
            Value::Float(number) => (*number).into(),
            Value::String(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::from).collect(),
            Value::Map(map) => map.iter().map(|(key, value)| (key, Self::from(value))).collect(),
        }
    }
}

macro_rules! wrap {
    ($($source:ty => $variant:ident),+) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )+};
}

wrap!(bool => Bool, i64 => Int, &str => String, String => String, Vec<Value> => List, Map => Map);
