use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::jiff::Timestamp;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Severity, Subject};

/// What was found, and about which object. Controllers rewrite it as they observe it again.
#[derive(CustomResource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "yardmaster.dev",
    version = "v1alpha1",
    kind = "DispatchFinding",
    plural = "dispatchfindings",
    shortname = "df",
    namespaced,
    status = "DispatchFindingStatus",
    derive = "PartialEq",
    doc = "DispatchFinding is a finding about scheduling, capacity or a workload's configuration.",
    printcolumn(name = "Severity", type_ = "string", json_path = ".spec.severity"),
    printcolumn(name = "Category", type_ = "string", json_path = ".spec.category"),
    printcolumn(name = "Subject", type_ = "string", json_path = ".spec.subject.name"),
    printcolumn(name = "Age", type_ = "date", json_path = ".metadata.creationTimestamp")
)]
#[serde(rename_all = "camelCase")]
pub struct DispatchFindingSpec {
    /// How urgent the finding is: `info`, `warning` or `critical`.
    pub severity: Severity,

    /// What the finding is about. The known categories are `scheduling`, `requests` and `tracks`,
    /// and others are legal.
    pub category: String,

    /// The object that an operator should look at.
    pub subject: Subject,

    /// Supporting objects, such as the Pod behind a workload's finding.
    #[serde(default, deserialize_with = "null_as_empty", skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-kubernetes-list-type" = "atomic"))]
    pub related: Vec<Subject>,

    /// The finding in a sentence.
    pub summary: String,

    /// The evidence for the finding. Absent if the summary says it all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub detail: Option<String>,

    /// What to check or do next.
    #[serde(default, deserialize_with = "null_as_empty", skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-kubernetes-list-type" = "atomic"))]
    pub recommendations: Vec<String>,
}

/// When the finding was observed. Set by the controller.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DispatchFindingStatus {
    /// When the controller created this finding.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("format" = "date-time"))]
    pub first_seen: Option<Time>,

    /// When a reconciliation last observed this finding.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("format" = "date-time"))]
    pub last_seen: Option<Time>,
}

impl DispatchFindingSpec {
    /// A spec with only its required fields.
    pub fn new(
        severity: Severity,
        category: impl Into<String>,
        subject: Subject,
        summary: impl Into<String>,
    ) -> Self {
        Self {
            severity,
            category: category.into(),
            subject,
            related: Vec::new(),
            summary: summary.into(),
            detail: None,
            recommendations: Vec::new(),
        }
    }
}

impl DispatchFinding {
    /// Sets `status.lastSeen` to `now`, and `status.firstSeen` too if it is absent.
    ///
    /// The server keeps these only if they are written through the status subresource.
    pub fn record_sighting(&mut self, now: Timestamp) {
        let status = self.status.get_or_insert_default();
        status.first_seen.get_or_insert(Time(now));
        status.last_seen = Some(Time(now));
    }
}

/// Go writes a nil slice as `null`.
fn null_as_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    list: D,
) -> Result<Vec<T>, D::Error> {
    Option::deserialize(list).map(Option::unwrap_or_default)
}

#[cfg(test)]
pub(super) mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn smallest() -> Value {
        json!({
            "apiVersion": "yardmaster.dev/v1alpha1",
            "kind": "DispatchFinding",
            "metadata": {"name": "web"},
            "spec": {
                "severity": "info",
                "category": "requests",
                "subject": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"},
                "summary": "",
            },
        })
    }

    pub fn finding() -> DispatchFinding {
        serde_json::from_value(smallest()).unwrap()
    }

    #[test]
    fn absent_fields_stay_absent() {
        assert_eq!(json!(finding()), smallest());
    }

    #[test]
    fn nulls_from_go_and_fields_from_a_newer_crd_decode() {
        let mut sent = smallest();
        sent["metadata"]["creationTimestamp"] = Value::Null;
        sent["spec"]["related"] = Value::Null;
        sent["spec"]["recommendations"] = Value::Null;
        sent["spec"]["subject"]["uid"] = json!("from a newer CRD");
        sent["status"] = json!({"firstSeen": null, "lastSeen": null, "count": 3});

        let decoded: DispatchFinding = serde_json::from_value(sent).unwrap();
        assert_eq!(decoded.spec, finding().spec);
        assert_eq!(json!(decoded.status), json!({}));
    }

    #[test]
    fn only_the_first_sighting_sets_first_seen() {
        let mut finding = finding();
        finding.record_sighting("2026-01-01T00:00:00Z".parse().unwrap());
        finding.record_sighting("2026-01-02T00:00:00Z".parse().unwrap());
        assert_eq!(
            json!(finding.status),
            json!({"firstSeen": "2026-01-01T00:00:00Z", "lastSeen": "2026-01-02T00:00:00Z"}),
        );
    }
}
