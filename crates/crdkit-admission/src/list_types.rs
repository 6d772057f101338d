//! `x-kubernetes-list-type`: a set's items differ, and so do the keys of a map list's.

use std::hash::Hash;

use crdkit_tree::{Path, Value};
use foldhash::HashMap;

use crate::schema::ListType;
use crate::{Cause, Schema, Verdict, wording};

/// One repeat anywhere in the stored object turns the check off for its updates.
pub(crate) fn check(
    schema: &Schema,
    object: &Value,
    previous: Option<&Value>,
    verdict: &mut Verdict,
) {
    let found = repeats(schema, object, &Path::Root);
    if !found.is_accepted()
        && previous.is_none_or(|previous| repeats(schema, previous, &Path::Root).is_accepted())
    {
        verdict.violations.extend(found.violations);
    }
}

/// The repeated items in `value` and below it.
pub(crate) fn repeats(schema: &Schema, value: &Value, path: &Path<'_>) -> Verdict {
    let mut verdict = Verdict::default();
    schema.walk(value, path, |within| within.list_types, &mut |schema, value, path| {
        let items = value.items();
        let mut refuse =
            |index, message| verdict.refuse(&path.index(index), Cause::Duplicate, message);
        match &schema.list_type {
            ListType::Atomic => {}
            ListType::Set => find_repeats(
                items,
                |item| item,
                |index, first| refuse(index, format!("repeats item {first}")),
            ),
            ListType::Map(keys) => {
                if let Some(index) =
                    items.iter().position(|item| !matches!(item, Value::Map(_) | Value::Null))
                {
                    let message = wording::wrong_type("an object", &items[index]);
                    return verdict.refuse(&path.index(index), Cause::WrongType, message);
                }
                find_repeats(
                    items,
                    |item| keys.iter().map(|key| item.get(key)).collect::<Vec<_>>(),
                    |index, first| {
                        refuse(
                            index,
                            format!("has the same {} as item {first}", keys.join(" and ")),
                        )
                    },
                );
            }
        }
    });
    verdict
}

fn find_repeats<'a, K: Hash + Eq>(
    items: &'a [Value],
    key: impl Fn(&'a Value) -> K,
    mut found: impl FnMut(usize, usize),
) {
    if items.len() < 2 {
        return;
    }
    let mut firsts = HashMap::with_capacity_and_hasher(items.len(), Default::default());
    for (index, item) in items.iter().enumerate() {
        let first = *firsts.entry(key(item)).or_insert(index);
        if first != index {
            found(index, first);
        }
    }
}
