//! A structural schema gives the type of every value, so that the server can prune and default.

use crdkit_tree::{Path, Value};

use super::node::{Node, Role};
use crate::{Cause, Verdict};

const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";

pub(super) fn check(node: Node<'_>, verdict: &mut Verdict) {
    if node.role == Role::Branch {
        return;
    }
    let mut refuse = |keyword, cause, message: &str| node.refuse(keyword, cause, message, verdict);
    match node.ty() {
        "" if !node.is_on(INT_OR_STRING) && !node.is_on(PRESERVE) => {
            let message = format!("is required, unless {INT_OR_STRING} or {PRESERVE} is set");
            refuse("type", Cause::Required, &message);
        }
        "" | "object" => {}
        _ if node.role == Role::Root => {
            refuse("type", Cause::Invalid, "must be object at the root")
        }
        "array" if !node.has("items") => {
            refuse("items", Cause::Required, "is required for an array")
        }
        _ => {}
    }
    if node.is_on(INT_OR_STRING) {
        for keyword in [PRESERVE, "x-kubernetes-embedded-resource"] {
            if node.is_on(keyword) {
                refuse(keyword, Cause::Forbidden, &format!("cannot stand beside {INT_OR_STRING}"));
            }
        }
    }
}

/// The server checks a status update against `properties.status` alone, so the root may have no
/// keyword that would bear on the status from outside.
pub(super) fn check_root_with_status(root: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    const FORBIDDEN: [&str; 15] = [
        "additionalProperties",
        "allOf",
        "anyOf",
        "default",
        "definitions",
        "enum",
        "maxProperties",
        "minProperties",
        "not",
        "oneOf",
        "patternProperties",
        "x-kubernetes-embedded-resource",
        "x-kubernetes-int-or-string",
        "x-kubernetes-list-map-keys",
        "x-kubernetes-map-type",
    ];
    for keyword in FORBIDDEN.into_iter().filter(|keyword| root.get(keyword).is_some()) {
        let message = "cannot be at the root of a version with a status subresource";
        verdict.refuse(&path.key(keyword), Cause::Forbidden, message);
    }
}
