//! The few words that every kind's rules are written in.
//!
//! An [`At`] is a place in a decoded object. A check passes over an absent place and returns the
//! place again, so that a field's rules make one line:
//!
//! ```text
//! port.required("containerPort").within(PORTS);
//! port.filled("protocol").one_of(PROTOCOLS);
//! ```
//!
//! Go cannot tell `""` or `0` from an absent field unless the field is a pointer, and fills in its
//! default for both. So [`At::at`] reads a pointer field, and [`At::filled`] any other.

mod checks;
mod forms;
mod place;
mod seen;
mod unchanged;

pub use crdkit_admission::Cause;
pub use crdkit_formats::NameFormat::*;
pub use crdkit_tree::Value;
pub use forms::*;
pub use place::{At, Request, amount, is_zero, text_or};
pub use seen::Seen;

pub(crate) use crate::gates;
