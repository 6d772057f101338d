//! The declared fields of an object, which every stage looks up by name.

use indexmap::{Equivalent, IndexMap};

/// An object's declared fields by name, in the order of declaration.
pub type Fields<T> = IndexMap<String, T, foldhash::fast::RandomState>;

/// Finds what a `&str` would in [`Fields`], by a quicker comparison.
#[derive(Hash)]
pub(crate) struct Name<'a>(pub &'a str);

impl Equivalent<String> for Name<'_> {
    #[inline]
    fn equivalent(&self, declared: &String) -> bool {
        crdkit_tree::is_same_text(self.0, declared)
    }
}
