//! Rust types that have no structural schema. They are found before `crd()` is called, because kube
//! panics on some of them without naming the field.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::place::{Place, children, list, variants};
use crate::{Kind, Problem};

const TAG_EXTERNALLY: &str = "remove `#[serde(tag)]` or `#[serde(untagged)]` so that each variant is \
    a field of its own, or use a struct with a plain enum and optional fields";
const ONE_SHAPE: &str =
    "give every variant data (`Off {}` for `Off`) or none, or use `IntOrString`";
const UNFLATTEN: &str = "flatten one of them at most, and give each other a field of its own";
const BREAK_THE_CYCLE: &str = "refer to the inner value by name, or give the field the schema of \
    free-form JSON with `#[schemars(with = \"serde_json::Value\")]`";

pub(crate) fn problems(kind: &Kind) -> Vec<Problem> {
    let schema = (kind.derived_schema)();
    let mut problems = Vec::new();
    let mut pending = vec![(Place::default(), &schema)];
    while let Some((place, node)) = pending.pop() {
        let fault = fault(node).map(|(message, remedy)| kind.problem(&place, message, remedy));
        problems.extend(fault);
        pending.extend(variants(node).map(|variant| (place.clone(), variant)));
        let children = children(node).into_iter().rev();
        pending.extend(children.map(|(step, child)| (place.join(step), child)));
    }
    problems
}

fn fault(node: &Value) -> Option<(String, &'static str)> {
    if node.get("$ref").is_some() || node["allOf"][0].get("$ref").is_some() {
        return Some(("the type contains itself, and a CRD cannot".into(), BREAK_THE_CYCLE));
    }
    if node["x-kubernetes-int-or-string"] == true {
        return None;
    }
    if list(node, "allOf").iter().any(|part| variants(part).any(|it| it["type"] == "object")) {
        return Some(("a struct with several flattened enums is not structural".into(), UNFLATTEN));
    }
    let mut types = variants(node).filter_map(|variant| variant["type"].as_str());
    if let Some(first) = types.next()
        && let Some(other) = types.find(|other| *other != first)
    {
        let message = format!("the enum is not structural: its variants mix {first} and {other}");
        return Some((message, ONE_SHAPE));
    }
    let mut seen = BTreeMap::new();
    let mut fields =
        variants(node).filter_map(|variant| variant["properties"].as_object()).flatten();
    let (name, _) =
        fields.find(|(name, schema)| *seen.entry(*name).or_insert(*schema) != *schema)?;
    let message =
        format!("the enum is not structural: its variants disagree on the field `{name}`");
    Some((message, TAG_EXTERNALLY))
}
