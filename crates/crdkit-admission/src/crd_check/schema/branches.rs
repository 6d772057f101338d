//! `allOf`, `anyOf`, `oneOf` and `not` may constrain a value, but not shape it.

use crdkit_tree::{Path, Value};

use super::node::{Node, Role, is_empty};
use crate::{Cause, Verdict};

pub(super) fn check(node: Node<'_>, verdict: &mut Verdict) {
    match node.role {
        Role::Branch => check_keywords(node, verdict),
        // The server asks this only of the root's branches.
        Role::Root => check_declared_in_branches(node.source, node.source, node.path, verdict),
        Role::Field => {}
    }
}

fn check_keywords(branch: Node<'_>, verdict: &mut Verdict) {
    const MESSAGE: &str = "cannot be inside allOf, anyOf, oneOf or not; move it out";
    for (keyword, value) in branch.keywords() {
        let shapes = match keyword {
            "default" | "description" | "nullable" | "title" | "type" => true,
            "additionalProperties" => *value != Value::Bool(false),
            "x-kubernetes-list-map-keys" | "x-kubernetes-validations" => !is_empty(value),
            _ => keyword.starts_with("x-kubernetes-"),
        };
        if shapes {
            branch.refuse(keyword, Cause::Forbidden, MESSAGE, verdict);
        }
    }
    if branch.source["properties"].get("metadata").is_some() {
        let path = branch.path.key("properties");
        verdict.refuse(&path.key("metadata"), Cause::Forbidden, MESSAGE);
    }
}

fn check_declared_in_branches(
    schema: &Value,
    outer: &Value,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    for keyword in ["allOf", "anyOf", "oneOf"] {
        for (index, branch) in schema[keyword].items().iter().enumerate() {
            check_declared(branch, outer, &path.key(keyword).index(index), verdict);
        }
    }
    if let Some(branch) = schema.get("not") {
        check_declared(branch, outer, &path.key("not"), verdict);
    }
}

/// What a branch describes must be described by `outer`, its counterpart outside all branches.
fn check_declared(branch: &Value, outer: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    if outer.is_null() {
        let message = "must also be declared outside allOf, anyOf, oneOf and not";
        return verdict.refuse(path, Cause::Required, message);
    }
    check_declared_in_branches(branch, outer, path, verdict);
    if let Some(items) = branch.get("items") {
        check_declared(items, &outer["items"], &path.key("items"), verdict);
    }
    for (name, field) in branch["properties"].entries() {
        check_declared(
            field,
            &outer["properties"][name],
            &path.key("properties").key(name),
            verdict,
        );
    }
}
