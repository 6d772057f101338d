//! The messages that several checks share, so that one fault reads the same wherever it is found.
//!
//! None of them repeats the offending value, which might be a secret.

use std::fmt::Display;

use crdkit_tree::Value;

/// For a missing field.
pub const REQUIRED: &str = "is required";

/// The candidate that `misspelt` most likely stands for, if any is near.
pub fn nearest<'a>(
    misspelt: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    /// Past this many there is no suggestion, so that many faults against many names stay cheap.
    const MAX_CANDIDATES: usize = 512;
    let candidates: Vec<_> = candidates.into_iter().take(MAX_CANDIDATES + 1).collect();
    if candidates.len() > MAX_CANDIDATES {
        return None;
    }
    let tolerance = (misspelt.len() / 3).clamp(1, 3);
    let misspelt = misspelt.to_ascii_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(misspelt.len()) <= tolerance)
        .map(|candidate| {
            (strsim::osa_distance(&misspelt, &candidate.to_ascii_lowercase()), candidate)
        })
        .filter(|(distance, _)| *distance <= tolerance && *distance < misspelt.len())
        .min()
        .map(|(_, candidate)| candidate)
}

/// For a field that is not among `known`.
pub fn unknown_field<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(name, known) {
        Some(meant) => format!("unknown field; did you mean {meant:?}?"),
        None => "unknown field".to_owned(),
    }
}

/// For a value that is not `expected`, which is a phrase such as "a string".
pub fn wrong_type(expected: &str, found: &Value) -> String {
    let hint = match found {
        Value::Bool(_) if expected.contains("string") => {
            "; put it in quotes, as YAML reads a bare yes, no, on or off as a boolean"
        }
        Value::Int(_) | Value::Float(_) if expected.contains("string") => "; put it in quotes",
        Value::String(text) if expected.contains("boolean") && text.parse::<bool>().is_ok() => {
            "; remove the quotes"
        }
        Value::String(text)
            if matches!(expected, "an integer" | "a number") && text.parse::<i64>().is_ok() =>
        {
            "; remove the quotes"
        }
        Value::Map(_) if expected == "a list" => "; start each item with \"- \"",
        _ => "",
    };
    format!("must be {expected}, not {}{hint}", found.type_name())
}

/// For a value that is not among `allowed`.
pub fn not_one_of(allowed: &[Value], found: &Value) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<_> = allowed.iter().take(SHOWN).map(Value::to_string).collect();
    let mut message = match allowed.len() {
        1 => format!("must be {}", shown.concat()),
        ..=SHOWN => format!("must be one of {}", shown.join(", ")),
        count => format!("must be one of {} and {} more", shown.join(", "), count - SHOWN),
    };
    if let Some(meant) =
        found.as_str().and_then(|text| nearest(text, allowed.iter().filter_map(Value::as_str)))
    {
        message += &format!("; did you mean {meant:?}?");
    }
    message
}

/// For a size out of bounds: `size("at most", 3, "item")` is "must have at most 3 items".
pub fn size(relation: &str, limit: u64, unit: &str) -> String {
    format!("must have {relation} {limit} {unit}{}", if limit == 1 { "" } else { "s" })
}

/// For a value that lacks a form, given as a phrase such as "an IPv4 address" or "at least 1".
pub fn must_be(form: impl Display) -> String {
    format!("must be {form}")
}

/// For a string that a pattern does not match.
pub fn no_match(pattern: &str) -> String {
    format!("must match the pattern {pattern}")
}

#[test]
fn only_near_names_are_suggested() {
    let known = ["spec", "replicas", "imagePullPolicy", "a"];
    assert_eq!(nearest("sepc", known), Some("spec"));
    assert_eq!(nearest("imagepullpolicy", known), Some("imagePullPolicy"));
    assert_eq!(nearest("selector", known), None);
    assert_eq!(nearest("b", known), None);
}
