//! A `default` must be a value that its schema keeps whole and accepts.

use crdkit_tree::{Map, Path, Value, value};

use crate::rules::Rules;
use crate::{Cause, Schema, Settings, Verdict, embedded, keywords, pruning};

/// The way from a resource to a part of its `apiVersion`, `kind` or `metadata`. An item is `None`.
type MetaSteps<'a> = [Option<&'a str>];

/// The faults of the defaults in a version's schema, short of its CEL rules.
pub(super) fn check(root: &Value, settings: Settings, path: &Path<'_>) -> Verdict {
    let mut verdict = Verdict::default();
    let Ok(root) = Schema::for_defaults(root, settings).map(as_resource) else { return verdict };
    for_each(&root, path, None, &mut |schema, default, meta, path| {
        match meta {
            Some(steps) => check_in_resource(default, steps, path, &mut verdict),
            None => {
                check_kept_whole(schema, default, path, &mut verdict);
                embedded::check(schema, default, path, &mut verdict);
            }
        }
        // The defaults of its own fields are not filled in first.
        keywords::check(schema, default, None, path, &mut verdict);
    });
    verdict
}

/// Runs on each default the CEL rules at and below its place.
pub(super) fn check_rules(
    root: Schema,
    settings: Settings,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    for_each(&as_resource(root), path, None, &mut |schema, default, _, path| {
        Rules::new(settings.kubernetes_version).check_default(schema, default, path, verdict);
    });
}

/// A default at the root is a whole object, like that of an embedded resource.
fn as_resource(mut root: Schema) -> Schema {
    root.embedded_resource = true;
    root.within.embedded_resources = true;
    root
}

/// Like the server, this passes over the defaults inside a map's values.
fn for_each(
    schema: &Schema,
    path: &Path<'_>,
    meta: Option<&MetaSteps<'_>>,
    visit: &mut impl FnMut(&Schema, &Value, Option<&MetaSteps<'_>>, &Path<'_>),
) {
    if !schema.within.defaults {
        return;
    }
    if let Some(default) = &schema.default {
        visit(schema, default, meta, &path.key("default"));
    }
    let below = |step| Some([meta?, &[step]].concat());
    if let Some(items) = &schema.items {
        for_each(items, &path.key("items"), below(None).as_deref(), visit);
    }
    for (name, field) in &schema.properties {
        let meta = match name.as_str() {
            name @ ("apiVersion" | "kind" | "metadata") if schema.embedded_resource => {
                Some(vec![Some(name)])
            }
            name => below(Some(name)),
        };
        for_each(field, &path.key("properties").key(name), meta.as_deref(), visit);
    }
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
    steps: &MetaSteps<'_>,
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
