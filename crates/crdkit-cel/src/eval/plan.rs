//! A checked expression to the form in which it runs.

use std::sync::Arc;

use crdkit_formats::Pattern;

use super::Machine;
use super::op::{Chain, DeclaredField, Op, Selector, Start, Step};
use crate::CompileError;
use crate::check::{Element, Kind, Loop, Selection, Type, Typed};
use crate::escape::unescape;
use crate::library::{Body, Operator, Overload, Style};
use crate::value::{Arena, Literal, Value};

type Result<T> = std::result::Result<T, CompileError>;

const CONVERSIONS: [&str; 10] =
    ["bool", "bytes", "double", "duration", "dyn", "int", "string", "timestamp", "type", "uint"];

pub(crate) fn plan(typed: &Typed<'_>) -> Result<Op> {
    match &typed.kind {
        Kind::Literal(literal) => Ok(Op::Literal(literal.clone())),
        Kind::Variable(variable) => {
            Ok(Op::Read(Chain { start: Start::Variable(*variable), steps: Vec::new(), cost: 1 }))
        }
        Kind::Select { operand, field, selection } => select(operand, field, *selection),
        Kind::List(items) => list(items),
        Kind::Map(entries) => map(entries),
        Kind::Call { overloads, arguments } => {
            call(overloads, arguments.iter().map(plan).collect::<Result<_>>()?)
        }
        Kind::Loop(parts) => fold(parts),
        Kind::OptionalMap { operand, body, flat } => Ok(Op::OptionalMap {
            operand: plan(operand)?.into(),
            body: plan(body)?.into(),
            flat: *flat,
        }),
    }
}

fn select(operand: &Typed<'_>, identifier: &str, selection: Selection) -> Result<Op> {
    let declared = declared_field(operand.ty, identifier);
    let selector = Selector::Field { identifier: identifier.into(), declared };
    let chain = extend(plan(operand)?, selector, selection == Selection::Optional);
    Ok(match selection {
        Selection::Presence => Op::Has(Chain { cost: 0, ..chain }),
        _ => Op::Read(chain),
    })
}

fn declared_field(owner: Type<'_>, identifier: &str) -> Option<DeclaredField> {
    let (Type::Object(owner) | Type::Optional(&Type::Object(owner))) = owner else { return None };
    let name = unescape(identifier)?;
    let shape = Arc::clone(owner.0.field(&name)?);
    Some(DeclaredField { owner: Arc::clone(owner.0), name: name.into(), shape })
}

fn extend(operand: Op, selector: Selector, optional: bool) -> Chain {
    let mut chain = match operand {
        Op::Read(chain) => chain,
        other => {
            let cost = u64::from(!matches!(other, Op::Conditional(_)));
            Chain { start: Start::Value(other.into()), steps: Vec::new(), cost }
        }
    };
    chain.steps.push(Step { selector, optional });
    chain
}

/// The server charges only for the steps of a chain that is an index or a branch.
fn discounted(op: Op) -> Op {
    match op {
        Op::Read(chain) => Op::Read(Chain { cost: 0, ..chain }),
        other => other,
    }
}

fn element(element: &Element<Typed<'_>>) -> Result<Element<Op>> {
    Ok(Element { value: plan(&element.value)?, optional: element.optional })
}

fn list(items: &[Element<Typed<'_>>]) -> Result<Op> {
    let items = items.iter().map(element).collect::<Result<Vec<_>>>()?;
    let constant = items.iter().all(|item| is_constant(&item.value));
    Ok(if constant { Op::Constant(Op::List(items).into()) } else { Op::List(items) })
}

fn map(entries: &[(Typed<'_>, Element<Typed<'_>>)]) -> Result<Op> {
    let entries = entries.iter().map(|(key, value)| Ok((plan(key)?, element(value)?)));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    let constant = entries.iter().all(|(key, entry)| is_constant(key) && is_constant(&entry.value));
    Ok(if constant { Op::Constant(Op::Map(entries).into()) } else { Op::Map(entries) })
}

pub(super) fn is_constant(op: &Op) -> bool {
    matches!(op, Op::Literal(_) | Op::Constant(_))
}

fn fold(parts: &Loop<Typed<'_>>) -> Result<Op> {
    Ok(Op::Loop(Box::new(Loop {
        fold: parts.fold,
        range: plan(&parts.range)?,
        binds_pair: parts.binds_pair,
        filter: parts.filter.as_ref().map(plan).transpose()?,
        body: plan(&parts.body)?,
    })))
}

fn call(overloads: &[&'static Overload], mut arguments: Vec<Op>) -> Result<Op> {
    let Overload { name, style, ref body, .. } = *overloads[0];
    if let Body::Operator(operator) = body {
        return self::operator(*operator, arguments).ok_or(CompileError::Undefined(name.into()));
    }
    if name == "@in"
        && overloads.len() == 1
        && let Some(literals) = arguments.last().and_then(scalar_literals)
    {
        // Even an error is in no empty list.
        return Ok(match literals.is_empty() {
            true => Op::Literal(Literal::Bool(false)),
            false => Op::OneOf(arguments.swap_remove(0).into(), literals),
        });
    }
    if matches!(name, "matches" | "find" | "findAll") {
        compile_pattern(style, &mut arguments)?;
    }
    let constant = CONVERSIONS.contains(&name) && arguments.iter().all(is_constant);
    let op = Op::Call { overloads: overloads.to_vec(), arguments };
    if constant { fold_conversion(name, op) } else { Ok(op) }
}

fn compile_pattern(style: Style, arguments: &mut [Op]) -> Result<()> {
    // In `matches(text, pattern)` the server mistakes the text for a pattern too.
    if let (Style::Global, [Op::Literal(Literal::String(text)), ..]) = (style, &*arguments) {
        Pattern::unshared(text)?;
    }
    if let [_, Op::Literal(literal), ..] = arguments
        && let Literal::String(source) = literal
    {
        *literal = Literal::Pattern(Pattern::new(source)?);
    }
    Ok(())
}

fn fold_conversion(name: &'static str, op: Op) -> Result<Op> {
    match Machine::new(&Arena::default()).value(&op, None) {
        Err(error) => Err(CompileError::AlwaysFails { name, reason: error.to_string() }),
        Ok(Value::String(text)) => Ok(Op::Literal(Literal::String(text.into()))),
        Ok(_) => Ok(Op::Constant(op.into())),
    }
}

fn scalar_literals(list: &Op) -> Option<Vec<Literal>> {
    let Op::Constant(list) = list else { return None };
    let Op::List(items) = &**list else { return None };
    let literal = |item: &Element<Op>| match &item.value {
        Op::Literal(Literal::Null | Literal::Bytes(_) | Literal::Type(_)) => None,
        Op::Literal(literal) => Some(literal.clone()),
        _ => None,
    };
    items.iter().map(literal).collect()
}

/// `None` if the operator's declaration has another number of operands.
fn operator(operator: Operator, operands: Vec<Op>) -> Option<Op> {
    Some(match operator {
        Operator::Not => Op::Not(operands.into_iter().next()?.into()),
        Operator::Logic { decisive } => {
            let terms = operands.into_iter().flat_map(|operand| match operand {
                Op::Logic { terms, decisive: same } if same == decisive => terms,
                other => vec![other],
            });
            Op::Logic { terms: terms.collect(), decisive }
        }
        Operator::Conditional => {
            let [condition, then, otherwise] = operands.try_into().ok()?;
            Op::Conditional([condition, discounted(then), discounted(otherwise)].into())
        }
        Operator::Equal { negated } => Op::Equal { operands: operands.try_into().ok()?, negated },
        Operator::OrElse { unwraps } => Op::OrElse { operands: operands.try_into().ok()?, unwraps },
        Operator::Index { optional } => {
            let [operand, index] = operands.try_into().ok()?;
            Op::Read(extend(operand, Selector::Index(discounted(index)), optional))
        }
    })
}
