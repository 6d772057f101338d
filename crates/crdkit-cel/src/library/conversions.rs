//! Conversions between CEL's own types.

use std::borrow::Cow;

use super::overload::global;
use super::{A, Call, Overload, time};
use crate::EvalError;
use crate::check::Type::{
    Bool, Bytes, Cidr, Double, Duration, Dyn, Int, Ip, Meta, String, Timestamp, Uint,
};
use crate::cost::Cost;
use crate::value::{Result, Value};

const NOT_A_NUMBER: &EvalError<'static> = &EvalError::Refused("a string is not such a number");

pub(super) static OVERLOADS: &[Overload] = &[
    global("bool", &[A], Bool, to_bool).over(&[Bool, String]),
    global("bytes", &[Bytes], Bytes, to_bytes),
    global("bytes", &[String], Bytes, to_bytes).costs(Cost::Encode { times: 4, plus: 0 }),
    global("double", &[A], Double, to_double).over(&[Double, Int, String, Uint]),
    global("int", &[A], Int, to_int).over(&[Int, Double, Duration, String, Timestamp, Uint]),
    global("uint", &[A], Uint, to_uint).over(&[Uint, Double, Int, String]),
    global("string", &[A], String, to_string)
        .over(&[String, Bool, Double, Duration, Int, Timestamp, Uint, Ip, Cidr]),
    global("string", &[Bytes], String, to_string).costs(Cost::Encode { times: 1, plus: 0 }),
    global("dyn", &[A], Dyn, |call| Ok(call[0])).costs(Cost::Dyn),
    global("type", &[A], Meta(&A), |call| Ok(Value::Type(call[0].ty().name()))),
];

fn to_bool<'a>(call: &Call<'a>) -> Result<'a> {
    match call[0] {
        Value::String("1" | "t" | "T" | "true" | "True" | "TRUE") => Ok(true.into()),
        Value::String("0" | "f" | "F" | "false" | "False" | "FALSE") => Ok(false.into()),
        Value::String(_) => Err(&EvalError::Refused("a string is neither true nor false")),
        other => other.bool().map(Value::Bool),
    }
}

fn to_bytes<'a>(call: &Call<'a>) -> Result<'a> {
    match call[0] {
        bytes @ Value::Bytes(_) => Ok(bytes),
        other => Ok(Value::Bytes(other.text()?.as_bytes())),
    }
}

fn to_double<'a>(call: &Call<'a>) -> Result<'a> {
    match call[0] {
        Value::String(text) => parse_double(text).ok_or(NOT_A_NUMBER),
        other => other.number(),
    }
    .map(Value::Double)
}

/// Go also reads hexadecimal and `1_000`, and refuses a number that overflows and a NaN with a sign.
fn parse_double(text: &str) -> Option<f64> {
    let radix = if text.contains(['x', 'X']) { 16 } else { 10 };
    let is_digit = |digit: char| digit.is_digit(radix);
    let separates =
        |at: usize| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let text =
        text.match_indices('_').all(|(at, _)| separates(at)).then(|| text.replace('_', ""))?;
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let number = match unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X")) {
        Some(digits) => parse_hexadecimal(digits)? * if text.starts_with('-') { -1.0 } else { 1.0 },
        None => text.parse().ok()?,
    };
    let is_spelled = unsigned.starts_with(['i', 'I']) || text.starts_with(['n', 'N']);
    (number.is_finite() || is_spelled).then_some(number)
}

fn parse_hexadecimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mantissa = u128::from_str_radix(&[whole, fraction].concat(), 16).ok()?;
    let exponent = f64::from(exponent.parse::<i32>().ok()?) - 4.0 * fraction.len() as f64;
    (!digits.contains('+')).then(|| mantissa as f64 * exponent.exp2())
}

fn to_int<'a>(call: &Call<'a>) -> Result<'a> {
    match call[0] {
        Value::Int(number) | Value::Duration(number) => Ok(number),
        Value::Uint(number) => number.try_into().map_err(|_| &EvalError::OVERFLOW),
        Value::Double(number) if number.abs() < i64::MAX as f64 => Ok(number as i64),
        Value::Double(_) => Err(&EvalError::OVERFLOW),
        Value::Timestamp(moment) => Ok(moment.seconds),
        other => other.text()?.parse().map_err(|_| NOT_A_NUMBER),
    }
    .map(Value::Int)
}

fn to_uint<'a>(call: &Call<'a>) -> Result<'a> {
    match call[0] {
        Value::Uint(number) => Ok(number),
        Value::Int(number) => number.try_into().map_err(|_| &EvalError::OVERFLOW),
        Value::Double(number) if (0.0..u64::MAX as f64).contains(&number) => Ok(number as u64),
        Value::Double(_) => Err(&EvalError::OVERFLOW),
        Value::String(text) if text.starts_with('+') => Err(NOT_A_NUMBER),
        other => other.text()?.parse().map_err(|_| NOT_A_NUMBER),
    }
    .map(Value::Uint)
}

fn to_string<'a>(call: &Call<'a>) -> Result<'a> {
    match text_of(call[0])? {
        Cow::Borrowed(text) => Ok(text.into()),
        Cow::Owned(text) => call.arena.text(text),
    }
}

/// `string(value)`.
pub(super) fn text_of(value: Value<'_>) -> Result<'_, Cow<'_, str>> {
    Ok(match value {
        Value::String(text) => text.into(),
        Value::Bytes(bytes) => {
            str::from_utf8(bytes).map_err(|_| &EvalError::Refused("bytes are not UTF-8"))?.into()
        }
        Value::Bool(flag) => flag.to_string().into(),
        Value::Int(number) => number.to_string().into(),
        Value::Uint(number) => number.to_string().into(),
        Value::Double(number) => double_text(number).into(),
        Value::Duration(nanoseconds) => time::duration_text(nanoseconds).into(),
        Value::Timestamp(moment) => time::timestamp_text(moment)?.into(),
        Value::Ip(address) => address.to_string().into(),
        Value::Cidr(network) => network.to_string().into(),
        _ => return Err(&EvalError::WrongType),
    })
}

/// Go's `%g`: the fewest digits that identify the number, with an exponent from a million up.
pub(super) fn double_text(number: f64) -> std::string::String {
    match split_exponent(&format!("{number:e}")) {
        Some((digits, exponent @ (..-4 | 6..))) => format!("{digits}e{exponent:+03}"),
        None if number.is_infinite() => if number > 0.0 { "+Inf" } else { "-Inf" }.to_owned(),
        _ => number.to_string(),
    }
}

pub(super) fn split_exponent(scientific: &str) -> Option<(&str, i32)> {
    let (digits, exponent) = scientific.split_once('e')?;
    Some((digits, exponent.parse().ok()?))
}
