//! The `yardmaster.dev` API: findings about scheduling, capacity and workload configuration.
//!
//! ```
//! use k8s_openapi::jiff::Timestamp;
//! use yardmaster_api::v1alpha1::{DispatchFinding, DispatchFindingSpec, Severity, Subject, category};
//! # let mut deployment = k8s_openapi::api::apps::v1::Deployment::default();
//! # deployment.metadata.name = Some("web".into());
//!
//! let subject = Subject::of(&deployment).ok_or("the Deployment has no name")?;
//! let spec = DispatchFindingSpec::new(Severity::Warning, category::REQUESTS, subject, "No CPU request");
//! let mut finding = DispatchFinding::new("web-requests", spec);
//! finding.metadata.labels = Some(finding.standard_labels()?);
//! finding.record_sighting(Timestamp::now());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate holds types only, and leaves it to the application to choose a Kubernetes version by
//! a feature of `k8s-openapi`.

pub mod v1alpha1;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube_core::CustomResourceExt;

/// The API group.
pub const GROUP: &str = "yardmaster.dev";

/// The definitions that a cluster needs in order to serve this API.
pub fn crds() -> Vec<CustomResourceDefinition> {
    vec![v1alpha1::DispatchFinding::crd()]
}
