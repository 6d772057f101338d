//! The form in which a program runs.

use std::sync::Arc;

use crate::Shape;
use crate::check::{Element, Loop, Variable};
use crate::library::Overload;
use crate::value::Literal;

#[derive(Debug)]
pub(crate) enum Op {
    Literal(Literal),
    /// What the server computes once as it compiles, and so does not charge for.
    Constant(Box<Op>),
    Read(Chain),
    /// Whether the last step of the chain finds something.
    Has(Chain),
    Not(Box<Op>),
    /// `||` if `decisive`, the value of a term that settles the whole, is true; else `&&`.
    Logic {
        terms: Vec<Op>,
        decisive: bool,
    },
    Conditional(Box<[Op; 3]>),
    Equal {
        operands: Box<[Op; 2]>,
        negated: bool,
    },
    /// `in`, on a list of scalar literals.
    OneOf(Box<Op>, Vec<Literal>),
    /// `or`, or `orValue` if it `unwraps`.
    OrElse {
        operands: Box<[Op; 2]>,
        unwraps: bool,
    },
    List(Vec<Element<Op>>),
    Map(Vec<(Op, Element<Op>)>),
    Call {
        overloads: Vec<&'static Overload>,
        arguments: Vec<Op>,
    },
    Loop(Box<Loop<Op>>),
    OptionalMap {
        operand: Box<Op>,
        body: Box<Op>,
        flat: bool,
    },
}

/// A value and the fields and indices that follow it, such as `self.ports[0].?name`.
#[derive(Debug)]
pub(crate) struct Chain {
    pub start: Start,
    pub steps: Vec<Step>,
    /// What the chain costs beyond one for each step.
    pub cost: u64,
}

#[derive(Debug)]
pub(crate) enum Start {
    Variable(Variable),
    Value(Box<Op>),
}

#[derive(Debug)]
pub(crate) struct Step {
    pub selector: Selector,
    /// From an optional step on, whatever is absent makes the chain an empty optional.
    pub optional: bool,
}

#[derive(Debug)]
pub(crate) enum Selector {
    Field { identifier: Box<str>, declared: Option<DeclaredField> },
    Index(Op),
}

/// A field that the checker found, so that running needs no search of its `owner`.
#[derive(Debug)]
pub(crate) struct DeclaredField {
    pub owner: Arc<Shape>,
    pub name: Box<str>,
    pub shape: Arc<Shape>,
}
