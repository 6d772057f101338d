use std::hash::{Hash, Hasher};
use std::{fmt, mem, ops};

use crate::{Map, pointer_steps};

/// A node of a document.
///
/// Equality is structural, as in the server: `Int(1)` differs from `Float(1.0)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// `null`.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number that fits 64 signed bits.
    Int(i64),
    /// Any other finite number.
    Float(f64),
    /// Text.
    String(String),
    /// A sequence.
    List(Vec<Value>),
    /// An object.
    Map(Map),
}

impl Value {
    /// The number as it reaches the server: clients write a whole float without its fraction.
    pub fn number(float: f64) -> Self {
        const INT_RANGE: ops::Range<f64> = i64::MIN as f64..i64::MAX as f64;
        if float.fract() == 0.0 && INT_RANGE.contains(&float) {
            Self::Int(float as i64)
        } else {
            Self::Float(float)
        }
    }

    /// Whether this is `null`.
    #[inline]
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether this is a boolean, a number or a string.
    #[inline]
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Bool(_) | Self::Int(_) | Self::Float(_) | Self::String(_))
    }

    /// The boolean, if this is one.
    #[inline]
    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    /// The integer, if this is one.
    #[inline]
    pub fn as_i64(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    /// The number, whole or not, if this is one.
    #[inline]
    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    /// The text, if this is a string.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    /// The items, if this is a list.
    #[inline]
    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The entries, if this is an object.
    #[inline]
    pub fn as_map(&self) -> Option<&Map> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    /// The entries for changing, if this is an object.
    #[inline]
    pub fn as_map_mut(&mut self) -> Option<&mut Map> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    /// The text of a string, and `""` for anything else, as Go reads an absent string.
    #[inline]
    pub fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// The items of a list, and none for anything else.
    #[inline]
    pub fn items(&self) -> &[Value] {
        self.as_list().unwrap_or_default()
    }

    /// The entries of an object in key order, and none for anything else.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.as_map().into_iter().flat_map(Map::iter)
    }

    /// The field `key`, if this is an object that has it.
    #[inline]
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.as_map()?.get(key)
    }

    /// The field `key` for changing, if this is an object that has it.
    #[inline]
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        self.as_map_mut()?.get_mut(key)
    }

    /// The node that a JSON Pointer names.
    pub fn pointer(&self, pointer: &str) -> Option<&Value> {
        pointer_steps(pointer).try_fold(self, |node, step| match node {
            Self::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => node.get(&step),
        })
    }

    /// The node that a JSON Pointer names, for changing.
    pub fn pointer_mut(&mut self, pointer: &str) -> Option<&mut Value> {
        pointer_steps(pointer).try_fold(self, |node, step| match node {
            Self::List(items) => items.get_mut(step.parse::<usize>().ok()?),
            _ => node.get_mut(&step),
        })
    }

    /// What this is, for a message: "a string", "an object".
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Int(_) => "an integer",
            Self::Float(_) => "a decimal number",
            Self::String(_) => "a string",
            Self::List(_) => "a list",
            Self::Map(_) => "an object",
        }
    }
}

/// Reads a field. An absent one, or a field of something that is no object, reads as `null`.
impl ops::Index<&str> for Value {
    type Output = Value;

    #[inline]
    fn index(&self, key: &str) -> &Value {
        self.get(key).unwrap_or(&Value::Null)
    }
}

// JSON has no NaN, and no reader produces one.
impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        mem::discriminant(self).hash(state);
        match self {
            Self::Null => {}
            Self::Bool(flag) => flag.hash(state),
            Self::Int(number) => number.hash(state),
            // Adding zero makes -0.0 hash as 0.0, which it equals.
            Self::Float(number) => (number + 0.0).to_bits().hash(state),
            Self::String(text) => text.hash(state),
            Self::List(items) => items.hash(state),
            Self::Map(map) => map.hash(state),
        }
    }
}

/// Writes compact JSON.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value;

    #[test]
    fn whole_floats_become_integers() {
        assert_eq!(Value::number(3.0), Value::Int(3));
        assert_eq!(Value::number(3.5), Value::Float(3.5));
        assert_eq!(Value::number(1e19), Value::Float(1e19));
    }

    #[test]
    fn pointers_follow_escaped_keys_and_indices() {
        let object = value!({"a/b": [{"~": 1}]});
        assert_eq!(object.pointer("/a~1b/0/~0"), Some(&Value::Int(1)));
        assert_eq!(object.pointer("/a~1b/1"), None);
        assert_eq!(object.pointer(""), Some(&object));
    }
}
