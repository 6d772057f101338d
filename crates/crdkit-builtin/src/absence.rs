//! Why a release lacks a kind that looks built in.

use crdkit_formats::KubernetesVersion;

use crate::embedded::{self, Entry};

/// APIs that were served by default and went before the oldest embedded release: the apiVersion, the
/// minor version that removed it, and its kinds.
#[rustfmt::skip]
const REMOVED: &[(&str, u8, &[&str])] = &[
    ("admissionregistration.k8s.io/v1beta1", 22, &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"]),
    ("apiextensions.k8s.io/v1beta1", 22, &["CustomResourceDefinition"]),
    ("apiregistration.k8s.io/v1beta1", 22, &["APIService"]),
    ("apps/v1beta1", 16, &["ControllerRevision", "Deployment", "StatefulSet"]),
    ("apps/v1beta2", 16, &["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"]),
    ("authentication.k8s.io/v1beta1", 22, &["TokenReview"]),
    ("authorization.k8s.io/v1beta1", 22, &["LocalSubjectAccessReview", "SelfSubjectAccessReview", "SelfSubjectRulesReview", "SubjectAccessReview"]),
    ("autoscaling/v2beta1", 25, &["HorizontalPodAutoscaler"]),
    ("autoscaling/v2beta2", 26, &["HorizontalPodAutoscaler"]),
    ("batch/v1beta1", 25, &["CronJob"]),
    ("certificates.k8s.io/v1beta1", 22, &["CertificateSigningRequest"]),
    ("coordination.k8s.io/v1beta1", 22, &["Lease"]),
    ("discovery.k8s.io/v1beta1", 25, &["EndpointSlice"]),
    ("events.k8s.io/v1beta1", 25, &["Event"]),
    ("extensions/v1beta1", 16, &["DaemonSet", "Deployment", "NetworkPolicy", "PodSecurityPolicy", "ReplicaSet"]),
    ("extensions/v1beta1", 22, &["Ingress"]),
    ("flowcontrol.apiserver.k8s.io/v1beta1", 26, &["FlowSchema", "PriorityLevelConfiguration"]),
    ("flowcontrol.apiserver.k8s.io/v1beta2", 29, &["FlowSchema", "PriorityLevelConfiguration"]),
    ("flowcontrol.apiserver.k8s.io/v1beta3", 32, &["FlowSchema", "PriorityLevelConfiguration"]),
    ("networking.k8s.io/v1beta1", 22, &["Ingress", "IngressClass"]),
    ("node.k8s.io/v1beta1", 25, &["RuntimeClass"]),
    ("policy/v1beta1", 25, &["PodDisruptionBudget", "PodSecurityPolicy"]),
    ("rbac.authorization.k8s.io/v1beta1", 22, &["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"]),
    ("scheduling.k8s.io/v1beta1", 22, &["PriorityClass"]),
    ("storage.k8s.io/v1beta1", 22, &["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"]),
    ("storage.k8s.io/v1beta1", 27, &["CSIStorageCapacity"]),
];

pub(crate) fn explain(api_version: &str, kind: &str, version: KubernetesVersion) -> Option<String> {
    let listed = embedded::entries(api_version)
        .find(|entry| entry.api_version == api_version && entry.kind == kind);
    let removed =
        REMOVED.iter().find(|(old, _, kinds)| *old == api_version && kinds.contains(&kind));
    let fact = match (listed, removed) {
        (Some(entry), _) if entry.is_in(version) => return None,
        (Some(entry), _) if version.minor() < *entry.minors.start() => {
            format!("is not in Kubernetes {version}, and comes with 1.{}", entry.minors.start())
        }
        (Some(entry), _) => format!("was removed in Kubernetes 1.{}", entry.minors.end() + 1),
        (None, Some((_, minor, _))) => format!("was removed in Kubernetes 1.{minor}"),
        // Another group may well have a custom kind of the same name, as Knative has a Service.
        (None, None) if !is_built_in_group(group(api_version)) => return None,
        (None, None) => {
            let home = home(api_version, kind, version)?;
            return Some(format!("{kind} is not in {api_version}; use apiVersion {home}"));
        }
    };
    let advice = match home(api_version, kind, version) {
        Some(home) => format!("; use apiVersion {home}"),
        None if kind == "PodSecurityPolicy" => "; use Pod Security admission".to_owned(),
        None => String::new(),
    };
    Some(format!("{kind} of {api_version} {fact}{advice}"))
}

/// Where `version` has the kind: in the same group if it can, and at its most mature.
fn home(api_version: &str, kind: &str, version: KubernetesVersion) -> Option<&'static str> {
    let rank = |entry: &Entry| {
        let same_group = group(entry.api_version) == group(api_version);
        (same_group, entry.is_stable(), entry.api_version)
    };
    let homes = embedded::entries("").filter(|entry| entry.kind == kind && entry.is_in(version));
    Some(homes.max_by_key(rank)?.api_version)
}

/// A custom group must have a dot in it.
fn is_built_in_group(name: &str) -> bool {
    !name.contains('.') || embedded::entries(name).any(|entry| group(entry.api_version) == name)
}

fn group(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

#[test]
fn an_absence_is_explained_only_for_built_in_groups() {
    let explain = |api_version, kind| explain(api_version, kind, KubernetesVersion::V1_34);
    #[rustfmt::skip]
    let cases = [
        ("extensions/v1beta1", "Ingress", "removed in Kubernetes 1.22; use apiVersion networking.k8s.io/v1"),
        ("autoscaling/v2beta2", "HorizontalPodAutoscaler", "1.26; use apiVersion autoscaling/v2"),
        ("policy/v1beta1", "PodSecurityPolicy", "1.25; use Pod Security admission"),
        ("resource.k8s.io/v1alpha3", "DeviceClass", "1.34; use apiVersion resource.k8s.io/v1"),
        ("admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy", "comes with 1.36; use apiVersion admissionregistration.k8s.io/v1beta1"),
        ("v1", "Deployment", "Deployment is not in v1; use apiVersion apps/v1"),
    ];
    for (api_version, kind, ending) in cases {
        let sentence = explain(api_version, kind).unwrap();
        assert!(sentence.ends_with(ending), "{sentence}");
    }
    assert_eq!(explain("apps/v1", "Deployment"), None);
    assert_eq!(explain("serving.knative.dev/v1", "Service"), None);
}
