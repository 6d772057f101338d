//! What a call costs as it runs.

use super::{Cost, building, matching, pairwise, scan};
use crate::library::Call;
use crate::value::{Arena, Result, Value};

impl Cost {
    #[inline]
    pub fn of_call<'a>(self, call: &Call<'a>) -> Result<'a, u64> {
        if matches!(self, Self::Unit) { Ok(1) } else { self.by_size(call) }
    }

    #[inline(never)]
    fn by_size<'a>(self, call: &Call<'a>) -> Result<'a, u64> {
        let size = |index: usize| size(call[index]);
        let count = |index: usize| call[index].int().map(|count| count.max(0).unsigned_abs());
        Ok(match self {
            Self::Free | Self::Conditional => 0,
            Self::Unit | Self::Index | Self::Dyn | Self::ConcatenateLists => 1,
            Self::Compare | Self::Equal => of_comparison(call[0], call[1]),
            Self::Interpolate | Self::Shrink | Self::Encode { .. } | Self::Affix => scan(size(0)),
            Self::Parse(scans) => scan(size(0) * scans),
            Self::Contains => scan(size(0)) * scan(size(1)),
            Self::Concatenate => scan(size(0) + size(1)),
            Self::Replace | Self::Split => scan(size(0) * 2),
            Self::Join => {
                let separator = call.get(1).map_or(0, self::size);
                let items = call.list(0)?.iter().map(|item| item.map_or(0, self::size));
                scan(2 * (items.sum::<u64>() + separator * size(0).saturating_sub(1)))
            }
            Self::Matches | Self::Find => matching(size(0), size(1)),
            Self::InList => size(1),
            Self::Search => walk(call[0], call.arena)?,
            Self::Sets(passes) => 1 + size(0) * size(1) * passes,
            // A slice that is out of range fails, and its error has the size 1.
            Self::Slice => building(
                count(2)?.checked_sub(count(1)?).filter(|items| *items <= size(0)).unwrap_or(1),
            ),
            Self::Range => building(count(0)?),
            Self::Reverse => building(size(0)),
            Self::Flatten => {
                building(size(0).saturating_mul(call.get(1).map_or(Ok(1), |_| count(1))?))
            }
            Self::Distinct | Self::Sort => of_sorting(call[0], call.arena),
            Self::Within { network, parsed } => {
                let masking = if network { scan(size(0)) + 1 } else { 0 };
                scan(size(0) * 2) + masking + if parsed { scan(size(1)) } else { 0 }
            }
            Self::Validate => matching(size(1), call[0].format()?.pattern_size),
        })
    }
}

/// The cost of `==` or `<`.
#[inline]
pub(crate) fn of_comparison(left: Value<'_>, right: Value<'_>) -> u64 {
    let (left, right) = match (left, right) {
        (Value::String(left), Value::String(right)) => (left, right),
        (Value::Int(_), Value::Int(_)) => return 1,
        _ => return scan(size(left).min(size(right))),
    };
    // Counting characters would take longer than the comparison.
    let (short, long) = if left.len() < right.len() { (left, right) } else { (right, left) };
    if short.len() <= 10 {
        return u64::from(!short.is_empty());
    }
    let long = &long[..long.ceil_char_boundary(short.len() * char::MAX_LEN_UTF8)];
    scan(size(short.into()).min(size(long.into())))
}

pub(crate) fn of_sorting<'a>(keys: Value<'a>, arena: &'a Arena) -> u64 {
    let first = keys.list(arena).and_then(|keys| keys.get(0));
    building(pairwise(size(keys), matches!(first, Ok(Value::String(_) | Value::Bytes(_)))) as u64)
}

fn size(value: Value<'_>) -> u64 {
    match value {
        Value::Optional(Some(content)) => size(*content),
        Value::Cidr(network) => network.prefix_len().div_ceil(8).into(),
        _ => value.size().unwrap_or(1) as u64,
    }
}

fn walk<'a>(value: Value<'a>, arena: &'a Arena) -> Result<'a, u64> {
    let part = |part: Result<'a>| part.map_or(Ok(1), |part| walk(part, arena));
    arena.visit(1)?;
    match (value, value.list(arena), value.map(arena)) {
        (Value::String(text), ..) => Ok(text.len() as u64 / 10),
        (Value::Bytes(bytes), ..) => Ok(bytes.len() as u64 / 10),
        (_, Ok(list), _) => list.iter().map(part).sum(),
        (_, _, Ok(map)) => map.iter().flat_map(|(key, value)| [Ok(key), value]).map(part).sum(),
        _ => Ok(1),
    }
}
