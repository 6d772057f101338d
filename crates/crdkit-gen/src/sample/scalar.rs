use serde_json::{Value, json};

use super::pattern;
use crate::place::list;

/// A typical value that is not a Rust default, so that a field that gets lost is noticed.
pub(super) fn ordinary(node: &Value) -> Value {
    let allowed = list(node, "enum").iter().filter(|value| !value.is_null());
    if let Some(value) = allowed.max_by_key(|value| **value != node["default"]) {
        return value.clone();
    }
    match node["type"].as_str() {
        Some("boolean") => json!(node["default"] != true),
        Some("integer") => json!(number(node, 7.0, 1.0) as i64),
        Some("number") => json!(number(node, 7.5, 0.25)),
        _ => json!(string(node)),
    }
}

/// Values at and past the ends of what `node` may admit, where a Rust type is likeliest to differ.
pub(crate) fn extremes(node: &Value) -> Vec<Value> {
    let mut values = list(node, "enum").to_vec();
    if node["nullable"] == true {
        values.push(Value::Null);
    }
    let is = |name: &str| node["type"] == name;
    let is_int_or_string = node["x-kubernetes-int-or-string"] == true;
    if is("integer") || is_int_or_string {
        // One past each width, nearest first, so that a report quotes the plainest value.
        let widths = [0, 7, 8, 15, 16, 31, 32].map(|bits| 1_i64 << bits);
        values.extend(
            [-1, 0].into_iter().chain(widths).chain(widths.map(|n| -n - 1)).map(Value::from),
        );
    }
    if is("string") || is_int_or_string {
        values.extend(["free text", ""].map(Value::from));
        if let Some(source) = node["pattern"].as_str() {
            values.extend([0, 4, 24].map(|repeats| json!(pattern::matching(source, repeats))));
        }
    }
    if is("boolean") {
        values.extend([false, true].map(Value::from));
    }
    values
}

/// `wanted`, moved within the bounds and onto a multiple. `step` clears an exclusive bound.
fn number(node: &Value, wanted: f64, step: f64) -> f64 {
    let margin = |exclusive: &str| if node[exclusive] == true { step } else { 0.0 };
    let least = node["minimum"].as_f64().map_or(f64::MIN, |n| n + margin("exclusiveMinimum"));
    let most = node["maximum"].as_f64().map_or(f64::MAX, |n| n - margin("exclusiveMaximum"));
    let number = wanted.min(most).max(least);
    match node["multipleOf"].as_f64() {
        Some(factor) => {
            let above = (number / factor).ceil() * factor;
            if above <= most { above } else { above - factor }
        }
        None => number,
    }
}

fn string(node: &Value) -> String {
    let length = |keyword: &str| node[keyword].as_u64().and_then(|n| usize::try_from(n).ok());
    let (least, most) =
        (length("minLength").unwrap_or(0), length("maxLength").unwrap_or(usize::MAX));
    if let Some(text) = node["format"].as_str().and_then(of_format) {
        return text.into();
    }
    if let Some(source) = node["pattern"].as_str() {
        let repeats = (1..=least.max(1)).chain([0]);
        let mut texts = repeats.filter_map(|repeats| pattern::matching(source, repeats));
        return texts
            .find(|text| (least..=most).contains(&text.chars().count()))
            .unwrap_or_default();
    }
    // "7" is a quantity as well as a string.
    let word = if node["type"] == "string" { "text" } else { "7" };
    word.chars().cycle().take(word.len().max(least).min(most)).collect()
}

fn of_format(format: &str) -> Option<&'static str> {
    Some(match format {
        "byte" => "dGV4dA==",
        "cidr" => "192.0.2.0/24",
        "date" => "2001-02-03",
        "date-time" | "datetime" => "2001-02-03T04:05:06Z",
        "duration" => "7s",
        "email" => "name@example.com",
        "ip" | "ipv4" => "192.0.2.7",
        "ipv6" => "2001:db8::7",
        "mac" => "00:00:5e:00:53:07",
        "uri" => "https://example.com/",
        "uuid" | "uuid4" => "00000000-0000-4000-8000-000000000007",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinary_value_keeps_to_the_keywords_and_avoids_the_default() {
        for (node, expected) in [
            (json!({"type": "integer", "minimum": 10, "exclusiveMinimum": true}), json!(11)),
            (json!({"type": "integer", "maximum": 9, "multipleOf": 5}), json!(5)),
            (json!({"type": "number", "maximum": 1}), json!(1.0)),
            (json!({"type": "boolean", "default": true}), json!(false)),
            (json!({"type": "string", "enum": ["a", "b", null], "default": "b"}), json!("a")),
            (json!({"type": "string", "minLength": 6}), json!("textte")),
            (json!({"type": "string", "pattern": "^x[0-9]+$", "minLength": 3}), json!("x11")),
        ] {
            assert_eq!(ordinary(&node), expected, "{node}");
        }
    }
}
