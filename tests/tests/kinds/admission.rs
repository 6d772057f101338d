//! `Kind::crd()` and the committed manifest give each case the verdict of the real server.

use crdkit_testing::{Admission, KubernetesVersion};
use crdkit_tests::cases::{self, Request};
use crdkit_tests::{example, read_yaml};
use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotContent};
use kube::CustomResourceExt;
use serde::de::DeserializeOwned;
use serde_json::Value;
use yardmaster_api::v1alpha1::DispatchFinding;

fn run_cases<K: CustomResourceExt + DeserializeOwned>() {
    let resource = K::api_resource();
    let manifest =
        read_yaml(&format!("generated/crds/{}_{}.yaml", resource.group, resource.plural));
    let example: Value = example(&resource.kind);
    for crd in [K::crd(), manifest] {
        let server: Admission = Admission::from_crd(&crd, KubernetesVersion::V1_34).unwrap();
        let stored = server.create(&example).unwrap();
        for case in cases::of(&resource.kind) {
            let outcome = match case.request {
                Request::Create => server.create(&case.edit(&example)),
                Request::Update => server.update(&stored, &case.edit(&stored)),
                Request::Status => server.update_status(&stored, &case.edit(&stored)),
            };
            if let Ok(object) = &outcome {
                K::deserialize(object).unwrap_or_else(|error| panic!("{}: {error}", case.name));
            }
            case.check(&outcome.map_err(|error| {
                error.violations().iter().map(|it| (it.path.clone(), it.message.clone())).collect()
            }));
        }
    }
}

#[test]
fn dispatch_finding() {
    run_cases::<DispatchFinding>();
}

#[test]
fn snapshot() {
    run_cases::<Snapshot>();
}

#[test]
fn snapshot_content() {
    run_cases::<SnapshotContent>();
}
