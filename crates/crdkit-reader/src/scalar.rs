//! What a YAML scalar means. Kubernetes follows YAML 1.1, where `no` is false and `0644` is octal.

use crdkit_formats::bytes::decode_base64;
use crdkit_tree::Value;

/// Why a scalar has no meaning in JSON.
pub(crate) type Unreadable = &'static str;

/// What a scalar stands for, or `None` if that is its own text.
type Meaning = Result<Option<Value>, Unreadable>;

/// Resolves a scalar that has neither quotes nor a tag.
#[inline(always)]
pub(crate) fn plain(text: &str) -> Meaning {
    Ok(match text.as_bytes() {
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] if is_not_finite(text) => {
            return Err("JSON has no infinity or NaN; put the value in quotes");
        }
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => number(text),
        word if word.len() > "false".len() => None,
        b"" | b"~" | b"null" | b"Null" | b"NULL" => Some(Value::Null),
        b"true" | b"True" | b"TRUE" | b"yes" | b"Yes" | b"YES" | b"y" | b"Y" | b"on" | b"On"
        | b"ON" => Some(true.into()),
        b"false" | b"False" | b"FALSE" | b"no" | b"No" | b"NO" | b"n" | b"N" | b"off" | b"Off"
        | b"OFF" => Some(false.into()),
        _ => None,
    })
}

/// Resolves a scalar with a tag. An unknown tag makes it a string.
pub(crate) fn tagged(tag: &str, text: &str) -> Meaning {
    match tag.strip_prefix("tag:yaml.org,2002:").unwrap_or_default() {
        "binary" => {
            let bytes = decode_base64(text).ok_or("a !!binary value must be base64")?;
            Ok(Some(String::from_utf8_lossy(&bytes).into_owned().into()))
        }
        "timestamp" if !text.starts_with(|first: char| first.is_ascii_digit()) => Err(MISMATCH),
        "int" if text.contains('.') => Err(MISMATCH),
        name @ ("null" | "bool" | "int" | "float") => match (name, plain(text)?) {
            ("null", value @ Some(Value::Null))
            | ("bool", value @ Some(Value::Bool(_)))
            | ("int" | "float", value @ Some(Value::Int(_) | Value::Float(_))) => Ok(value),
            _ => Err(MISMATCH),
        },
        _ => Ok(None),
    }
}

const MISMATCH: Unreadable = "the value is not of the type that its tag names";

/// The string that a value becomes as a key.
pub(crate) fn key(value: Value) -> Result<String, Unreadable> {
    match value {
        Value::String(text) => Ok(text),
        Value::Bool(flag) => Ok(flag.to_string()),
        Value::Int(number) => Ok(number.to_string()),
        Value::Float(number) => Ok((number as f32).to_string()),
        Value::Null => Err("a key cannot be null; put it in quotes"),
        Value::List(_) | Value::Map(_) => {
            Err("a key cannot be a list or an object; quote a value that starts with { or [")
        }
    }
}

fn is_not_finite(text: &str) -> bool {
    matches!(text, ".nan" | ".NaN" | ".NAN")
        || matches!(text.strip_prefix(['+', '-']).unwrap_or(text), ".inf" | ".Inf" | ".INF")
}

fn number(text: &str) -> Option<Value> {
    if text.contains('_') {
        return number(&text.replace('_', ""));
    }
    integer(text).or_else(|| {
        // What Rust reads beyond YAML's floats, `inf` and `nan`, is not finite.
        text.parse().ok().filter(|float: &f64| float.is_finite()).map(Value::number)
    })
}

fn integer(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let magnitude =
        i128::from(u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?);
    let number = if text.starts_with('-') { -magnitude } else { magnitude };
    Some(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
}
