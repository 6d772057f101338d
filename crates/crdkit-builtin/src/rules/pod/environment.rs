//! Environment variables, and the downward API that they share with volumes.

use crdkit_formats::Quantity;

use super::Pod;
use crate::vocabulary::*;

const VARIABLE_NAME: Text = Text("printable ASCII with no '='", |name| {
    name.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'=')
});

/// The server checks the name in `envFrom` as if it were a prefix.
const SOURCE_NAME: Text =
    Text("the name of a ConfigMap or Secret", |name| DnsSubdomain.accepts_prefix(name));

#[rustfmt::skip]
const VARIABLE_FIELDS: &[&str] = &[
    "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName",
    "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs", "spec.host",
];

#[rustfmt::skip]
const RESOURCE_FIELDS: &[&str] = &[
    "limits.cpu", "limits.memory", "limits.ephemeral-storage",
    "requests.cpu", "requests.memory", "requests.ephemeral-storage",
];

pub(super) fn variable(variable: At, pod: &Pod) {
    variable.required("name").is(VARIABLE_NAME);
    variable.at("valueFrom").only_if(!variable.has("value"), "without value").then(|from| {
        from.exactly_one(&[
            "fieldRef",
            "resourceFieldRef",
            "configMapKeyRef",
            "secretKeyRef",
            "fileKeyRef",
        ]);
        for (key, source) in from.fields() {
            match key {
                "fieldRef" => field_reference(source, VARIABLE_FIELDS),
                "resourceFieldRef" => resource_reference(source),
                "fileKeyRef" => file_key(source, pod),
                _ => {
                    source.required("name").is(DnsSubdomain);
                    source.required("key").is(DATA_KEY);
                }
            }
        }
    });
}

fn file_key(source: At, pod: &Pod) {
    source.required("key").is(VARIABLE_NAME);
    source.required("path").is(NO_BACKSTEPS);
    source.required("volumeName").refers_to(&pod.volumes, "volume");
}

pub(super) fn source(source: At) {
    source.exactly_one(&["configMapRef", "secretRef"]).at("prefix").is(VARIABLE_NAME);
    for key in ["configMapRef", "secretRef"] {
        source.at(key).then(|reference| _ = reference.required("name").is(SOURCE_NAME));
    }
}

/// One of `fields`, or one label or annotation, as in `metadata.labels['app']`.
pub(super) fn field_reference(reference: At, fields: &[&str]) {
    reference.filled("apiVersion").one_of(&["v1"]);
    let path = reference.required("fieldPath");
    let names_a_key = match path.text().strip_suffix("']").and_then(|it| it.split_once("['")) {
        Some(("metadata.labels", key)) => QualifiedName.accepts(key),
        Some(("metadata.annotations", key)) => {
            QualifiedName.accepts(key) || QualifiedName.accepts(&key.to_lowercase())
        }
        _ => {
            path.one_of(fields);
            return;
        }
    };
    path.must(names_a_key, "have a valid key between the brackets");
}

pub(super) fn resource_reference(reference: At) {
    let resource = reference.required("resource");
    let name =
        resource.text().strip_prefix("limits.").or(resource.text().strip_prefix("requests."));
    resource.when(!name.is_some_and(|name| name.starts_with("hugepages-"))).one_of(RESOURCE_FIELDS);

    let divisor = reference.at("divisor");
    let Some(unit) = amount(&divisor).filter(|unit| unit.sign() != 0) else { return };
    if name == Some("cpu") {
        divisor.must(matches!(unit.milli_value(), 1 | 1000), "be 1 or 1m for cpu");
    } else {
        let base: i64 = if divisor.text().ends_with('i') { 1024 } else { 1000 };
        let is_unit = (0..=6).any(|power| unit == Quantity::from(base.pow(power)));
        divisor.must(is_unit, "be 1 or a single unit, such as 1k, 1Mi or 1Gi");
    }
}
