//! Whether an update leaves a field as it is stored.
//!
//! The server compares after filling in defaults. Either side here may have them, as `kubectl get`
//! prints it, or lack them, as it stands in a repository. So both are brought to their barest form.

use crdkit_admission::Cause;
use crdkit_tree::{Map, Value};

use super::{At, amount, is_zero};

/// The defaults inside fields that cannot change: the parent's name, the field's, and the value.
#[rustfmt::skip]
const DEFAULTS: &[(&[&str], &str, &str)] = &[
    (ROOT, "preemptionPolicy", "PreemptLowerPriority"),
    (ROOT, "reclaimPolicy", "Delete"),
    (ROOT, "type", "Opaque"),
    (ROOT, "volumeBindingMode", "Immediate"),
    (&["roleRef"], "apiGroup", "rbac.authorization.k8s.io"),
    (&["spec"], "attachRequired", "true"),
    (&["spec"], "completionMode", "NonIndexed"),
    (&["spec"], "dnsPolicy", "ClusterFirst"),
    (&["spec"], "podManagementPolicy", "OrderedReady"),
    (&["spec"], "schedulerName", "default-scheduler"),
    (&["spec"], "terminationGracePeriodSeconds", "30"),
    (&["spec"], "volumeMode", "Filesystem"),
    (CONTAINERS, "terminationMessagePath", "/dev/termination-log"),
    (CONTAINERS, "terminationMessagePolicy", "File"),
    (PROBES, "failureThreshold", "3"),
    (PROBES, "periodSeconds", "10"),
    (PROBES, "successThreshold", "1"),
    (PROBES, "timeoutSeconds", "1"),
    (&["httpGet"], "path", "/"),
    (&["httpGet"], "scheme", "HTTP"),
    (&["ports"], "protocol", "TCP"),
    (&["fieldRef"], "apiVersion", "v1"),
    (&["fileKeyRef"], "optional", "false"),
    (&["onPodConditions"], "status", "True"),
    (&["configMap", "downwardAPI", "projected", "secret"], "defaultMode", "420"),
    (&["serviceAccountToken"], "expirationSeconds", "3600"),
    (&["azureDisk"], "cachingMode", "ReadWrite"),
    (&["azureDisk"], "fsType", "ext4"),
    (&["azureDisk"], "kind", "Shared"),
    (&["iscsi"], "iscsiInterface", "default"),
    (&["rbd"], "keyring", "/etc/ceph/keyring"),
    (&["rbd"], "pool", "rbd"),
    (&["rbd"], "user", "admin"),
    (&["scaleIO"], "fsType", "xfs"),
    (&["scaleIO"], "storageMode", "ThinProvisioned"),
];
const ROOT: &[&str] = &[""];
const CONTAINERS: &[&str] = &["containers", "initContainers"];
const PROBES: &[&str] = &["livenessProbe", "readinessProbe", "startupProbe"];

/// Pointer fields, whose `false`, `0` or `""` is a choice.
#[rustfmt::skip]
const ZERO_COUNTS: &[&str] = &[
    "allowPrivilegeEscalation", "attachRequired", "automountServiceAccountToken", "backoffLimitPerIndex",
    "completions", "defaultMode", "enableServiceLinks", "fsGroup", "hostUsers", "mode", "optional",
    "privileged", "readOnlyRootFilesystem", "runAsGroup", "runAsNonRoot",
    "runAsUser", "setHostnameAsFQDN", "shareProcessNamespace", "storageClassName",
    "terminationGracePeriodSeconds", "tolerationSeconds",
];

/// Maps whose keys are the user's, so that an empty value counts and no default applies.
#[rustfmt::skip]
const FREE_MAPS: &[&str] = &[
    "annotations", "labels", "matchLabels", "nodeSelector", "options", "parameters", "volumeAttributes",
];

impl At<'_> {
    /// Refuses a change to any of the fields. `old` is the stored counterpart of this place.
    pub fn fixed(self, old: &Value, keys: &[&str]) {
        for key in keys {
            let parent = self.key();
            self.at(key).unchanged(&bare_field(parent, key, &self), &bare_field(parent, key, old));
        }
    }

    /// Refuses the first place at which `new`, which stands for this one, differs from `old`.
    pub fn fixed_as(self, new: &Value, old: &Value) {
        self.unchanged(&bare(self.key(), new), &bare(self.key(), old));
    }

    /// Refuses a change that the caller has found.
    pub fn cannot_change(self) {
        self.refuse(Cause::Forbidden, "cannot be changed; delete the object and create it again");
    }

    fn unchanged(self, new: &Value, old: &Value) {
        if new == old {
            return;
        }
        let mut keys = new.entries().chain(old.entries()).map(|(key, _)| key);
        if let Some(key) = keys.find(|key| new[key] != old[key]).filter(|_| self.is_set()) {
            return self.at(key).unchanged(&new[key], &old[key]);
        }
        let mut items = self.list().zip(new.items().iter().zip(old.items()));
        match items.find(|(_, (new, old))| new != old) {
            Some((at, (item, was))) if new.items().len() == old.items().len() => {
                at.unchanged(item, was)
            }
            _ => self.cannot_change(),
        }
    }
}

/// The value of the field `key` without defaults and zeros, and with quantities in one spelling.
fn bare(key: &str, value: &Value) -> Value {
    let bare = match value {
        Value::Map(_) if FREE_MAPS.contains(&key) => value.clone(),
        Value::Map(amounts) if matches!(key, "limits" | "requests" | "overhead" | "capacity") => {
            Map::from_iter(amounts.iter().map(|(name, it)| (name, thousandths(it)))).into()
        }
        Value::Map(fields) => {
            let fields = fields.keys().map(|field| (field, bare_field(key, field, value)));
            Map::from_iter(fields.filter(|(_, value)| !value.is_null())).into()
        }
        Value::List(items) => Vec::from_iter(items.iter().map(|item| bare(key, item))).into(),
        _ if matches!(key, "sizeLimit" | "divisor") => thousandths(value),
        _ => value.clone(),
    };
    if is_zero(&bare) && !ZERO_COUNTS.contains(&key) { Value::Null } else { bare }
}

fn bare_field(parent_key: &str, key: &str, parent: &Value) -> Value {
    let value = &parent[key];
    let listed =
        DEFAULTS.iter().find(|(parents, it, _)| *it == key && parents.contains(&parent_key));
    let default = match (parent_key, key) {
        (_, "imagePullPolicy") => Some(pull_policy(parent["image"].text())),
        ("image", "pullPolicy") => Some(pull_policy(parent["reference"].text())),
        _ => listed.map(|(.., default)| *default),
    };
    let is_default = default.is_some_and(|default| match value {
        Value::String(text) => text == default,
        _ => value.to_string() == default,
    });
    if is_default { Value::Null } else { bare(key, value) }
}

fn thousandths(quantity: &Value) -> Value {
    amount(quantity).map_or(Value::Null, |amount| amount.milli_value().into())
}

/// An image with the tag `latest`, or with neither tag nor digest, is always pulled.
fn pull_policy(image: &str) -> &'static str {
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    let tag = name.rsplit('/').next().and_then(|last| last.split_once(':'));
    let is_latest = tag.map_or(digest.is_empty(), |(_, tag)| tag == "latest");
    if is_latest { "Always" } else { "IfNotPresent" }
}
