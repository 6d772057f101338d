//! The keywords, and values of keywords, that no CRD may use.

use crdkit_formats::Pattern;
use crdkit_tree::Value;

use super::node::{Node, is_empty};
use crate::crd_check::{check_one_of, is_true};
use crate::{Cause, Verdict};

const TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];

pub(super) fn check(node: Node<'_>, verdict: &mut Verdict) {
    for (keyword, value) in node.keywords() {
        let message = match keyword {
            "$schema" | "additionalItems" | "dependencies" | "id" => "is not supported in a CRD",
            "$ref" => "is not supported in a CRD; write the schema out in place",
            "definitions" if !is_empty(value) => {
                "is not supported in a CRD; write each schema out in place"
            }
            "patternProperties" if !is_empty(value) => {
                "is not supported in a CRD; use additionalProperties, and a rule for the keys"
            }
            "uniqueItems" => "is not supported in a CRD; use x-kubernetes-list-type: set",
            "type" if value.text() == "null" => "cannot be null; use nullable: true",
            "items" if value.as_list().is_some() => "must be one schema, not a list of them",
            "additionalProperties" if !is_true(value) && node.has_properties() => {
                "cannot stand beside properties; the server prunes other fields without it"
            }
            "x-kubernetes-preserve-unknown-fields" if !is_true(value) => "must be true or absent",
            "pattern" => {
                check_pattern(node, value, verdict);
                continue;
            }
            _ => continue,
        };
        node.refuse(keyword, Cause::Forbidden, message, verdict);
    }
}

fn check_pattern(node: Node<'_>, pattern: &Value, verdict: &mut Verdict) {
    if let Err(error) = Pattern::new(pattern.text()) {
        node.refuse(
            "pattern",
            Cause::Invalid,
            &format!("is not a valid pattern: {error}"),
            verdict,
        );
    }
}

pub(super) fn check_type(node: Node<'_>, verdict: &mut Verdict) {
    if !matches!(node.ty(), "" | "null") {
        check_one_of(node.ty(), &TYPES, &node.path.key("type"), verdict);
    }
}
