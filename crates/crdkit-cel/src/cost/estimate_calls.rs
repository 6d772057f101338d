//! The estimate for a call, and for the size of its result.

use crdkit_formats::KubernetesVersion;

use super::estimate::{Estimator, Facts, sum};
use super::size::{Route, Size, Step};
use super::{Cost, building, matching, pairwise, scan};
use crate::check::{Kind, Type, Typed};
use crate::library::{Overload, Style};
use crate::value::Literal;

/// The bytes of the longest address.
const ADDRESS: u64 = 16;
/// The server's guess at the characters of a named format's pattern.
const FORMAT_PATTERN: u64 = 128;
/// The server's guess at the characters of a named format's name.
const FORMAT_NAME: u64 = 64;

#[derive(Clone, Copy)]
struct Argument<'t, 's> {
    facts: Facts<'s>,
    ty: Type<'t>,
    /// Its value, if it is an integer literal.
    integer: Option<i64>,
}

impl<'s> Argument<'_, 's> {
    fn size(self) -> Size<'s> {
        self.facts.size.unwrap_or(Size::UNKNOWN)
    }

    fn count_or(self, fallback: u64) -> u64 {
        self.integer.map_or(fallback, |integer| integer.max(0).unsigned_abs())
    }
}

impl<'t, 's> Estimator<'_, 't, 's> {
    pub(super) fn call(
        &mut self,
        overloads: &[&Overload],
        typed: &[Typed<'t>],
        ty: Type<'t>,
    ) -> Facts<'s> {
        // The server visits a receiver last, which shows when routes overwrite each other.
        let receivers = usize::from(overloads[0].style == Style::Method);
        let (receiver, rest) = typed.split_at(receivers);
        let mut arguments = Vec::with_capacity(typed.len());
        for typed in rest.iter().chain(receiver) {
            arguments.push(self.argument(typed));
        }
        arguments.rotate_right(receivers);

        let mut result = Facts::default();
        for overload in overloads {
            let one = self.overload(overload.cost, &arguments);
            let size = result.size.into_iter().chain(one.size).reduce(Size::or);
            let route = if overload.cost == Cost::Index { one.route } else { result.route };
            result = Facts { cost: result.cost.max(one.cost), route, size, ..one };
            result.size = self.size(result, ty);
        }
        result
    }

    fn argument(&mut self, typed: &Typed<'t>) -> Argument<'t, 's> {
        let facts = self.expression(typed);
        Argument {
            facts: Facts { size: self.size(facts, typed.ty), ..facts },
            ty: self.inference.settled(typed.ty),
            integer: if let Kind::Literal(Literal::Int(integer)) = typed.kind {
                Some(integer)
            } else {
                None
            },
        }
    }

    fn overload(&mut self, model: Cost, arguments: &[Argument<'t, 's>]) -> Facts<'s> {
        let operands = sum(arguments.iter().map(|argument| argument.facts.cost));
        let unit = Facts::costing(sum([operands, 1]));
        let either = |left: Facts<'s>, right: Facts<'s>| Some(left.entries?.or(right.entries?));
        match (model, arguments) {
            (Cost::Dyn, [only]) => Facts { cost: unit.cost, route: Route::default(), ..only.facts },
            (Cost::Index, [Argument { facts, .. }, _]) => Facts {
                route: self.routes.extend(facts.route, Step::Element),
                size: facts.entries.map(|entries| entries.value),
                ..unit
            },
            (Cost::Conditional, [condition, then, otherwise]) => Facts {
                size: Some(then.size().or(otherwise.size())),
                entries: either(then.facts, otherwise.facts),
                ..Facts::costing(sum([
                    condition.facts.cost,
                    then.facts.cost.max(otherwise.facts.cost),
                ]))
            },
            (Cost::ConcatenateLists, [left, right]) => Facts {
                size: Some(left.size().plus(right.size())),
                entries: either(left.facts, right.facts),
                ..unit
            },
            (_, [first, rest @ ..]) => {
                let (cost, size) = match self.sized_result(model, *first, rest) {
                    Some((cost, size)) => (cost, Some(size)),
                    None => (self.own_cost(model, *first, rest), None),
                };
                Facts { size, ..Facts::costing(sum([operands, cost])) }
            }
            (_, []) => unit,
        }
    }

    /// The cost of a call whose result has no size that the server works out.
    fn own_cost(&mut self, model: Cost, first: Argument<'t, 's>, rest: &[Argument<'t, 's>]) -> u64 {
        let size = first.size();
        match (model, rest) {
            (Cost::Free, _) => 0,
            (Cost::Equal, [second]) if first.ty == second.ty => match first.ty {
                Type::Ip | Type::Cidr | Type::Quantity | Type::Semver => 1,
                Type::Format => scan(FORMAT_NAME),
                Type::Url => second.facts.size.map_or(1, |size| scan(self.charge(size))),
                _ => self.own_cost(Cost::Compare, first, rest),
            },
            (Cost::Compare | Cost::Equal, [second]) => {
                scan(self.charge(if second.size().max < size.max { second.size() } else { size }))
            }
            (Cost::Interpolate, _) => scan(self.charge(size)),
            (Cost::Parse(scans), _) if self.version >= KubernetesVersion::V1_34 => {
                scan(self.charge(size).saturating_mul(scans))
            }
            (Cost::Affix, [affix]) => scan(self.charge(affix.size())),
            (Cost::Contains, [part]) => {
                scan(self.charge(size)).saturating_mul(scan(self.charge(part.size())))
            }
            (Cost::Matches, [pattern]) => matching(self.charge(size), self.charge(pattern.size())),
            (Cost::InList, [list]) => self.charge(list.size()),
            (Cost::Search, _) => match first.ty.parts().next() {
                Some(Type::String | Type::Bytes) => {
                    let item = self.item_size(first);
                    self.charge(size).saturating_mul(1 + scan(self.charge(item)))
                }
                Some(_) => self.charge(size),
                None => scan(self.charge(size)),
            },
            (Cost::Sets(passes), [other]) => {
                let pairs = self.charge(size).saturating_mul(self.charge(other.size()));
                sum([pairs.saturating_mul(passes), 1])
            }
            (Cost::Within { network, parsed }, [other]) => {
                let masking = if network { scan(ADDRESS) + 1 } else { 0 };
                scan(2 * ADDRESS)
                    + masking
                    + if parsed { scan(self.charge(other.size())) } else { 0 }
            }
            (Cost::Validate, [text]) => {
                scan(self.charge(text.size())).saturating_mul(FORMAT_PATTERN / 4)
            }
            _ => 1,
        }
    }

    /// The cost of a call and the size of its result, if the server works that out.
    fn sized_result(
        &mut self,
        model: Cost,
        first: Argument<'t, 's>,
        rest: &[Argument<'t, 's>],
    ) -> Option<(u64, Size<'s>)> {
        let size = first.size();
        Some(match (model, rest) {
            (Cost::Shrink, _) => (scan(self.charge(size)), size),
            (Cost::Encode { times, plus }, _) => {
                // The server lets this overflow.
                let max = size.max.wrapping_mul(times).wrapping_add(plus);
                (scan(self.charge(size)), Size { min: size.min + plus, max, ..size })
            }
            (Cost::Concatenate, [second]) => {
                let joined = size.plus(second.size());
                self.charge(size);
                self.charge(second.size());
                (scan(joined.max), joined)
            }
            (Cost::Replace, [old, new, ..]) => (
                self.two_scans(size),
                size.up_to(replaced(size.max, old.size().min, new.size().max)),
            ),
            (Cost::Split, [_, limit @ ..]) => {
                let limit = limit.first().and_then(|limit| limit.integer);
                (self.two_scans(size), size.up_to(limit.map_or(size.max, i64::cast_unsigned)))
            }
            (Cost::Join, _) => {
                let has_items = first.ty.parts().next().is_some();
                let item = if has_items { self.item_size(first) } else { Size::exactly(0) };
                let separator = rest.first().map_or(0, |separator| self.charge(separator.size()));
                let items = self.charge(size).saturating_mul(self.charge(item));
                let joined = sum([items, separator.saturating_mul(size.max.saturating_sub(1))]);
                (scan(joined), size.up_to(joined))
            }
            (Cost::Find, [pattern, ..]) => {
                (matching(self.charge(size), self.charge(pattern.size())), size.up_to(size.max))
            }
            (Cost::Slice, [start, end]) => {
                self.new_list(size.up_to(end.count_or(size.max).wrapping_sub(start.count_or(0))), 1)
            }
            (Cost::Range, _) => self.new_list(Size::exactly(first.count_or(u64::MAX)), 1),
            (Cost::Reverse, _) | (Cost::Flatten, []) => self.new_list(size, 1),
            (Cost::Flatten, [depth]) => self.new_list(size, depth.count_or(u64::MAX)),
            (Cost::Distinct, _) => self.sorting(size, Type::Int),
            (Cost::Sort, _) => self.sorting(size, first.ty.parts().next().unwrap_or(Type::Dyn)),
            _ => return None,
        })
    }

    fn two_scans(&mut self, size: Size<'s>) -> u64 {
        self.charge(size).div_ceil(5)
    }

    fn new_list(&mut self, size: Size<'s>, passes: u64) -> (u64, Size<'s>) {
        (building(self.charge(size).saturating_mul(passes)), size)
    }

    /// The server takes the result to have an item for each pair.
    pub(super) fn sorting(&mut self, size: Size<'s>, key: Type<'t>) -> (u64, Size<'s>) {
        let textual = matches!(self.inference.settled(key), Type::String | Type::Bytes | Type::Dyn);
        let work = pairwise(self.charge(size), textual).ceil() as u64;
        (building(work), size.up_to(size.max.saturating_mul(size.max)))
    }

    /// The size of a list's items, which the server knows only for a list of the document.
    fn item_size(&self, list: Argument<'t, 's>) -> Size<'s> {
        self.routes.item_size(list.facts.route, self.root).unwrap_or(Size::UNKNOWN)
    }
}

/// The longest that a text can become when parts of `old` characters become `new` ones.
fn replaced(text: u64, old: u64, new: u64) -> u64 {
    match old {
        0 => sum([text.saturating_add(1).saturating_mul(new), text]),
        _ if new <= old => text,
        _ => text.div_ceil(old).saturating_mul(new),
    }
}
