//! The small text formats of Kubernetes, read as kube-apiserver reads them.
//!
//! Schemas, CEL functions and the rules of built-in kinds all meet names, times and addresses. Each
//! is defined here once, with the leniencies of the Go code that the server uses for it.

pub mod bytes;
pub mod duration;
pub mod net;
pub mod printable;
pub mod time;
pub mod url;

mod email;
mod name;
mod pattern;
mod quantity;
mod string_format;
mod version;

pub use name::NameFormat;
pub use pattern::{Pattern, PatternError};
pub use quantity::{Quantity, QuantityError};
pub use string_format::StringFormat;
pub use version::{KubernetesVersion, VersionError};
