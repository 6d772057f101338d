//! The example controller at work.

use dynamo_snapshot_api::v1alpha1::{Conditions, Snapshot, SnapshotContent, SnapshotSpec};
use kube::Api;
use kube::api::{ListParams, Patch, PatchParams, PostParams};
use serde_json::json;
use yardmaster_api::v1alpha1::DispatchFinding;

use crate::cluster::{self, eventually};

const NAMESPACE: &str = "controller";

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn it_binds_snapshots_and_survives_one_that_does_not_decode() {
    let snapshots: Api<Snapshot> = cluster::namespace(NAMESPACE).await;
    for (name, checkpoint) in [("good", "ckpt-1"), ("escaping", ".."), ("unreadable", "ckpt-2")] {
        let snapshot = Snapshot::new(name, SnapshotSpec::new(checkpoint, "worker-0"));
        snapshots.create(&PostParams::default(), &snapshot).await.unwrap();
    }
    let end_of_time = Patch::Merge(json!({"status": {"conditions": [{
        "type": "Ready", "status": "False", "reason": "Never", "message": "",
        "lastTransitionTime": "9999-12-31T23:59:59Z",
    }]}}));
    let reply = snapshots.patch_status("unreadable", &PatchParams::default(), &end_of_time).await;
    assert!(matches!(reply, Err(kube::Error::SerdeError(_))), "{reply:?}");
    assert!(
        snapshots.list(&ListParams::default()).await.is_err(),
        "an unguarded watch would stall"
    );

    let client = cluster::client().await;
    tokio::spawn(snapshot_controller::run(client.clone(), NAMESPACE));

    let good =
        eventually(async || snapshots.get("good").await.ok().filter(Snapshot::is_ready)).await;
    let contents: Api<SnapshotContent> = Api::all(client.clone());
    let content = contents.get(good.bound_content_name().unwrap()).await.unwrap();
    assert!(good.is_bound_to(&content));
    assert_eq!(content.handle().unwrap().checkpoint_id(), "ckpt-1");

    eventually(async || snapshots.get("escaping").await.ok().filter(Snapshot::is_failed)).await;

    let findings: Api<DispatchFinding> = Api::namespaced(client, NAMESPACE);
    let sighted = async || {
        findings
            .list(&ListParams::default())
            .await
            .ok()?
            .items
            .pop()
            .filter(|it| it.status.is_some())
    };
    assert_eq!(eventually(sighted).await.spec.subject.name, "unreadable");
}
