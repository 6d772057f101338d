//! A controller as a user of the API crates would write it.
//!
//! It binds each Snapshot in a namespace to a new SnapshotContent and marks it Ready. It captures
//! nothing, so run it only on a test cluster.

use std::sync::Arc;
use std::time::Duration;

use dynamo_snapshot_api::v1alpha1::{
    ConditionStatus, ConditionType, Conditions, Snapshot, SnapshotContent, SnapshotHandle,
};
use futures::StreamExt;
use k8s_openapi::jiff::Timestamp;
use kube::api::{Patch, PatchParams, PostParams};
use kube::core::DeserializeGuard;
use kube::runtime::controller::{Action, Controller};
use kube::runtime::watcher;
use kube::{Api, Client, ResourceExt};
use yardmaster_api::v1alpha1::{DispatchFinding, DispatchFindingSpec, Severity, Subject};

/// The server accepts a few times that `Time` cannot hold, such as `9999-12-31T23:59:59Z`, and one
/// such object would fail every list of plain `Snapshot`s. The guard confines the error to it.
type Watched = DeserializeGuard<Snapshot>;

/// Why a reconciliation is to be tried again.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Api(#[from] kube::Error),
    #[error("the server sent a Snapshot with no name, namespace or UID")]
    Anonymous,
}

/// Reconciles the Snapshots in `namespace` until the future is dropped.
pub async fn run(client: Client, namespace: &str) {
    let snapshots = Api::<Watched>::namespaced(client.clone(), namespace);
    Controller::new(snapshots, watcher::Config::default())
        .run(reconcile, |_, _, _| Action::requeue(Duration::from_secs(1)), Arc::new(client))
        .for_each(async |outcome| {
            if let Err(error) = outcome {
                eprintln!("{error:?}");
            }
        })
        .await;
}

async fn reconcile(watched: Arc<Watched>, client: Arc<Client>) -> Result<Action, Error> {
    match &watched.0 {
        Ok(snapshot) if snapshot.is_ready() || snapshot.is_failed() => {}
        Ok(snapshot) => bind(snapshot.clone(), &client).await?,
        Err(invalid) => report(&watched, &invalid.error, &client).await?,
    }
    Ok(Action::await_change())
}

async fn bind(mut snapshot: Snapshot, client: &Client) -> Result<(), Error> {
    let (namespace, uid) = snapshot.namespace().zip(snapshot.uid()).ok_or(Error::Anonymous)?;
    let checkpoint = &snapshot.spec.checkpoint_id;
    let (type_, reason, message) =
        match SnapshotHandle::new(&namespace, "models", "checkpoints", checkpoint, "1") {
            Ok(handle) => {
                let name = format!("snapcontent-{uid}");
                let content = SnapshotContent::for_snapshot(&name, &snapshot, &handle);
                let content = Patch::Apply(content.ok_or(Error::Anonymous)?);
                Api::<SnapshotContent>::all(client.clone())
                    .patch(&name, &apply(), &content)
                    .await?;
                snapshot.status.get_or_insert_default().bound_snapshot_content_name = Some(name);
                (ConditionType::Ready, "Bound", String::new())
            }
            Err(invalid) => (ConditionType::Failed, "InvalidCheckpointID", invalid.to_string()),
        };
    snapshot.set_condition(type_, ConditionStatus::True, reason, &message, Timestamp::now());

    let snapshots = Api::<Snapshot>::namespaced(client.clone(), &namespace);
    snapshots.replace_status(&snapshot.name_any(), &PostParams::default(), &snapshot).await?;
    Ok(())
}

/// Tells an operator about a Snapshot that does not decode, with a finding beside it.
async fn report(watched: &Watched, error: &str, client: &Client) -> Result<(), Error> {
    let (namespace, uid) = watched.namespace().zip(watched.uid()).ok_or(Error::Anonymous)?;
    let subject = Subject::of(watched).ok_or(Error::Anonymous)?;
    let mut spec = DispatchFindingSpec::new(
        Severity::Warning,
        "decoding",
        subject,
        "The Snapshot is unreadable.",
    );
    spec.detail = Some(error.into());
    let name = format!("unreadable-{uid}");
    let mut finding = DispatchFinding::new(&name, spec);
    finding.metadata.labels = finding.standard_labels().ok();

    let findings = Api::<DispatchFinding>::namespaced(client.clone(), &namespace);
    let mut finding = findings.patch(&name, &apply(), &Patch::Apply(finding)).await?;
    finding.record_sighting(Timestamp::now());
    findings.replace_status(&name, &PostParams::default(), &finding).await?;
    Ok(())
}

fn apply() -> PatchParams {
    PatchParams::apply("snapshot-controller")
}
