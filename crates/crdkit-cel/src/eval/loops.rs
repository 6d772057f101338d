//! The macros that visit a list or a map.
//!
//! The server expands each into a general loop with an accumulator, and the costs here are those of
//! the parts that it adds.

use std::ops::ControlFlow;

use super::logic::Verdict;
use super::plan::is_constant;
use super::{Binding, Machine, Op, Scope};
use crate::check::{Fold, Loop};
use crate::library::sort_by_keys;
use crate::value::{Result, Value};
use crate::{EvalError, cost};

type Flow<'a> = Result<'a, ControlFlow<()>>;

const CONTINUE: Flow<'static> = Ok(ControlFlow::Continue(()));

impl<'a> Machine<'a> {
    #[inline(never)]
    pub(super) fn fold(&mut self, parts: &'a Loop<Op>, scope: Scope<'_, 'a>) -> Result<'a> {
        match parts.fold {
            Fold::All | Fold::Exists => self.quantify(parts, scope).map(Value::Bool),
            Fold::ExistsOne => self.count(parts, scope).map(|count| (count == 1).into()),
            Fold::MapValues | Fold::MapEntries => self.gather_map(parts, scope),
            Fold::List | Fold::SortBy => {
                let range = self.range(parts, scope)?;
                let items = Value::List(self.gather(parts, range, scope)?);
                if parts.fold == Fold::List {
                    return Ok(items);
                }
                self.spend(2 + cost::of_sorting(items, self.arena))?;
                sort_by_keys(range, items, self.arena)
            }
        }
    }

    #[inline]
    fn range(&mut self, parts: &'a Loop<Op>, scope: Scope<'_, 'a>) -> Result<'a> {
        self.cost += parts.fold.result_cost();
        self.value(&parts.range, scope)
    }

    #[inline(never)]
    pub(super) fn quantify(
        &mut self,
        parts: &'a Loop<Op>,
        scope: Scope<'_, 'a>,
    ) -> Result<'a, bool> {
        let range = self.range(parts, scope)?;
        let mut verdict = Verdict::new(parts.fold == Fold::Exists);
        let (turn, mut left) = (parts.fold.turn_cost(), range.size().unwrap_or(0));
        self.visit(parts, range, scope, |machine, _, scope| {
            machine.cost += turn;
            left -= 1;
            if !verdict.settled_by(machine.test(&parts.body, scope)) {
                return CONTINUE;
            }
            // The server learns that it is done only as it starts the next turn.
            machine.cost += if left > 0 { turn - 1 } else { 0 };
            Ok(ControlFlow::Break(()))
        })?;
        verdict.outcome
    }

    fn count(&mut self, parts: &'a Loop<Op>, scope: Scope<'_, 'a>) -> Result<'a, u64> {
        let range = self.range(parts, scope)?;
        let mut count = 0;
        self.visit(parts, range, scope, |machine, _, scope| {
            let hit = u64::from(machine.test(&parts.body, scope)?);
            machine.cost += hit * parts.fold.turn_cost();
            count += hit;
            CONTINUE
        })?;
        Ok(count)
    }

    fn gather(
        &mut self,
        parts: &'a Loop<Op>,
        range: Value<'a>,
        scope: Scope<'_, 'a>,
    ) -> Result<'a, &'a [Value<'a>]> {
        let turn =
            parts.fold.turn_cost() - if is_constant(&parts.body) { cost::NEW_LIST } else { 0 };
        let mut items = self.arena.vec(0)?;
        self.visit(parts, range, scope, |machine, _, scope| {
            machine.cost += turn;
            items.push(machine.value(&parts.body, scope)?);
            CONTINUE
        })?;
        Ok(items.into_bump_slice())
    }

    fn gather_map(&mut self, parts: &'a Loop<Op>, scope: Scope<'_, 'a>) -> Result<'a> {
        let range = self.range(parts, scope)?;
        let mut pairs = Vec::new();
        self.visit(parts, range, scope, |machine, key, scope| {
            machine.cost += parts.fold.turn_cost();
            let value = machine.value(&parts.body, scope)?;
            if parts.fold == Fold::MapValues {
                pairs.push((key, value));
                return CONTINUE;
            }
            for (key, value) in value.map(machine.arena)?.iter() {
                machine.arena.reserve::<(Value<'_>, Value<'_>)>(pairs.len())?;
                pairs.push((key, value?));
            }
            CONTINUE
        })?;
        let map = self.arena.map(&pairs)?;
        if map.size() != Some(pairs.len()) {
            return Err(&EvalError::Refused("`transformMapEntry` gives one key twice"));
        }
        Ok(map)
    }

    /// Calls `turn` for each entry that passes the filter, with its index or key and its variables.
    #[inline]
    fn visit(
        &mut self,
        parts: &'a Loop<Op>,
        range: Value<'a>,
        outer: Scope<'_, 'a>,
        mut turn: impl FnMut(&mut Self, Value<'a>, Scope<'_, 'a>) -> Flow<'a>,
    ) -> Result<'a, ()> {
        let arena = self.arena;
        let mut enter = |key: Value<'a>, value: Result<'a>, lone: Result<'a>| {
            self.spend(0)?;
            // A turn that fails its filter can be free.
            arena.visit(1)?;
            let first = Binding { value: if parts.binds_pair { Ok(key) } else { lone }, outer };
            let second = Binding { value, outer: Some(&first) };
            let scope = Some(if parts.binds_pair { &second } else { &first });
            match &parts.filter {
                Some(filter) if !self.test(filter, scope)? => CONTINUE,
                _ => turn(self, key, scope),
            }
        };
        let stops = |flow: &Flow<'a>| !matches!(flow, Ok(ControlFlow::Continue(())));
        let stop = match range.list(arena) {
            Ok(list) => {
                list.iter().zip(0..).map(|(item, at)| enter(Value::Int(at), item, item)).find(stops)
            }
            Err(_) => {
                range.map(arena)?.iter().map(|(key, value)| enter(key, value, Ok(key))).find(stops)
            }
        };
        stop.transpose().map(|_| ())
    }
}
