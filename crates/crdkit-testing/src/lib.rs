//! kube-apiserver's verdict on a custom resource, in a unit test with no cluster.
//!
//! ```
//! use crdkit_testing::Admission;
//! use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotSpec};
//!
//! let server = Admission::<Snapshot>::new()?;
//! let stored = server.create(&Snapshot::new("warm", SnapshotSpec::new("ckpt-1", "worker-0")))?;
//!
//! let mut moved = stored.clone();
//! moved.spec.source.pod_ref.name = "worker-1".into();
//! let refusal = server.update(&stored, &moved).unwrap_err();
//! assert_eq!(refusal.violations()[0].message, "spec is immutable");
//! # Ok::<(), crdkit_testing::Error>(())
//! ```

mod admission;
mod error;

pub use admission::Admission;
pub use crdkit_admission::{Cause, Violation};
pub use crdkit_formats::KubernetesVersion;
pub use error::Error;
