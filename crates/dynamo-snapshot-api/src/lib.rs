//! The checkpoint API of NVIDIA Dynamo, in the group `nvidia.com`.
//!
//! A [`Snapshot`](v1alpha1::Snapshot) asks for a checkpoint of a running pod, and a
//! [`SnapshotContent`](v1alpha1::SnapshotContent) records the captured artifact. They pair as a
//! PersistentVolumeClaim and a PersistentVolume do.
//!
//! ```
//! use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotContent, SnapshotHandle, SnapshotSpec};
//!
//! let mut snapshot = Snapshot::new("warm", SnapshotSpec::new("ckpt-1", "worker-0"));
//! snapshot.metadata.namespace = Some("inference".into());
//!
//! let handle: SnapshotHandle = "pvc://inference/models/checkpoints/ckpt-1/versions/1".parse()?;
//! let content = SnapshotContent::for_snapshot("warm-content", &snapshot, &handle)
//!     .ok_or("the Snapshot has no name or namespace")?;
//! snapshot.status.get_or_insert_default().bound_snapshot_content_name = content.metadata.name.clone();
//! assert!(snapshot.is_bound_to(&content));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate holds types only, and leaves it to the application to choose a Kubernetes version by
//! a feature of `k8s-openapi`.

pub mod v1alpha1;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube_core::CustomResourceExt;

/// The API group.
pub const GROUP: &str = "nvidia.com";

/// The definitions that a cluster needs in order to serve this API.
pub fn crds() -> Vec<CustomResourceDefinition> {
    vec![v1alpha1::Snapshot::crd(), v1alpha1::SnapshotContent::crd()]
}
