//! A row of the tables, and the arguments that its code gets.

use std::cmp::Ordering;
use std::ops::Index;

use super::B;
use crate::EvalError;
use crate::check::Type;
use crate::cost::Cost;
use crate::value::{Arena, List, Result, Value};

type Types = &'static [Type<'static>];
pub(super) type Run = for<'a> fn(&Call<'a>) -> Result<'a>;

#[derive(Debug)]
pub(crate) struct Overload {
    pub name: &'static str,
    pub style: Style,
    /// A method's receiver comes first.
    pub parameters: Types,
    pub result: Type<'static>,
    /// The only types that `A` and `B` can each stand for. If there are none, any will do.
    choices: Types,
    /// The minor version of Kubernetes that brought it, if that is one that we support.
    pub since: u8,
    pub cost: Cost,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Global,
    Method,
}

#[derive(Debug)]
pub(crate) enum Body {
    Function(Run),
    Operator(Operator),
}

/// What the evaluator runs itself, because it is lazy in its operands or very common.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Operator {
    Not,
    Size,
    Logic { decisive: bool },
    Conditional,
    Equal { negated: bool },
    Ordered { order: Ordering, negated: bool },
    Index { optional: bool },
    OrElse { unwraps: bool },
}

pub(super) const fn global(
    name: &'static str,
    parameters: Types,
    result: Type<'static>,
    run: Run,
) -> Overload {
    let (style, body) = (Style::Global, Body::Function(run));
    Overload { name, style, parameters, result, choices: &[], since: 0, cost: Cost::Unit, body }
}

pub(super) const fn method(
    name: &'static str,
    parameters: Types,
    result: Type<'static>,
    run: Run,
) -> Overload {
    global(name, parameters, result, run).on_receiver()
}

pub(super) const fn operator(
    name: &'static str,
    parameters: Types,
    result: Type<'static>,
    operator: Operator,
) -> Overload {
    Overload {
        body: Body::Operator(operator),
        ..global(name, parameters, result, |call| Ok(call[0]))
    }
}

impl Overload {
    pub(super) const fn on_receiver(self) -> Self {
        Self { style: Style::Method, ..self }
    }

    pub(super) const fn over(self, choices: Types) -> Self {
        Self { choices, ..self }
    }

    pub(super) const fn costs(self, cost: Cost) -> Self {
        Self { cost, ..self }
    }

    pub(super) const fn since(self, since: u8) -> Self {
        Self { since, ..self }
    }

    /// Each pair of types that `A` and `B` can stand for. `None` is any type.
    pub fn instances(&self) -> impl Iterator<Item = [Option<Type<'static>>; 2]> {
        let each =
            |choices: Types| (0..choices.len().max(1)).map(|index| choices.get(index).copied());
        let for_b = if self.parameters.contains(&B) { self.choices } else { &[] };
        each(self.choices).flat_map(move |a| each(for_b).map(move |b| [a, b]))
    }

    /// Whether this is the overload for a call that the checker could not settle.
    pub fn takes(&self, call: &Call<'_>) -> bool {
        self.parameters
            .iter()
            .zip(call.arguments)
            .all(|(ty, value)| self.admits(*ty, value, call.arena))
    }

    /// A list is judged by its first item.
    fn admits<'a>(&self, ty: Type<'_>, value: Value<'a>, arena: &'a Arena) -> bool {
        match ty {
            Type::Dyn => true,
            Type::Variable(_) => self.choices.is_empty() || self.choices.contains(&value.ty()),
            Type::List(item) => value.list(arena).is_ok_and(|list| {
                list.get(0).map_or(true, |first| self.admits(*item, first, arena))
            }),
            _ => ty.name() == value.ty().name(),
        }
    }

    #[inline]
    pub fn run<'a>(&self, call: &Call<'a>) -> Result<'a> {
        match self.body {
            Body::Function(run) => run(call),
            Body::Operator(_) => Err(&EvalError::WrongType),
        }
    }
}

/// The values of a call's arguments, which index it.
pub(crate) struct Call<'a> {
    arguments: [Value<'a>; 4],
    count: usize,
    pub arena: &'a Arena,
}

impl<'a> Call<'a> {
    #[inline]
    pub fn new(arena: &'a Arena) -> Self {
        Self { arguments: [Value::Null; 4], count: 0, arena }
    }

    /// No overload has more parameters than there is room for.
    #[inline]
    pub fn push(&mut self, value: Value<'a>) {
        self.arguments[self.count] = value;
        self.count += 1;
    }

    /// An argument that only some overloads have.
    pub fn get(&self, index: usize) -> Option<Value<'a>> {
        self.arguments[..self.count].get(index).copied()
    }

    pub fn list(&self, index: usize) -> Result<'a, List<'a>> {
        self[index].list(self.arena)
    }

    /// An optional limit on a number of results, which is none if it is negative.
    pub fn limit(&self, index: usize) -> Result<'a, usize> {
        let limit = self.get(index).map_or(Ok(-1), Value::int)?;
        Ok(limit.try_into().unwrap_or(usize::MAX))
    }
}

impl<'a> Index<usize> for Call<'a> {
    type Output = Value<'a>;

    #[inline]
    fn index(&self, index: usize) -> &Value<'a> {
        &self.arguments[index]
    }
}
