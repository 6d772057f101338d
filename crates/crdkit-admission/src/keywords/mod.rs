//! OpenAPI's keywords, with ratcheting: a value that an update leaves alone is not held against it.

mod numbers;

use crdkit_tree::{Map, Path, Value};

use crate::correlation::{OldItems, is_unchanged};
use crate::schema::{Additional, Format, Keywords, Size, Type};
use crate::{Cause, Schema, Verdict, wording};

/// Checks `value`, whose stored counterpart is `old`.
pub(crate) fn check(
    schema: &Schema,
    value: &Value,
    old: Option<&Value>,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    let before = verdict.violations.len();
    check_node(schema, value, old, path, verdict);
    if verdict.violations.len() > before && is_unchanged(schema, value, old) {
        verdict.violations.truncate(before);
    }
}

fn check_node(
    schema: &Schema,
    value: &Value,
    old: Option<&Value>,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    if let Some(expected) = schema.ty.filter(|&expected| !has_type(schema, expected, value)) {
        return verdict.refuse(
            path,
            Cause::WrongType,
            wording::wrong_type(expected.description(), value),
        );
    }
    if let Some(keywords) = &schema.keywords {
        check_keywords(keywords, value, path, verdict);
    }
    match (value, &schema.items) {
        (Value::Map(fields), _) => check_fields(schema, fields, old, path, verdict),
        (Value::List(items), Some(item_schema)) => {
            let stored = OldItems::new(schema, old);
            for (index, item) in items.iter().enumerate() {
                let old = stored.as_ref().and_then(|stored| stored.get(item));
                check(item_schema, item, old, &path.index(index), verdict);
            }
        }
        _ => {}
    }
}

fn has_type(schema: &Schema, expected: Type, value: &Value) -> bool {
    match (expected, value) {
        (_, Value::Null) => schema.nullable,
        (Type::Object, Value::Map(_))
        | (Type::Array, Value::List(_))
        | (Type::Boolean, Value::Bool(_))
        | (Type::String | Type::IntOrString, Value::String(_))
        | (Type::Integer | Type::Number | Type::IntOrString, Value::Int(_))
        | (Type::Number, Value::Float(_)) => true,
        (Type::Integer | Type::IntOrString, Value::Float(number)) => {
            numbers::is_nearly_whole(*number)
        }
        // kube-openapi's typeValidator lets any string or list through where there is a format.
        (
            Type::Object | Type::Array | Type::Boolean | Type::String,
            Value::String(_) | Value::List(_),
        ) => schema.keywords.as_ref().is_some_and(|keywords| keywords.format.is_some()),
        _ => false,
    }
}

fn check_fields(
    schema: &Schema,
    fields: &Map,
    old: Option<&Value>,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    for name in schema.required.iter().filter(|name| !fields.contains_key(name)) {
        verdict.refuse(&path.key(name), Cause::Required, wording::REQUIRED);
    }
    for (name, value) in fields.iter() {
        if let Some(field) = schema.field(name) {
            if field.is_accepted_default(value) {
                continue;
            }
            // A stored object is converted to the version asked for, so these two never ratchet.
            let old = old.filter(|_| !matches!((path, name), (Path::Root, "apiVersion" | "kind")));
            check(field, value, old.and_then(|old| old.get(name)), &path.key(name), verdict);
        } else if matches!(schema.additional, Additional::Allowed(false)) {
            verdict.refuse(
                &path.key(name),
                Cause::Invalid,
                "is not allowed, as additionalProperties is false",
            );
        }
    }
}

fn check_keywords(keywords: &Keywords, value: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    if !keywords.allowed.is_empty()
        && !keywords.allowed.iter().any(|allowed| is_enum_match(allowed, value))
    {
        verdict.refuse(path, Cause::NotSupported, wording::not_one_of(&keywords.allowed, value));
    }
    match value {
        Value::Null => return,
        Value::Bool(_) => {}
        Value::Int(_) | Value::Float(_) => numbers::check(keywords, value, path, verdict),
        Value::String(text) => check_string(keywords, text, path, verdict),
        Value::List(items) => check_size(keywords.item_count, items.len(), "item", path, verdict),
        Value::Map(fields) => {
            check_size(keywords.property_count, fields.len(), "field", path, verdict)
        }
    }
    if keywords.has_branches() {
        check_branches(keywords, value, path, verdict);
    }
}

/// The server converts a value to each member's Go type before it compares them.
fn is_enum_match(allowed: &Value, value: &Value) -> bool {
    match (allowed, value) {
        (Value::Null, _) => false,
        (Value::Int(allowed), Value::Float(number)) => *allowed == *number as i64,
        (Value::String(allowed), Value::Int(code)) => {
            allowed.chars().map(|letter| i64::from(u32::from(letter))).eq([*code])
        }
        _ => allowed == value,
    }
}

fn check_string(keywords: &Keywords, text: &str, path: &Path<'_>, verdict: &mut Verdict) {
    let before = verdict.violations.len();
    if keywords.length != Size::default() {
        check_size(keywords.length, text.chars().count(), "character", path, verdict);
    }
    let has_right_length = verdict.violations.len() == before;
    if let Some(pattern) =
        keywords.pattern.as_ref().filter(|pattern| has_right_length && !pattern.is_match(text))
    {
        verdict.refuse(path, Cause::Invalid, wording::no_match(pattern.as_str()));
    }
    if let Some(Format::String(format)) = keywords.format
        && !format.accepts(text)
    {
        verdict.refuse(path, Cause::WrongType, wording::must_be(format.description()));
    }
}

fn check_size(limits: Size, size: usize, unit: &str, path: &Path<'_>, verdict: &mut Verdict) {
    let size = i64::try_from(size).unwrap_or(i64::MAX);
    if let Some(max) = limits.max.filter(|&max| size > max) {
        verdict.refuse(
            path,
            Cause::TooLarge,
            wording::size("at most", max.try_into().unwrap_or(0), unit),
        );
    } else if let Some(min) = limits.min.filter(|&min| size < min) {
        verdict.refuse(path, Cause::Invalid, wording::size("at least", min.unsigned_abs(), unit));
    }
}

/// `allOf`, `anyOf`, `oneOf` and `not`. Nothing ratchets inside them.
#[inline(never)]
fn check_branches(keywords: &Keywords, value: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let faults = |branch| {
        let mut trial = Verdict::default();
        check_node(branch, value, None, path, &mut trial);
        trial.violations
    };
    for branch in &keywords.all_of {
        check_node(branch, value, None, path, verdict);
    }
    for (keyword, branches, enough) in
        [("anyOf", &keywords.any_of, 1), ("oneOf", &keywords.one_of, 2)]
    {
        if branches.is_empty() {
            continue;
        }
        let (mut matches, mut failures) = (0, Vec::new());
        for found in branches.iter().map(faults) {
            matches += usize::from(found.is_empty());
            if matches == enough {
                break;
            }
            failures.push(found);
        }
        match matches {
            0 => {
                verdict.refuse(
                    path,
                    Cause::Invalid,
                    format!("matches none of the alternatives of {keyword}"),
                );
                verdict
                    .violations
                    .extend(failures.into_iter().min_by_key(Vec::len).unwrap_or_default());
            }
            1 => {}
            _ => verdict.refuse(
                path,
                Cause::Invalid,
                "matches more than one of the alternatives of oneOf",
            ),
        }
    }
    if keywords.not.as_ref().is_some_and(|branch| faults(branch).is_empty()) {
        verdict.refuse(path, Cause::Invalid, "matches what the schema rules out with not");
    }
}
