//! The API reference: a page for each CRD.

use serde_json::Value;

use super::markdown::{code, prose, table};
use crate::crd::{Crd, Version, text};
use crate::place::{Place, Step, list, variants};

pub(super) fn page(crd: &Crd<'_>) -> String {
    let (spec, names) = (&crd.json["spec"], &crd.json["spec"]["names"]);
    let identity = [
        code(text(&spec["group"])),
        code(text(&names["plural"])),
        codes(list(names, "shortNames")),
        text(&spec["scope"]).into(),
    ];
    let mut blocks = vec![
        format!("# {}", prose(text(&names["kind"]))),
        table(["Group", "Plural", "Short names", "Scope"], [identity]),
    ];
    blocks.extend(crd.versions().flat_map(|version| section(&version)));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn section(Version { entry, schema, .. }: &Version<'_>) -> Vec<String> {
    let facts = [
        (entry["served"] == true, "Served."),
        (entry["storage"] == true, "Stored."),
        (entry["deprecated"] == true, "Deprecated."),
        (entry["subresources"]["status"].is_object(), "Has the status subresource."),
        (entry["subresources"]["scale"].is_object(), "Has the scale subresource."),
    ];
    let facts: Vec<_> = facts.iter().filter(|(holds, _)| *holds).map(|(_, fact)| *fact).collect();
    let places = Place::all(schema);
    let fields =
        places.iter().filter(|(place, node)| has_a_row(place, node)).map(|(place, node)| {
            let required = place.is_required(schema).then(|| "required".to_owned());
            let constraints: Vec<_> = required.into_iter().chain(constraints(node)).collect();
            let description = prose(text(&node["description"]));
            [code(&place.to_string()), type_name(node), constraints.join("; "), description]
        });
    let rules = places.iter().flat_map(|(place, node)| {
        let on = if place.0.is_empty() { "the object".into() } else { code(&place.to_string()) };
        list(node, "x-kubernetes-validations").iter().map(move |rule| {
            let computed = rule["messageExpression"].as_str().map(code);
            let message = computed.unwrap_or_else(|| prose(text(&rule["message"])));
            [on.clone(), code(text(&rule["rule"])), message]
        })
    });
    let columns = list(entry, "additionalPrinterColumns").iter().map(|column| {
        [
            prose(text(&column["name"])),
            text(&column["type"]).into(),
            code(text(&column["jsonPath"])),
        ]
    });
    vec![
        format!("## {}", text(&entry["name"])),
        prose(text(&schema["description"])),
        facts.join(" "),
        titled_table("Fields", ["Field", "Type", "Constraints", "Description"], fields.collect()),
        titled_table("Rules", ["On", "CEL", "Message"], rules.collect()),
        titled_table("Printer columns", ["Name", "Type", "Path"], columns.collect()),
    ]
}

fn titled_table<const N: usize>(
    title: &str,
    headings: [&str; N],
    rows: Vec<[String; N]>,
) -> String {
    if rows.is_empty() {
        String::new()
    } else {
        format!("### {title}\n\n{}", table(headings, rows))
    }
}

/// Every kind has a type and metadata, and the row of a list or map covers plain items.
fn has_a_row(place: &Place, node: &Value) -> bool {
    match place.0.last() {
        None => false,
        Some(Step::Field(_)) => !place.belongs_to_the_server(),
        Some(_) => !constraints(node).is_empty(),
    }
}

fn type_name(node: &Value) -> String {
    match (node["type"].as_str(), node["format"].as_str()) {
        _ if node["x-kubernetes-int-or-string"] == true => "integer or string".into(),
        (Some("array"), _) => format!("list of {}", type_name(&node["items"])),
        _ if node["additionalProperties"].is_object() => {
            format!("map of {}", type_name(&node["additionalProperties"]))
        }
        (Some(name), Some(format)) => format!("{name} ({})", prose(format)),
        (Some(name), None) => name.into(),
        (None, _) => "any JSON".into(),
    }
}

fn constraints(node: &Value) -> Vec<String> {
    let exclusive = |keyword: &str, yes, no| if node[keyword] == true { yes } else { no };
    let phrases = [
        ("default", "default"),
        ("enum", "one of"),
        ("minimum", exclusive("exclusiveMinimum", "above", "at least")),
        ("maximum", exclusive("exclusiveMaximum", "below", "at most")),
        ("multipleOf", "a multiple of"),
        ("minLength", "length at least"),
        ("maxLength", "length at most"),
        ("pattern", "matches"),
        ("minItems", "items at least"),
        ("maxItems", "items at most"),
        ("minProperties", "entries at least"),
        ("maxProperties", "entries at most"),
        ("x-kubernetes-list-type", "list type"),
        ("x-kubernetes-list-map-keys", "keyed by"),
        ("x-kubernetes-map-type", "map type"),
        ("nullable", "may be null"),
        ("x-kubernetes-preserve-unknown-fields", "keeps unknown fields"),
        ("x-kubernetes-embedded-resource", "a whole Kubernetes object"),
    ];
    let keywords = phrases.into_iter().filter_map(|(keyword, phrase)| match node.get(keyword)? {
        value if keyword == "default" => Some(format!("{phrase} {}", code(&value.to_string()))),
        Value::Bool(holds) => holds.then(|| phrase.to_owned()),
        Value::Number(number) => Some(format!("{phrase} {number}")),
        Value::Array(values) => Some(format!("{phrase} {}", codes(values))),
        value => Some(format!("{phrase} {}", code(text(value)))),
    });
    let choices: Vec<_> = variants(node).map(|variant| codes(list(variant, "required"))).collect();
    let choice = choices.iter().any(|fields| !fields.is_empty());
    keywords.chain(choice.then(|| format!("has {}", choices.join(" or ")))).collect()
}

fn codes(values: &[Value]) -> String {
    let spell = |value: &Value| match value.as_str() {
        Some(text) if !text.is_empty() => code(text),
        _ => code(&value.to_string()),
    };
    values.iter().map(spell).collect::<Vec<_>>().join(", ")
}
