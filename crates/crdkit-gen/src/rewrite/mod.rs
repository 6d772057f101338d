//! Rewrites that take a schema from what kube derives to what a Go operator would publish.

mod keywords;
mod probed;

use crdkit_schema::for_each_node;
use serde_json::{Value, json};

use crate::Kind;

/// Applies every rewrite to the schema of `kind`.
pub(crate) fn tidy(kind: &Kind, schema: &mut Value, max_description_len: Option<usize>) {
    for_each_node(schema, &mut |node| {
        keywords::drop_rust_names(node);
        keywords::drop_empty_lists(node);
        keywords::replace_rust_format(node);
        keywords::write_whole_bounds_as_integers(node);
        keywords::unwrap_description(node);
        if let Some(limit) = max_description_len {
            keywords::shorten_description(node, limit);
        }
    });
    probed::apply(kind, schema);
    declare_type_and_metadata(schema);
}

/// The root gains `apiVersion`, `kind` and `metadata`. The server implies them, but tools that read
/// a CRD expect to find them.
fn declare_type_and_metadata(schema: &mut Value) {
    if let Some(Value::Object(fields)) = schema.get_mut("properties") {
        for (name, type_) in [("apiVersion", "string"), ("kind", "string"), ("metadata", "object")]
        {
            fields.entry(name).or_insert(json!({"type": type_}));
        }
    }
}
