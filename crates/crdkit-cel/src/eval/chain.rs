//! Variables, and the fields and indices that follow them.

use std::ptr;
use std::sync::Arc;

use crdkit_tree::Value as Node;

use super::op::{Chain, Selector, Start};
use super::{Machine, Scope};
use crate::check::Variable;
use crate::value::{Arena, Result, Value};
use crate::{EvalError, Shape};

impl<'a> Machine<'a> {
    /// As in [`Machine::follow`], the content of an optional loses its shape.
    #[inline(always)]
    pub(super) fn read_variable(
        &mut self,
        variable: Variable,
        cost: u64,
        scope: Scope<'_, 'a>,
    ) -> Result<'a> {
        self.cost += cost;
        match *self.variable(variable, scope) {
            Ok(Value::Optional(Some(content))) => {
                Ok(self.arena.optional(Some(content.without_shape())))
            }
            other => other,
        }
    }

    #[inline(never)]
    pub(super) fn read(&mut self, chain: &'a Chain, scope: Scope<'_, 'a>) -> Result<'a> {
        match self.take_shortcut(chain, scope) {
            Some((Some(node), shape)) => {
                self.cost += chain.cost + chain.steps.len() as u64;
                Value::read(node, Some(shape), self.arena)
            }
            _ => self.follow(chain, false, scope),
        }
    }

    #[inline(never)]
    pub(super) fn has(&mut self, chain: &'a Chain, scope: Scope<'_, 'a>) -> Result<'a, bool> {
        let Some((node, shape)) = self.take_shortcut(chain, scope) else {
            return Ok(!matches!(self.follow(chain, true, scope)?, Value::Optional(None)));
        };
        self.cost += chain.steps.len() as u64;
        // A value that cannot be read is an error even here.
        node.map_or(Ok(false), |node| Value::read(node, Some(shape), self.arena).map(|_| true))
    }

    /// The last field of the chain and its shape, if the way to its owner is clear.
    #[inline(always)]
    fn take_shortcut(
        &self,
        chain: &'a Chain,
        scope: Scope<'_, 'a>,
    ) -> Option<(Option<&'a Node>, &'a Shape)> {
        let shortcut = chain.shortcut.as_ref()?;
        let &Ok(Value::DocumentMap(mut entries, Some(shape))) =
            self.variable(shortcut.variable, scope)
        else {
            return None;
        };
        for name in &shortcut.way {
            entries = entries.get(name)?.as_map()?;
        }
        let node = entries.get(&shortcut.last).filter(|node| !node.is_null());
        ptr::eq(shape, Arc::as_ptr(&shortcut.from)).then_some((node, &shortcut.to))
    }

    /// Takes each step in turn. A chain that `tests_presence` is an empty optional if it finds nothing.
    #[inline(never)]
    fn follow(
        &mut self,
        chain: &'a Chain,
        tests_presence: bool,
        scope: Scope<'_, 'a>,
    ) -> Result<'a> {
        self.cost += chain.cost;
        let start = match &chain.start {
            Start::Variable(variable) => *self.variable(*variable, scope),
            Start::Value(op) => self.compute(op, scope),
        };
        let (mut value, mut optional) = match start? {
            Value::Optional(None) => return Ok(Value::NONE),
            // The server unwraps an optional to its Go value, which has forgotten the schema.
            Value::Optional(Some(content)) => (content.without_shape(), true),
            value => (value, false),
        };
        for (step, taken) in chain.steps.iter().zip(1..) {
            let key = match &step.selector {
                Selector::Field(identifier) => Value::String(identifier),
                Selector::Index(index) => self.value(index, scope)?,
            };
            let is_test = tests_presence && taken == chain.steps.len();
            optional |= step.optional || is_test;
            let found = self.look_up(value, key)?;
            self.cost += u64::from(found.is_some() || !optional || is_test);
            value = match found {
                Some(found) => found,
                None if optional => return Ok(Value::NONE),
                None => return Err(absence(value, &step.selector, self.arena)),
            };
        }
        Ok(if optional { self.arena.optional(Some(value)) } else { value })
    }

    #[inline(always)]
    fn variable<'v>(&'v self, variable: Variable, scope: Scope<'v, 'a>) -> &'v Result<'a> {
        match variable {
            Variable::New => &self.new,
            Variable::Old => &self.old,
            Variable::Local(distance) => (0..distance)
                .fold(scope, |scope, _| scope?.outer)
                .map_or(&Err(&EvalError::WrongType), |binding| &binding.value),
        }
    }

    fn look_up(&self, value: Value<'a>, key: Value<'a>) -> Result<'a, Option<Value<'a>>> {
        use Value::{Bool, Double, Int, String, Uint};

        if !matches!(key, String(_) | Int(_) | Uint(_) | Double(_) | Bool(_)) {
            return Err(&EvalError::WrongType);
        }
        let Ok(list) = value.list(self.arena) else {
            return value.map(self.arena).map_or(Ok(None), |map| map.get(key));
        };
        let index = key.number()?;
        match key {
            _ if index.fract() != 0.0 => Err(&EvalError::WrongType),
            _ if index < 0.0 || index >= list.len() as f64 => Ok(None),
            Uint(_) | Double(_) if value.list_shape().is_some() => Err(&EvalError::WrongType),
            _ => list.get(index as usize).map(Some),
        }
    }
}

fn absence<'a>(owner: Value<'_>, selector: &'a Selector, arena: &'a Arena) -> &'a EvalError<'a> {
    match (selector, owner) {
        (Selector::Field(identifier), _) => arena.keep(EvalError::MissingField(identifier)),
        (Selector::Index(_), Value::DocumentMap(..) | Value::Map(_)) => &EvalError::NO_KEY,
        (Selector::Index(_), _) => &EvalError::NO_INDEX,
    }
}
