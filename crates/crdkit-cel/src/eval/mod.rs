//! The evaluator, which counts cost as the server does.

mod chain;
mod logic;
mod loops;
mod op;
mod plan;

use crdkit_tree::Value as Node;

pub(crate) use op::Op;
pub(crate) use plan::plan;

use crate::check::Element;
use crate::library::{Call, Overload};
use crate::value::{Arena, Result, Value};
use crate::{EvalError, Program, cost};

/// The server ends an evaluation that has cost more than this.
pub const COST_LIMIT: u64 = 1_000_000;

/// Runs programs, one after the other. It keeps its scratch memory between them, and allocates
/// none until a program builds a value.
#[derive(Debug, Default)]
pub struct Evaluator {
    arena: Arena,
}

/// How a program ended, and what the server charges for the run.
#[derive(Debug)]
pub struct Evaluation<'a, T> {
    /// The value of the expression.
    pub result: std::result::Result<T, EvalError<'a>>,
    /// The cost, in the server's units.
    pub cost: u64,
}

impl Evaluator {
    /// An evaluator that has run nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs a rule on `new` as `self` and `old` as `oldSelf`.
    pub fn test<'a>(
        &'a mut self,
        rule: &'a Program,
        new: &'a Node,
        old: Option<&'a Node>,
    ) -> Evaluation<'a, bool> {
        self.run(rule, new, old, |machine| machine.test(&rule.op, None))
    }

    /// Runs a message on `new` as `self` and `old` as `oldSelf`.
    pub fn text<'a>(
        &'a mut self,
        message: &'a Program,
        new: &'a Node,
        old: Option<&'a Node>,
    ) -> Evaluation<'a, &'a str> {
        self.run(message, new, old, |machine| machine.value(&message.op, None)?.text())
    }

    #[inline]
    fn run<'a, T>(
        &'a mut self,
        program: &'a Program,
        new: &'a Node,
        old: Option<&'a Node>,
        run: impl FnOnce(&mut Machine<'a>) -> Result<'a, T>,
    ) -> Evaluation<'a, T> {
        self.arena.clear();
        let arena = &self.arena;
        let read = |node| Value::read(node, Some(&program.shape), arena);
        let old = old.filter(|_| program.uses_old_self()).map(read);
        let old = match program.optional_old_self {
            true => old.transpose().map(|old| arena.optional(old)),
            false => old.unwrap_or(Err(&EvalError::MissingField("oldSelf"))),
        };
        let mut machine = Machine { arena, new: read(new), old, cost: 0 };
        let result = run(&mut machine);
        Evaluation {
            result: machine.spend(0).and(result).map_err(|error| *error),
            cost: machine.cost,
        }
    }
}

/// The state of one evaluation.
struct Machine<'a> {
    arena: &'a Arena,
    new: Result<'a>,
    old: Result<'a>,
    /// Cheap steps only add to this. Calls and turns of loops also check it against the limit.
    cost: u64,
}

/// The variables of the enclosing macros, innermost first, kept on the stack.
type Scope<'s, 'a> = Option<&'s Binding<'s, 'a>>;

struct Binding<'s, 'a> {
    /// An item that cannot be read is an error only if the variable is used.
    value: Result<'a>,
    outer: Scope<'s, 'a>,
}

impl<'a> Machine<'a> {
    /// A machine for constants.
    fn new(arena: &'a Arena) -> Self {
        Self { arena, new: Ok(Value::Null), old: Ok(Value::Null), cost: 0 }
    }

    #[inline]
    fn spend(&mut self, cost: u64) -> Result<'a, ()> {
        // Stopping short of the maximum leaves room for the cheap steps.
        self.cost += cost.min(u32::MAX.into());
        if self.cost > COST_LIMIT { Err(&EvalError::CostLimit) } else { Ok(()) }
    }

    /// The commonest operands, which this spares the larger function.
    #[inline(always)]
    fn value(&mut self, op: &'a Op, scope: Scope<'_, 'a>) -> Result<'a> {
        match op {
            Op::Literal(literal) => Ok(literal.value()),
            Op::Read(chain) => self.read(chain, scope),
            &Op::Variable(variable, cost) => self.read_variable(variable, cost, scope),
            Op::Size(operand) => self.size(operand, scope).map(Value::count),
            Op::Call { overloads, arguments } => self.call(overloads, arguments, scope),
            _ => self.compute(op, scope),
        }
    }

    fn compute(&mut self, op: &'a Op, scope: Scope<'_, 'a>) -> Result<'a> {
        match op {
            Op::Literal(_) | Op::Variable(..) | Op::Read(_) | Op::Size(_) | Op::Call { .. } => {
                self.value(op, scope)
            }
            Op::Has(_)
            | Op::Not(_)
            | Op::Logic { .. }
            | Op::Equal { .. }
            | Op::Ordered { .. }
            | Op::OneOf(..) => self.test(op, scope).map(Value::Bool),
            Op::Loop(parts) => self.fold(parts, scope),
            Op::Conditional(operands) => {
                let branch = self.branch(operands, scope)?;
                self.value(branch, scope)
            }
            Op::Constant(inner) => {
                let cost = std::mem::take(&mut self.cost);
                let value = self.compute(inner, scope);
                self.cost = cost;
                value
            }
            Op::OrElse { operands, unwraps } => self.or_else(operands, *unwraps, scope),
            Op::List(items) => self.list(items, scope),
            Op::Map(entries) => self.map(entries, scope),
            Op::OptionalMap { operand, body, flat } => {
                self.optional_map(operand, body, *flat, scope)
            }
        }
    }

    #[inline(never)]
    fn call(
        &mut self,
        overloads: &[&Overload],
        arguments: &'a [Op],
        scope: Scope<'_, 'a>,
    ) -> Result<'a> {
        let mut call = Call::new(self.arena);
        for argument in arguments {
            call.push(self.value(argument, scope).inspect_err(|_| self.cost += 1)?);
        }
        let overload = match overloads {
            [only] => only,
            _ => overloads
                .iter()
                .find(|overload| overload.takes(&call))
                .ok_or(&EvalError::WrongType)?,
        };
        // Paying first keeps a call that is too costly from starting.
        self.spend(overload.cost.of_call(&call)?)?;
        overload.run(&call)
    }

    #[inline(never)]
    fn size(&mut self, operand: &'a Op, scope: Scope<'_, 'a>) -> Result<'a, usize> {
        self.cost += 1;
        self.value(operand, scope)?.size().ok_or(&EvalError::WrongType)
    }

    #[inline(never)]
    fn or_else(
        &mut self,
        [first, fallback]: &'a [Op; 2],
        unwraps: bool,
        scope: Scope<'_, 'a>,
    ) -> Result<'a> {
        match self.value(first, scope)? {
            Value::Optional(None) => self.value(fallback, scope),
            Value::Optional(Some(content)) if unwraps => Ok(*content),
            first => Ok(first),
        }
    }

    #[inline(never)]
    fn optional_map(
        &mut self,
        operand: &'a Op,
        body: &'a Op,
        flat: bool,
        scope: Scope<'_, 'a>,
    ) -> Result<'a> {
        let before = self.cost;
        let content = self.value(operand, scope)?.optional()?;
        let Some(&content) = content else { return self.spend(2).map(|()| Value::NONE) };
        // The server evaluates the operand a second time.
        self.spend(self.cost - before + 2 + u64::from(!flat))?;
        let value = self.value(body, Some(&Binding { value: Ok(content), outer: scope }))?;
        Ok(if flat { value } else { self.arena.optional(Some(value)) })
    }

    fn element(
        &mut self,
        element: &'a Element<Op>,
        scope: Scope<'_, 'a>,
    ) -> Result<'a, Option<Value<'a>>> {
        let value = self.value(&element.value, scope)?;
        Ok(if element.optional { value.optional()?.copied() } else { Some(value) })
    }

    #[inline(never)]
    fn list(&mut self, elements: &'a [Element<Op>], scope: Scope<'_, 'a>) -> Result<'a> {
        self.cost += cost::NEW_LIST;
        let mut items = self.arena.vec(elements.len())?;
        for element in elements {
            items.extend(self.element(element, scope)?);
        }
        Ok(Value::List(items.into_bump_slice()))
    }

    #[inline(never)]
    fn map(&mut self, entries: &'a [(Op, Element<Op>)], scope: Scope<'_, 'a>) -> Result<'a> {
        self.cost += cost::NEW_MAP;
        let mut pairs = self.arena.vec(entries.len())?;
        for (key, element) in entries {
            let key = self.value(key, scope)?;
            pairs.extend(self.element(element, scope)?.map(|value| (key, value)));
        }
        self.arena.map(&pairs)
    }
}
