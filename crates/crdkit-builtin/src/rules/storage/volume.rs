//! PersistentVolume.

use super::{shared_source, terms};
use crate::rules::selectors::node_selector;
use crate::vocabulary::*;

/// `csi` comes first and `flexVolume` last, as each has an exception.
#[rustfmt::skip]
const SOURCES: &[&str] = &[
    "csi", "hostPath", "local", "nfs", "fc", "iscsi", "awsElasticBlockStore", "azureDisk", "azureFile",
    "cephfs", "cinder", "flocker", "gcePersistentDisk", "glusterfs", "photonPersistentDisk",
    "portworxVolume", "quobyte", "rbd", "scaleIO", "storageos", "vsphereVolume", "flexVolume",
];

pub fn persistent_volume(object: At) {
    let spec = object.at("spec").exists().then(terms);
    // The server overlooks a flexVolume beside most other sources.
    if spec.get("flexVolume").is_some() {
        spec.at_most_one(&SOURCES[..SOURCES.len() - 1]);
    } else {
        spec.exactly_one(SOURCES);
    }
    spec.required("capacity").then(|capacity| {
        capacity.at("storage").exists().positive();
        capacity.must(capacity.entries().count() == 1, "have storage and nothing else");
    });
    let policy =
        spec.filled("persistentVolumeReclaimPolicy").one_of(&["Retain", "Delete", "Recycle"]);
    let path = spec["hostPath"]["path"].text();
    let is_root = path.starts_with('/') && path.split('/').all(|step| matches!(step, "" | "."));
    policy.must(!(is_root && policy.text() == "Recycle"), "not be Recycle for the node's root");
    spec.at("nodeAffinity")
        .required_if(spec.get("local").is_some(), "for a local volume")
        .then(|affinity| _ = affinity.at("required").exists().then(node_selector));
    spec.at("volumeAttributesClassName")
        .is(DnsSubdomain)
        .only_if(spec.get("csi").is_some(), "on a csi volume");
    for (key, field) in spec.fields().filter(|(key, _)| SOURCES.contains(key)) {
        shared_source(key, field, object["metadata"]["name"].text());
        source(key, field);
    }
    if let Some(stored) = object.stored() {
        update(spec, &stored["spec"]);
    }
}

/// What a PersistentVolume's source needs beyond a pod's, as it has no namespace of its own.
fn source(key: &str, source: At) {
    match key {
        "azureFile" => {
            _ = source.at("secretNamespace").must(source.has("secretNamespace"), "not be empty")
        }
        "cinder" | "storageos" => {
            _ = source.at("secretRef").then(|it| _ = it.required("namespace"))
        }
        "csi" => {
            source.required("driver").is(CSI_DRIVER);
            source.required("volumeHandle");
            for key in [
                "controllerPublishSecretRef",
                "controllerExpandSecretRef",
                "nodePublishSecretRef",
                "nodeExpandSecretRef",
            ] {
                source.at(key).then(|secret| {
                    secret.required("name").is(DnsSubdomain);
                    secret.required("namespace").is(DnsLabel);
                });
            }
        }
        "glusterfs" => _ = source.at("endpointsNamespace").is(DnsLabel),
        "iscsi" => _ = source.at("secretRef").then(|it| _ = it.required("name")),
        "local" => _ = source.required("path").is(NO_BACKSTEPS),
        _ => {}
    }
}

fn update(spec: At, old: &Value) {
    spec.fixed(old, &["volumeMode"]);
    spec.fixed(old, &SOURCES[1..]);
    // Affinity may be added, and may move from a beta label to its successor.
    if old
        .get("nodeAffinity")
        .is_some_and(|affinity| !affinity.to_string().contains("beta.kubernetes.io/"))
    {
        spec.fixed(old, &["nodeAffinity"]);
    }
    // A volume may gain the secret for expanding it.
    let mut csi = spec["csi"].clone();
    if old["csi"].get("controllerExpandSecretRef").is_none() {
        csi.as_map_mut().and_then(|csi| csi.remove("controllerExpandSecretRef"));
    }
    spec.at("csi").fixed_as(&csi, &old["csi"]);
}
