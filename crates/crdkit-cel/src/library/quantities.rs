//! Quantities.

use super::overload::{global, method};
use super::{A, Call, Overload};
use crate::EvalError;
use crate::check::Type::{Bool, Double, Int, Quantity, String};
use crate::cost::Cost::Parse;
use crate::value::{Result, Value};

type Amount = crdkit_formats::Quantity;

pub(super) static OVERLOADS: &[Overload] = &[
    global("isQuantity", &[String], Bool, |call| {
        Ok(call[0].text()?.parse::<Amount>().is_ok().into())
    })
    .costs(Parse(1)),
    global("quantity", &[String], Quantity, parse).costs(Parse(1)),
    // The server's documentation shows a method, but it declares a function.
    global("sign", &[Quantity], Int, |call| Ok(call[0].quantity()?.sign().into())),
    method("isInteger", &[Quantity], Bool, |call| {
        Ok(call[0].quantity()?.as_i64().is_some().into())
    }),
    method("asInteger", &[Quantity], Int, |call| {
        call[0]
            .quantity()?
            .as_i64()
            .map(Value::Int)
            .ok_or(&EvalError::Refused("a quantity is not an integer"))
    }),
    method("asApproximateFloat", &[Quantity], Double, |call| {
        Ok(Value::Double(call[0].quantity()?.as_f64()))
    }),
    method("add", &[Quantity, A], Quantity, |call| add(call, operand(call)?))
        .over(&[Quantity, Int]),
    method("sub", &[Quantity, A], Quantity, |call| add(call, -operand(call)?))
        .over(&[Quantity, Int]),
    method("isLessThan", &[Quantity, Quantity], Bool, |call| Ok((order(call)? < 0).into())),
    method("isGreaterThan", &[Quantity, Quantity], Bool, |call| Ok((order(call)? > 0).into())),
    method("compareTo", &[Quantity, Quantity], Int, |call| order(call).map(Value::Int)),
];

fn parse<'a>(call: &Call<'a>) -> Result<'a> {
    let amount =
        call[0].text()?.parse().map_err(|_| &EvalError::Refused("a string is not a quantity"))?;
    Ok(Value::Quantity { amount: call.arena.keep(amount), computed: false })
}

fn operand<'a>(call: &Call<'a>) -> Result<'a, Amount> {
    call[1].int().map(Amount::from).or(call[1].quantity())
}

fn add<'a>(call: &Call<'a>, amount: Amount) -> Result<'a> {
    Ok(Value::Quantity { amount: call.arena.keep(call[0].quantity()? + amount), computed: true })
}

fn order<'a>(call: &Call<'a>) -> Result<'a, i64> {
    Ok(call[0].quantity()?.cmp(&call[1].quantity()?) as i64)
}
