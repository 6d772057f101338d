//! Variables, and the fields and indices that follow them.

use std::ptr;
use std::sync::Arc;

use super::op::{Chain, Selector, Start};
use super::{Machine, Scope};
use crate::EvalError;
use crate::check::Variable;
use crate::value::{Result, Value};

/// Where a chain ends.
enum End<'a> {
    Found(Value<'a>),
    /// Its optional part ends here, or nowhere.
    Optional(Option<Value<'a>>),
}

impl<'a> Machine<'a> {
    pub(super) fn read(&mut self, chain: &'a Chain, scope: Scope<'_, 'a>) -> Result<'a> {
        Ok(match self.follow::<false>(chain, scope)? {
            End::Found(value) => value,
            End::Optional(content) => self.arena.optional(content),
        })
    }

    pub(super) fn has(&mut self, chain: &'a Chain, scope: Scope<'_, 'a>) -> Result<'a, bool> {
        Ok(!matches!(self.follow::<true>(chain, scope)?, End::Optional(None)))
    }

    /// With `PRESENCE`, the last step is taken as an optional one.
    #[inline]
    fn follow<const PRESENCE: bool>(
        &mut self,
        chain: &'a Chain,
        scope: Scope<'_, 'a>,
    ) -> Result<'a, End<'a>> {
        self.cost += chain.cost;
        let start = match &chain.start {
            Start::Variable(variable) => self.variable(*variable, scope),
            Start::Value(op) => self.compute(op, scope),
        };
        let (mut value, mut optional) = match start? {
            Value::Optional(None) => return Ok(End::Optional(None)),
            // The server unwraps an optional to its Go value, which has forgotten the schema.
            Value::Optional(Some(content)) => (content.without_shape(), true),
            value => (value, false),
        };
        for (step, taken) in chain.steps.iter().zip(1..) {
            optional |= step.optional;
            let tests_presence = PRESENCE && taken == chain.steps.len();
            let found = self.select(value, &step.selector, scope)?;
            self.cost += u64::from(found.is_some() || !optional || tests_presence);
            value = match found {
                Some(found) => found,
                None if optional || tests_presence => return Ok(End::Optional(None)),
                None => return Err(absence(value, &step.selector)),
            };
        }
        Ok(if optional { End::Optional(Some(value)) } else { End::Found(value) })
    }

    #[inline]
    fn variable(&self, variable: Variable, scope: Scope<'_, 'a>) -> Result<'a> {
        match variable {
            Variable::New => self.new,
            Variable::Old => self.old,
            Variable::Local(distance) => std::iter::successors(scope, |binding| binding.outer)
                .nth(distance)
                .map_or(Err(EvalError::WrongType), |binding| binding.value),
        }
    }

    #[inline]
    fn select(
        &mut self,
        value: Value<'a>,
        selector: &'a Selector,
        scope: Scope<'_, 'a>,
    ) -> Result<'a, Option<Value<'a>>> {
        match (selector, value) {
            (
                Selector::Field { declared: Some(field), .. },
                Value::DocumentMap(entries, Some(shape)),
            ) if ptr::eq(shape, Arc::as_ptr(&field.owner)) => {
                let node = entries.get(&field.name).filter(|node| !node.is_null());
                node.map(|node| Value::read(node, Some(&field.shape), self.arena)).transpose()
            }
            (Selector::Field { identifier, .. }, _) => {
                self.look_up(value, Value::String(identifier))
            }
            (Selector::Index(index), _) => {
                let key = self.value(index, scope)?;
                self.look_up(value, key)
            }
        }
    }

    fn look_up(&self, value: Value<'a>, key: Value<'a>) -> Result<'a, Option<Value<'a>>> {
        use Value::{Bool, Double, Int, String, Uint};

        if !matches!(key, String(_) | Int(_) | Uint(_) | Double(_) | Bool(_)) {
            return Err(EvalError::WrongType);
        }
        let Ok(list) = value.list(self.arena) else {
            return value.map(self.arena).map_or(Ok(None), |map| map.get(key));
        };
        let index = key.number()?;
        match key {
            _ if index.fract() != 0.0 => Err(EvalError::WrongType),
            _ if index < 0.0 || index >= list.len() as f64 => Ok(None),
            Uint(_) | Double(_) if value.list_shape().is_some() => Err(EvalError::WrongType),
            _ => list.get(index as usize).map(Some),
        }
    }
}

fn absence<'a>(owner: Value<'_>, selector: &'a Selector) -> EvalError<'a> {
    match (selector, owner) {
        (Selector::Field { identifier, .. }, _) => EvalError::MissingField(identifier),
        (Selector::Index(_), Value::DocumentMap(..) | Value::Map(_)) => EvalError::NO_KEY,
        (Selector::Index(_), _) => EvalError::NO_INDEX,
    }
}
