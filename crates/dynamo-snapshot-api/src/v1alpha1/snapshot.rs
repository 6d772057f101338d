use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{condition_list, immutable_spec};

/// The checkpoint to take. It cannot change once the Snapshot exists.
#[derive(CustomResource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "nvidia.com",
    version = "v1alpha1",
    kind = "Snapshot",
    plural = "snapshots",
    shortname = "snap",
    namespaced,
    status = "SnapshotStatus",
    derive = "PartialEq",
    doc = "Snapshot asks for a checkpoint of a running pod. A SnapshotContent records the result.",
    validation = immutable_spec(),
    printcolumn(name = "CheckpointID", type_ = "string", json_path = ".spec.checkpointID"),
    printcolumn(name = "Content", type_ = "string", json_path = ".status.boundSnapshotContentName"),
    printcolumn(name = "Ready", type_ = "string", json_path = ".status.conditions[?(@.type=='Ready')].status"),
    printcolumn(name = "Age", type_ = "date", json_path = ".metadata.creationTimestamp")
)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotSpec {
    /// Identity of the artifact, and the name of its folder on the volume.
    #[serde(rename = "checkpointID")]
    #[schemars(length(min = 1, max = 253))]
    pub checkpoint_id: String,

    /// What to capture. The node agent reads the target container and the storage path from the pod.
    pub source: SnapshotSource,
}

/// What a Snapshot captures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotSource {
    /// The pod to capture, in the Snapshot's namespace.
    pub pod_ref: PodReference,
}

/// A reference to a pod in the same namespace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PodReference {
    /// Name of the pod.
    #[schemars(length(min = 1))]
    pub name: String,

    /// UID of the pod, which pins one incarnation of it. If absent, any pod of that name will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub uid: Option<String>,
}

/// How far the checkpoint has come. Set by the controller.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotStatus {
    /// Name of the SnapshotContent that holds the result. Absent until the controller binds one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub bound_snapshot_content_name: Option<String>,

    /// The latest observations of the checkpoint, of the types `Ready` and `Failed`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "condition_list::deserialize")]
    #[schemars(schema_with = "condition_list::schema")]
    pub conditions: Vec<Condition>,
}

impl SnapshotSpec {
    /// Asks for the checkpoint `checkpoint_id` of whichever pod is named `pod_name`.
    pub fn new(checkpoint_id: impl Into<String>, pod_name: impl Into<String>) -> Self {
        Self {
            checkpoint_id: checkpoint_id.into(),
            source: SnapshotSource { pod_ref: PodReference { name: pod_name.into(), uid: None } },
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn nulls_from_go_and_fields_from_a_newer_crd_decode() {
        let snapshot: Snapshot = serde_json::from_value(json!({
            "metadata": {"name": "warm", "creationTimestamp": null},
            "spec": {"checkpointID": "c", "source": {"podRef": {"name": "p"}, "newer": true}},
            "status": {"conditions": null},
        }))
        .unwrap();
        let written = json!(snapshot);
        assert_eq!(
            written["spec"],
            json!({"checkpointID": "c", "source": {"podRef": {"name": "p"}}})
        );
        assert_eq!(written["status"], json!({}));
    }
}
