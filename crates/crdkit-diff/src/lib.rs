//! Whether one set of CRDs can replace another.
//!
//! Each change is [breaking, undecided or safe](Class). Where it can, a breaking one comes with a
//! [`Witness`]: a small request that the old CRD accepts and the new one refuses or stores
//! differently, found by search and confirmed by `crdkit-admission`. There is no I/O here.
//!
//! ```
//! use crdkit_diff::{Class, Comparison};
//! use crdkit_tree::value;
//!
//! let crd = |maximum: i64| {
//!     let size = value!({"type": "integer", "maximum": maximum});
//!     let schema = value!({"openAPIV3Schema": {"type": "object", "properties": {"size": size}}});
//!     value!({
//!         "apiVersion": "apiextensions.k8s.io/v1",
//!         "kind": "CustomResourceDefinition",
//!         "metadata": {"name": "widgets.example.com"},
//!         "spec": {
//!             "group": "example.com",
//!             "names": {"kind": "Widget", "plural": "widgets"},
//!             "scope": "Cluster",
//!             "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
//!         },
//!     })
//! };
//! let report = Comparison::new([crd(10)], [crd(5)], Default::default())?.report();
//! assert_eq!(report.changes[0].class, Class::Breaking);
//! assert_eq!(report.changes[0].witness.as_ref().unwrap().request.object["size"], 6.into());
//! # Ok::<(), crdkit_diff::DiffError>(())
//! ```

mod comparison;
mod crd;
mod definition;
mod language;
mod objects;
mod render;
mod report;
mod rule;
mod schema;
mod witness;

pub use comparison::{Comparison, DiffError, is_crd};
pub use objects::ObjectCheck;
pub use report::{AffectedObject, Change, Class, Harm, Report, Request, StoredObjects, Witness};
