//! `List` documents, which kubectl takes apart and sends item by item.

use crdkit_tree::Value;

/// Whether `object` is a `List`, or a typed one such as a `PodList`. Some custom kinds also end in
/// "List", but their objects have a name.
pub(crate) fn is_list(object: &Value) -> bool {
    let kind = object["kind"].text();
    kind.ends_with("List")
        && matches!(object.get("items"), Some(Value::List(_) | Value::Null))
        && (kind == "List" || object["metadata"]["name"].is_null())
}

/// The objects of a document, each with its JSON Pointer: itself, or the items of a list at any depth.
pub(crate) fn objects(document: Value) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    collect(document, String::new(), &mut found);
    found
}

/// Splits a pointer into a list into the outermost item's number and the pointer within that item.
pub(crate) fn item_of(pointer: &str) -> Option<(&str, &str)> {
    let rest = pointer.strip_prefix("/items/")?;
    Some(rest.split_at(rest.find('/').unwrap_or(rest.len())))
}

fn collect(mut object: Value, pointer: String, found: &mut Vec<(String, Value)>) {
    if !is_list(&object) {
        return found.push((pointer, object));
    }
    let Some(Value::List(items)) = object.get_mut("items").map(std::mem::take) else { return };
    let item_kind = object["kind"].text().strip_suffix("List").unwrap_or_default();
    for (index, mut item) in items.into_iter().enumerate() {
        // The server leaves the type out of a typed list's items.
        if let Value::Map(fields) = &mut item
            && !(item_kind.is_empty()
                || fields.contains_key("apiVersion")
                || fields.contains_key("kind"))
        {
            fields.insert("apiVersion", object["apiVersion"].clone());
            fields.insert("kind", item_kind);
        }
        collect(item, format!("{pointer}/items/{index}"), found);
    }
}
