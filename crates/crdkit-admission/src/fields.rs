//! The declared fields of an object, which every stage looks up by name.

use std::ops::Deref;

use indexmap::IndexMap;

type ByName<T> = IndexMap<String, T, foldhash::fast::RandomState>;

/// Up to this many fields, comparing packed names in turn beats hashing.
const SCAN_LIMIT: usize = 48;

/// An object's declared fields by name, in the order of declaration.
#[derive(Clone, Debug)]
pub struct Fields<T> {
    by_name: ByName<T>,
    packed_names: Box<[u128]>,
}

impl<T> Fields<T> {
    /// The field of this name.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&T> {
        match packed(name).filter(|_| self.len() <= SCAN_LIMIT) {
            Some(name) => Some(&self[self.packed_names.iter().position(|own| *own == name)?]),
            None => self.by_name.get(name),
        }
    }
}

/// A number that no other name has, for one of 4 to 15 bytes: its two ends and its length.
#[inline]
fn packed(name: &str) -> Option<u128> {
    let bytes = name.as_bytes();
    let (head, tail) = match bytes.len() {
        4..8 => (
            u32::from_le_bytes(*bytes.first_chunk()?).into(),
            u32::from_le_bytes(*bytes.last_chunk()?).into(),
        ),
        // The tail's first byte is in the head too, which leaves room for the length.
        8..16 => (
            u64::from_le_bytes(*bytes.first_chunk()?),
            u64::from_le_bytes(*bytes.last_chunk()?) >> 8,
        ),
        _ => return None,
    };
    Some(u128::from(head) << 64 | u128::from(tail << 8 | bytes.len() as u64))
}

impl<T> FromIterator<(String, T)> for Fields<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(fields: I) -> Self {
        let by_name = ByName::from_iter(fields);
        let packed_names = by_name.keys().map(|name| packed(name).unwrap_or_default()).collect();
        Self { by_name, packed_names }
    }
}

impl<T> Default for Fields<T> {
    fn default() -> Self {
        Self { by_name: ByName::default(), packed_names: Box::default() }
    }
}

impl<T> Deref for Fields<T> {
    type Target = ByName<T>;

    fn deref(&self) -> &ByName<T> {
        &self.by_name
    }
}

impl<'a, T> IntoIterator for &'a Fields<T> {
    type Item = (&'a String, &'a T);
    type IntoIter = indexmap::map::Iter<'a, String, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.by_name.iter()
    }
}

#[test]
fn names_that_differ_in_one_place_or_in_length_are_told_apart() {
    for length in 0..20 {
        let altered =
            (0..length).map(|place| ["a".repeat(place), "a".repeat(length - place - 1)].join("b"));
        let names = Vec::from_iter(altered.chain((0..20).map(|length| "a".repeat(length))));
        let fields: Fields<usize> = names.iter().cloned().zip(0..).collect();
        for (position, name) in names.iter().enumerate() {
            assert_eq!(fields.get(name), Some(&position), "{name}");
            assert_eq!(fields.get(&format!("{name}\0")), None, "{name}");
        }
    }
}
