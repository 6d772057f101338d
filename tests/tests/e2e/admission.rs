//! The real server gives each case in `tests/cases` its expected outcome.

use crdkit_tests::cases::{self, Request};
use crdkit_tests::example;
use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotContent};
use kube::core::Status;
use kube::core::params::PostParams;
use kube::{CustomResourceExt, Resource};
use serde_json::{Value, json};
use yardmaster_api::v1alpha1::DispatchFinding;

use crate::{cluster, install};

async fn run_cases<K: CustomResourceExt + Resource<DynamicType = ()>>() {
    install::crds();
    let client = cluster::client().await;
    let kind = K::api_resource().kind;
    let mut example: Value = example(&kind);
    let namespace = example["metadata"].get_mut("namespace").map(|namespace| {
        *namespace = json!("default");
        "default"
    });
    let requests = kube::core::Request::new(K::url_path(&(), namespace));
    let body = |object: &Value| object.to_string().into_bytes();

    let mut first = example.clone();
    first["metadata"]["name"] = json!("stored");
    let create = requests.create(&PostParams::default(), body(&first)).unwrap();
    let stored: Value = client.request(create).await.unwrap();

    example["metadata"]["name"] = json!("new");
    let dry_run = PostParams { dry_run: true, ..PostParams::default() };
    for case in cases::of(&kind) {
        let sent =
            body(&case.edit(if case.request == Request::Create { &example } else { &stored }));
        let mut request = match case.request {
            Request::Create => requests.create(&dry_run, sent),
            Request::Update => requests.replace("stored", &dry_run, sent),
            Request::Status => requests.replace_subresource("status", "stored", &dry_run, sent),
        }
        .unwrap();
        *request.uri_mut() = format!("{}&fieldValidation=Strict", request.uri()).parse().unwrap();
        case.check(&client.request(request).await.map_err(|error| match error {
            kube::Error::Api(status) => violations(&status),
            other => panic!("{}: {other}", case.name),
        }));
    }
}

fn violations(status: &Status) -> Vec<(String, String)> {
    let pointer = |field: &str| match field {
        "" | "<nil>" => String::new(),
        _ => format!("/{}", field.replace(['.', '['], "/").replace(']', "")),
    };
    // An unknown field is named only in the message.
    if let Some((_, field)) = status.message.split_once("unknown field ") {
        return vec![(pointer(field.trim_matches('"')), status.message.clone())];
    }
    let causes = status.details.iter().flat_map(|details| &details.causes);
    causes.map(|cause| (pointer(&cause.field), cause.message.clone())).collect()
}

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn dispatch_finding() {
    run_cases::<DispatchFinding>().await;
}

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn snapshot() {
    run_cases::<Snapshot>().await;
}

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn snapshot_content() {
    run_cases::<SnapshotContent>().await;
}
