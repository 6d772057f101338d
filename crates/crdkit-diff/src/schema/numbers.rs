//! Ranges and multiples.

use crdkit_admission::schema::{Bound, Type};
use crdkit_tree::Value;

use super::{Pair, Walk};
use crate::Class::Safe;
use crate::witness::scalars::{self, keywords_of};

impl Walk<'_> {
    /// `outwards` is the sign of the direction in which the bound allows more.
    pub(super) fn compare_bound(
        &mut self,
        pair: Pair<'_>,
        [keyword, exclusive]: [&'static str; 2],
        outwards: f64,
        old: Option<Bound>,
        new: Option<Bound>,
    ) {
        if old == new {
            return;
        }
        let changed = [keyword, exclusive].into_iter().filter(|keyword| pair.differs_in(keyword));
        let reason =
            changed.map(|keyword| pair.describe(keyword)).collect::<Vec<_>>().join(", and ");
        let Some(new) = new else {
            self.add(Safe, keyword, reason);
            return;
        };
        // The server holds a whole number against the limit without its fraction.
        let last_whole =
            |bound: Bound| (bound.limit * outwards) as i128 - i128::from(bound.exclusive);
        let reach = |bound: Bound| (bound.limit * outwards, !bound.exclusive);
        let is_looser = old.is_some_and(|old| {
            last_whole(new) >= last_whole(old)
                && (pair.old.schema.ty == Some(Type::Integer) || reach(new) >= reach(old))
        });
        if is_looser {
            self.add(Safe, keyword, reason);
            return;
        }
        let step = keywords_of(pair.old.schema).multiple_of.unwrap_or(1.0);
        let next_multiple = ((new.limit * outwards / step).floor() + 1.0) * step * outwards;
        let between = old.into_iter().flat_map(|old| [(old.limit + new.limit) / 2.0, old.limit]);
        let offenders = [new.limit, next_multiple].into_iter().chain(between).map(Value::number);
        let offenders = offenders.chain(scalars::plain(pair.old.schema));
        let is_outside = |value: &Value| {
            value.as_f64().is_some_and(|number| (number * outwards, true) > reach(new))
        };
        self.tightened(pair, keyword, reason, offenders.filter(is_outside).collect());
    }

    pub(super) fn compare_multiple(&mut self, pair: Pair<'_>, old: Option<f64>, new: Option<f64>) {
        let reason = || pair.describe("multipleOf");
        let step = old.or((pair.old.schema.ty == Some(Type::Integer)).then_some(1.0));
        match new {
            _ if old == new => {}
            Some(new)
                if !step
                    .is_some_and(|step| new >= 1.0 && new.fract() == 0.0 && step % new == 0.0) =>
            {
                let is_off =
                    |value: &Value| value.as_f64().is_some_and(|number| number % new != 0.0);
                let offenders = scalars::plain(pair.old.schema).into_iter().filter(is_off);
                self.tightened(pair, "multipleOf", reason(), offenders.collect());
            }
            _ => {
                self.add(Safe, "multipleOf", reason());
            }
        }
    }
}
