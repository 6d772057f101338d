//! CEL's operators, and `size`.

use std::cmp::Ordering::{self, Greater, Less};

use super::overload::{Operator, global, operator};
use super::{A, B, Call, Overload, time};
use crate::EvalError;
use crate::check::Type::{
    self, Bool, Bytes, Double, Duration, Int, List, Map, String, Timestamp, Uint,
};
use crate::cost::Cost;
use crate::value::{Result, Value};

const NUMBERS: &[Type<'static>] = &[Int, Uint, Double];
const TEXTS: &[Type<'static>] = &[String, Bytes];
const BY_ZERO: &EvalError<'static> = &EvalError::Refused("it divides by zero");

pub(super) static OVERLOADS: &[Overload] = &[
    operator("!_", &[Bool], Bool, Operator::Not),
    operator("_&&_", &[Bool, Bool], Bool, Operator::Logic { decisive: false }).costs(Cost::Free),
    operator("_||_", &[Bool, Bool], Bool, Operator::Logic { decisive: true }).costs(Cost::Free),
    operator("_?_:_", &[Bool, A, A], A, Operator::Conditional).costs(Cost::Conditional),
    operator("_==_", &[A, A], Bool, Operator::Equal { negated: false }).costs(Cost::Equal),
    operator("_!=_", &[A, A], Bool, Operator::Equal { negated: true }).costs(Cost::Compare),
    operator("_[_]", &[List(&A), Int], A, Operator::Index { optional: false }).costs(Cost::Index),
    operator("_[_]", &[Map(&A, &B), A], B, Operator::Index { optional: false }).costs(Cost::Index),
    global("@in", &[A, List(&A)], Bool, |call| {
        call[1].contains(call[0], call.arena).map(Value::Bool)
    })
    .costs(Cost::InList),
    global("@in", &[A, Map(&A, &B)], Bool, |call| {
        Ok(call[1].map(call.arena)?.get(call[0])?.is_some().into())
    }),
    global("_+_", &[A, A], A, add).over(TEXTS).costs(Cost::Concatenate),
    global("_+_", &[A, A], A, add).over(&[Int, Uint, Double, Duration]),
    global("_+_", &[Timestamp, Duration], Timestamp, add),
    global("_+_", &[Duration, Timestamp], Timestamp, add),
    global("_+_", &[List(&A), List(&A)], List(&A), add).costs(Cost::ConcatenateLists),
    global("_-_", &[A, A], A, subtract).over(&[Int, Uint, Double, Duration]),
    global("_-_", &[Timestamp, Duration], Timestamp, subtract),
    global("_-_", &[Timestamp, Timestamp], Duration, subtract),
    global("_*_", &[A, A], A, multiply).over(NUMBERS),
    global("_/_", &[A, A], A, divide).over(NUMBERS),
    global("_%_", &[A, A], A, remainder).over(&[Int, Uint]),
    global("-_", &[A], A, negate).over(&[Int, Double]),
    size(&[List(&A)]),
    size(&[Map(&A, &B)]),
    size(&[A]).over(TEXTS),
    size(&[List(&A)]).on_receiver(),
    size(&[Map(&A, &B)]).on_receiver(),
    size(&[A]).over(TEXTS).on_receiver(),
];

pub(super) static LESS: [Overload; 3] = ordering("_<_", Less, false);
pub(super) static LESS_OR_EQUAL: [Overload; 3] = ordering("_<=_", Greater, true);
pub(super) static GREATER: [Overload; 3] = ordering("_>_", Greater, false);
pub(super) static GREATER_OR_EQUAL: [Overload; 3] = ordering("_>=_", Less, true);

const fn ordering(name: &'static str, order: Ordering, negated: bool) -> [Overload; 3] {
    let test = Operator::Ordered { order, negated };
    [
        operator(name, &[A, A], Bool, test).over(&[Bool, Timestamp, Duration]),
        operator(name, &[A, B], Bool, test).over(NUMBERS),
        operator(name, &[A, A], Bool, test).over(TEXTS).costs(Cost::Compare),
    ]
}

const fn size(operand: &'static [Type<'static>]) -> Overload {
    operator("size", operand, Int, Operator::Size)
}

fn add<'a>(call: &Call<'a>) -> Result<'a> {
    match (call[0], call[1]) {
        (Value::Int(_), _) => add_amounts(call[0], call[1]),
        (Value::String(left), Value::String(right)) => call.arena.joined(left, right),
        (Value::Bytes(left), Value::Bytes(right)) => call.arena.bytes(&[left, right].concat()),
        (Value::Timestamp(moment), Value::Duration(span))
        | (Value::Duration(span), Value::Timestamp(moment)) => time::shift(moment, span.into()),
        (left, right) if left.list(call.arena).is_ok() => left.concatenate(right, call.arena),
        (left, right) => add_amounts(left, right),
    }
}

pub(super) fn add_amounts<'a>(left: Value<'a>, right: Value<'a>) -> Result<'a> {
    match (left, right) {
        (Value::Double(left), Value::Double(right)) => Ok(Value::Double(left + right)),
        (Value::Duration(left), Value::Duration(right)) => {
            time::span(i128::from(left) + i128::from(right))
        }
        _ => integers(left, right, i64::checked_add, u64::checked_add),
    }
}

fn subtract<'a>(call: &Call<'a>) -> Result<'a> {
    match (call[0], call[1]) {
        (Value::Double(left), Value::Double(right)) => Ok(Value::Double(left - right)),
        (Value::Duration(left), Value::Duration(right)) => {
            time::span(i128::from(left) - i128::from(right))
        }
        (Value::Timestamp(moment), Value::Duration(span)) => time::shift(moment, -i128::from(span)),
        (Value::Timestamp(left), Value::Timestamp(right)) => {
            time::span(time::since_epoch(left) - time::since_epoch(right))
        }
        (left, right) => integers(left, right, i64::checked_sub, u64::checked_sub),
    }
}

fn multiply<'a>(call: &Call<'a>) -> Result<'a> {
    match (call[0], call[1]) {
        (Value::Double(left), Value::Double(right)) => Ok(Value::Double(left * right)),
        (left, right) => integers(left, right, i64::checked_mul, u64::checked_mul),
    }
}

fn divide<'a>(call: &Call<'a>) -> Result<'a> {
    match (call[0], call[1]) {
        (Value::Double(left), Value::Double(right)) => Ok(Value::Double(left / right)),
        (_, Value::Int(0) | Value::Uint(0)) => Err(BY_ZERO),
        (left, right) => integers(left, right, i64::checked_div, u64::checked_div),
    }
}

fn remainder<'a>(call: &Call<'a>) -> Result<'a> {
    match (call[0], call[1]) {
        (_, Value::Int(0) | Value::Uint(0)) => Err(BY_ZERO),
        (left, right) => integers(left, right, i64::checked_rem, u64::checked_rem),
    }
}

fn negate<'a>(call: &Call<'a>) -> Result<'a> {
    match call[0] {
        Value::Double(number) => Ok(Value::Double(-number)),
        other => integers(Value::Int(0), other, i64::checked_sub, u64::checked_sub),
    }
}

fn integers<'a>(
    left: Value<'a>,
    right: Value<'a>,
    signed: fn(i64, i64) -> Option<i64>,
    unsigned: fn(u64, u64) -> Option<u64>,
) -> Result<'a> {
    let result = match (left, right) {
        (Value::Int(left), Value::Int(right)) => signed(left, right).map(Value::Int),
        (Value::Uint(left), Value::Uint(right)) => unsigned(left, right).map(Value::Uint),
        _ => return Err(&EvalError::WrongType),
    };
    result.ok_or(&EvalError::OVERFLOW)
}
