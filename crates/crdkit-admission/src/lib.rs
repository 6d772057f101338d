//! What kube-apiserver does to one object: prune, default, validate and ratchet.
//!
//! A [`Definition`] is a CRD. Each of its versions is a [`Resource`], whose [`admit`](Resource::admit)
//! shows the order of the stages. There is no I/O here, and no thread is started.
//!
//! ```
//! use crdkit_admission::{Definition, Operation, Settings};
//! use crdkit_tree::value;
//!
//! let schema = value!({"type": "object", "properties": {"size": {"type": "integer", "minimum": 1}}});
//! let crd = value!({"spec": {
//!     "group": "example.com",
//!     "names": {"kind": "Widget"},
//!     "scope": "Namespaced",
//!     "versions": [{"name": "v1", "served": true, "schema": {"openAPIV3Schema": schema}}],
//! }});
//! let definition = Definition::new(crd, Settings::default())?;
//! let mut widget = value!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}, "size": 0});
//! let verdict = definition.resource("v1")?.admit(&mut widget, Operation::Create);
//! assert_eq!(verdict.violations[0].path, "/size");
//! # Ok::<(), crdkit_admission::DefinitionError>(())
//! ```

pub mod decoding;
pub mod metadata;
pub mod schema;
pub mod wording;

mod correlation;
mod crd_check;
mod defaulting;
mod definition;
mod embedded;
mod field_path;
mod fields;
mod keywords;
mod list_types;
mod open_resource;
mod pruning;
mod resource;
mod rules;
mod scale;
mod verdict;

pub use crd_check::check_crd;
pub use definition::{Definition, DefinitionError};
pub use fields::Fields;
pub use open_resource::OpenResource;
pub use resource::{Operation, Resource};
pub use schema::{Schema, SchemaError, Settings};
pub use verdict::{Cause, Verdict, Violation};
