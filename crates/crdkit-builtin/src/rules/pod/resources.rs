//! What a pod and its containers ask of a node.

use std::cmp::Ordering;

use crdkit_formats::Quantity;

use super::Pod;
use super::container::is_sidecar;
use crate::rules::resources::{
    CONTAINER_RESOURCE, compare, huge_pages, is_huge_pages, requirements,
};
use crate::vocabulary::*;

const POD_RESOURCE: Text = Text("cpu, memory or hugepages-<size>", |name| {
    matches!(name, "cpu" | "memory") || is_huge_pages(name) && QualifiedName.accepts(name)
});

pub(super) fn container(resources: At, pod: &Pod) {
    requirements(resources, CONTAINER_RESOURCE);
    huge_pages(resources, &[resources.at("limits"), resources.at("requests")]);
    resources.at("claims").then(|claims| {
        let (mut uses, mut names) = (Seen::default(), Seen::default());
        for claim in claims.list() {
            claim.required("name").refers_to(&pod.resource_claims, "item of resourceClaims");
            claim.filled("request").is(DnsLabel);
            // A use of the whole claim overlaps every other use of it.
            let (name, request) = (claim.value["name"].text(), claim.value["request"].text());
            let is_first = names.insert(name);
            let overlaps = !is_first && (request.is_empty() || uses.contains(&(name, "")));
            claim.distinct(uses.insert((name, request)) && !overlaps, "claim");
        }
    });
}

pub(super) fn claims(claims: At) {
    claims.unique_by("name").each(|claim| {
        claim.required("name").is(DnsLabel);
        claim.exactly_one(&["resourceClaimName", "resourceClaimTemplateName"]);
        claim.at("resourceClaimName").is(DnsSubdomain);
        claim.at("resourceClaimTemplateName").is(DnsSubdomain);
    });
}

/// The budget that the containers share.
pub(super) fn whole_pod(resources: At, spec: At, pod: &Pod) {
    requirements(resources, POD_RESOURCE);
    resources.at("claims").forbidden("for a whole pod");
    // A pod may get its cpu and memory from its containers by default.
    huge_pages(
        resources.when(pod.is_template),
        &[resources.at("limits"), resources.at("requests")],
    );
    // Each name costs a pass over the containers, and no node has more sizes of page than this.
    let pages = resources["limits"]
        .entries()
        .map(|(name, _)| name)
        .filter(|name| is_huge_pages(name))
        .take(16);
    for name in ["cpu", "memory"].into_iter().chain(pages) {
        // A pod's request defaults to that of its containers, which its limit must then cover.
        let is_implied = !pod.is_template && resources["requests"].get(name).is_none();
        let budgets = resources.at(if is_implied { "limits" } else { "requests" });
        let budget = budgets.at(name);
        let covers = amount(&budget).is_none_or(|budget| peak_request(name, pod) <= budget);
        budget.must(covers, "cover what the containers request together");
    }
    spec.at("containers").each(|container| {
        for (name, limit) in container.at("resources").at("limits").fields() {
            let order = compare(&limit, &resources["limits"][name]);
            limit.must(order.is_none_or(Ordering::is_le), "not be above the pod's limit");
        }
    });
}

/// The most that the containers running at any one time request.
fn peak_request(name: &str, pod: &Pod) -> Quantity {
    let request = |container: &Value| {
        let resources = &container["resources"];
        let implied = || amount(&resources["limits"][name]).filter(|_| !pod.is_template);
        amount(&resources["requests"][name]).or_else(implied).unwrap_or_default()
    };
    let (mut sidecars, mut peak) = (Quantity::default(), Quantity::default());
    for container in pod.spec["initContainers"].items() {
        let running = sidecars + request(container);
        peak = peak.max(running);
        if is_sidecar(container) {
            sidecars = running;
        }
    }
    peak.max(pod.spec["containers"].items().iter().fold(sidecars, |sum, it| sum + request(it)))
}
