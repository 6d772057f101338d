//! StorageClass, VolumeAttributesClass and CSIDriver.

use crate::vocabulary::*;

const PROVISIONER: Text = Text("a name such as example.com/disks, in either case", |name| {
    QualifiedName.accepts(name) || QualifiedName.accepts(&name.to_lowercase())
});

pub fn storage_class(class: At) {
    class.required("provisioner").is(PROVISIONER);
    class.at("parameters").then(parameters);
    class.filled("reclaimPolicy").one_of(&["Delete", "Retain"]);
    class.at("volumeBindingMode").one_of(&["Immediate", "WaitForFirstConsumer"]);
    class.at("allowedTopologies").unique().each(|term| {
        term.required("matchLabelExpressions").unique_by("key").each(|requirement| {
            requirement.required("key").is(QualifiedName);
            requirement.required("values").unique();
        });
    });
    if let Some(stored) = class.stored() {
        class.fixed(stored, &["provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"]);
    }
}

pub fn volume_attributes_class(class: At) {
    class.required("driverName").is(PROVISIONER);
    class.required("parameters").then(parameters);
    if let Some(stored) = class.stored() {
        class.fixed(stored, &["driverName", "parameters"]);
    }
}

fn parameters(parameters: At) {
    let size: usize = parameters.entries().map(|(key, value)| key.len() + value.text().len()).sum();
    parameters
        .must(parameters.entries().count() <= 512, "have at most 512 entries")
        .must(parameters.get("").is_none(), "not have an empty key")
        .must(size <= 256 << 10, "total at most 256 KiB");
}

pub fn csi_driver(driver: At) {
    let spec = driver.at("spec");

    spec.at("fsGroupPolicy").one_of(&["ReadWriteOnceWithFSType", "File", "None"]);
    spec.at("volumeLifecycleModes").all_of(&["Persistent", "Ephemeral"]);
    spec.at("nodeAllocatableUpdatePeriodSeconds").at_least(10);
    let mut audiences = Seen::default();
    for request in spec.at("tokenRequests").list() {
        request
            .at("audience")
            .distinct(audiences.insert(request.value["audience"].text()), "audience");
        request.at("expirationSeconds").within(600..=1 << 32);
    }
    if let Some(stored) = driver.stored() {
        spec.fixed(&stored["spec"], &["attachRequired"]);
        let default = Value::List(vec!["Persistent".into()]);
        let [new, old] = [&*spec, &stored["spec"]].map(|it| {
            Some(&it["volumeLifecycleModes"]).filter(|it| !is_zero(it)).unwrap_or(&default)
        });
        spec.at("volumeLifecycleModes").fixed_as(new, old);
    }
}
