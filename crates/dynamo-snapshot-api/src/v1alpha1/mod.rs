//! Version `v1alpha1`.

// Doc comments on the wire types become the text of `kubectl explain`, so they use wire names.
// `schemars(with)` keeps `nullable` off an optional field. The server then drops a null instead of
// storing it, so `uid: null` and no `uid` are the same spec to the immutability rule.

mod binding;
mod condition_list;
mod conditions;
mod content;
mod handle;
mod snapshot;

pub use conditions::{ConditionStatus, ConditionType, Conditions};
pub use content::{
    SnapshotContent, SnapshotContentSource, SnapshotContentSpec, SnapshotContentStatus,
    SnapshotReference,
};
pub use handle::{HandlePart, InvalidHandle, SnapshotHandle};
pub use snapshot::{PodReference, Snapshot, SnapshotSource, SnapshotSpec, SnapshotStatus};

use kube_core::Rule;

/// The rule at the root of both kinds. Metadata and status stay writable.
fn immutable_spec() -> Rule {
    Rule::new("!has(oldSelf.spec) || self.spec == oldSelf.spec").message("spec is immutable")
}
