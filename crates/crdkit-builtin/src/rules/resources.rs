//! The names and amounts of resources, which pods, quotas and limit ranges share.

use std::cmp::Ordering;

use crdkit_formats::Quantity;

use crate::vocabulary::*;

/// What a container can ask for.
pub const CONTAINER_RESOURCE: Text = Text(
    "cpu, memory, ephemeral-storage, hugepages-<size>, or a name with a domain such as example.com/gpu",
    |name| match name {
        "cpu" | "memory" | "ephemeral-storage" => true,
        _ if is_extended(name) => {
            QualifiedName.accepts(name)
                && !name.starts_with("requests.")
                && name.find('/').is_some_and(|domain| domain + "requests.".len() <= 253)
        }
        _ => QualifiedName.accepts(name) && (name.contains('/') || is_huge_pages(name)),
    },
);

/// What a quota can limit.
pub const QUOTA_RESOURCE: Text = Text(
    "a standard resource such as requests.cpu or pods, or a name with a '/' such as count/jobs.batch",
    |name| {
        let bounded = name.strip_prefix("requests.").or(name.strip_prefix("limits."));
        let is_standard = matches!(bounded.unwrap_or(name), "cpu" | "memory" | "ephemeral-storage")
            || name == "requests.storage"
            || is_huge_pages(name.strip_prefix("requests.").unwrap_or(name))
            || OBJECT_COUNTS.contains(&name);
        QualifiedName.accepts(name) && (is_standard || name.contains('/'))
    },
);

#[rustfmt::skip]
pub const OBJECT_COUNTS: &[&str] = &[
    "configmaps", "persistentvolumeclaims", "pods", "replicationcontrollers", "resourcequotas",
    "secrets", "services", "services.loadbalancers", "services.nodeports",
];

/// Whether something other than Kubernetes provides the resource, as a device plugin does.
pub fn is_extended(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/")
}

pub fn is_huge_pages(name: &str) -> bool {
    name.starts_with("hugepages-")
}

/// Whether a request for the resource may be below its limit.
pub fn can_overcommit(name: &str) -> bool {
    !is_extended(name) && !is_huge_pages(name)
}

/// A map from resources to amounts.
pub fn resource_list(list: At, names: Text) {
    for (name, quantity) in list.fields() {
        let amount = amount(&quantity).unwrap_or_default();
        let is_counted =
            OBJECT_COUNTS.contains(&name) || is_extended(name) && !name.starts_with("requests.");
        quantity
            .key_is(name, names)
            .must(amount.sign() >= 0, "not be negative")
            .must(!is_counted || is_whole(amount), "be a whole number");
    }
}

fn is_whole(amount: Quantity) -> bool {
    amount.milli_value() % 1000 == 0 || amount.milli_value() == i64::MAX
}

/// The requests and limits of a container, or of a whole pod.
pub fn requirements(resources: At, names: Text) {
    let (limits, requests) = (resources.at("limits"), resources.at("requests"));
    resource_list(limits, names);
    resource_list(requests, names);
    for (name, request) in requests.fields() {
        let limit = limits.at(name);
        let order = compare(&request, &limit);
        if can_overcommit(name) {
            request.must(order.is_none_or(Ordering::is_le), "not be above the limit");
        } else {
            limit.required_if(true, "for a resource that cannot be overcommitted");
            request.must(order.is_none_or(Ordering::is_eq), "equal the limit for this resource");
        }
    }
}

/// What running a pod costs beyond its containers.
pub fn overhead(overhead: At) {
    resource_list(overhead, CONTAINER_RESOURCE);
    huge_pages(overhead, &[overhead]);
}

/// Huge pages come in whole pages, and not by themselves. `lists` are the maps in `resources`.
pub fn huge_pages(resources: At, lists: &[At]) {
    let has = |name| lists.iter().any(|list| list.get(name).is_some());
    for (name, quantity) in lists.iter().flat_map(At::fields) {
        if let Some(size) = name.strip_prefix("hugepages-") {
            let size =
                size.parse().ok().filter(|size: &Quantity| size.sign() > 0 && is_whole(*size));
            let bytes = amount(&quantity).unwrap_or_default().value();
            quantity.must(
                size.is_some_and(|size| bytes % size.value() == 0),
                "be a whole number of pages",
            );
            resources.must(has("cpu") || has("memory"), "have cpu or memory beside huge pages");
        }
    }
}

/// Compares two amounts of a resource, which the server first rounds up to thousandths.
pub fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    let (left, right) = (amount(left)?, amount(right)?);
    let is_tie = left.milli_value() == right.milli_value() && left.milli_value() != i64::MAX;
    Some(if is_tie { Ordering::Equal } else { left.cmp(&right) })
}
