//! Rewrites that need only the schema.

use crdkit_schema::Node;
use serde_json::Value;

/// `title: WidgetSpec` goes, as does the description that kube gives a kind with no `doc`. Both name
/// a Rust type, which is no part of the API.
pub(super) fn drop_rust_names(node: &mut Node) {
    node.remove("title");
    let description = node.get("description").and_then(Value::as_str);
    if description.is_some_and(|text| text.starts_with("Auto-generated derived type for")) {
        node.remove("description");
    }
}

/// `required: []` and `properties: {}` go. The server does not store them, so a GitOps tool would
/// see drift for ever. An empty `default` or `example` is a value, and stays.
pub(super) fn drop_empty_lists(node: &mut Node) {
    node.retain(|keyword, value| match (keyword.as_str(), value) {
        ("default" | "example", _) => true,
        ("properties", Value::Object(fields)) => !fields.is_empty(),
        (_, Value::Array(items)) => !items.is_empty(),
        _ => true,
    });
}

/// `format: uint32` becomes `format: int64, minimum: 0, maximum: 4294967295`. The server knows only
/// `int32` and `int64`, and would ignore the range that any other format stands for.
pub(super) fn replace_rust_format(node: &mut Node) {
    let (format, minimum, maximum): (_, Option<i64>, Option<i64>) =
        match node.get("format").and_then(Value::as_str) {
            Some("int8") => ("int32", Some(i8::MIN.into()), Some(i8::MAX.into())),
            Some("int16") => ("int32", Some(i16::MIN.into()), Some(i16::MAX.into())),
            Some("int" | "int128") => ("int64", None, None),
            Some("uint8") => ("int32", Some(0), Some(u8::MAX.into())),
            Some("uint16") => ("int32", Some(0), Some(u16::MAX.into())),
            Some("uint32") => ("int64", Some(0), Some(u32::MAX.into())),
            Some("uint" | "uint64" | "uint128") => ("int64", Some(0), None),
            _ => return,
        };
    node.insert("format".into(), format.into());
    for (keyword, bound) in [("minimum", minimum), ("maximum", maximum)] {
        if let Some(bound) = bound {
            node.entry(keyword).or_insert(bound.into());
        }
    }
}

/// `minimum: 0.0` becomes `minimum: 0`, as the server writes it back.
pub(super) fn write_whole_bounds_as_integers(node: &mut Node) {
    for keyword in ["minimum", "maximum", "multipleOf"] {
        if let Some(bound) = node.get_mut(keyword)
            && let Some(number) = bound.as_f64()
            && number.fract() == 0.0
            && number.abs() < i64::MAX as f64
        {
            *bound = (number as i64).into();
        }
    }
}

/// The lines of a doc comment's paragraph become one, since `kubectl explain` wraps them again at
/// its own width. Lists, tables, and indented or fenced code keep their breaks.
pub(super) fn unwrap_description(node: &mut Node) {
    let Some(Value::String(description)) = node.get_mut("description") else { return };
    let mut text = String::new();
    let (mut in_fence, mut in_paragraph) = (false, false);
    for line in description.trim().lines() {
        let is_fence = line.starts_with("```");
        let is_prose =
            !(in_fence || is_fence || line.is_empty() || line.starts_with([' ', '\t', '|', '#']));
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_item = ["- ", "* ", ". "].iter().any(|marker| unnumbered.starts_with(marker));
        if !text.is_empty() {
            text.push(if in_paragraph && is_prose && !is_item { ' ' } else { '\n' });
        }
        text.push_str(line);
        in_fence ^= is_fence;
        in_paragraph = is_prose;
    }
    *description = text;
}

/// A description over `limit` bytes ends at its last whole sentence that fits, or else at a word.
pub(super) fn shorten_description(node: &mut Node, limit: usize) {
    let Some(Value::String(text)) = node.get_mut("description") else { return };
    if text.len() > limit {
        // One byte more shows whether the last word is whole.
        let head = &text[..text.floor_char_boundary(limit + 1)];
        let breaks = || head.rmatch_indices([' ', '\n']).map(|(index, _)| index);
        let end = breaks().find(|&index| head[..index].ends_with('.')).or_else(|| breaks().next());
        text.truncate(end.unwrap_or(0));
    }
    if text.is_empty() {
        node.remove("description");
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn described(text: &str, rewrite: impl Fn(&mut Node)) -> Value {
        let mut node = Node::from_iter([("description".into(), text.into())]);
        rewrite(&mut node);
        json!(node.get("description"))
    }

    #[test]
    fn only_paragraphs_are_unwrapped() {
        let text = "One\ntwo:\n- a\n1. b\n\n```\nx\ny\n```\nThree";
        assert_eq!(described(text, unwrap_description), text.replacen('\n', " ", 1));
    }

    #[test]
    fn a_description_is_cut_at_a_sentence_or_a_word() {
        let cut =
            |limit| described("Één two. Three four.", |node| shorten_description(node, limit));
        assert_eq!(cut(99), "Één two. Three four.");
        assert_eq!(cut(18), "Één two.");
        assert_eq!(cut(9), "Één");
        assert_eq!(cut(0), Value::Null);
    }
}
