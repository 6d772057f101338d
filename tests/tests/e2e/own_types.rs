//! A kind with the types that are hardest to put in a CRD goes through the generator to the server.

use std::collections::BTreeMap;

use crdkit_gen::{Generator, kinds};
use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_openapi::apimachinery::pkg::runtime::RawExtension;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::api::{Patch, PatchParams};
use kube::{Api, CustomResource};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cluster::{self, established, helm};

#[derive(CustomResource, Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[kube(group = "own.example.com", version = "v1", kind = "Fleet")]
struct FleetSpec {
    #[serde(flatten)]
    size: Size,
    port: IntOrString,
    limits: BTreeMap<String, Quantity>,
    #[serde(default = "greetings")]
    greetings: Vec<String>,
    note: Option<String>,
    values: Value,
    extension: RawExtension,
    template: PodTemplateSpec,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Size {
    replicas: u32,
}

/// Text that Helm or YAML 1.1 would take for something else.
fn greetings() -> Vec<String> {
    [
        "{{ .Release.Name }}",
        "{{{",
        "<no value>",
        "on",
        "no",
        "y",
        "1_000",
        "0o7",
        "1e3",
        "~",
        "a\n---\nb",
    ]
    .map(String::from)
    .into()
}

#[tokio::test]
#[ignore = "needs `cargo xtask e2e`"]
async fn its_chart_installs_and_the_server_stores_all_that_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        Generator::new("fleet", "0.1.0", kinds![Fleet]).allow_large_crds().render().unwrap();
    output.plan(folder.path()).unwrap().apply().unwrap();
    helm(&["install", "fleet", folder.path().join("chart").to_str().unwrap()]);
    established("fleets.own.example.com");

    let mut spec = json!({
        "replicas": u32::MAX,
        "port": 8080,
        "limits": {"memory": "1Gi"},
        "note": null,
        "values": [{"any": {"thing": 1}}],
        "extension": {"any": {"thing": 1}},
        "template": {
            "metadata": {"labels": {"app": "web"}},
            "spec": {"containers": [{"name": "web", "livenessProbe": {"httpGet": {"port": "http"}}}]},
        },
    });
    let fleets: Api<Fleet> = Api::all(cluster::client().await);
    let apply = async |spec: &Value| {
        let fleet = json!({"apiVersion": "own.example.com/v1", "kind": "Fleet", "metadata": {"name": "web"}, "spec": spec});
        fleets.patch("web", &PatchParams::apply("e2e"), &Patch::Apply(fleet)).await
    };
    let stored = apply(&spec).await.unwrap();
    spec["greetings"] = json!(greetings());
    assert_eq!(json!(stored.spec), spec);

    for (field, too_large) in [("replicas", 1_i64 << 32), ("port", 1 << 31)] {
        let mut spec = spec.clone();
        spec[field] = json!(too_large);
        let refusal = apply(&spec).await;
        assert!(matches!(&refusal, Err(kube::Error::Api(it)) if it.code == 422), "{refusal:?}");
    }
}
