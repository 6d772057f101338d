//! Pairs the values of an update with the stored ones, for ratcheting and for `oldSelf`.

use crdkit_tree::Value;
use foldhash::HashMap;

use crate::Schema;
use crate::schema::ListType;

/// The stored items of a list, found by key. Only the items of a map list can be told apart.
pub(crate) struct OldItems<'a> {
    keys: &'a [String],
    by_key: HashMap<Vec<&'a Value>, &'a Value>,
}

impl<'a> OldItems<'a> {
    /// `None` where no item can have a stored counterpart.
    pub fn new(list: &'a Schema, old: Option<&'a Value>) -> Option<Self> {
        let (ListType::Map(keys), Some(Value::List(items))) = (&list.list_type, old) else {
            return None;
        };
        // In reverse, so that the first of several with one key wins.
        let by_key =
            items.iter().rev().filter_map(|item| Some((key_of(keys, item)?, item))).collect();
        Some(Self { keys, by_key })
    }

    pub fn get(&self, item: &'a Value) -> Option<&'a Value> {
        self.by_key.get(&key_of(self.keys, item)?).copied()
    }
}

fn key_of<'a>(keys: &[String], item: &'a Value) -> Option<Vec<&'a Value>> {
    keys.iter().map(|key| item.get(key).filter(|value| value.is_scalar())).collect()
}

/// Whether the update leaves a value as it is stored, in which case its faults are let through.
///
/// The order of a map list does not count. As in the server's `CachedDeepEqual`, an object with a
/// field that the schema does not describe always counts as changed.
pub(crate) fn is_unchanged(schema: &Schema, new: &Value, old: Option<&Value>) -> bool {
    match (new, old) {
        (Value::Map(fields), Some(Value::Map(old_fields))) => {
            fields.len() == old_fields.len()
                && fields.iter().all(|(name, value)| {
                    schema
                        .field(name)
                        .is_some_and(|field| is_unchanged(field, value, old_fields.get(name)))
                })
        }
        (Value::List(items), Some(Value::List(old_items))) if items.len() == old_items.len() => {
            match (OldItems::new(schema, old), &schema.items) {
                (Some(stored), Some(item_schema)) => {
                    items.iter().all(|item| is_unchanged(item_schema, item, stored.get(item)))
                }
                _ => items == old_items,
            }
        }
        _ => Some(new) == old,
    }
}
