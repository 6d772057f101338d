//! What is written for types that work.

use std::collections::{BTreeMap, BTreeSet};

use crdkit_gen::kinds;
use k8s_openapi::api::core::v1::PersistentVolumeClaim;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{CRD, crd, generator};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Switch {
    On,
    #[default]
    No,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Storage {
    Disk { path: String },
    Memory(u16),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Size {
    replicas: u32,
}

fn some_retries() -> Option<i8> {
    Some(3)
}

widget!(varied, "v1", (shortname = "wd", doc = "A <b>widget</b> | with {{ braces }}."), {
    /// A paragraph that is
    /// wrapped.
    #[serde(default)]
    switch: Switch,
    /// Left out when `None`.
    #[serde(skip_serializing_if = "Option::is_none")]
    omitted: Option<String>,
    /// Written as null, which no enum admits.
    mode: Option<Switch>,
    /// Written as null.
    written: Option<String>,
    /// Null is not its default.
    #[serde(default = "some_retries", skip_serializing_if = "Option::is_none")]
    retries: Option<i8>,
    /// A port.
    #[serde(skip_serializing_if = "Option::is_none")]
    port: Option<IntOrString>,
    /// A quantity.
    memory: Quantity,
    #[serde(flatten)]
    size: Size,
    storage: Storage,
    #[serde(default)]
    #[x_kube(validation = ("size(self) < 3 || size(self) > 5", "must be few or many"))]
    tags: Vec<String>,
    weights: BTreeMap<String, f64>,
    anything: serde_json::Value,
    settings: BTreeMap<String, serde_json::Value>,
});

#[test]
fn the_whole_crd_and_its_reference() {
    let output = generator(kinds![varied::Widget]).render().unwrap();
    insta::assert_snapshot!("crd", output.files[CRD]);
    insta::assert_snapshot!("reference", output.files["reference/example.com_widgets.md"]);
    assert!(
        output.files["chart/templates/example.com_widgets.yaml"]
            .contains(r#"{{ "{{" }} braces }}"#)
    );
}

widget!(stateful {
    claim: PersistentVolumeClaim,
    #[schemars(length(min = 2))]
    zones: BTreeSet<String>,
});

#[test]
fn an_embedded_resource_admits_only_its_own_type() {
    let crd = crd(&generator(kinds![stateful::Widget]));
    let root = &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    let claim = &root["properties"]["spec"]["properties"]["claim"]["properties"];
    assert_eq!(claim["apiVersion"]["enum"], serde_json::json!(["v1"]));
    assert_eq!(claim["kind"]["enum"], serde_json::json!(["PersistentVolumeClaim"]));
}

#[cfg(feature = "clone-checks")]
#[test]
fn they_pass_the_clone_checks() {
    crdkit_gen::check_clones::<stateful::Widget>().unwrap();
    crdkit_gen::check_clones::<varied::Widget>().unwrap();
}
