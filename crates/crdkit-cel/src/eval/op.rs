//! The form in which a program runs.

use std::cmp::Ordering;
use std::sync::Arc;

use crdkit_tree::Value as Node;

use crate::Shape;
use crate::check::{Element, Loop, Variable};
use crate::library::Overload;
use crate::value::Literal;

/// A plain tag is quicker to switch on than one that the compiler hides in a field.
#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Op {
    Literal(Literal),
    /// What the server computes once as it compiles, and so does not charge for.
    Constant(Box<Op>),
    /// A variable by itself, and what reading it costs.
    Variable(Variable, u64),
    Read(Box<Chain>),
    /// Whether the last step of the chain finds something.
    Has(Box<Chain>),
    Not(Box<Op>),
    Size(Box<Op>),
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
    /// `<` or `>`, and when `negated`, `>=` or `<=`.
    Ordered {
        operands: Box<[Op; 2]>,
        order: Ordering,
        negated: bool,
    },
    /// `in`, on a list of scalar literals, which the server does not charge for.
    OneOf(Box<Op>, Vec<Node>),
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
    pub shortcut: Option<Shortcut>,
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
    Field(Box<str>),
    Index(Op),
}

/// A chain that is a variable and then declared fields, as most are. The checker has found their
/// shapes, so it can walk the document without reading the objects on the way.
#[derive(Debug)]
pub(crate) struct Shortcut {
    pub variable: Variable,
    /// The shape that the variable has, unless `dyn` or an optional has been at it.
    pub from: Arc<Shape>,
    /// The names, as the document has them, of the objects on the way and of the last field.
    pub way: Vec<Box<str>>,
    pub last: Box<str>,
    pub to: Arc<Shape>,
}
