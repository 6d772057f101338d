//! Lists: Kubernetes' own functions, and CEL's extensions for sets and lists.

use std::cmp::Ordering;

use super::operators::add_amounts;
use super::overload::{global, method};
use super::{A, Call, ORDERED, Overload};
use crate::EvalError;
use crate::check::Type::{Bool, Double, Duration, Dyn, Int, List, Uint};
use crate::cost::Cost::{self, Search};
use crate::value::{Arena, Result, Value};

/// The version of Kubernetes that brought CEL's extension for lists.
pub(crate) const LISTS_SINCE: u8 = 34;

pub(super) static OVERLOADS: &[Overload] = &[
    method("isSorted", &[List(&A)], Bool, is_sorted).over(ORDERED).costs(Search),
    method("min", &[List(&A)], A, |call| extreme(call, Ordering::Less)).over(ORDERED).costs(Search),
    method("max", &[List(&A)], A, |call| extreme(call, Ordering::Greater))
        .over(ORDERED)
        .costs(Search),
    method("sum", &[List(&Int)], Int, |call| sum(call, Value::Int(0))).costs(Search),
    method("sum", &[List(&Uint)], Uint, |call| sum(call, Value::Uint(0))).costs(Search),
    method("sum", &[List(&Double)], Double, |call| sum(call, Value::Double(0.0))).costs(Search),
    method("sum", &[List(&Duration)], Duration, |call| sum(call, Value::Duration(0))).costs(Search),
    method("indexOf", &[List(&A), A], Int, |call| find(call, 0..call.list(0)?.len())).costs(Search),
    method("lastIndexOf", &[List(&A), A], Int, |call| find(call, (0..call.list(0)?.len()).rev()))
        .costs(Search),
    method("includes", &[Dyn, Dyn], Bool, includes).costs(Search).since(37),
    global("sets.contains", &[List(&A), List(&A)], Bool, |call| {
        contains_all(call[0], call[1], call.arena).map(Value::Bool)
    })
    .costs(Cost::Sets(1)),
    global("sets.equivalent", &[List(&A), List(&A)], Bool, |call| {
        let (left, right) = (call[0], call[1]);
        Ok((contains_all(left, right, call.arena)? && contains_all(right, left, call.arena)?)
            .into())
    })
    .costs(Cost::Sets(2)),
    global("sets.intersects", &[List(&A), List(&A)], Bool, intersects).costs(Cost::Sets(1)),
    method("slice", &[List(&A), Int, Int], List(&A), slice).costs(Cost::Slice).since(LISTS_SINCE),
    method("flatten", &[List(&List(&A))], List(&A), flatten)
        .costs(Cost::Flatten)
        .since(LISTS_SINCE),
    method("flatten", &[List(&Dyn), Int], List(&Dyn), flatten)
        .costs(Cost::Flatten)
        .since(LISTS_SINCE),
    method("distinct", &[List(&A)], List(&A), distinct).costs(Cost::Distinct).since(LISTS_SINCE),
    method("reverse", &[List(&A)], List(&A), |call| call.arena.list(call.list(0)?.iter().rev()))
        .costs(Cost::Reverse)
        .since(LISTS_SINCE),
    method("sort", &[List(&A)], List(&A), |call| sort_by_keys(call[0], call[0], call.arena))
        .over(ORDERED)
        .costs(Cost::Sort)
        .since(LISTS_SINCE),
    global("lists.range", &[Int], List(&Int), |call| {
        call.arena.list((0..call[0].int()?).map(|number| Ok(number.into())))
    })
    .costs(Cost::Range)
    .since(LISTS_SINCE),
];

/// The items of the first argument, each of which must be of a type that has an order.
fn ordered<'a>(call: &Call<'a>) -> Result<'a, impl Iterator<Item = Result<'a>>> {
    let has_order = |item: Value<'a>| ORDERED.contains(&item.ty()).then_some(item);
    Ok(call.list(0)?.iter().map(move |item| has_order(item?).ok_or(&EvalError::WrongType)))
}

fn is_sorted<'a>(call: &Call<'a>) -> Result<'a> {
    let mut previous = None::<Value<'a>>;
    for item in ordered(call)? {
        let item = item?;
        if previous
            .replace(item)
            .is_some_and(|before| before.compare(item) == Ok(Ordering::Greater))
        {
            return Ok(false.into());
        }
    }
    Ok(true.into())
}

fn extreme<'a>(call: &Call<'a>, better: Ordering) -> Result<'a> {
    let best = ordered(call)?
        .reduce(|best, item| if item?.compare(best?) == Ok(better) { item } else { best });
    best.unwrap_or(Err(&EvalError::Refused("an empty list has no least or greatest item")))
}

fn sum<'a>(call: &Call<'a>, zero: Value<'a>) -> Result<'a> {
    call.list(0)?.iter().try_fold(zero, |total, item| add_amounts(total, item?))
}

/// The first of `positions` at which the list has the second argument.
fn find<'a>(call: &Call<'a>, positions: impl Iterator<Item = usize>) -> Result<'a> {
    let list = call.list(0)?;
    call.arena.visit(list.len())?;
    for position in positions {
        if list
            .get(position)
            .map_or(Ok(false), |item| item.equals_or(call[1], false, call.arena))?
        {
            return Ok(Value::count(position));
        }
    }
    Ok(Value::position(None))
}

fn includes<'a>(call: &Call<'a>) -> Result<'a> {
    match call.list(0) {
        Ok(list) => Ok((find(call, 0..list.len())?.int()? >= 0).into()),
        Err(_) => call[0].equals_or(call[1], false, call.arena).map(Value::Bool),
    }
}

fn contains_all<'a>(list: Value<'a>, part: Value<'a>, arena: &'a Arena) -> Result<'a, bool> {
    list.list(arena)?;
    let mut found = part.list(arena)?.iter().map(|item| list.contains(item?, arena));
    found.find(|found| *found != Ok(true)).unwrap_or(Ok(true))
}

fn intersects<'a>(call: &Call<'a>) -> Result<'a> {
    call.list(1)?;
    let mut found = call.list(0)?.iter().map(|item| call[1].contains(item?, call.arena));
    let decisive = found.find(|found| found.unwrap_or_else(EvalError::is_fatal));
    decisive.unwrap_or(Ok(false)).map(Value::Bool)
}

fn slice<'a>(call: &Call<'a>) -> Result<'a> {
    let (list, start, end) = (call.list(0)?, call[1].int()?, call[2].int()?);
    if start < 0 || start > end || end > list.len() as i64 {
        return Err(&EvalError::NO_INDEX);
    }
    call.arena.list((start..end).map(|index| list.get(index as usize)))
}

fn flatten<'a>(call: &Call<'a>) -> Result<'a> {
    fn gather<'a>(
        value: Value<'a>,
        depth: u64,
        arena: &'a Arena,
        flat: &mut Vec<Value<'a>>,
    ) -> Result<'a, ()> {
        arena.visit(1)?;
        arena.reserve::<Value<'_>>(flat.len())?;
        match value.list(arena).ok().zip(depth.checked_sub(1)) {
            Some((list, depth)) => {
                list.iter().try_for_each(|item| gather(item?, depth, arena, flat))?
            }
            None => flat.push(value),
        }
        Ok(())
    }
    let depth = u64::try_from(call.get(1).map_or(Ok(1), Value::int)?);
    let depth = depth.map_err(|_| &EvalError::Refused("the depth of `flatten` is negative"))?;
    let mut flat = Vec::new();
    call.list(0)?.iter().try_for_each(|item| gather(item?, depth, call.arena, &mut flat))?;
    call.arena.list(flat.into_iter().map(Ok))
}

/// Quadratic, as its cost allows for: items need have neither an order nor a hash.
fn distinct<'a>(call: &Call<'a>) -> Result<'a> {
    let mut kept = call.arena.vec::<Value<'a>>(0)?;
    for item in call.list(0)?.iter() {
        let item = item?;
        let mut equal = kept.iter().map(|known| item.equals_or(*known, false, call.arena));
        if !equal.find(|equal| *equal != Ok(false)).unwrap_or(Ok(false))? {
            kept.push(item);
        }
    }
    Ok(Value::List(kept.into_bump_slice()))
}

/// The items of `list` in the order of their `keys`, which must all have one type.
pub(crate) fn sort_by_keys<'a>(list: Value<'a>, keys: Value<'a>, arena: &'a Arena) -> Result<'a> {
    let pairs = keys.list(arena)?.iter().zip(list.list(arena)?.iter());
    let pairs = arena.collect(pairs.map(|(key, item)| Ok((key?, item?))))?;
    let ty = pairs.first().map_or(Int, |(key, _)| key.ty());
    if !ORDERED.contains(&ty) || pairs.iter().any(|(key, _)| key.ty() != ty) {
        return Err(&EvalError::WrongType);
    }
    // NaN goes last, since sorting needs a total order.
    let is_nan = |key: Value<'_>| key.number().is_ok_and(f64::is_nan);
    pairs.sort_by(|&(left, _), &(right, _)| {
        left.compare(right).unwrap_or(is_nan(left).cmp(&is_nan(right)))
    });
    arena.list(pairs.iter().map(|(_, item)| Ok(*item)))
}
