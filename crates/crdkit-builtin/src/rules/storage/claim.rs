//! PersistentVolumeClaim, and its template in a StatefulSet or an ephemeral volume.

use super::terms;
use crate::rules::selectors::label_selector;
use crate::vocabulary::*;

pub fn claim(object: At) {
    let spec = object.at("spec");
    request(spec);
    // The server drops a reference across namespaces, and a lone dataSource of a kind that it did
    // not know before dataSourceRef came.
    let (source, reference) = (spec.at("dataSource"), spec.at("dataSourceRef"));
    let is_old_kind = matches!(
        (source["apiGroup"].text(), source["kind"].text()),
        ("", "PersistentVolumeClaim") | ("snapshot.storage.k8s.io", "VolumeSnapshot")
    );
    let reference = reference.when(!reference.has("namespace"));
    let source = source.when(is_old_kind || reference.is_set());
    data_sources(source, reference);

    if let Some(stored) = object.stored() {
        let old = &stored["spec"];
        // The server copies each of the two to the other.
        let was = old.get("dataSourceRef").unwrap_or(&old["dataSource"]);
        if reference.is_set() { reference } else { source }.then(|it| it.fixed_as(&it, was));
        update(spec, old);
        resize(spec.at("resources").at("requests"), stored);
    }
}

pub fn claim_spec(spec: At) {
    request(spec);
    data_sources(spec.at("dataSource"), spec.at("dataSourceRef"));
}

fn request(spec: At) {
    terms(spec);
    let resources = spec.at("resources");
    if amount(&resources["requests"]["storage"]).is_none_or(|size| size.sign() <= 0) {
        resources.refuse(Cause::Required, "must have requests.storage, and more than zero of it");
    }
    spec.at("selector").then(label_selector);
    spec.filled("volumeAttributesClassName").is(DnsSubdomain);
}

fn data_sources(source: At, reference: At) {
    for source in [source, reference].into_iter().filter(At::is_set) {
        source.required("name");
        source.filled("apiGroup").is(DnsSubdomain);
        source.filled("namespace").is(DnsLabel);
        source.required("kind").when(!source.has("apiGroup")).one_of(&["PersistentVolumeClaim"]);
    }
    let agree = ["apiGroup", "kind", "name"].iter().all(|key| source[key] == reference[key]);
    source
        .only_if(!reference.has("namespace"), "if dataSourceRef has no namespace")
        .must(agree || !reference.is_set(), "name the same object as dataSourceRef");
}

fn update(spec: At, old: &Value) {
    spec.fixed(old, &["accessModes", "selector", "volumeMode"]);
    spec.at("resources").fixed(&old["resources"], &["limits"]);
    // The cluster fills these in, and each may be set once.
    if old.get("storageClassName").is_some() && spec.get("storageClassName").is_some() {
        spec.fixed(old, &["storageClassName"]);
    }
    if !is_zero(&old["volumeName"]) && spec.has("volumeName") {
        spec.fixed(old, &["volumeName"]);
    }
}

fn resize(requests: At, stored: &Value) {
    let (old_requests, status) = (&stored["spec"]["resources"]["requests"], &stored["status"]);
    let names =
        [&*requests, old_requests].map(|it| it.entries().map(|(name, _)| name).collect::<Vec<_>>());
    requests.must(names[0] == names[1], "not change, except for the amount of storage");

    let size = requests.at("storage");
    let (new, old) = (amount(&size), amount(&old_requests["storage"]));
    // A manifest has no status. The claim that it made is taken to be bound at the size it asked for.
    let is_bound = text_or(&status["phase"], "Bound") == "Bound";
    let capacity =
        if status.get("phase").is_some() { amount(&status["capacity"]["storage"]) } else { old };
    size.must(new == old || is_bound, "not change until the claim is bound");
    size.must(new >= old || new > capacity, "not shrink to the volume's size or below");
}
