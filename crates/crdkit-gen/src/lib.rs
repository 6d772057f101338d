//! Generates everything that ships with a Kubernetes API from its kube-rs types: CRDs, a
//! kustomization, a Helm chart, JSON Schemas, a reference and clone checks.
//!
//! A whole `xtask` is one call:
//!
//! ```no_run
//! # mod widget_api { pub mod v1 {
//! # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
//! # #[kube(group = "example.com", version = "v1", kind = "Widget")]
//! # pub struct WidgetSpec {}
//! # } }
//! use crdkit_gen::{Generator, kinds};
//!
//! fn main() -> std::process::ExitCode {
//!     Generator::new("widget-crds", "0.1.0", kinds![widget_api::v1::Widget]).main()
//! }
//! ```
//!
//! Nothing is written unless kube-apiserver would accept every CRD, and each type can decode what
//! its CRD admits. [`Generator::render`] shows the order of the work.

mod against;
mod check;
#[cfg(feature = "clone-checks")]
mod clone_check;
mod command;
mod crd;
mod error;
mod generator;
mod kind;
mod output;
mod place;
mod probe;
mod render;
mod rewrite;
mod sample;

#[cfg(feature = "clone-checks")]
pub use clone_check::{CloneFault, check_clones};
pub use command::{Args, Report};
pub use crdkit_formats::KubernetesVersion;
pub use error::{Error, Problem};
pub use generator::Generator;
pub use kind::Kind;
pub use output::{Change, Output, Plan};
