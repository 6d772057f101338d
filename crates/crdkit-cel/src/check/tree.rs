//! The checked expression, which the planner and the cost estimate both read.

use super::Type;
use crate::library::Overload;
use crate::value::Literal;

pub(crate) struct Typed<'t> {
    pub kind: Kind<'t>,
    pub ty: Type<'t>,
}

pub(crate) enum Kind<'t> {
    Literal(Literal),
    Variable(Variable),
    Select {
        operand: Box<Typed<'t>>,
        field: &'t str,
        selection: Selection,
    },
    List(Vec<Element<Typed<'t>>>),
    Map(Vec<(Typed<'t>, Element<Typed<'t>>)>),
    /// A call of any of `overloads`, of which there is at least one. A receiver is argument 0.
    Call {
        overloads: Vec<&'static Overload>,
        arguments: Vec<Typed<'t>>,
    },
    Loop(Box<Loop<Typed<'t>>>),
    /// `operand.optMap(x, body)`, or `optFlatMap` if `flat`.
    OptionalMap {
        operand: Box<Typed<'t>>,
        body: Box<Typed<'t>>,
        flat: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Variable {
    New,
    Old,
    /// A macro's variable, by how many others were bound after it.
    Local(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Selection {
    /// `a.b`
    Plain,
    /// `a.?b`
    Optional,
    /// `has(a.b)`
    Presence,
}

/// An item of a list literal or a value of a map literal. An `optional` one may be left out.
#[derive(Debug)]
pub(crate) struct Element<E> {
    pub value: E,
    pub optional: bool,
}

/// A macro that visits each entry of `range` that passes `filter`, and folds the values of `body`.
#[derive(Debug)]
pub(crate) struct Loop<E> {
    pub fold: Fold,
    pub range: E,
    /// Whether it binds an index or key and then a value, rather than an item or key alone.
    pub binds_pair: bool,
    pub filter: Option<E>,
    pub body: E,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fold {
    All,
    Exists,
    ExistsOne,
    /// `map`, `filter` and `transformList`.
    List,
    /// `transformMap`.
    MapValues,
    /// `transformMapEntry`.
    MapEntries,
    /// `sortBy`.
    SortBy,
}
