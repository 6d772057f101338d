//! The fields of each entry of `x-kubernetes-validations`, as plain text. CEL comes later.

use crdkit_tree::{Path, Value};

use super::field_at;
use super::node::Node;
use crate::crd_check::check_one_of;
use crate::{Cause, Verdict, field_path, wording};

const VALIDATIONS: &str = "x-kubernetes-validations";
const REASONS: [&str; 4] =
    ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];

pub(super) fn check(node: Node<'_>, verdict: &mut Verdict) {
    for (index, rule) in node.source[VALIDATIONS].items().iter().enumerate() {
        check_rule(rule, node.source, &node.path.key(VALIDATIONS).index(index), verdict);
    }
}

fn check_rule(rule: &Value, schema: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    if let Some(reason) = rule.get("reason") {
        check_one_of(reason.text(), &REASONS, &path.key("reason"), verdict);
    }
    let mut refuse = |field, cause, message| verdict.refuse(&path.key(field), cause, message);
    let trimmed = |field| rule[field].text().trim();
    let has_lines = |text: &str| text.contains(['\n', '\r']);
    if trimmed("rule").is_empty() {
        refuse("rule", Cause::Required, wording::REQUIRED);
    }
    for field in ["message", "messageExpression"] {
        if trimmed(field).is_empty() && !rule[field].text().is_empty() {
            refuse(field, Cause::Invalid, "cannot be blank");
        }
    }
    if has_lines(trimmed("message")) {
        refuse("message", Cause::Invalid, "must be one line");
    }
    if has_lines(trimmed("rule")) && rule["message"].text().is_empty() {
        refuse("message", Cause::Required, "is required for a rule of several lines");
    }
    let field_path = rule["fieldPath"].text();
    match field_path::steps(field_path).filter(|_| !has_lines(field_path)) {
        Some(steps) if field_at(schema, &steps).is_some() => {}
        Some(_) => refuse("fieldPath", Cause::Invalid, "must point to a field below the rule"),
        None => {
            refuse(
                "fieldPath",
                Cause::Invalid,
                "must be a JSONPath such as .spec.size or .labels['a.b']",
            );
        }
    }
}
