//! A Service's addresses, inside the cluster and out.

use super::service::{has_node_ports, is_balancer, only_for, stored_spec, type_of};
use crate::vocabulary::*;

/// An update that names no address keeps the stored one.
pub(super) fn is_headless(spec: &At) -> bool {
    let kept = spec
        .stored()
        .filter(|_| has_cluster_ip(spec))
        .map_or("", |it| it["spec"]["clusterIP"].text());
    text_or(&spec["clusterIP"], kept) == "None"
}

fn has_cluster_ip(spec: &Value) -> bool {
    type_of(spec) != "ExternalName"
}

pub(super) fn cluster_addresses(spec: At) {
    let [primary, all, families, policy] =
        ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]
            .map(|key| only_for(&spec, key, has_cluster_ip, "when type is not ExternalName"));
    policy.one_of(&["SingleStack", "PreferDualStack", "RequireDualStack"]);
    families.all_of(&["IPv4", "IPv6"]).unique();

    let old = stored_spec(&spec).filter(|old| has_cluster_ip(old));
    primary.required_if(all.is_set() && old.is_none(), "beside clusterIPs");
    primary.when(!is_headless(&spec)).ip();
    if is_headless(&spec) && has_node_ports(&spec) {
        primary.refuse(Cause::Invalid, "must not be None for a NodePort or LoadBalancer");
    }
    let agrees = !primary.is_set() || all.items().first() == Some(primary.value);
    all.must(agrees, "start with clusterIP").at_most(if is_headless(&spec) { 1 } else { 2 });
    all.each(|address| _ = address.when(address.text() != "None").ip());
    if let [first, second] = all.items() {
        all.must(
            ip_family(first.text()) != ip_family(second.text()),
            "have one address of each family",
        );
    }
    let addresses = if all.is_set() { all.items() } else { std::slice::from_ref(primary.value) };
    for (family, address) in families.list().zip(addresses) {
        let suits = ip_family(address.text()).is_none_or(|it| it == family.text());
        family.must(suits, "be the family of the cluster IP at the same place");
    }
    if old.is_none() && (all.items().len() > 1 || families.items().len() > 1) {
        let is_single = text_or(&policy, "SingleStack") == "SingleStack";
        let has_any = is_headless(&spec) && !spec.has("selector") && !policy.is_set();
        if is_single && !has_any {
            policy.refuse(
                Cause::Invalid,
                "must be PreferDualStack or RequireDualStack for two families",
            );
        }
    }

    // Where the stored side names no address, the server chose one, which may be this.
    if let Some(old) = old.filter(|_| primary.is_set()) {
        let is_known = !is_zero(&old["clusterIP"]) || is_headless(&spec);
        if is_known && *primary != old["clusterIP"] {
            primary.cannot_change();
        }
    }
}

pub(super) fn external_addresses(spec: At, annotations: At) {
    spec.at("externalIPs").each(|address| _ = address.ip().is(REACHABLE_IP));

    // The server trims each range, and reads the annotation that came before the field.
    let listed = spec.filled("loadBalancerSourceRanges");
    let annotated = annotations
        .at("service.beta.kubernetes.io/load-balancer-source-ranges")
        .when(!listed.is_set());
    let form = if spec.parses_addresses_strictly() { STRICT_CIDR } else { CIDR };
    let check = |at: At, range: &str| {
        at.must(form.accepts(range.trim()), format_args!("be {}", form.description()));
    };
    let circumstance = "when type is LoadBalancer";
    listed.only_if(is_balancer(&spec), circumstance).each(|range| check(range, range.text()));
    if !annotated.only_if(is_balancer(&spec), circumstance).text().trim().is_empty() {
        annotated.text().split(',').for_each(|range| check(annotated, range));
    }
}
