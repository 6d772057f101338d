//! The rules that each kind has beyond its types, with a file for each subject.
//!
//! A false refusal is worse than a miss. A rule refuses only what the server refuses whatever else
//! is in the cluster, and takes a field that an update leaves out for unchanged if the cluster could
//! have filled it in.

mod cluster;
mod config;
mod limits;
mod network;
mod pod;
mod rbac;
mod resources;
mod scaling;
mod selectors;
mod storage;
mod webhooks;
mod workloads;

use crdkit_formats::{KubernetesVersion, NameFormat};

use crate::embedded::Entry;
use crate::vocabulary::*;

/// What the server asks of one kind.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub name: NameFormat,
    finalizers_need_domain: bool,
    own: fn(At),
}

impl Rules {
    /// The rules of a kind, which are the same in each of its apiVersions.
    pub fn of(entry: &Entry, version: KubernetesVersion) -> Self {
        let is_relaxed = gates::RELAXED_SERVICE_NAME_VALIDATION.is_on(version);
        let (name, own): (_, fn(At)) = match entry.kind {
            "APIService" => (PathSegment, cluster::api_service),
            "ClusterRole" => (PathSegment, rbac::cluster_role),
            "ClusterRoleBinding" => (PathSegment, rbac::cluster_role_binding),
            "ConfigMap" => (DnsSubdomain, config::config_map),
            "CronJob" => (DnsSubdomain, workloads::cron_job),
            "CSIDriver" => (DnsSubdomain, storage::csi_driver),
            "DaemonSet" => (DnsSubdomain, workloads::daemon_set),
            "Deployment" => (DnsSubdomain, workloads::deployment),
            "Endpoints" => (DnsSubdomain, network::endpoints),
            "EndpointSlice" => (DnsSubdomain, network::endpoint_slice),
            "HorizontalPodAutoscaler" => (DnsSubdomain, scaling::autoscaler),
            "Ingress" => (DnsSubdomain, network::ingress),
            "IngressClass" => (DnsSubdomain, network::ingress_class),
            "Job" => (DnsSubdomain, workloads::job),
            "Lease" => (DnsSubdomain, cluster::lease),
            "LimitRange" => (DnsSubdomain, limits::limit_range),
            "MutatingWebhookConfiguration" => (DnsSubdomain, webhooks::configuration),
            "Namespace" => (DnsLabel, cluster::namespace),
            "NetworkPolicy" => (DnsSubdomain, network::network_policy),
            "PersistentVolume" => (DnsSubdomain, storage::persistent_volume),
            "PersistentVolumeClaim" => (DnsSubdomain, storage::claim),
            "Pod" => (DnsSubdomain, pod::pod),
            "PodDisruptionBudget" => (PathSegment, scaling::disruption_budget),
            "PodTemplate" => (DnsSubdomain, pod::pod_template),
            "PriorityClass" => (DnsSubdomain, cluster::priority_class),
            "ReplicaSet" => (DnsSubdomain, workloads::replica_set),
            "ReplicationController" => (DnsSubdomain, workloads::replication_controller),
            "ResourceQuota" => (DnsSubdomain, limits::resource_quota),
            "Role" => (PathSegment, rbac::role),
            "RoleBinding" => (PathSegment, rbac::role_binding),
            "RuntimeClass" => (DnsSubdomain, cluster::runtime_class),
            "Secret" => (DnsSubdomain, config::secret),
            "Service" => (if is_relaxed { DnsLabel } else { Dns1035Label }, network::service),
            "StatefulSet" => (DnsLabel, workloads::stateful_set),
            "StorageClass" => (DnsSubdomain, storage::storage_class),
            "ValidatingWebhookConfiguration" => (DnsSubdomain, webhooks::configuration),
            "VolumeAttributesClass" => (DnsSubdomain, storage::volume_attributes_class),
            "CertificateSigningRequest"
            | "ClusterTrustBundle"
            | "IPAddress"
            | "LeaseCandidate"
            | "StorageVersion" => (PathSegment, |_| ()),
            "Event" if entry.api_version == "v1" => (PathSegment, |_| ()),
            _ => (DnsSubdomain, |_| ()),
        };
        Self { name, finalizers_need_domain: !takes_bare_finalizers(entry), own }
    }

    pub fn check(&self, object: At) {
        let metadata = object.at("metadata");
        metadata.at("finalizers").when(self.finalizers_need_domain).all(cluster::FINALIZER);
        (self.own)(object);
    }
}

/// Alpha and beta kinds get the benefit of the doubt.
fn takes_bare_finalizers(entry: &Entry) -> bool {
    let groups = [
        "admissionregistration",
        "apiregistration",
        "authentication",
        "coordination",
        "node",
        "policy",
    ];
    !entry.is_stable()
        || (entry.api_version, entry.kind) == ("v1", "Event")
        || groups.iter().any(|group| entry.api_version.starts_with(group))
}
