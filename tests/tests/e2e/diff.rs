//! The server confirms every witness that `crdkit-diff` finds in its own tests.

#[path = "../../../crates/crdkit-diff/tests/changes/cases.rs"]
#[expect(dead_code, reason = "the expected classes are for the crate's own tests")]
mod cases;

use crdkit_diff::{Harm, Request, Witness};
use futures::{StreamExt, stream};
use kube::Client;
use kube::core::Status;
use serde_json::{Value, json};

use self::cases::Case;
use crate::cluster::{self, eventually};

const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn the_server_confirms_every_witness() {
    let client = cluster::client().await;
    let mut witnesses = Vec::new();
    let cases: Vec<_> = cases::all().into_iter().flat_map(|(_, cases)| cases).collect();
    for case in &cases {
        witnesses.extend(
            case.report().changes.into_iter().filter_map(|change| Some((case, change.witness?))),
        );
    }
    assert!(!witnesses.is_empty());
    println!("{} witnesses", witnesses.len());
    stream::iter(witnesses.iter().enumerate())
        .for_each_concurrent(8, |(number, (case, witness))| {
            let group =
                Group { client: client.clone(), name: format!("w{number}.diff.example.com") };
            confirm(group, case, witness)
        })
        .await;
}

async fn confirm(group: Group, case: &Case, Witness { request, harm }: &Witness) {
    let crd = group.send("POST", CRDS, &group.adopt(&case.old)).await.unwrap();
    eventually(async || group.send("GET", &group.widgets(), &Value::Null).await.ok()).await;
    let version = match &request.previous {
        Some(previous) => group.store(&group.adopt(previous)).await,
        None => Value::Null,
    };
    let before = group.dry_run(request, &version, "Strict").await;
    let before =
        before.unwrap_or_else(|status| panic!("the old CRD refuses {request:?}: {status:?}"));

    let url = format!("{CRDS}/{}", crd["metadata"]["name"].as_str().unwrap());
    let mut replacement = group.adopt(&case.new);
    let patch = json!([{"op": "replace", "path": "/spec", "value": replacement["spec"].take()}]);
    group.send("PATCH", &url, &patch).await.unwrap();

    // The server takes a moment to serve the new schema.
    println!("waiting for {harm}: {}", request.object);
    eventually(async || {
        let is_harmed = match (harm, group.dry_run(request, &version, "Ignore").await) {
            (Harm::Refused { .. }, Err(status)) => status.code == 422,
            (Harm::Lost { path }, Ok(after)) => {
                before.pointer(path).is_some() && after.pointer(path).is_none()
            }
            (Harm::Altered { path }, Ok(after)) => before.pointer(path) != after.pointer(path),
            _ => false,
        };
        is_harmed.then_some(())
    })
    .await;
}

/// The API group in which one witness is tried.
struct Group {
    client: Client,
    name: String,
}

impl Group {
    /// A CRD or an object of the cases, moved to this group.
    fn adopt(&self, object: &crdkit_tree::Value) -> Value {
        let mut object = Value::from(object);
        for place in ["/apiVersion", "/metadata/name", "/spec/group"] {
            if let Some(Value::String(text)) = object.pointer_mut(place) {
                *text = text.replace("example.com", &self.name);
            }
        }
        object
    }

    fn widgets(&self) -> String {
        format!("/apis/{}/v1/widgets", self.name)
    }

    fn widget(&self, object: &Value) -> String {
        format!("{}/{}", self.widgets(), object["metadata"]["name"].as_str().unwrap())
    }

    /// Creates `object` with its status, and gives its resource version.
    async fn store(&self, object: &Value) -> Value {
        let mut stored = self.send("POST", &self.widgets(), object).await.unwrap();
        if let Some(status) = object.get("status") {
            stored["status"] = status.clone();
            stored = self
                .send("PUT", &format!("{}/status", self.widget(object)), &stored)
                .await
                .unwrap();
        }
        stored["metadata"]["resourceVersion"].take()
    }

    async fn dry_run(
        &self,
        request: &Request,
        version: &Value,
        validation: &str,
    ) -> Result<Value, Box<Status>> {
        let mut object = self.adopt(&request.object);
        let (method, url) = match (&request.previous, request.subresource) {
            (None, _) => ("POST", self.widgets()),
            (_, None) => ("PUT", self.widget(&object)),
            (_, Some(subresource)) => ("PUT", format!("{}/{subresource}", self.widget(&object))),
        };
        object["metadata"]["resourceVersion"] = version.clone();
        self.send(method, &format!("{url}?dryRun=All&fieldValidation={validation}"), &object).await
    }

    async fn send(&self, method: &str, url: &str, body: &Value) -> Result<Value, Box<Status>> {
        let media =
            if method == "PATCH" { "application/json-patch+json" } else { "application/json" };
        let body = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
        let request =
            http::Request::builder().method(method).uri(url).header("Content-Type", media);
        self.client.request(request.body(body).unwrap()).await.map_err(|error| match error {
            kube::Error::Api(status) => status,
            other => panic!("{method} {url}: {other}"),
        })
    }
}
