//! A pod's volumes, and the sources that only a pod can have.

use std::ops::RangeInclusive;

use super::container::PULL_POLICIES;
use super::{Pod, environment};
use crate::rules::selectors::label_selector;
use crate::rules::storage::{claim_spec, shared_source};
use crate::vocabulary::*;

const POD_FIELDS: &[&str] = &[
    "metadata.name",
    "metadata.namespace",
    "metadata.labels",
    "metadata.annotations",
    "metadata.uid",
];

/// The kubelet keeps names that start with `..` for itself.
const FILE_PATH: Text =
    Text("a relative path that neither starts with '..' nor has it as a step", |path| {
        RELATIVE_PATH.accepts(path) && !path.starts_with("..")
    });

pub(super) fn volumes(volumes: At, pod: &Pod) {
    let templates = pod.claim_templates.into_iter().flatten();
    let replaced: Seen<_> = templates.map(|claim| claim["metadata"]["name"].text()).collect();
    let ephemeral = volumes.items().iter().filter(|volume| volume.get("ephemeral").is_some());
    let ephemeral: Seen<_> = ephemeral.map(|volume| volume["name"].text()).collect();
    let pod_name = pod.metadata["name"].text();
    for volume in
        volumes.unique_by("name").list().filter(|it| !replaced.contains(&it["name"].text()))
    {
        if pod.dropped.contains(&volume["name"].text()) {
            volume
                .warn("is dropped with its mounts: the ImageVolume feature gate is off by default");
            continue;
        }
        // A volume with no source is an emptyDir.
        let name = volume.required("name").is(DnsLabel);
        let mut sources = volume.fields().filter(|(key, _)| *key != "name");
        let Some((key, first)) = sources.next() else { continue };
        source(key, first, name.text(), pod);
        sources.for_each(|(other, _)| _ = volume.at_most_one(&[key, other]));

        // The claim of an ephemeral volume is named after the pod and the volume.
        if !pod.is_template {
            let claim = first.at("claimName");
            let owner = claim.text().strip_prefix(pod_name).and_then(|rest| rest.strip_prefix('-'));
            claim.must(
                !owner.is_some_and(|it| ephemeral.contains(&it)),
                "not be the claim of an ephemeral volume",
            );
            let fits = key != "ephemeral" || pod_name.len() + name.text().len() < 253;
            name.must(fits, "make a claim's name of at most 253 characters with the pod's");
        }
    }
}

fn source(key: &str, source: At, name: &str, pod: &Pod) {
    match key {
        "configMap" => files(source, "name"),
        "secret" => files(source, "secretName"),
        "csi" => {
            source.required("driver").is(CSI_DRIVER);
            source.at("nodePublishSecretRef").then(|it| _ = it.required("name").is(DnsSubdomain));
        }
        "downwardAPI" => {
            mode(source.at("defaultMode"));
            source.at("items").each(downward_file);
        }
        "emptyDir" => _ = source.at("sizeLimit").not_negative(),
        "ephemeral" => _ = source.at("volumeClaimTemplate").exists().then(claim_template),
        "gitRepo" => {
            source.required("repository");
            source.at("directory").is(RELATIVE_PATH);
        }
        "image" => {
            source.filled("reference").required_if(!pod.is_template, "in a pod");
            source.filled("pullPolicy").one_of(PULL_POLICIES);
        }
        "persistentVolumeClaim" => _ = source.required("claimName"),
        "projected" => projected(source),
        _ => shared_source(key, source, name),
    }
}

fn mode(mode: At) {
    const MODES: RangeInclusive<i64> = 0..=0o777;
    let is_mode = mode.as_i64().is_none_or(|bits| MODES.contains(&bits));
    mode.must(is_mode, "be from 0 to 0777 in octal, which is 511 in decimal");
}

/// The keys of a ConfigMap or Secret, as files.
fn files(source: At, name: &str) {
    source.required(name);
    mode(source.at("defaultMode"));
    source.at("items").each(|item| {
        item.required("key");
        file(item);
    });
}

fn file(file: At) {
    file.required("path").is(FILE_PATH);
    mode(file.at("mode"));
}

fn downward_file(item: At) {
    file(item.exactly_one(&["fieldRef", "resourceFieldRef"]));
    item.at("fieldRef").then(|it| environment::field_reference(it, POD_FIELDS));
    item.at("resourceFieldRef")
        .then(environment::resource_reference)
        .then(|it| _ = it.required("containerName"));
}

fn projected(projected: At) {
    mode(projected.at("defaultMode"));
    let sources = projected.at("sources").each(projection);
    // The server leaves tokens out when it looks for clashes.
    let mut paths = Seen::default();
    for (_, projection) in sources.items().iter().flat_map(Value::entries) {
        for path in projection["items"].items().iter().filter_map(|item| item["path"].as_str()) {
            projected.must(paths.insert(path), "not project two files to one path");
        }
    }
}

fn projection(projection: At) {
    projection.at_most_one(&[
        "secret",
        "configMap",
        "downwardAPI",
        "serviceAccountToken",
        "clusterTrustBundle",
        "podCertificate",
    ]);
    for (key, source) in projection.fields() {
        match key {
            "secret" | "configMap" => files(source, "name"),
            "downwardAPI" => _ = source.at("items").each(downward_file),
            "serviceAccountToken" => {
                source.at("expirationSeconds").within(600..=1 << 32);
                source.required("path").is(FILE_PATH);
            }
            "clusterTrustBundle" => trust_bundle(source),
            "podCertificate" => _ = ["signerName", "keyType"].map(|key| source.required(key)),
            _ => {}
        }
    }
}

fn trust_bundle(bundle: At) {
    bundle.exactly_one(&["name", "signerName"]).required("path").is(FILE_PATH);
    bundle.at("labelSelector").only_if(!bundle.has("name"), "with signerName").then(label_selector);
}

fn claim_template(template: At) {
    for (key, field) in template.at("metadata").fields() {
        match key {
            "labels" => _ = field.labels(),
            "annotations" => _ = field.annotations(),
            _ => field.when(!is_zero(&field)).forbidden("on the claim of an ephemeral volume"),
        }
    }
    claim_spec(template.at("spec"));
}
