use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::{CustomResource, KubeSchema};
use serde::{Deserialize, Serialize};

/// The pods to run.
#[derive(CustomResource, KubeSchema, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[kube(group = "example.com", version = "v1", kind = "Widget", namespaced, derive = "PartialEq")]
#[kube(doc = "Widget runs a set of pods.")]
pub struct WidgetSpec {
    /// How many pods to run.
    #[serde(default)]
    #[x_kube(validation = ("self >= oldSelf", "a Widget cannot shrink"))]
    pub replicas: u32,
    /// Number or name of the port to serve on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<IntOrString>,
    /// What all the pods together may use.
    #[serde(default)]
    pub quota: BTreeMap<String, Quantity>,
    /// Passed to the pods as it is.
    pub settings: serde_json::Value,
    /// The pod to run.
    pub template: PodTemplateSpec,
}
