//! The limits on the estimated cost of a CRD's rules, and advice on how to meet them.

use std::fmt;

use crdkit_cel::{Estimate, Form, Shape};
use crdkit_tree::Path;

use super::shape::{self, REQUEST_BYTES};
use crate::schema::{Additional, Type};
use crate::{Cause, Schema, Verdict, Violation};

const EXPRESSION_LIMIT: u64 = 10_000_000;
const SCHEMA_LIMIT: u64 = 100_000_000;
/// When the total is too high, up to this many expressions are named, if each is 1% of the limit.
const NAMED: usize = 4;

/// A node of a schema, and the way to it. It prints as a field of an object: `spec.ports[*].name`.
pub(super) struct Site<'s> {
    pub schema: &'s Schema,
    pub parent: Option<&'s Site<'s>>,
    /// `None` for an item or a map's value.
    name: Option<&'s str>,
}

impl<'s> Site<'s> {
    pub fn root(schema: &'s Schema) -> Self {
        Self { schema, parent: None, name: None }
    }

    pub fn child(&'s self, schema: &'s Schema, name: Option<&'s str>) -> Self {
        Self { schema, parent: Some(self), name }
    }

    /// Nearest first.
    pub fn ancestors(&self) -> impl Iterator<Item = &'s Site<'s>> {
        std::iter::successors(self.parent, |site| site.parent)
    }

    fn collections(&self) -> impl Iterator<Item = &'s Site<'s>> {
        self.ancestors().filter(|site| match site.schema.ty {
            Some(Type::Object) => !matches!(site.schema.additional, Additional::Absent),
            ty => ty == Some(Type::Array),
        })
    }

    /// How many values an object can have here. If any list or map above is unbounded, that is as
    /// many as fit in a request.
    pub fn occurrences(&self) -> u64 {
        let bounded = self
            .collections()
            .try_fold(1, |count, site| Some(shape::limit(site.schema)?.saturating_mul(count)));
        bounded.unwrap_or_else(|| REQUEST_BYTES / (shape::min_bytes(self.schema) + 1))
    }
}

impl fmt::Display for Site<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.parent, self.name) {
            (None, _) => formatter.write_str("the root"),
            (Some(Site { parent: None, .. }), name) => formatter.write_str(name.unwrap_or("*")),
            (Some(parent), Some(name)) => write!(formatter, "{parent}.{name}"),
            (Some(parent), None) => write!(formatter, "{parent}[*]"),
        }
    }
}

/// The estimates of one schema's expressions so far.
pub(super) struct Ledger {
    limits_each: bool,
    total: u64,
    /// With what to say about each if the total is too high.
    costliest: Vec<(u64, Violation)>,
}

impl Ledger {
    pub fn new(limits_each: bool) -> Self {
        Self { limits_each, total: 0, costliest: Vec::new() }
    }

    /// Adds an expression at `path` that can run `runs` times on the values of `site`.
    pub fn enter(
        &mut self,
        estimate: &Estimate<'_>,
        runs: u64,
        (site, shape): (&Site<'_>, &Shape),
        path: &Path<'_>,
        verdict: &mut Verdict,
    ) {
        let cost = estimate.cost.saturating_mul(runs);
        self.total = self.total.saturating_add(cost);
        if cost < SCHEMA_LIMIT / 100 {
            return;
        }
        let mut advice = Advice::default();
        site.collections().filter(|_| runs > 1).for_each(|collection| advice.add(collection));
        advice.add_within(site, shape, estimate);
        let (amount, advice) = (amount(cost), advice.words(estimate));
        if self.limits_each && cost > EXPRESSION_LIMIT {
            let message = format!("has {amount}, over the limit of {EXPRESSION_LIMIT}; {advice}");
            verdict.refuse(path, Cause::Forbidden, message);
        } else {
            let message = format!("has {amount}, a large part of the schema's total; {advice}");
            self.costliest.push((
                cost,
                Violation { path: path.to_string(), cause: Cause::Forbidden, message },
            ));
        }
    }

    pub fn check_total(mut self, path: &Path<'_>, verdict: &mut Verdict) {
        if self.total > SCHEMA_LIMIT {
            self.costliest.sort_by_key(|(cost, _)| std::cmp::Reverse(*cost));
            verdict
                .violations
                .extend(self.costliest.into_iter().take(NAMED).map(|(_, violation)| violation));
            let message = format!(
                "its rules together have {}, over the limit of {SCHEMA_LIMIT}",
                amount(self.total)
            );
            verdict.refuse(path, Cause::Forbidden, message);
        }
    }
}

fn amount(cost: u64) -> String {
    // An unknown size starts at the maximum, and loses a digit or two in a scan.
    if cost > u64::MAX / 1000 {
        "an endless estimated cost".to_owned()
    } else {
        format!("an estimated cost of {cost}")
    }
}

/// The bounds that a cost rests on.
#[derive(Default)]
struct Advice {
    missing: Vec<String>,
    present: Vec<String>,
    /// Fields whose bounds the server ignores.
    ignored: Vec<String>,
}

impl Advice {
    fn add(&mut self, site: &Site<'_>) {
        let keyword = shape::limit_keyword(site.schema);
        match shape::limit(site.schema) {
            Some(_) => self.present.push(format!("{keyword} of {site}")),
            None => self.missing.push(format!("{keyword} to {site}")),
        }
    }

    fn add_within(&mut self, site: &Site<'_>, shape: &Shape, estimate: &Estimate<'_>) {
        if estimate.sized_by.iter().any(|sized| std::ptr::eq(*sized, shape)) {
            let is_unbounded = shape.max_size == shape::CONTENT_BYTES;
            let is_bounded = shape::limit(site.schema).is_some();
            match shape.form {
                Form::String if is_unbounded && (is_bounded || site.schema.ty.is_none()) => {
                    self.ignored.push(site.to_string());
                }
                Form::List(_) | Form::Map(_) => self.add(site),
                _ if is_unbounded || is_bounded => self.add(site),
                _ => {}
            }
        }
        if let Some((element, shape)) = shape::element(site.schema).zip(shape.element()) {
            self.add_within(&site.child(element, None), shape, estimate);
        }
        for (name, shape) in shape.fields() {
            let undeclared = Schema::default();
            let field = site.schema.properties.get(name).unwrap_or(&undeclared);
            self.add_within(&site.child(field, Some(name)), shape, estimate);
        }
    }

    fn words(self, estimate: &Estimate<'_>) -> String {
        let mut parts = Vec::new();
        if !self.missing.is_empty() {
            parts.push(format!("add {}", self.missing.join(", and ")));
        }
        if !self.ignored.is_empty() {
            parts.push(format!(
                "the server takes {} to be as long as a request, unless the schema declares apiVersion, \
                 kind, metadata.name and metadata.generateName, with a maxLength",
                self.ignored.join(" and ")
            ));
        }
        if estimate.has_unknown_size {
            parts.push(
                "it scans or visits a value whose size the server cannot tell, such as the result of \
                 string() or orValue(), or a map's value selected with a dot"
                    .to_owned(),
            );
        }
        match (parts.is_empty(), self.present.is_empty()) {
            (false, _) => parts.join("; "),
            (true, false) => format!("lower {}, or simplify it", self.present.join(" or ")),
            (true, true) => "simplify it".to_owned(),
        }
    }
}
