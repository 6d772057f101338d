//! Where the embedded releases differ in what they accept with default feature gates.

use crdkit_admission::decoding::{Dropped, GoType};
use crdkit_formats::KubernetesVersion;

/// The first minor version in which a behaviour is on by default.
#[derive(Clone, Copy)]
pub struct Gate(u8);

impl Gate {
    pub fn is_on(self, version: KubernetesVersion) -> bool {
        version.minor() >= self.0
    }
}

// Feature gates that change a rule, under their own names.
pub const PREFER_SAME_TRAFFIC_DISTRIBUTION: Gate = Gate(34);
pub const CONTAINER_RESTART_RULES: Gate = Gate(35);
pub const IMAGE_VOLUME: Gate = Gate(35);
pub const MUTABLE_POD_RESOURCES_FOR_SUSPENDED_JOBS: Gate = Gate(36);
pub const MUTABLE_SCHEDULING_DIRECTIVES_FOR_SUSPENDED_JOBS: Gate = Gate(36);
pub const RELAXED_SERVICE_NAME_VALIDATION: Gate = Gate(36);
pub const RESTART_ALL_CONTAINERS_ON_CONTAINER_EXITS: Gate = Gate(36);
pub const STRICT_IP_CIDR_VALIDATION: Gate = Gate(36);
pub const HPA_SCALE_TO_ZERO: Gate = Gate(37);
pub const SELINUX_MOUNT: Gate = Gate(37);

// Rules that changed without a gate.
pub const ANY_CONTAINER_RESTART_POLICY: Gate = Gate(34);
pub const NO_DEVICES_IN_USER_NAMESPACES: Gate = Gate(34);
pub const SCALE_TARGET_NEEDS_GROUP: Gate = Gate(34);
pub const STATEFUL_SET_TEMPLATES_ARE_CHECKED: Gate = Gate(34);

/// Off in every embedded release.
const LATER: Gate = Gate(u8::MAX);

/// The fields that the server drops while their gate is off: field, struct, and gate.
#[rustfmt::skip]
const GATED_FIELDS: &[(&str, &str, &str, Gate)] = &[
    ("claims", "core.v1.ResourceRequirements", "DynamicResourceAllocation", Gate(34)),
    ("forNodes", "discovery.v1.EndpointHints", "PreferSameTrafficDistribution", PREFER_SAME_TRAFFIC_DISTRIBUTION),
    ("resourceClaims", "core.v1.PodSpec", "DynamicResourceAllocation", Gate(34)),
    ("resources", "core.v1.PodSpec", "PodLevelResources", Gate(34)),
    ("volumeAttributesClassName", "core.v1.PersistentVolumeClaimSpec", "VolumeAttributesClass", Gate(34)),
    ("volumeAttributesClassName", "core.v1.PersistentVolumeSpec", "VolumeAttributesClass", Gate(34)),
    ("fileKeyRef", "core.v1.EnvVarSource", "EnvFiles", Gate(35)),
    ("hostnameOverride", "core.v1.PodSpec", "HostnameOverride", Gate(35)),
    ("nodeAllocatableUpdatePeriodSeconds", "storage.v1.CSIDriverSpec", "MutableCSINodeAllocatableCount", Gate(35)),
    ("restartPolicyRules", "core.v1.Container", "ContainerRestartRules", CONTAINER_RESTART_RULES),
    ("tolerance", "autoscaling.v2.HPAScalingRules", "HPAConfigurableTolerance", Gate(35)),
    ("clusterTrustBundle", "core.v1.VolumeProjection", "ClusterTrustBundleProjection", Gate(37)),
    ("maxUnavailable", "apps.v1.RollingUpdateStatefulSetStrategy", "MaxUnavailableStatefulSet", Gate(37)),
    ("podCertificate", "core.v1.VolumeProjection", "PodCertificateRequest", Gate(37)),
    ("bindMountOptions", "core.v1.VolumeMount", "VolumeBindMountOptions", LATER),
    ("defaultUser", "core.v1.ConfigMapVolumeSource", "AtomicWriteVolumeUserFields", LATER),
    ("defaultUser", "core.v1.DownwardAPIVolumeSource", "AtomicWriteVolumeUserFields", LATER),
    ("defaultUser", "core.v1.ProjectedVolumeSource", "AtomicWriteVolumeUserFields", LATER),
    ("defaultUser", "core.v1.SecretVolumeSource", "AtomicWriteVolumeUserFields", LATER),
    ("evictionResponders", "core.v1.PodSpec", "EvictionRequestAPI", LATER),
    ("mode", "core.v1.EmptyDirVolumeSource", "EmptyDirVolumeMode", LATER),
    ("mode", "core.v1.GRPCAction", "GRPCContainerProbeTLS", LATER),
    ("protocol", "core.v1.HTTPGetAction", "H2CContainerProbe", LATER),
    ("scheduling", "batch.v1.JobSpec", "WorkloadWithJob", LATER),
    ("schedulingGroup", "core.v1.PodSpec", "GenericWorkload", LATER),
    ("stopSignal", "core.v1.Lifecycle", "ContainerStopSignals", LATER),
    ("user", "core.v1.ClusterTrustBundleProjection", "AtomicWriteVolumeUserFields", LATER),
    ("user", "core.v1.DownwardAPIVolumeFile", "AtomicWriteVolumeUserFields", LATER),
    ("user", "core.v1.KeyToPath", "AtomicWriteVolumeUserFields", LATER),
    ("user", "core.v1.PodCertificateProjection", "AtomicWriteVolumeUserFields", LATER),
    ("user", "core.v1.ServiceAccountTokenProjection", "AtomicWriteVolumeUserFields", LATER),
    ("workloadRef", "core.v1.PodSpec", "GenericWorkload", LATER),
];

/// The type of this field of this struct, marked as dropped if `version` drops it.
pub fn gated(owner: &str, field: &str, go_type: GoType, version: KubernetesVersion) -> GoType {
    let row = GATED_FIELDS.iter().find(|row| row.0 == field && row.1 == owner);
    let Some((.., name, _)) = row.filter(|(.., gate)| !gate.is_on(version)) else { return go_type };
    let reason = format!("the {name} feature gate is off by default in Kubernetes {version}");
    // Only dropContainerStopSignals also removes the struct that it has emptied.
    GoType::Dropped(Dropped { go_type, reason, takes_empty_owner: field == "stopSignal" }.into())
}

#[test]
fn each_gated_field_is_in_the_catalog() {
    for (field, owner, ..) in GATED_FIELDS {
        let is_dropped = |version| match crate::embedded::go_type(owner, version).resolved() {
            GoType::Struct(fields) => matches!(fields.get(field), Some(GoType::Dropped(_))),
            _ => false,
        };
        assert!(KubernetesVersion::all().any(is_dropped), "{owner}.{field}");
    }
}
