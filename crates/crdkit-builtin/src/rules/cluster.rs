//! Small kinds that set up a cluster.

use crate::rules::pod::toleration;
use crate::rules::resources::overhead;
use crate::vocabulary::*;

/// Custom resources, and a few built-in kinds, get only a warning for a bare finalizer.
pub const FINALIZER: Text = Text("a name with a domain, such as example.com/cleanup", |name| {
    name.contains('/') || matches!(name, "kubernetes" | "orphan" | "foregroundDeletion")
});

pub fn namespace(object: At) {
    // An update keeps the stored finalizers.
    object
        .at("spec")
        .at("finalizers")
        .when(object.stored().is_none())
        .all(QualifiedName)
        .all(FINALIZER);
}

pub fn priority_class(class: At) {
    let metadata = class.at("metadata");
    let (name, value) = (metadata.at("name"), class.at("value"));
    let number = value.as_i64().unwrap_or(0);
    if name.text().starts_with("system-") {
        let is_known = matches!(
            (name.text(), number),
            ("system-node-critical", 2_000_001_000) | ("system-cluster-critical", 2_000_000_000)
        );
        name.must(is_known && !class.has("globalDefault"), "not start with system-");
    } else {
        value.must(number <= 1_000_000_000, "be at most 1000000000");
    }
    class.at("preemptionPolicy").one_of(&["PreemptLowerPriority", "Never"]);
    if let Some(stored) = class.stored() {
        class.fixed(stored, &["value", "preemptionPolicy"]);
    }
}

pub fn runtime_class(class: At) {
    class.required("handler").is(DnsLabel);
    overhead(class.at("overhead").at("podFixed"));
    let scheduling = class.at("scheduling");
    scheduling.at("nodeSelector").labels();
    scheduling.at("tolerations").unique().each(toleration);
    if let Some(stored) = class.stored() {
        class.fixed(stored, &["handler"]);
    }
}

pub fn lease(object: At) {
    let spec = object.at("spec");
    spec.at("leaseDurationSeconds").at_least(1);
    spec.at("leaseTransitions").at_least(0);
}

pub fn api_service(object: At) {
    let (metadata, spec) = (object.at("metadata"), object.at("spec"));
    let (group, version) = (spec["group"].text(), spec["version"].text());
    let is_named_so = metadata["name"].text().split_once('.') == Some((version, group));
    metadata.at("name").must(is_named_so, "be the version and the group with a '.' between");
    spec.filled("group").required_if(version != "v1", "unless version is v1").is(DnsSubdomain);
    spec.required("version").is(Dns1035Label);
    spec.required("groupPriorityMinimum").within(1..=20_000);
    spec.required("versionPriority").within(1..=1000);
    let service = spec.at("service").then(|service| {
        service.required("namespace");
        service.required("name");
        service.at("port").within(PORTS);
    });
    spec.filled("caBundle").only_if(service.is_set(), "beside service");
    spec.filled("insecureSkipTLSVerify")
        .only_if(service.is_set() && !spec.has("caBundle"), "beside service, without caBundle");
}
