//! The rules of a CRD, as the server checks them before it stores the CRD.

use std::sync::Arc;

use crdkit_cel::{Compiler, Program, Shape, Signature};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Path, Value};

use super::cost::{Ledger, Site};
use super::rule::explain;
use super::{Rule, shape};
use crate::schema::ListType;
use crate::{Cause, Schema, Verdict};

/// What the stored CRD excuses in an update.
#[derive(Clone, Copy)]
pub(crate) struct Precedent<'a> {
    /// The stored CRD. An expression that it has anywhere may use the newest libraries.
    pub stored: Option<&'a Value>,
    /// Whether this version's schema is as it is stored, which lifts the limit on each rule's cost.
    pub is_unchanged: bool,
}

/// Checks the syntax, types, use of `oldSelf` and estimated cost of the rules in a version's
/// `schema`, which is at `path`.
pub(crate) fn check_definition(
    schema: &Schema,
    path: &Path<'_>,
    version: KubernetesVersion,
    precedent: Precedent<'_>,
    verdict: &mut Verdict,
) {
    let mut check = Check {
        new: Compiler::for_new_rules(version),
        stored: Compiler::for_stored_rules(version),
        stored_expressions: foldhash::HashSet::default(),
        ledger: Ledger::new(!precedent.is_unchanged),
        verdict,
    };
    precedent.stored.into_iter().for_each(|stored| check.learn_expressions(stored));
    check.node(&Site::root(schema), None, path);
    check.ledger.check_total(path, check.verdict);
}

struct Check<'c> {
    new: Compiler,
    stored: Compiler,
    /// Each with the name of the field that holds it.
    stored_expressions: foldhash::HashSet<(&'c str, &'c str)>,
    ledger: Ledger,
    verdict: &'c mut Verdict,
}

impl<'c> Check<'c> {
    fn learn_expressions(&mut self, stored: &'c Value) {
        for rule in stored["x-kubernetes-validations"].items() {
            self.stored_expressions
                .extend(["rule", "messageExpression"].map(|field| (field, rule[field].text())));
        }
        let children = stored.entries().map(|(_, child)| child).chain(stored.items());
        children.for_each(|child| self.learn_expressions(child));
    }

    /// Below a node that has rules, `inherited` is the shape that those rules see here.
    fn node(&mut self, site: &Site<'_>, inherited: Option<&Arc<Shape>>, path: &Path<'_>) {
        let schema = site.schema;
        if !schema.within.rules {
            return;
        }
        let is_resource = site.parent.is_none() || schema.embedded_resource;
        let own = || {
            (!schema.rules.is_empty()).then(|| shape::of(schema, is_resource, self.new.version()))
        };
        let shape = inherited.cloned().or_else(own);
        for (index, rule) in schema.rules.iter().enumerate() {
            let Some(shape) = &shape else { continue };
            self.rule(rule, site, shape, &path.key("x-kubernetes-validations").index(index));
        }
        for (name, field) in &schema.properties {
            let shape = shape.as_ref().and_then(|shape| shape.field(name));
            self.node(&site.child(field, Some(name)), shape, &path.key("properties").key(name));
        }
        let elements =
            [("items", schema.items.as_deref()), ("additionalProperties", schema.map_values())];
        for (keyword, element) in elements {
            let Some(element) = element else { continue };
            // Where the keyword does not go with the node's type, the rules above see nothing here.
            let unknown = || shape::of(&Schema::default(), false, self.new.version());
            let shape =
                shape.as_ref().map(|shape| shape.element().cloned().unwrap_or_else(unknown));
            self.node(&site.child(element, None), shape.as_ref(), &path.key(keyword));
        }
    }

    fn rule(&mut self, rule: &Rule, site: &Site<'_>, shape: &Arc<Shape>, path: &Path<'_>) {
        let signature = rule.signature(shape);
        let Some(program) = self.expression("rule", &rule.source, signature, (site, shape), path)
        else {
            return;
        };
        if !rule.message_expression.is_empty() {
            let source = &rule.message_expression;
            self.expression("messageExpression", source, signature.message(), (site, shape), path);
        }
        let is_uncorrelated = |list: &&Site<'_>| {
            list.schema.items.is_some() && !matches!(list.schema.list_type, ListType::Map(_))
        };
        if !program.uses_old_self() {
            if rule.optional_old_self.is_some() {
                let message = "can be set only on a rule that uses oldSelf";
                self.verdict.refuse(&path.key("optionalOldSelf"), Cause::Invalid, message);
            }
        } else if let Some(list) = site.ancestors().filter(is_uncorrelated).last() {
            let message = format!(
                "cannot use oldSelf, since an item of {list} has no known old value; give that list \
                 x-kubernetes-list-type: map, or move the rule up to it"
            );
            self.verdict.refuse(&path.key("rule"), Cause::Invalid, message);
        }
    }

    fn expression(
        &mut self,
        field: &str,
        source: &str,
        signature: Signature<'_>,
        (site, shape): (&Site<'_>, &Shape),
        path: &Path<'_>,
    ) -> Option<Program> {
        let path = &path.key(field);
        let is_stored = self.stored_expressions.contains(&(field, source));
        let compiler = if is_stored { &self.stored } else { &self.new };
        match compiler.estimate(source, signature) {
            Ok((program, estimate)) => {
                // The server counts a message once, however often its rule can run.
                let runs = if field == "rule" { site.occurrences() } else { 1 };
                self.ledger.enter(&estimate, runs, (site, shape), path, self.verdict);
                Some(program)
            }
            Err(error) => {
                self.verdict.refuse(path, Cause::Invalid, explain(&error));
                None
            }
        }
    }
}
