//! The root and embedded resources, whose `apiVersion`, `kind` and `metadata` are the server's.

use crdkit_tree::{Path, Value};

use super::node::{Meta, Node, Role, meaningful_keywords};
use crate::{Cause, Verdict, wording};

const EMBEDDED: &str = "x-kubernetes-embedded-resource";

pub(super) fn check(node: Node<'_>, verdict: &mut Verdict) {
    if node.role == Role::Branch || !node.is_resource() {
        return;
    }
    if node.has("additionalProperties") {
        let message = "cannot be on a whole resource; put the map in a field";
        node.refuse("additionalProperties", Cause::Forbidden, message, verdict);
    }
    if node.is_on(EMBEDDED) {
        if node.ty() != "object" {
            node.refuse("type", Cause::Invalid, "must be object for an embedded resource", verdict);
        }
        if !node.has_properties() && !node.is_on("x-kubernetes-preserve-unknown-fields") {
            let message = "is required for an embedded resource, unless x-kubernetes-preserve-unknown-fields is set";
            node.refuse("properties", Cause::Required, message, verdict);
        }
    }
    let (properties, path) = (&node.source["properties"], &node.path.key("properties"));
    for (name, ty) in [("apiVersion", "string"), ("kind", "string"), ("metadata", "object")] {
        if properties.get(name).is_some_and(|field| field["type"].text() != ty) {
            verdict.refuse(&path.key(name).key("type"), Cause::Invalid, wording::must_be(ty));
        }
    }
    if node.role == Role::Root {
        check_root_metadata(&properties["metadata"], &path.key("metadata"), verdict);
    }
}

fn check_root_metadata(metadata: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let mut refuse = |path: &Path<'_>| {
        let message =
            "is not allowed: a CRD can say nothing of metadata but its name and generateName";
        verdict.refuse(path, Cause::Forbidden, message);
    };
    meaningful_keywords(metadata)
        .filter(|keyword| !matches!(*keyword, "type" | "properties" | "default"))
        .for_each(|keyword| refuse(&path.key(keyword)));
    (metadata["properties"].entries())
        .filter(|(name, _)| !matches!(*name, "name" | "generateName"))
        .for_each(|(name, _)| refuse(&path.key("properties").key(name)));
}

pub(super) fn check_meta_fields(node: Node<'_>, verdict: &mut Verdict) {
    let mut forbid = |keyword, message| {
        if node.has(keyword) {
            node.refuse(keyword, Cause::Forbidden, message, verdict);
        }
    };
    if node.role == Role::Root {
        forbid("nullable", "cannot be at the root");
    }
    let Some(meta) = node.meta else { return };
    forbid(EMBEDDED, "cannot be inside apiVersion, kind or metadata");
    match meta {
        Meta::OfRoot => forbid("default", "cannot be in the root's apiVersion, kind or metadata"),
        Meta::MapValues => forbid("default", "cannot be in the values of a map in metadata"),
        Meta::OfEmbedded => {}
    }
}
