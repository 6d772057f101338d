//! The `openAPIV3Schema` of each version.

mod branches;
mod defaults;
mod keywords;
mod lists;
mod node;
mod resources;
mod rule_fields;
mod structure;

use crdkit_tree::{Path, Value};

use self::node::Node;
use super::{Request, VERSIONS, is_shared, is_true, versions_of};
use crate::rules::{self, Precedent};
use crate::schema::Type;
use crate::{Cause, Schema, Settings, Verdict, Violation, wording};

/// A check of one node of a schema.
type Check = fn(Node<'_>, &mut Verdict);

/// What every schema must pass.
const ALWAYS: [Check; 4] =
    [keywords::check, resources::check_meta_fields, lists::check, rule_fields::check];

/// What makes a schema structural.
const STRUCTURAL: [Check; 3] = [structure::check, resources::check, branches::check];

/// Checks that are younger than CRDs. An update is spared each one that the stored CRD fails.
const LATER: [Check; 3] = [keywords::check_type, lists::check_set_items, lists::check_identity];

pub(super) fn check(request: Request<'_>, verdict: &mut Verdict) {
    let stored_fails = |check: Check| {
        request.stored.is_some_and(|stored| any_node(stored, |node| fails(check, node)))
    };
    let is_structural = !is_legacy(request.crd) || !STRUCTURAL.into_iter().any(stored_fails);
    let checks: Vec<Check> = (ALWAYS.into_iter())
        .chain(STRUCTURAL.into_iter().filter(|_| is_structural))
        .chain(LATER.into_iter().filter(|&check| !stored_fails(check)))
        .collect();

    let versions = versions_of(request.crd);
    let is_shared = is_shared(versions, "schema");
    for (index, version) in versions.iter().enumerate() {
        let path = &VERSIONS.index(index);
        let path = &path.key("schema");
        let path = &path.key("openAPIV3Schema");
        let root = root_of(version);
        if root.is_null() {
            if needs_schema(request, version) {
                verdict.refuse(path, Cause::Required, wording::REQUIRED);
            }
            continue;
        }
        if !version["subresources"]["status"].is_null() {
            structure::check_root_with_status(root, path, verdict);
        }
        if is_shared && index > 0 {
            continue;
        }
        let before = verdict.violations.len();
        Node::root(root, path)
            .walk(&mut |node| checks.iter().for_each(|check| check(node, verdict)));
        if is_structural && verdict.violations.len() == before {
            check_compiled(request, version, path, verdict);
        }
    }
}

/// The checks that take a schema which is sound so far: its CEL rules and its defaults.
fn check_compiled(request: Request<'_>, version: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let root = root_of(version);
    let settings = Settings { kubernetes_version: request.kubernetes_version, skip_rules: false };
    // Only a bad pattern keeps a schema from compiling, and that has been reported.
    let Ok(schema) = Schema::new(root, settings) else { return };
    warn_of_formats(&schema, verdict);
    let before = verdict.violations.len();
    let is_unchanged = request.stored_version(version).is_some_and(|old| root_of(old) == root);
    let precedent = Precedent { stored: request.stored, is_unchanged };
    rules::check_definition(&schema, path, request.kubernetes_version, precedent, verdict);
    if !schema.within.defaults {
        return;
    }
    let mut faults = defaults::check(root, settings, path).violations;
    let is_unknown = |fault: &Violation| fault.cause == Cause::UnknownField;
    let has_unknown =
        |old| defaults::check(root_of(old), settings, path).violations.iter().any(is_unknown);
    if faults.iter().any(is_unknown)
        && request.stored.map_or(&[][..], versions_of).iter().any(has_unknown)
    {
        faults.retain(|fault| !is_unknown(fault));
    }
    verdict.violations.extend(faults);
    if verdict.violations.len() == before {
        defaults::check_rules(schema, settings, path, verdict);
    }
}

fn warn_of_formats(schema: &Schema, verdict: &mut Verdict) {
    let is_enforced = schema.keywords.as_ref().is_some_and(|keywords| keywords.format.is_some());
    if schema.ty == Some(Type::String) && !schema.format.is_empty() && !is_enforced {
        let warning = format!("the server does not check the format {:?}", schema.format);
        if !verdict.warnings.contains(&warning) {
            verdict.warnings.push(warning);
        }
    }
    schema.children().for_each(|child| warn_of_formats(child, verdict));
}

/// Whether a CRD uses nothing that came with structural schemas.
fn is_legacy(crd: &Value) -> bool {
    let is_modern = |keyword: &str| {
        keyword == "default"
            || keyword.starts_with("x-kubernetes-") && keyword != "x-kubernetes-map-type"
    };
    is_true(&crd["spec"]["preserveUnknownFields"])
        && !any_node(crd, |node| node.keywords().any(|(keyword, _)| is_modern(keyword)))
}

/// A CRD that is stored with a version that lacks a schema needs one only to prune by.
fn needs_schema(request: Request<'_>, version: &Value) -> bool {
    let is_complete = |crd| versions_of(crd).iter().all(|version| !root_of(version).is_null());
    request.stored.is_none_or(is_complete)
        || is_true(&version["served"]) && !is_true(&request.crd["spec"]["preserveUnknownFields"])
}

fn fails(check: Check, node: Node<'_>) -> bool {
    let mut trial = Verdict::default();
    check(node, &mut trial);
    !trial.is_accepted()
}

fn any_node(crd: &Value, test: impl Fn(Node<'_>) -> bool) -> bool {
    let mut found = false;
    for root in versions_of(crd).iter().map(root_of).filter(|root| !root.is_null()) {
        Node::root(root, &Path::Root).walk(&mut |node| found = found || test(node));
    }
    found
}

/// A version's schema, or null.
pub(super) fn root_of(version: &Value) -> &Value {
    &version["schema"]["openAPIV3Schema"]
}

/// The schema that `steps` lead to through properties and maps.
pub(super) fn field_at<'a>(schema: &'a Value, steps: &[String]) -> Option<&'a Value> {
    steps.iter().try_fold(schema, |schema, name| match schema["properties"].entries().next() {
        Some(_) => schema["properties"].get(name),
        None => schema.get("additionalProperties"),
    })
}
