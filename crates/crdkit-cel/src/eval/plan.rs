//! A checked expression to the form in which it runs.

use std::sync::Arc;

use crdkit_formats::Pattern;
use crdkit_tree::Value as Node;

use super::Machine;
use super::op::{Chain, Op, Selector, Shortcut, Start, Step};
use crate::CompileError;
use crate::check::{Element, Kind, Loop, Object, Selection, Type, Typed};
use crate::escape::unescape;
use crate::library::{Body, Operator, Overload, Style};
use crate::value::{Arena, Literal, Value};

type Result<T> = std::result::Result<T, CompileError>;

const CONVERSIONS: [&str; 10] =
    ["bool", "bytes", "double", "duration", "dyn", "int", "string", "timestamp", "type", "uint"];

pub(crate) fn plan(typed: &Typed<'_>) -> Result<Op> {
    match &typed.kind {
        Kind::Literal(literal) => Ok(Op::Literal(literal.clone())),
        Kind::Variable(variable) => Ok(Op::Variable(*variable, 1)),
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

fn chain(start: Start, cost: u64) -> Box<Chain> {
    Box::new(Chain { start, steps: Vec::new(), cost, shortcut: None })
}

fn select(operand: &Typed<'_>, identifier: &str, selection: Selection) -> Result<Op> {
    let mut chain = into_chain(plan(operand)?);
    let optional = selection == Selection::Optional;
    chain.shortcut = shortcut(&mut chain, operand.ty, identifier).filter(|_| !optional);
    chain.steps.push(Step { selector: Selector::Field(identifier.into()), optional });
    if selection != Selection::Presence {
        return Ok(Op::Read(chain));
    }
    chain.cost = 0;
    Ok(Op::Has(chain))
}

/// The shortcut for `chain`, whose type is `owner`, with one more field.
fn shortcut(chain: &mut Chain, owner: Type<'_>, identifier: &str) -> Option<Shortcut> {
    let Type::Object(Object(owner)) = owner else { return None };
    let last: Box<str> = unescape(identifier)?.into();
    let to = Arc::clone(owner.field(&last)?);
    if let (&Start::Variable(variable), []) = (&chain.start, &*chain.steps) {
        return Some(Shortcut { variable, from: Arc::clone(owner), way: Vec::new(), last, to });
    }
    let mut shorter = chain.shortcut.take()?;
    shorter.way.push(shorter.last);
    Some(Shortcut { last, to, ..shorter })
}

fn into_chain(op: Op) -> Box<Chain> {
    match op {
        Op::Read(chain) => chain,
        Op::Variable(variable, cost) => chain(Start::Variable(variable), cost),
        Op::Conditional(_) => chain(Start::Value(op.into()), 0),
        _ => chain(Start::Value(op.into()), 1),
    }
}

/// The server charges only for the steps of a chain that is an index or a branch.
fn discounted(mut op: Op) -> Op {
    match &mut op {
        Op::Variable(_, cost) => *cost = 0,
        Op::Read(chain) => chain.cost = 0,
        _ => {}
    }
    op
}

fn element(element: &Element<Typed<'_>>) -> Result<Element<Op>> {
    Ok(Element { value: plan(&element.value)?, optional: element.optional })
}

fn list(items: &[Element<Typed<'_>>]) -> Result<Op> {
    let items = items.iter().map(element).collect::<Result<Vec<_>>>()?;
    if let Some(nodes) = items.iter().map(json_element).collect() {
        return Ok(Op::Literal(Literal::Json(Node::List(nodes))));
    }
    let constant = items.iter().all(|item| is_constant(&item.value));
    Ok(if constant { Op::Constant(Op::List(items).into()) } else { Op::List(items) })
}

fn map(entries: &[(Typed<'_>, Element<Typed<'_>>)]) -> Result<Op> {
    let entries = entries.iter().map(|(key, value)| Ok((plan(key)?, element(value)?)));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    // In reverse, since the last of two entries with one key wins.
    let fields = entries
        .iter()
        .rev()
        .map(|(key, entry)| Some((json(key)?.as_str()?.to_owned(), json_element(entry)?)));
    if let Some(fields) = fields.collect() {
        return Ok(Op::Literal(Literal::Json(Node::Map(fields))));
    }
    let constant = entries.iter().all(|(key, entry)| is_constant(key) && is_constant(&entry.value));
    Ok(if constant { Op::Constant(Op::Map(entries).into()) } else { Op::Map(entries) })
}

fn json_element(element: &Element<Op>) -> Option<Node> {
    json(&element.value).filter(|_| !element.optional)
}

fn json(op: &Op) -> Option<Node> {
    let Op::Literal(literal) = op else { return None };
    Some(match literal {
        Literal::Bool(flag) => Node::Bool(*flag),
        Literal::Int(number) => Node::Int(*number),
        Literal::Double(number) => Node::Float(*number),
        Literal::String(text) => Node::from(&**text),
        Literal::Json(node) => node.clone(),
        _ => return None,
    })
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
        && let Some(Node::List(choices)) = arguments.last().and_then(json)
        && !matches!(choices.first(), Some(Node::List(_) | Node::Map(_)))
    {
        // Even an error is in no empty list.
        return Ok(match choices.is_empty() {
            true => Op::Literal(Literal::Bool(false)),
            false => Op::OneOf(arguments.swap_remove(0).into(), choices),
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

/// `None` if the operator's declaration has another number of operands.
fn operator(operator: Operator, operands: Vec<Op>) -> Option<Op> {
    Some(match operator {
        Operator::Not => Op::Not(operands.into_iter().next()?.into()),
        Operator::Size => Op::Size(operands.into_iter().next()?.into()),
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
        Operator::Ordered { order, negated } => {
            Op::Ordered { operands: operands.try_into().ok()?, order, negated }
        }
        Operator::OrElse { unwraps } => Op::OrElse { operands: operands.try_into().ok()?, unwraps },
        Operator::Index { optional } => {
            let [operand, index] = operands.try_into().ok()?;
            let mut chain = into_chain(operand);
            chain.steps.push(Step { selector: Selector::Index(discounted(index)), optional });
            chain.shortcut = None;
            Op::Read(chain)
        }
    })
}
