//! Runs each rule on each value that it applies to, beside the stored value that corresponds.

use std::cell::OnceCell;
use std::ops::ControlFlow::{self, Break, Continue};

use crdkit_cel::{Compiler, Evaluator, Program};
use crdkit_tree::{Path, Value};

use super::rule::explain;
use super::{Compiled, Rule, Scope, shape};
use crate::correlation::{OldItems, is_unchanged};
use crate::{Cause, Schema, Verdict, Violation};

/// What all the rules of one object may cost together.
const BUDGET: u64 = 10_000_000;
/// The server ignores a computed message with more bytes.
const MAX_MESSAGE: usize = 5 << 10;

/// A value, with its schema and its stored counterpart.
#[derive(Clone, Copy)]
struct Pair<'a> {
    schema: &'a Schema,
    new: &'a Value,
    old: Option<&'a Value>,
}

/// The nearest value, at or above the one in hand, that has a stored counterpart. If the update
/// leaves it as it is, a rule that fails within it is ratcheted.
struct Anchor<'a> {
    pair: Pair<'a>,
    is_unchanged: OnceCell<bool>,
}

impl<'a> Anchor<'a> {
    fn new(pair: Pair<'a>) -> Option<Self> {
        pair.old.map(|_| Self { pair, is_unchanged: OnceCell::new() })
    }

    fn is_unchanged(&self) -> bool {
        let Pair { schema, new, old } = self.pair;
        *self.is_unchanged.get_or_init(|| is_unchanged(schema, new, old))
    }
}

pub(super) struct Walk<'w> {
    compiler: &'w Compiler,
    evaluator: Evaluator,
    spent: u64,
    verdict: &'w mut Verdict,
}

impl<'w> Walk<'w> {
    pub fn new(compiler: &'w Compiler, verdict: &'w mut Verdict) -> Self {
        Self { compiler, evaluator: Evaluator::new(), spent: 0, verdict }
    }

    /// Checks a whole object.
    pub fn resource(mut self, scope: &Scope, schema: &Schema, new: &Value, old: Option<&Value>) {
        let pair = Pair { schema, new, old };
        let _ = self.node(scope, pair, Anchor::new(pair).as_ref(), &Path::Root);
    }

    /// Checks a value at `path`, and ratchets nothing.
    pub fn part(
        mut self,
        scope: &Scope,
        schema: &Schema,
        new: &Value,
        old: Option<&Value>,
        path: &Path<'_>,
    ) {
        let _ = self.node(scope, Pair { schema, new, old }, None, path);
    }

    /// Breaks when no more rules may run.
    fn node(
        &mut self,
        scope: &Scope,
        pair: Pair<'_>,
        anchor: Option<&Anchor<'_>>,
        path: &Path<'_>,
    ) -> ControlFlow<()> {
        let Pair { schema, new, old } = pair;
        if new.is_null() {
            return Continue(());
        }
        let compile = |rule: &Rule| rule.compile(self.compiler, &scope.shape);
        let compiled = scope.compiled.get_or_init(|| schema.rules.iter().map(compile).collect());
        for (rule, compiled) in schema.rules.iter().zip(compiled) {
            self.rule(scope, (rule, compiled), pair, anchor, path)?;
        }

        let field =
            |schema, name, new| Pair { schema, new, old: old.and_then(|old| old.get(name)) };
        for (position, scope) in &scope.properties {
            let Some((name, schema)) = schema.properties.get_index(*position) else { continue };
            let Some(new) = new.get(name) else { continue };
            // A stored object is converted to the version of the request, so these two say nothing.
            let is_type = matches!((path, name.as_str()), (Path::Root, "apiVersion" | "kind"));
            self.child(
                scope,
                field(schema, name, new),
                anchor.filter(|_| !is_type),
                &path.key(name),
            )?;
        }
        let Some((scope, element)) = scope.element.as_ref().zip(shape::element(schema)) else {
            return Continue(());
        };
        for (name, new) in new.entries() {
            self.child(scope, field(element, name, new), anchor, &path.key(name))?;
        }
        let old_items = OldItems::new(schema, old);
        for (index, new) in new.items().iter().enumerate() {
            let old = old_items.as_ref().and_then(|items| items.get(new));
            self.child(scope, Pair { schema: element, new, old }, anchor, &path.index(index))?;
        }
        Continue(())
    }

    fn child(
        &mut self,
        scope: &Scope,
        pair: Pair<'_>,
        anchor: Option<&Anchor<'_>>,
        path: &Path<'_>,
    ) -> ControlFlow<()> {
        if pair.old.is_none()
            && pair.schema.default.as_ref() == Some(pair.new)
            && let Some(cost) = self.cost_of_passing_default(scope, pair)
            && self.spent + cost <= BUDGET
        {
            self.spent += cost;
            return Continue(());
        }
        let own = anchor.and_then(|_| Anchor::new(pair));
        self.node(scope, pair, own.as_ref().or(anchor), path)
    }

    /// Most objects leave a field at its default, on which the rules need to run only once.
    fn cost_of_passing_default(&self, scope: &Scope, default: Pair<'_>) -> Option<u64> {
        *scope.cost_of_passing_default.get_or_init(|| {
            let mut verdict = Verdict::default();
            let mut trial = Walk::new(self.compiler, &mut verdict);
            let _ = trial.node(scope, default, None, &Path::Root.key(""));
            Some(trial.spent).filter(|_| verdict.is_accepted())
        })
    }

    fn rule(
        &mut self,
        scope: &Scope,
        (rule, compiled): (&Rule, &Compiled),
        pair: Pair<'_>,
        anchor: Option<&Anchor<'_>>,
        path: &Path<'_>,
    ) -> ControlFlow<()> {
        let pair = Pair { old: pair.old.filter(|old| !old.is_null()), ..pair };
        let program = match &compiled.test {
            Ok(program) => program,
            Err(error) => {
                let message = format!("the schema's rule {} {}", rule.name(), explain(error));
                self.verdict.refuse(path, Cause::Rule, message);
                return Continue(());
            }
        };
        if program.uses_old_self() && pair.old.is_none() && rule.optional_old_self != Some(true) {
            return Continue(());
        }
        let evaluation = self.evaluator.test(program, pair.new, pair.old);
        self.spent += evaluation.cost;
        match evaluation.result {
            Ok(true) => {}
            Ok(false) => {
                let is_ratcheted =
                    !program.uses_old_self() && anchor.is_some_and(Anchor::is_unchanged);
                let computed = self.computed_message(scope, rule, compiled, pair);
                let message = rule.complaint(computed.as_deref());
                self.report(
                    Violation { path: rule.place(path), cause: Cause::Rule, message },
                    is_ratcheted,
                );
            }
            // An error is never ratcheted.
            Err(error) => {
                let message = format!("the rule {} cannot be evaluated: {error}", rule.name());
                self.verdict.refuse(path, Cause::Rule, message);
                if error.is_fatal() {
                    return Break(());
                }
            }
        }
        if self.spent <= BUDGET {
            return Continue(());
        }
        let message =
            format!("by here the rules have cost more than the limit of {BUDGET} for one object");
        self.verdict.refuse(path, Cause::Rule, message);
        Break(())
    }

    /// What `messageExpression` gives, if that is one line of fit length.
    fn computed_message(
        &mut self,
        scope: &Scope,
        rule: &Rule,
        compiled: &Compiled,
        pair: Pair<'_>,
    ) -> Option<String> {
        // The server binds `oldSelf` only at a node where a rule uses it.
        let mut programs = scope.compiled.get()?.iter().flat_map(|compiled| &compiled.test);
        let pair = Pair { old: pair.old.filter(|_| programs.any(Program::uses_old_self)), ..pair };
        let signature = rule.signature(&scope.shape).message();
        let compile = || self.compiler.compile(&rule.message_expression, signature).ok();
        let evaluation = self.evaluator.text(
            compiled.message.get_or_init(compile).as_ref()?,
            pair.new,
            pair.old,
        );
        self.spent += evaluation.cost;
        let message = evaluation.result.ok()?.trim();
        ((1..=MAX_MESSAGE).contains(&message.len()) && !message.contains('\n'))
            .then(|| message.to_owned())
    }

    fn report(&mut self, violation: Violation, is_ratcheted: bool) {
        if is_ratcheted {
            self.verdict.warnings.push(format!("let through because it is unchanged: {violation}"));
        } else {
            self.verdict.violations.push(violation);
        }
    }
}
