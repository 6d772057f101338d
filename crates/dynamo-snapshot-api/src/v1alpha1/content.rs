use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{InvalidHandle, SnapshotHandle, condition_list, immutable_spec};

/// The artifact, and the Snapshot that it answers. It cannot change once the SnapshotContent exists.
#[derive(CustomResource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "nvidia.com",
    version = "v1alpha1",
    kind = "SnapshotContent",
    plural = "snapshotcontents",
    shortname = "snapcontent",
    status = "SnapshotContentStatus",
    derive = "PartialEq",
    doc = "SnapshotContent records the artifact that was captured for a Snapshot.",
    validation = immutable_spec(),
    printcolumn(name = "Snapshot", type_ = "string", json_path = ".spec.snapshotRef.name"),
    printcolumn(name = "Namespace", type_ = "string", json_path = ".spec.snapshotRef.namespace"),
    printcolumn(name = "Ready", type_ = "string", json_path = ".status.conditions[?(@.type=='Ready')].status"),
    printcolumn(name = "Age", type_ = "date", json_path = ".metadata.creationTimestamp")
)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotContentSpec {
    /// The Snapshot that asked for this artifact.
    pub snapshot_ref: SnapshotReference,

    /// Where the artifact is.
    pub source: SnapshotContentSource,
}

/// A reference to a Snapshot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotReference {
    /// Namespace of the Snapshot.
    pub namespace: String,

    /// Name of the Snapshot.
    pub name: String,

    /// UID of the Snapshot, which pins one incarnation of it. If absent, any Snapshot of that name
    /// will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub uid: Option<String>,
}

/// Where an artifact is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotContentSource {
    /// Self-contained location of the artifact. The server does not check its form, which is usually
    /// `pvc://<namespace>/<claim>/<basePath>/<checkpointID>/versions/<version>`.
    #[schemars(length(min = 1))]
    pub snapshot_handle: String,
}

/// The state of the artifact. Set by the controller.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotContentStatus {
    /// Location of the artifact. Absent until the artifact is confirmed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub snapshot_handle: Option<String>,

    /// The latest observations of the artifact, of the types `Ready` and `Failed`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "condition_list::deserialize")]
    #[schemars(schema_with = "condition_list::schema")]
    pub conditions: Vec<Condition>,
}

impl SnapshotContent {
    /// Parses `spec.source.snapshotHandle`.
    ///
    /// The field itself is a string, because the server stores a handle of any form.
    pub fn handle(&self) -> Result<SnapshotHandle, InvalidHandle> {
        self.spec.source.snapshot_handle.parse()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn another_form_of_handle_decodes() {
        let content: SnapshotContent = serde_json::from_value(json!({
            "metadata": {"name": "warm"},
            "spec": {
                "snapshotRef": {"namespace": "inference", "name": "warm"},
                "source": {"snapshotHandle": "s3://bucket/key"},
            },
            "status": {},
        }))
        .unwrap();
        assert_eq!(content.handle(), Err(InvalidHandle::Scheme));
    }
}
