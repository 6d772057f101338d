//! Version `v1alpha1`.

// Doc comments on the wire types become the text of `kubectl explain`, so they use wire names.
// `schemars(with)` keeps `nullable` off an optional field: the server then drops a null, as it does
// for the Go definition of this API, instead of storing it.

#![expect(clippy::duplicated_attributes, reason = "printer columns may share a type")]

mod finding;
mod labels;
mod severity;
mod subject;

pub use finding::{DispatchFinding, DispatchFindingSpec, DispatchFindingStatus};
pub use labels::{CATEGORY_LABEL, InvalidLabelValue, SUBJECT_LABEL};
pub use severity::Severity;
pub use subject::Subject;

/// The namespace that findings live in unless a controller is told otherwise.
pub const DEFAULT_NAMESPACE: &str = "yardmaster-system";

/// The known values of `spec.category`. Any other string is legal too.
pub mod category {
    /// Findings about the scheduling of pods.
    pub const SCHEDULING: &str = "scheduling";
    /// Findings about the resource requests of workloads.
    pub const REQUESTS: &str = "requests";
    /// Findings about capacity.
    pub const TRACKS: &str = "tracks";
    /// All of the above.
    pub const KNOWN: [&str; 3] = [SCHEDULING, REQUESTS, TRACKS];
}
