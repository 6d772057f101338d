//! A `default` must be a value that its schema keeps whole and accepts.

use crdkit_tree::{Map, Path, Value, value};

use crate::{Cause, Schema, Verdict, embedded, keywords, pruning};

/// The way from a resource to a part of its `apiVersion`, `kind` or `metadata`. An item is `None`.
type MetaSteps<'a> = Option<Vec<Option<&'a str>>>;

/// Checks the defaults of `root`, which is marked as an embedded resource.
pub(super) fn check(root: &Schema, path: &Path<'_>, verdict: &mut Verdict) {
    visit(root, path, None, verdict);
}

/// Like the server, this passes over the defaults inside a map's values.
fn visit<'a>(schema: &'a Schema, path: &Path<'_>, meta: MetaSteps<'a>, verdict: &mut Verdict) {
    if !schema.within.defaults {
        return;
    }
    if let Some(default) = &schema.default {
        check_default(schema, default, &meta, &path.key("default"), verdict);
    }
    let below = |step| Some([meta.as_deref()?, &[step]].concat());
    if let Some(items) = &schema.items {
        visit(items, &path.key("items"), below(None), verdict);
    }
    for (name, field) in &schema.properties {
        let meta = match name.as_str() {
            "apiVersion" | "kind" | "metadata" if schema.embedded_resource => {
                Some(vec![Some(&**name)])
            }
            name => below(Some(name)),
        };
        visit(field, &path.key("properties").key(name), meta, verdict);
    }
}

fn check_default(
    schema: &Schema,
    default: &Value,
    meta: &MetaSteps<'_>,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    let before = verdict.violations.len();
    match meta {
        Some(steps) => check_in_resource(default, steps, path, verdict),
        None => {
            check_kept_whole(schema, default, path, verdict);
            embedded::check(schema, default, path, verdict);
        }
    }
    if verdict.violations.len() == before {
        // The defaults of its own fields are not filled in first.
        keywords::check(schema, default, None, path, verdict);
    }
    // rules::check_default
}

/// The metadata of an embedded resource may have unknown fields here, which the server drops.
fn check_kept_whole(schema: &Schema, default: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let mut pruned = Verdict::default();
    pruning::prune(schema, &mut default.clone(), path, false, &mut pruned);
    schema.walk(default, path, |within| within.embedded_resources, &mut |schema, _, path| {
        if schema.embedded_resource {
            let metadata = format!("{path}/metadata/");
            pruned.violations.retain(|fault| {
                fault.cause != Cause::UnknownField || !fault.path.starts_with(&metadata)
            });
        }
    });
    verdict.violations.extend(pruned.violations);
}

/// Puts `default` in its place in an otherwise bare resource, and checks that.
fn check_in_resource(
    default: &Value,
    steps: &[Option<&str>],
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    let placed = steps.iter().rev().fold(default.clone(), |value, step| match step {
        Some(name) => Map::from_iter([(*name, value)]).into(),
        None => vec![value].into(),
    });
    let bare = value!({"apiVersion": "example.com/v1", "kind": "Example"});
    let mut resource: Map =
        placed.entries().chain(bare.entries()).map(|(name, value)| (name, value.clone())).collect();
    let mut trial = Verdict::default();
    embedded::decode(&mut resource, &Path::Root, &mut trial);
    embedded::check_resource(&resource.into(), &Path::Root, &mut trial);
    for fault in trial.violations.iter().filter(|fault| fault.cause != Cause::UnknownField) {
        verdict.refuse(path, fault.cause, format!("makes the resource invalid at {fault}"));
    }
}
