//! Optional values.

use super::overload::{Operator, global, method, operator};
use super::{A, B, Call, Overload, time};
use crate::EvalError;
use crate::check::Type::{Bool, Int, List, Map, Optional};
use crate::value::{Result, Value};

const INDEX: Operator = Operator::Index { optional: false };
const OPTIONAL_INDEX: Operator = Operator::Index { optional: true };

pub(super) static OVERLOADS: &[Overload] = &[
    operator("_[_]", &[Optional(&List(&A)), Int], Optional(&A), INDEX),
    operator("_[_]", &[Optional(&Map(&A, &B)), A], Optional(&B), INDEX),
    operator("_[?_]", &[List(&A), Int], Optional(&A), OPTIONAL_INDEX),
    operator("_[?_]", &[Optional(&List(&A)), Int], Optional(&A), OPTIONAL_INDEX),
    operator("_[?_]", &[Map(&A, &B), A], Optional(&B), OPTIONAL_INDEX),
    operator("_[?_]", &[Optional(&Map(&A, &B)), A], Optional(&B), OPTIONAL_INDEX),
    operator(
        "or",
        &[Optional(&A), Optional(&A)],
        Optional(&A),
        Operator::OrElse { unwraps: false },
    )
    .on_receiver(),
    operator("orValue", &[Optional(&A), A], A, Operator::OrElse { unwraps: true }).on_receiver(),
    global("optional.none", &[], Optional(&A), |_| Ok(Value::NONE)),
    global("optional.of", &[A], Optional(&A), |call| Ok(call.arena.optional(Some(call[0])))),
    global("optional.ofNonZeroValue", &[A], Optional(&A), |call| {
        Ok(call.arena.optional(Some(call[0]).filter(|value| !is_zero(*value))))
    }),
    method("hasValue", &[Optional(&A)], Bool, |call| Ok(call[0].optional()?.is_some().into())),
    method("value", &[Optional(&A)], A, |call| {
        call[0]
            .optional()?
            .copied()
            .ok_or(&EvalError::Refused("it reads an optional that has no value"))
    }),
    method("first", &[List(&A)], Optional(&A), |call| {
        Ok(call.arena.optional(call.list(0)?.iter().next().transpose()?))
    }),
    method("last", &[List(&A)], Optional(&A), |call| {
        Ok(call.arena.optional(call.list(0)?.iter().next_back().transpose()?))
    }),
    global("optional.unwrap", &[List(&Optional(&A))], List(&A), contents),
    method("unwrapOpt", &[List(&Optional(&A))], List(&A), contents),
];

/// To the server, no list or map of the document is a zero value, even if it is empty.
fn is_zero(value: Value<'_>) -> bool {
    match value {
        Value::Null | Value::Bool(false) | Value::Duration(0) => true,
        Value::Timestamp(moment) => {
            (moment.seconds, moment.nanoseconds) == (*time::SECONDS.start(), 0)
        }
        Value::DocumentList(_, Some(_)) | Value::DocumentMap(_, Some(_)) | Value::Merged(_) => {
            false
        }
        _ => value.size() == Some(0) || value.number() == Ok(0.0),
    }
}

fn contents<'a>(call: &Call<'a>) -> Result<'a> {
    let contents = call.list(0)?.iter().map(|item| Ok(item?.optional()?.copied()));
    call.arena.list(contents.filter_map(Result::transpose))
}
