//! The operators that give a `bool`. Each is a function of its own, so that the common ones do not
//! pay for the stack frames of the rest.

use std::cmp::Ordering;

use crdkit_tree::Value as Node;

use super::{Machine, Op, Scope};
use crate::check::Fold;
use crate::cost;
use crate::value::{Result, Value};

impl<'a> Machine<'a> {
    /// Like [`Machine::value`] for a `bool`, which is most of any rule.
    #[inline(always)]
    pub(super) fn test(&mut self, op: &'a Op, scope: Scope<'_, 'a>) -> Result<'a, bool> {
        match op {
            Op::Has(chain) => self.has(chain, scope),
            Op::Not(operand) => self.not(operand, scope),
            Op::Logic { terms, decisive } => self.logic(terms, *decisive, scope),
            Op::Equal { operands, negated } => self.equal(operands, *negated, scope),
            Op::Ordered { operands, order, negated } => {
                self.order(operands, scope).map(|found| (found == *order) != *negated)
            }
            Op::OneOf(item, choices) => self.one_of(item, choices, scope),
            Op::Conditional(operands) => self.test_branch(operands, scope),
            Op::Loop(parts) if matches!(parts.fold, Fold::All | Fold::Exists) => {
                self.quantify(parts, scope)
            }
            _ => self.test_value(op, scope),
        }
    }

    #[inline(never)]
    fn test_value(&mut self, op: &'a Op, scope: Scope<'_, 'a>) -> Result<'a, bool> {
        self.value(op, scope)?.bool()
    }

    #[inline(never)]
    fn not(&mut self, operand: &'a Op, scope: Scope<'_, 'a>) -> Result<'a, bool> {
        self.cost += 1;
        self.test(operand, scope).map(|flag| !flag)
    }

    #[inline(never)]
    fn logic(&mut self, terms: &'a [Op], decisive: bool, scope: Scope<'_, 'a>) -> Result<'a, bool> {
        let mut verdict = Verdict::new(decisive);
        let _ = terms.iter().any(|term| verdict.settled_by(self.test(term, scope)));
        verdict.outcome
    }

    #[inline(never)]
    fn one_of(
        &mut self,
        item: &'a Op,
        choices: &'a [Node],
        scope: Scope<'_, 'a>,
    ) -> Result<'a, bool> {
        let item = self.value(item, scope)?;
        Ok(choices
            .iter()
            .any(|choice| matches!(Value::plain(choice).equals(item, self.arena), Ok(true))))
    }

    #[inline(never)]
    fn test_branch(&mut self, operands: &'a [Op; 3], scope: Scope<'_, 'a>) -> Result<'a, bool> {
        let branch = self.branch(operands, scope)?;
        self.test(branch, scope)
    }

    pub(super) fn branch(
        &mut self,
        operands: &'a [Op; 3],
        scope: Scope<'_, 'a>,
    ) -> Result<'a, &'a Op> {
        let [condition, then, otherwise] = operands;
        Ok(if self.test(condition, scope)? { then } else { otherwise })
    }

    #[inline(never)]
    fn order(&mut self, [left, right]: &'a [Op; 2], scope: Scope<'_, 'a>) -> Result<'a, Ordering> {
        let left = self.value(left, scope).inspect_err(|_| self.cost += 1)?;
        let right = self.value(right, scope).inspect_err(|_| self.cost += 1)?;
        self.cost += cost::of_comparison(left, right);
        left.compare(right)
    }

    #[inline(never)]
    fn equal(
        &mut self,
        [left, right]: &'a [Op; 2],
        negated: bool,
        scope: Scope<'_, 'a>,
    ) -> Result<'a, bool> {
        let (left, right) = (self.value(left, scope), self.value(right, scope));
        let (&Ok(left), &Ok(right)) = (&left, &right) else {
            // The server charges for an operator or call even if an operand fails.
            self.cost += 1;
            return left.and(right).map(|_| false);
        };
        self.cost += cost::of_comparison(left, right);
        match negated {
            // Two values that `==` fails on are unequal.
            true => left.equals_or(right, false, self.arena).map(|equal| !equal),
            false => left.equals(right, self.arena),
        }
    }
}

/// The outcome so far of `||`, `&&`, `exists` or `all`. A decisive term outweighs an earlier error.
pub(super) struct Verdict<'a> {
    decisive: bool,
    pub outcome: Result<'a, bool>,
}

impl<'a> Verdict<'a> {
    pub fn new(decisive: bool) -> Self {
        Self { decisive, outcome: Ok(!decisive) }
    }

    /// Takes in a term, and says whether the rest no longer matter.
    #[inline]
    pub fn settled_by(&mut self, term: Result<'a, bool>) -> bool {
        match term {
            Ok(flag) if flag != self.decisive => return false,
            Ok(flag) => self.outcome = Ok(flag),
            Err(error) if error.is_fatal() => self.outcome = term,
            Err(_) => {
                self.outcome = self.outcome.and(term);
                return false;
            }
        }
        true
    }
}
