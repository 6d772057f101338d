use std::borrow::Cow;
use std::fmt::{self, Write};

/// A place in a tree, kept on the stack of a walk so that it costs nothing until it is printed.
///
/// It prints as a JSON Pointer.
///
/// ```
/// use crdkit_tree::Path;
///
/// assert_eq!(Path::Root.key("ports").index(0).key("a/b").to_string(), "/ports/0/a~1b");
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Path<'a> {
    /// The whole document.
    Root,
    /// A field of an object.
    Key(&'a Path<'a>, &'a str),
    /// An item of a list.
    Index(&'a Path<'a>, usize),
}

impl Path<'_> {
    /// The path of the field `key` below this one.
    #[inline]
    pub fn key<'a>(&'a self, key: &'a str) -> Path<'a> {
        Path::Key(self, key)
    }

    /// The path of item `index` below this one.
    #[inline]
    pub fn index(&self, index: usize) -> Path<'_> {
        Path::Index(self, index)
    }

    /// Whether this is the key that the JSON Pointer names. That key must need no escaping.
    #[inline]
    pub fn is_at(&self, pointer: &str) -> bool {
        matches!(self, Self::Key(_, key) if pointer.ends_with(key)) && pointer == self.to_string()
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Index(parent, index) => write!(formatter, "{parent}/{index}"),
            Self::Key(parent, key) => {
                write!(formatter, "{parent}/")?;
                key.chars().try_for_each(|character| match character {
                    '~' => formatter.write_str("~0"),
                    '/' => formatter.write_str("~1"),
                    other => formatter.write_char(other),
                })
            }
        }
    }
}

/// The unescaped steps of a JSON Pointer.
pub fn pointer_steps(pointer: &str) -> impl Iterator<Item = Cow<'_, str>> {
    pointer.split('/').skip(1).map(|step| {
        if step.contains('~') {
            step.replace("~1", "/").replace("~0", "~").into()
        } else {
            step.into()
        }
    })
}
