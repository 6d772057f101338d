//! Snapshots of what goes over the wire, so that any change to it shows in review.

use crdkit_tests::example;
use dynamo_snapshot_api::v1alpha1::{
    ConditionStatus, ConditionType, Conditions, Snapshot, SnapshotContent,
};
use k8s_openapi::jiff::Timestamp;
use kube::{CustomResourceExt, ResourceExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use yardmaster_api::v1alpha1::{DEFAULT_NAMESPACE, DispatchFinding};

const NOW: Timestamp = Timestamp::constant(1_767_225_600, 0);

fn sorted(value: impl Serialize) -> String {
    let mut value = json!(value);
    value.sort_all_objects();
    format!("{value:#}")
}

/// A kind's example manifest, which the type must write back as it was.
fn decoded<K: CustomResourceExt + Serialize + DeserializeOwned>() -> K {
    let manifest: Value = example(&K::api_resource().kind);
    let object = K::deserialize(&manifest).unwrap();
    assert_eq!(json!(object), manifest);
    object
}

#[test]
fn crds() {
    let crds = [yardmaster_api::crds(), dynamo_snapshot_api::crds()].concat();
    let groups: Vec<_> = crds.iter().map(|crd| crd.spec.group.as_str()).collect();
    assert_eq!(
        groups,
        [yardmaster_api::GROUP, dynamo_snapshot_api::GROUP, dynamo_snapshot_api::GROUP]
    );
    for crd in crds {
        insta::assert_snapshot!(format!("crd_{}", crd.spec.names.plural), sorted(&crd));
    }
}

#[test]
fn dispatch_finding() {
    let mut finding: DispatchFinding = decoded();
    assert_eq!(finding.namespace().unwrap(), DEFAULT_NAMESPACE);
    assert_eq!(*finding.labels(), finding.standard_labels().unwrap());
    finding.record_sighting(NOW);
    insta::assert_snapshot!(sorted(finding));
}

#[test]
fn a_bound_pair() {
    let (mut snapshot, mut content): (Snapshot, SnapshotContent) = (decoded(), decoded());
    snapshot.metadata.generation = Some(1);
    snapshot.spec.source.pod_ref.uid = Some("5c1f0a52".into());
    snapshot.status.get_or_insert_default().bound_snapshot_content_name = Some(content.name_any());
    snapshot.set_condition(ConditionType::Ready, ConditionStatus::True, "Bound", "", NOW);
    let handle = content.handle().unwrap();
    content.status.get_or_insert_default().snapshot_handle = Some(handle.to_string());
    content.set_condition(ConditionType::Failed, ConditionStatus::False, "Captured", "2 GiB", NOW);

    assert!(snapshot.is_bound_to(&content));
    insta::assert_snapshot!("snapshot", sorted(snapshot));
    insta::assert_snapshot!("snapshot_content", sorted(content));
}
