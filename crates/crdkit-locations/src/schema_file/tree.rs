//! Lets `jsonschema` read a document's tree in place.

use std::borrow::Cow;
use std::{ptr, slice};

use crdkit_tree::{Map, Value};
use jsonschema::JsonType;
use jsonschema::json::{self, NodeIdentity};
use jsonschema_value::LazyInstance;
use serde_json::{Number, Value as Json};

pub(super) struct Tree;

impl json::Json for Tree {
    type Node<'a> = &'a Value;
    type PreparedKey = String;
    type StringBuffer = ();

    const SORTED_MEMBERS: bool = true;
    const ACYCLIC: bool = true;

    fn prepare_key(key: &str) -> String {
        key.into()
    }

    fn with_string_node<T>((): &mut (), text: &str, visit: impl FnOnce(&Value) -> T) -> T {
        visit(&text.into())
    }
}

impl<'a> json::Node<'a, Tree> for &'a Value {
    type Object = &'a Map;
    type Array = &'a [Value];
    type Number = Number;

    fn as_object(&self) -> Option<&'a Map> {
        Value::as_map(self)
    }

    fn as_array(&self) -> Option<&'a [Value]> {
        Value::as_list(self)
    }

    fn as_string(&self) -> Option<Cow<'a, str>> {
        Value::as_str(self).map(Cow::Borrowed)
    }

    fn as_number(&self) -> Option<Number> {
        match **self {
            Value::Int(number) => Some(number.into()),
            Value::Float(number) => Number::from_f64(number),
            _ => None,
        }
    }

    fn as_boolean(&self) -> Option<bool> {
        Value::as_bool(self)
    }

    fn is_null(&self) -> bool {
        Value::is_null(self)
    }

    fn json_type(&self) -> JsonType {
        match self {
            Value::Null => JsonType::Null,
            Value::Bool(_) => JsonType::Boolean,
            Value::Int(_) | Value::Float(_) => JsonType::Number,
            Value::String(_) => JsonType::String,
            Value::List(_) => JsonType::Array,
            Value::Map(_) => JsonType::Object,
        }
    }

    fn equals_value(&self, expected: &Json) -> bool {
        match self {
            Value::String(text) => expected == text,
            _ => json::cmp::equal(&Json::from(*self), expected),
        }
    }

    fn to_value(&self) -> Cow<'a, Json> {
        Cow::Owned(Json::from(*self))
    }

    /// An error would carry a copy of its whole subtree. Messages need only a faulty key's text.
    fn lazy_value(&self) -> LazyInstance<'a> {
        LazyInstance::Ready(Cow::Owned(Value::as_str(self).into()))
    }

    fn identity(&self) -> Option<NodeIdentity> {
        Some(NodeIdentity::new(ptr::from_ref::<Value>(self).addr()))
    }
}

pub(super) struct Members<'a>(slice::Iter<'a, (String, Value)>);

impl<'a> Iterator for Members<'a> {
    type Item = (&'a str, &'a Value);

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(name, value)| (name.as_str(), value))
    }
}

impl<'a> json::Object<'a, Tree> for &'a Map {
    type Node = &'a Value;
    type MemberName = &'a str;
    type MembersIter = Members<'a>;

    fn len(&self) -> usize {
        Map::len(self)
    }

    fn get(&self, key: &String) -> Option<&'a Value> {
        Map::get(self, key)
    }

    fn members(&self) -> Members<'a> {
        Members(Map::as_slice(self).iter())
    }
}

impl<'a> json::Array<'a, Tree> for &'a [Value] {
    type Node = &'a Value;
    type ElementsIter = slice::Iter<'a, Value>;

    fn len(&self) -> usize {
        <[Value]>::len(self)
    }

    fn elements(&self) -> slice::Iter<'a, Value> {
        self.iter()
    }
}
