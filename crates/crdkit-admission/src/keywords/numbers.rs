//! Ranges and multiples.
//!
//! The server compares a whole number with a keyword's value cut to a whole number, so that 1
//! passes `minimum: 1.5` and nothing whole passes `multipleOf: 0.5`.

use std::cmp::Ordering;

use crdkit_tree::{Path, Value};

use crate::schema::{Format, Keywords};
use crate::{Cause, Verdict, wording};

pub(super) fn check(keywords: &Keywords, value: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let mut refuse = |form: String| verdict.refuse(path, Cause::Invalid, wording::must_be(form));
    let ends = [
        (keywords.minimum, Ordering::Less, ["at least", "more than"]),
        (keywords.maximum, Ordering::Greater, ["at most", "less than"]),
    ];
    for (bound, outside, relations) in ends {
        let Some(bound) = bound else { continue };
        let side = compare(value, bound.limit);
        if side == Some(outside) || bound.exclusive && side == Some(Ordering::Equal) {
            refuse(format!("{} {}", relations[usize::from(bound.exclusive)], bound.limit));
        }
    }
    match (keywords.multiple_of, value) {
        (Some(factor), Value::Int(_)) if factor.fract() != 0.0 && !is_multiple(value, factor) => {
            refuse(format!(
                "a multiple of {factor}, which the server rounds down when it checks a whole number"
            ));
        }
        (Some(factor), _) if !is_multiple(value, factor) => {
            refuse(format!("a multiple of {factor}"))
        }
        _ => {}
    }
    match (keywords.format, value) {
        (Some(Format::Int32), Value::Int(number)) if i32::try_from(*number).is_err() => {
            refuse("a 32-bit integer".into())
        }
        (Some(Format::Float), Value::Float(number)) if (*number as f32).is_infinite() => {
            refuse("a 32-bit float".into())
        }
        _ => {}
    }
}

fn compare(value: &Value, limit: f64) -> Option<Ordering> {
    match value {
        Value::Int(number) => Some(number.cmp(&(limit as i64))),
        _ => value.as_f64()?.partial_cmp(&limit),
    }
}

fn is_multiple(value: &Value, factor: f64) -> bool {
    match *value {
        Value::Int(number) => factor >= 1.0 && number.checked_rem(factor as i64) == Some(0),
        Value::Float(number) if factor >= 1.0 => is_nearly_whole(number / factor),
        Value::Float(number) => factor > 0.0 && is_nearly_whole(factor.recip() * number),
        _ => true,
    }
}

/// The server's test for a whole float. It forgives rounding only just above a positive integer.
pub(super) fn is_nearly_whole(number: f64) -> bool {
    const LARGEST_EXACT: f64 = ((1_u64 << 53) - 1) as f64;
    number.abs() <= LARGEST_EXACT
        && (number.fract() == 0.0
            || number >= 1.0 && number.fract() / (number + number.trunc()) < 1e-9)
}
