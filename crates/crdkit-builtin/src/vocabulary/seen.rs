use std::hash::Hash;

/// Most lists in a manifest are this short.
const FEW: usize = 12;

/// A set that allocates nothing while it is small, and stays linear when it is not.
#[derive(Default)]
pub struct Seen<K> {
    few: [K; FEW],
    count: usize,
    rest: Option<foldhash::HashSet<K>>,
}

impl<K: Copy + Eq + Hash> Seen<K> {
    /// Adds `key`, and says whether it is new.
    pub fn insert(&mut self, key: K) -> bool {
        if self.contains(&key) {
            return false;
        }
        match self.few.get_mut(self.count) {
            Some(slot) => (*slot, self.count) = (key, self.count + 1),
            None => _ = self.rest.get_or_insert_default().insert(key),
        }
        true
    }

    pub fn contains(&self, key: &K) -> bool {
        self.few[..self.count].contains(key)
            || self.rest.as_ref().is_some_and(|it| it.contains(key))
    }

    /// The earliest keys, for suggestions.
    pub fn first_few(&self) -> impl Iterator<Item = K> {
        self.few[..self.count].iter().copied()
    }
}

impl<K: Copy + Default + Eq + Hash> FromIterator<K> for Seen<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        let mut seen = Self::default();
        keys.into_iter().for_each(|key| _ = seen.insert(key));
        seen
    }
}

#[test]
fn repeats_are_found_before_and_after_the_spill() {
    let mut seen: Seen<usize> = (1..FEW * 2).collect();
    assert!((1..FEW * 2).all(|key| !seen.insert(key)));
    assert!(seen.insert(0) && seen.contains(&0));
}
