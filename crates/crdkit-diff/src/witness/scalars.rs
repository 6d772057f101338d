//! Strings, numbers and booleans that a schema's keywords allow.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use crdkit_admission::Schema;
use crdkit_admission::schema::{Format, Keywords, Size, Type};
use crdkit_formats::Pattern;
use crdkit_tree::{Value, value};
use foldhash::HashSet;
use indexmap::IndexSet;

use super::hints::Hints;
use crate::language::{self, LONGEST};

/// A string of each format and of each CEL library's liking, and some that few rules like.
#[rustfmt::skip]
const COMMON: &[&str] = &[
    "b", "", "A", "0", "1", "2", "-", "/", "*", ".", "_", " ", "é", "a.b", "a/b", "a:1",
    "1s", "1h", "0s", "-1s", "1Gi", "50%", "1.0.0", "YQ==", "#000000", "a@example.com",
    "192.0.2.1", "192.0.2.2", "192.0.2.0/24", "192.0.2.1/32", "0.0.0.0/0", "00:00:5e:00:53:01",
    "2001:db8::1", "2001:db8::2", "2001:db8::/32", "2001:db8::1/128",
    "https://example.com", "http://example.com", "ftp://example.com", "https://example.com/a",
    "https://example.com?a=b", "https://example.com/#a", "https://a@example.com",
    "2026-01-31", "2026-01-31T12:00:00Z", "2027-01-31T12:00:00Z",
    "00000000-0000-4000-8000-000000000000", "00000000-0000-3000-8000-000000000000",
    "00000000-0000-5000-8000-000000000000", "000000000000000000000000", "0000000000", "0000000000000",
];
/// How many of a rule's patterns are played off against each other.
const MOST_PATTERNS: usize = 6;
/// How many values of an enum are tried.
pub(crate) const MOST_MEMBERS: usize = 256;

pub(crate) fn keywords_of(schema: &Schema) -> &Keywords {
    static NONE: LazyLock<Keywords> = LazyLock::new(Keywords::default);
    schema.keywords.as_deref().unwrap_or(&NONE)
}

pub(crate) fn range_of(size: Size) -> RangeInclusive<usize> {
    let unsigned = |limit: i64| usize::try_from(limit).unwrap_or(0);
    size.min.map_or(0, unsigned)..=size.max.map_or(usize::MAX, unsigned)
}

/// Values that `schema` allows, the plainest first.
pub(crate) fn plain(schema: &Schema) -> Vec<Value> {
    let keywords = keywords_of(schema);
    let mut values: Vec<_> = keywords.allowed.iter().take(MOST_MEMBERS).cloned().collect();
    let limits =
        [keywords.minimum, keywords.maximum].into_iter().flatten().map(|bound| bound.limit);
    values.extend(numbers(schema, [1.0, 0.0].into_iter().chain(limits)));
    if holds_strings(schema) {
        values.extend([1, 0, 2].into_iter().filter_map(|least| matching(schema, &[], &[], least)));
        values.extend(COMMON.iter().copied().map(Value::from));
    }
    values.extend([true, false].map(Value::from));
    if schema.ty.is_none() {
        values.extend([value!({"a": 1}), value!([1])]);
    }
    allowed(schema, values)
}

/// Values that `schema` allows and that lie on or beside what `hints` mention.
pub(super) fn hinted(schema: &Schema, hints: &Hints) -> Vec<Value> {
    let mut values = numbers(schema, hints.numbers.iter().copied());
    if holds_strings(schema) {
        let base = matching(schema, &[], &[], 1).unwrap_or_default();
        let base = base.text();
        for text in &hints.strings {
            let around =
                [format!("{text}a"), format!("{base}{text}"), format!("{base}{text}{base}")];
            values
                .extend([text.clone(), text.repeat(2)].into_iter().chain(around).map(Value::from));
        }
        let lengths = hints.numbers.iter().flat_map(|number| [number - 1.0, *number, number + 1.0]);
        values.extend(lengths.flat_map(|length| of_length(schema, length as usize)));
        values.extend(by_patterns(schema, &hints.patterns));
    }
    allowed(schema, values)
}

/// Strings that do as all `patterns` ask, as all but one do, and as just one does or does not.
fn by_patterns(schema: &Schema, patterns: &[(Pattern, bool)]) -> Vec<Value> {
    let mut seen = HashSet::default();
    let distinct = patterns.iter().filter(|(pattern, _)| seen.insert(pattern.as_str()));
    let all: Vec<_> =
        distinct.take(MOST_PATTERNS).map(|(pattern, wanted)| (pattern, *wanted)).collect();
    let mut demands = vec![all.clone()];
    for (position, &(pattern, is_wanted)) in all.iter().enumerate() {
        demands.push_mut(all.clone())[position].1 = !is_wanted;
        demands.extend([vec![(pattern, true)], vec![(pattern, false)]]);
    }
    let strings = demands.iter().filter_map(|demand| {
        let [also, avoiding] = [true, false].map(|side| {
            let on_side = demand.iter().filter(|(_, is_wanted)| *is_wanted == side);
            on_side.map(|(pattern, _)| *pattern).collect::<Vec<_>>()
        });
        matching(schema, &also, &avoiding, 1)
    });
    strings.collect()
}

/// A string of the format of `schema`, if it has one.
pub(super) fn of_format(schema: &Schema) -> Option<&'static str> {
    let Format::String(format) = keywords_of(schema).format? else { return None };
    COMMON.iter().copied().find(|text| format.accepts(text))
}

/// Strings of `length` characters, or the next that the pattern allows. They may fail the format.
pub(crate) fn of_length(schema: &Schema, length: usize) -> Vec<Value> {
    if length >= LONGEST || length > *range_of(keywords_of(schema).length).end() {
        return Vec::new();
    }
    let padded = ["https://example.com/", "/"].into_iter().filter_map(|start| {
        Some(format!("{start}{}", "a".repeat(length.checked_sub(start.len())?)).into())
    });
    let padded = padded.filter(|_| keywords_of(schema).format.is_some());
    matching(schema, &[], &[], length).into_iter().chain(padded).collect()
}

/// Values near `first`, which differ from it and from each other. `schema` may not allow them all.
pub(super) fn neighbours(first: &Value) -> impl Iterator<Item = Value> {
    (1..).flat_map(move |count: i64| match first {
        Value::Int(number) => {
            vec![number.saturating_add(count).into(), number.saturating_sub(count).into()]
        }
        Value::String(text) => {
            let stem = &text[..text.floor_char_boundary(text.len().saturating_sub(1))];
            let letters: String =
                count.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect();
            let texts = [
                format!("{stem}{letters}"),
                format!("{stem}{count}"),
                format!("{letters}{text}"),
                format!("{count}{text}"),
            ];
            texts.map(Value::from).into()
        }
        _ => vec![Value::Null],
    })
}

fn holds_strings(schema: &Schema) -> bool {
    matches!(schema.ty, None | Some(Type::String | Type::IntOrString))
}

fn matching(
    schema: &Schema,
    also: &[&Pattern],
    avoiding: &[&Pattern],
    least: usize,
) -> Option<Value> {
    let keywords = keywords_of(schema);
    let patterns: Vec<_> = keywords.pattern.iter().chain(also.iter().copied()).collect();
    let length = range_of(keywords.length);
    let text = language::shortest(&patterns, avoiding, least.max(*length.start())..=*length.end())
        .found()?;
    // A rule sees the bytes that such a string stands for.
    Some(if schema.format == "byte" { BASE64_STANDARD.encode(text) } else { text }.into())
}

fn numbers(schema: &Schema, centres: impl Iterator<Item = f64>) -> Vec<Value> {
    let step = keywords_of(schema).multiple_of.filter(|step| *step > 0.0).unwrap_or(1.0);
    let around = centres.flat_map(|centre| {
        let multiple = (centre / step).round() * step;
        [multiple, multiple + step, multiple - step, centre, centre + 0.5, centre - 0.5]
    });
    around.filter(|number| number.is_finite()).map(Value::number).collect()
}

/// Those of `values` that `schema` allows, each once.
pub(super) fn allowed(schema: &Schema, values: Vec<Value>) -> Vec<Value> {
    let values = values.into_iter().filter(|value| !value.is_null() && schema.accepts(value));
    values.collect::<IndexSet<_, foldhash::fast::RandomState>>().into_iter().collect()
}
