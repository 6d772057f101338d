//! Kubernetes' built-in kinds, with the verdict that kube-apiserver gives on them.
//!
//! A [`Catalog`] holds the kinds of one release. [`Kind::admit`] decodes an object as the server does
//! and applies the kind's own rules, which are code in the server and in no schema. There is no I/O
//! here, and nothing is loaded until a document needs it.
//!
//! ```
//! use crdkit_admission::Operation;
//! use crdkit_builtin::Catalog;
//! use crdkit_formats::KubernetesVersion;
//! use crdkit_tree::value;
//!
//! let catalog = Catalog::new(KubernetesVersion::NEWEST);
//! let mut secret = value!({"metadata": {"name": "db"}, "data": {"password": "not base64"}});
//! let verdict = catalog.get("v1", "Secret").unwrap().admit(&mut secret, Operation::Create);
//! assert_eq!(verdict.violations[0].path, "/data/password");
//! ```

mod absence;
mod catalog;
mod embedded;
mod gates;
mod kind;
mod rules;
mod vocabulary;

pub use catalog::Catalog;
pub use kind::Kind;
