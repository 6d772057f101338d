use crate::Value;
use crate::text::{compare, is_same_text};

/// Up to this many entries, comparing for equality in turn beats a binary search.
const SCAN_LIMIT: usize = 12;

/// An object: each key once, in byte order, which is also the order that the server writes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Map(Vec<(String, Value)>);

impl Map {
    /// An empty object.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Builds an object from entries in any order.
    ///
    /// Of entries with the same key the first stays, and `on_duplicate` gets that key once.
    pub fn from_entries(
        mut entries: Vec<(String, Value)>,
        mut on_duplicate: impl FnMut(&str),
    ) -> Self {
        entries.sort_by(|(left, _), (right, _)| compare(left, right));
        let mut is_reported = false;
        entries.dedup_by(|(later, _), (earlier, _)| {
            let duplicate = is_same_text(later, earlier);
            if duplicate && !is_reported {
                on_duplicate(later);
            }
            is_reported = duplicate;
            duplicate
        });
        Self(entries)
    }

    /// The number of entries.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no entries.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value under `key`.
    #[inline]
    pub fn get(&self, key: &str) -> Option<&Value> {
        Some(&self.0.get(self.position(key)?)?.1)
    }

    /// The value under `key`, for changing.
    #[inline]
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        let position = self.position(key)?;
        Some(&mut self.0.get_mut(position)?.1)
    }

    /// Whether there is an entry for `key`.
    #[inline]
    pub fn contains_key(&self, key: &str) -> bool {
        self.position(key).is_some()
    }

    /// Sets `key`, and returns the value that it had. To add many entries, collect them instead.
    pub fn insert(&mut self, key: impl Into<String>, value: impl Into<Value>) -> Option<Value> {
        let (key, value) = (key.into(), value.into());
        match self.search(&key) {
            Ok(position) => Some(std::mem::replace(&mut self.0[position].1, value)),
            Err(position) => {
                self.0.insert(position, (key, value));
                None
            }
        }
    }

    /// Takes `key` out, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<Value> {
        Some(self.0.remove(self.position(key)?).1)
    }

    /// Keeps the entries for which `keep` says so. It may change their values.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &mut Value) -> bool) {
        self.0.retain_mut(|(key, value)| keep(key, value));
    }

    /// The entries, in key order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> + Clone {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    /// The entries, in key order, with their values for changing.
    #[inline]
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = (&str, &mut Value)> {
        self.0.iter_mut().map(|(key, value)| (key.as_str(), value))
    }

    /// The entries as they are held, in key order.
    #[inline]
    pub fn as_slice(&self) -> &[(String, Value)] {
        &self.0
    }

    /// The keys, in order.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.iter().map(|(key, _)| key)
    }

    #[inline]
    fn position(&self, key: &str) -> Option<usize> {
        if self.0.len() <= SCAN_LIMIT {
            self.0.iter().position(|(own, _)| is_same_text(own, key))
        } else {
            self.search(key).ok()
        }
    }

    #[inline(never)]
    fn search(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(own, _)| compare(own, key))
    }
}

/// Of entries with the same key, the first stays.
impl<K: Into<String>, V: Into<Value>> FromIterator<(K, V)> for Map {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self::from_entries(
            entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect(),
            |_| {},
        )
    }
}

impl IntoIterator for Map {
    type Item = (String, Value);
    type IntoIter = std::vec::IntoIter<(String, Value)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_equal_keys_stays_and_the_key_is_reported_once() {
        let entries = [("b", 1), ("a", 2), ("b", 3), ("b", 4)]
            .map(|(key, number)| (key.to_owned(), Value::Int(number)));
        let mut duplicates = Vec::new();
        let map = Map::from_entries(entries.into(), |key| duplicates.push(key.to_owned()));
        assert_eq!(Value::Map(map).to_string(), r#"{"a":2,"b":1}"#);
        assert_eq!(duplicates, ["b"]);
    }

    #[test]
    fn keys_are_found_in_small_and_large_maps() {
        for size in [3, 300] {
            let mut map: Map = (0..size).map(|number| (format!("key{number}"), number)).collect();
            assert_eq!(map.insert("key1", true), Some(Value::Int(1)));
            assert_eq!(map.insert("", true), None);
            assert_eq!(map.remove("key2"), Some(Value::Int(2)));
            assert_eq!(map.get("key2"), None);
            assert!(map.keys().is_sorted());
        }
    }
}
