//! The most that an expression could cost, as the server estimates it.

use crdkit_formats::KubernetesVersion;

use super::size::{Route, Routes, Size, Step};
use super::{NEW_LIST, NEW_MAP};
use crate::Shape;
use crate::check::{
    Checked, Element, Fold, Inference, Kind, Loop, Selection, Type, Typed, Variable,
};
use crate::value::Literal;

/// The server's estimate of the most that one evaluation can cost.
#[derive(Debug, Default)]
pub struct Estimate<'s> {
    /// The cost, which stops at `u64::MAX`.
    pub cost: u64,
    /// The shapes whose `max_size` the cost grows with.
    pub sized_by: Vec<&'s Shape>,
    /// Whether it grows with a value whose size the server cannot tell, and takes to be endless.
    pub has_unknown_size: bool,
}

pub(crate) fn estimate<'s>(
    checked: &Checked<'_>,
    root: &'s Shape,
    version: KubernetesVersion,
) -> Estimate<'s> {
    let mut estimator = Estimator {
        root,
        version,
        inference: &checked.inference,
        routes: Routes::default(),
        locals: Vec::new(),
        estimate: Estimate::default(),
    };
    let cost = estimator.expression(&checked.root).cost;
    Estimate { cost, ..estimator.estimate }
}

/// What is known about an expression.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts<'s> {
    pub cost: u64,
    pub route: Route,
    /// The size, where the expression itself gives it.
    pub size: Option<Size<'s>>,
    /// The size of a variable, for when neither its route nor its type gives one.
    pub bound_size: Option<Size<'s>>,
    /// For a list or map that the expression builds.
    pub entries: Option<Entries<'s>>,
}

/// The sizes of the keys and of the values within a list or map.
#[derive(Clone, Copy)]
pub(super) struct Entries<'s> {
    pub key: Size<'s>,
    pub value: Size<'s>,
}

impl<'s> Entries<'s> {
    fn of_list(item: Size<'s>) -> Self {
        Self { key: Size::exactly(1), value: item }
    }

    pub fn or(self, other: Self) -> Self {
        Self { key: self.key.or(other.key), value: self.value.or(other.value) }
    }
}

impl Facts<'_> {
    pub fn costing(cost: u64) -> Self {
        Self { cost, ..Self::default() }
    }
}

pub(super) fn sum(costs: impl IntoIterator<Item = u64>) -> u64 {
    costs.into_iter().fold(0, u64::saturating_add)
}

pub(super) struct Estimator<'c, 't, 's> {
    pub root: &'s Shape,
    pub version: KubernetesVersion,
    pub inference: &'c Inference<'t>,
    pub routes: Routes<'t>,
    locals: Vec<Facts<'s>>,
    estimate: Estimate<'s>,
}

impl<'t, 's> Estimator<'_, 't, 's> {
    pub fn expression(&mut self, typed: &Typed<'t>) -> Facts<'s> {
        match &typed.kind {
            Kind::Literal(Literal::Type(_)) | Kind::Variable(Variable::New | Variable::Old) => {
                let route = self.routes.extend(Route::default(), Step::Variable);
                Facts { route, ..Facts::costing(1) }
            }
            Kind::Literal(literal) => {
                let size = Size::exactly(literal.value().size().unwrap_or(1) as u64);
                Facts { size: Some(size), ..Facts::default() }
            }
            Kind::Variable(Variable::Local(distance)) => Facts {
                cost: 1,
                ..self.locals.iter().rev().nth(*distance).copied().unwrap_or_default()
            },
            Kind::Select { operand, field, selection } => self.select(operand, field, *selection),
            Kind::List(items) => self.aggregate(NEW_LIST, items.iter().map(|item| (None, item))),
            Kind::Map(entries) => {
                self.aggregate(NEW_MAP, entries.iter().map(|(key, value)| (Some(key), value)))
            }
            Kind::Call { overloads, arguments } => self.call(overloads, arguments, typed.ty),
            Kind::Loop(parts) => self.fold(parts),
            Kind::OptionalMap { operand, body, flat } => self.optional_map(operand, body, *flat),
        }
    }

    /// The size of an expression, if that can be told. A route is followed only now, when a later
    /// one may have overwritten it.
    pub fn size(&self, facts: Facts<'s>, ty: Type<'t>) -> Option<Size<'s>> {
        let by_type = || is_scalar(self.inference.settled(ty)).then_some(Size::exactly(1));
        let by_route = || self.routes.size(facts.route, self.root);
        facts.size.or_else(by_route).or_else(by_type).or(facts.bound_size)
    }

    /// The upper bound of a size that the cost grows with.
    pub fn charge(&mut self, size: Size<'s>) -> u64 {
        let known = &mut self.estimate.sized_by;
        known.extend(size.origin.filter(|new| !known.iter().any(|old| std::ptr::eq(*old, *new))));
        self.estimate.has_unknown_size |= size.max == u64::MAX && size.origin.is_none();
        size.max
    }

    fn sized(&mut self, typed: &Typed<'t>) -> (u64, Size<'s>) {
        let facts = self.expression(typed);
        (facts.cost, self.size(facts, typed.ty).unwrap_or(Size::UNKNOWN))
    }

    fn select(&mut self, operand: &Typed<'t>, field: &'t str, selection: Selection) -> Facts<'s> {
        let Facts { cost, route, .. } = self.expression(operand);
        match selection {
            Selection::Presence => Facts::costing(cost),
            Selection::Optional => Facts::costing(sum([cost, 1])),
            Selection::Plain => {
                let owner = self.inference.settled(operand.ty);
                let step = matches!(owner, Type::Map(..) | Type::Object(_)).into();
                let route = self.routes.extend(route, Step::Field(field));
                Facts { route, ..Facts::costing(sum([cost, step])) }
            }
        }
    }

    fn aggregate<'e>(
        &mut self,
        mut cost: u64,
        elements: impl ExactSizeIterator<Item = (Option<&'e Typed<'t>>, &'e Element<Typed<'t>>)>,
    ) -> Facts<'s>
    where
        't: 'e,
    {
        let size = Size::exactly(elements.len() as u64);
        let entries = elements.map(|(key, element)| {
            let (key_cost, key) = key.map_or((0, Size::exactly(1)), |key| self.sized(key));
            let (value_cost, value) = self.sized(&element.value);
            cost = sum([cost, key_cost, value_cost]);
            Entries { key, value }
        });
        let entries = entries.reduce(Entries::or).unwrap_or(Entries::of_list(Size::exactly(0)));
        Facts { size: Some(size), entries: Some(entries), ..Facts::costing(cost) }
    }

    fn fold(&mut self, parts: &Loop<Typed<'t>>) -> Facts<'s> {
        let mut range = self.expression(&parts.range);
        if parts.fold == Fold::SortBy {
            range.size = self.size(range, parts.range.ty);
        }
        let outer = self.locals.len();
        self.bind(range, parts);
        let filter = parts.filter.as_ref().map_or(0, |filter| self.expression(filter).cost);
        let (body, item) = self.sized(&parts.body);
        self.locals.truncate(outer);

        let size = self.size(range, parts.range.ty).unwrap_or(Size::UNKNOWN);
        let turns = self.charge(size).saturating_mul(sum([filter, body, parts.fold.turn_cost()]));
        let (own, size, entries) = match parts.fold {
            Fold::All | Fold::Exists | Fold::ExistsOne => (0, Size::exactly(1), None),
            Fold::List => (NEW_LIST, size, Some(Entries::of_list(item.or(Size::exactly(0))))),
            Fold::MapValues | Fold::MapEntries => (NEW_MAP, size, None),
            Fold::SortBy => {
                let (sorting, size) = self.sorting(size, parts.body.ty);
                (sum([2 * NEW_LIST, 2, sorting]), size, None)
            }
        };
        let cost = sum([range.cost, turns, own, parts.fold.result_cost()]);
        Facts { size: Some(size), entries, ..Facts::costing(cost) }
    }

    fn bind(&mut self, range: Facts<'s>, parts: &Loop<Typed<'t>>) {
        let is_list = matches!(self.inference.settled(parts.range.ty), Type::List(_));
        let key =
            (if is_list { Step::Index } else { Step::Key }, range.entries.map(|sizes| sizes.key));
        let value = (Step::Element, range.entries.map(|sizes| sizes.value));
        let variables = match (parts.binds_pair, is_list) {
            (true, _) => &[key, value][..],
            (false, true) => &[value],
            (false, false) => &[key],
        };
        for &(step, bound_size) in variables {
            let route = self.routes.extend(range.route, step);
            self.locals.push(Facts { route, bound_size, ..Facts::default() });
        }
    }

    /// The server expands this to `operand.hasValue() ? …operand.value()… : optional.none()`.
    fn optional_map(&mut self, operand: &Typed<'t>, body: &Typed<'t>, flat: bool) -> Facts<'s> {
        let operand = self.expression(operand).cost;
        self.locals.push(Facts::default());
        let body = self.expression(body).cost;
        self.locals.pop();
        Facts::costing(sum([operand, operand, NEW_LIST + 2, body, u64::from(!flat)]))
    }
}

fn is_scalar(ty: Type<'_>) -> bool {
    use Type::{Bool, Double, Duration, Int, Optional, Timestamp, Uint};
    match ty {
        Optional(inner) => is_scalar(*inner),
        _ => matches!(ty, Bool | Int | Uint | Double | Duration | Timestamp),
    }
}
