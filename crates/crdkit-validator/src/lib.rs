//! Gives kube-apiserver's verdict on manifests, offline and in parallel.
//!
//! ```
//! use crdkit_validator::{Options, Reason, Status, Validator};
//!
//! let validator = Validator::new(Options::default())?;
//! let results = validator.validate_bytes("web.yaml", b"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndate: {}");
//! assert_eq!(results[0].status, Status::Invalid(Reason::SchemaViolation));
//! assert_eq!(results[0].problems[0].path, "/date");
//! assert_eq!(results[0].problems[0].message, r#"unknown field; did you mean "data"?"#);
//! # Ok::<(), crdkit_validator::SetupError>(())
//! ```
//!
//! An invalid manifest is a result, not an error. Nothing here prints, and nothing touches the
//! network unless [`Options::schema_locations`] names a URL.

mod error;
mod foreign;
mod identify;
mod input;
mod judge;
mod lists;
mod lookup;
mod mishaps;
mod objects;
mod options;
mod patterns;
mod pool;
mod previous;
mod problems;
mod result;
mod validator;

pub use crdkit_formats::KubernetesVersion;
pub use crdkit_locations::FetchOptions;
pub use crdkit_reader::Position;
pub use error::{ReadError, SetupError};
pub use input::Source;
pub use objects::{Object, read_objects};
pub use options::{Options, Subresource};
pub use patterns::{FieldPattern, KindPattern, PatternError};
pub use pool::{Event, Events};
pub use result::{DocumentResult, Identity, Problem, Reason, Status};
pub use validator::Validator;
