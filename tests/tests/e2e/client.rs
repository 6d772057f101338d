//! The types through a typed `kube` client.

use std::pin::pin;

use crdkit_tests::example;
use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotContent, SnapshotSpec};
use futures::TryStreamExt;
use k8s_openapi::jiff::Timestamp;
use kube::api::{ListParams, PostParams, WatchEvent, WatchParams};
use kube::{Api, ResourceExt};
use yardmaster_api::v1alpha1::{CATEGORY_LABEL, DispatchFinding, Severity, category};

use crate::cluster;

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn findings_are_listed_by_label_watched_and_rewritten() {
    let findings: Api<DispatchFinding> = cluster::namespace("findings").await;
    let post = PostParams::default();
    for category in category::KNOWN {
        let mut finding =
            DispatchFinding::new(category, example::<DispatchFinding>("DispatchFinding").spec);
        finding.spec.category = category.into();
        finding.metadata.labels = Some(finding.standard_labels().unwrap());
        findings.create(&post, &finding).await.unwrap();
    }

    let selector = format!("{CATEGORY_LABEL}={}", category::TRACKS);
    let list = findings.list(&ListParams::default().labels(&selector)).await.unwrap();
    let [mut finding] = <[_; 1]>::try_from(list.items).unwrap();
    assert_eq!(finding.name_any(), "tracks");
    let since = list.metadata.resource_version.unwrap();
    let mut events =
        pin!(findings.watch(&WatchParams::default().disable_bookmarks(), &since).await.unwrap());

    finding.record_sighting(Timestamp::UNIX_EPOCH);
    let sighted = findings.replace_status("tracks", &post, &finding).await.unwrap();
    assert_eq!(sighted.status, finding.status);
    let mut finding = sighted.clone();
    finding.spec.severity = Severity::Critical;
    let rewritten = findings.replace("tracks", &post, &finding).await.unwrap();
    assert_eq!(rewritten.spec, finding.spec);

    for expected in [sighted, rewritten] {
        let event = events.try_next().await.unwrap();
        assert!(
            matches!(&event, Some(WatchEvent::Modified(seen)) if *seen == expected),
            "{event:?}"
        );
    }
}

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn neither_spec_of_a_pair_can_change() {
    let snapshots: Api<Snapshot> = cluster::namespace("pairs").await;
    let contents: Api<SnapshotContent> = Api::all(cluster::client().await);
    let post = PostParams::default();
    let snapshot = Snapshot::new("warm", SnapshotSpec::new("ckpt-1", "worker-0"));
    let mut snapshot = snapshots.create(&post, &snapshot).await.unwrap();
    let handle = "pvc://pairs/models/checkpoints/ckpt-1/versions/1".parse().unwrap();
    let content = SnapshotContent::for_snapshot("pairs-warm", &snapshot, &handle).unwrap();
    let mut content = contents.create(&post, &content).await.unwrap();

    snapshot.spec.checkpoint_id = "ckpt-2".into();
    content.spec.snapshot_ref.uid = None;
    for error in [
        snapshots.replace("warm", &post, &snapshot).await.unwrap_err(),
        contents.replace("pairs-warm", &post, &content).await.unwrap_err(),
    ] {
        assert!(error.to_string().contains("spec is immutable"), "{error}");
    }
}
