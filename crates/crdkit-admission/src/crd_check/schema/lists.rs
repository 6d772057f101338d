//! `x-kubernetes-list-type` and `x-kubernetes-map-type`, which say how values merge.

use crdkit_tree::Value;
use foldhash::HashSet;

use super::node::Node;
use crate::crd_check::{check_distinct, check_one_of, is_true};
use crate::{Cause, Verdict};

const LIST_TYPE: &str = "x-kubernetes-list-type";
const MAP_TYPE: &str = "x-kubernetes-map-type";
const KEYS: &str = "x-kubernetes-list-map-keys";

pub(super) fn check(node: Node<'_>, verdict: &mut Verdict) {
    let extensions: [(_, _, &[&str]); 2] = [
        (LIST_TYPE, "array", &["atomic", "map", "set"]),
        (MAP_TYPE, "object", &["atomic", "granular"]),
    ];
    for (keyword, ty, allowed) in extensions {
        let Some(value) = node.source.get(keyword) else { continue };
        check_one_of(value.text(), allowed, &node.path.key(keyword), verdict);
        if node.ty() != ty {
            node.refuse(
                "type",
                Cause::Invalid,
                &format!("must be {ty} to have {keyword}"),
                verdict,
            );
        }
    }
    match (node.source[LIST_TYPE].text(), node.source[KEYS].items()) {
        ("map", []) => node.refuse(KEYS, Cause::Required, "is required for a map list", verdict),
        ("map", keys) => check_keys(node, keys, verdict),
        (_, []) => {}
        _ => {
            node.refuse(LIST_TYPE, Cause::Invalid, &format!("must be map to have {KEYS}"), verdict)
        }
    }
}

fn check_keys(list: Node<'_>, keys: &[Value], verdict: &mut Verdict) {
    let (item, item_path) = (&list.source["items"], &list.path.key("items"));
    if item["type"].text() != "object" {
        return verdict.refuse(
            &item_path.key("type"),
            Cause::Invalid,
            "must be object in a map list",
        );
    }
    let keys_path = &list.path.key(KEYS);
    check_distinct(keys, keys_path, verdict);
    for (index, key) in keys.iter().map(Value::text).enumerate() {
        match item["properties"].get(key).map(|field| field["type"].text()) {
            None => {
                let message = "must name a property of the items";
                verdict.refuse(&keys_path.index(index), Cause::Invalid, message);
            }
            Some("array" | "object") => {
                let message = "must be a scalar type in the key of a map list";
                let path = item_path.key("properties");
                verdict.refuse(&path.key(key).key("type"), Cause::Invalid, message);
            }
            Some(_) => {}
        }
    }
}

/// A set compares its items whole, so they cannot be merged in parts.
pub(super) fn check_set_items(list: Node<'_>, verdict: &mut Verdict) {
    if list.source[LIST_TYPE].text() != "set" {
        return;
    }
    let item = &list.source["items"];
    let keyword = match item["type"].text() {
        "array" if !item[LIST_TYPE].is_null() => LIST_TYPE,
        "object" => MAP_TYPE,
        _ => return,
    };
    if item[keyword].text() != "atomic" {
        let message = "must be atomic for the items of a set";
        verdict.refuse(&list.path.key("items").key(keyword), Cause::Invalid, message);
    }
}

/// What tells the items of a set or a map list apart must always be there.
pub(super) fn check_identity(list: Node<'_>, verdict: &mut Verdict) {
    if !matches!(list.source[LIST_TYPE].text(), "map" | "set") {
        return;
    }
    let (item, path) = (&list.source["items"], &list.path.key("items"));
    if is_true(&item["nullable"]) {
        let message = "cannot be on the items of a set or a map list";
        verdict.refuse(&path.key("nullable"), Cause::Forbidden, message);
    }
    let required: HashSet<_> = item["required"].items().iter().collect();
    let path = &path.key("properties");
    for key in list.source[KEYS].items() {
        let Some(field) = item["properties"].get(key.text()) else { continue };
        let path = &path.key(key.text());
        if !required.contains(key) && field["default"].is_null() {
            let message = "must be required or have a default, as it is a key of a map list";
            verdict.refuse(path, Cause::Required, message);
        }
        if is_true(&field["nullable"]) {
            verdict.refuse(
                &path.key("nullable"),
                Cause::Forbidden,
                "cannot be on a key of a map list",
            );
        }
    }
}
