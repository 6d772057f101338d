use std::cell::Cell;

use bumpalo::Bump;
use bumpalo::collections::{String as BumpString, Vec as BumpVec};

use super::{Entry, Key, Result, Value};
use crate::EvalError;

/// The memory that one evaluation may take.
const MAX_BYTES: usize = 256 << 20;
/// The items and entries that one evaluation may visit within comparisons and functions.
const MAX_VISITS: usize = 50_000_000;

/// Holds what an evaluation builds, and is emptied for the next.
///
/// It also bounds the work that the server's cost model overlooks, where one cheap call builds or
/// walks something vast.
#[derive(Debug, Default)]
pub(crate) struct Arena {
    memory: Bump,
    visits: Cell<usize>,
}

impl Arena {
    #[inline]
    pub fn clear(&mut self) {
        if self.memory.allocated_bytes() > 0 {
            self.memory.reset();
        }
        self.visits.set(0);
    }

    /// Fails unless there is room for `count` more of `T`.
    pub fn reserve<T>(&self, count: usize) -> Result<'static, ()> {
        let bytes = count.saturating_mul(size_of::<T>());
        if bytes.saturating_add(self.memory.allocated_bytes()) > MAX_BYTES {
            return Err(&EvalError::Aborted("it builds more than 256 MiB of values"));
        }
        Ok(())
    }

    /// Counts `count` steps of a walk through nested values.
    pub fn visit(&self, count: usize) -> Result<'static, ()> {
        self.visits.set(self.visits.get().saturating_add(count));
        if self.visits.get() > MAX_VISITS {
            return Err(&EvalError::Aborted("it visits more than 50 million nested values"));
        }
        Ok(())
    }

    pub fn keep<T: Copy>(&self, value: T) -> &T {
        self.memory.alloc(value)
    }

    pub fn str(&self, text: &str) -> Result<'_, &str> {
        self.reserve::<u8>(text.len())?;
        Ok(self.memory.alloc_str(text))
    }

    pub fn text(&self, text: impl AsRef<str>) -> Result<'_> {
        self.str(text.as_ref()).map(Value::String)
    }

    pub fn joined(&self, left: &str, right: &str) -> Result<'_> {
        self.reserve::<u8>(left.len() + right.len())?;
        let mut text = BumpString::with_capacity_in(left.len() + right.len(), &self.memory);
        text.extend([left, right]);
        Ok(Value::String(text.into_bump_str()))
    }

    pub fn bytes(&self, bytes: &[u8]) -> Result<'_> {
        self.reserve::<u8>(bytes.len())?;
        Ok(Value::Bytes(self.memory.alloc_slice_copy(bytes)))
    }

    pub fn optional<'a>(&'a self, content: Option<Value<'a>>) -> Value<'a> {
        Value::Optional(content.map(|value| self.keep(value)))
    }

    /// An empty vector in the arena, to be filled with about `count` of `T`.
    pub fn vec<T>(&self, count: usize) -> Result<'_, BumpVec<'_, T>> {
        self.reserve::<T>(count)?;
        Ok(BumpVec::with_capacity_in(count, &self.memory))
    }

    /// The items, or the first error among them.
    pub fn collect<'a, T>(
        &'a self,
        items: impl IntoIterator<Item = Result<'a, T>>,
    ) -> Result<'a, &'a mut [T]> {
        let items = items.into_iter();
        let mut collected = self.vec(items.size_hint().0)?;
        for item in items {
            collected.push(item?);
        }
        Ok(collected.into_bump_slice_mut())
    }

    pub fn list<'a>(&'a self, items: impl IntoIterator<Item = Result<'a>>) -> Result<'a> {
        self.collect(items).map(|items| Value::List(items))
    }

    pub fn texts<'a>(&'a self, texts: impl IntoIterator<Item = &'a str>) -> Result<'a> {
        self.list(texts.into_iter().map(|text| Ok(text.into())))
    }

    /// A map of keys and values. Of entries with the same key, the last stays.
    pub fn map<'a>(&'a self, pairs: &[(Value<'a>, Value<'a>)]) -> Result<'a> {
        let mut entries = self.vec(pairs.len())?;
        for &(key, value) in pairs.iter().rev() {
            entries.push(Entry { order: Key::of(key).ok_or(&EvalError::WrongType)?, key, value });
        }
        entries.sort_by_key(|entry| entry.order);
        entries.dedup_by_key(|entry| entry.order);
        Ok(Value::Map(entries.into_bump_slice()))
    }
}
