//! The tree that a document is parsed into once, and that every later stage reads.
//!
//! A [`Value`] is JSON as kube-apiserver holds it: a number is an `i64` or an `f64`, and a [`Map`]
//! has each key once, in sorted order. A [`Path`] names a place in a tree while it is walked.
//!
//! ```
//! use crdkit_tree::{Value, value};
//!
//! let object = value!({"spec": {"replicas": 3}});
//! assert_eq!(object["spec"]["replicas"].as_i64(), Some(3));
//! assert_eq!(object["status"]["replicas"], Value::Null);
//! ```

mod convert;
mod map;
mod path;
mod text;
mod value;

pub use map::Map;
pub use path::{Path, pointer_steps};
pub use text::is_same_text;
pub use value::Value;

#[doc(hidden)]
pub use serde_json::json as __json;

/// Builds a [`Value`] from a JSON literal.
#[macro_export]
macro_rules! value {
    ($($json:tt)+) => {
        $crate::Value::from($crate::__json!($($json)+))
    };
}
