//! Service. Which addresses and node ports a cluster can give out is not known here.

use super::service_addresses::{cluster_addresses, external_addresses, is_headless};
use crate::vocabulary::*;

const EXTERNAL_NAME: Text = Text("a domain name in lower case, which may end with '.'", |name| {
    DnsSubdomain.accepts(name.strip_suffix('.').unwrap_or(name))
});

pub fn service(object: At) {
    let (metadata, spec) = (object.at("metadata"), object.at("spec"));
    let annotations = metadata.at("annotations");
    spec.filled("type").one_of(&["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"]);
    let is_alias = type_of(&spec) == "ExternalName";
    spec.filled("externalName")
        .required_if(is_alias, "when type is ExternalName")
        .when(is_alias)
        .is(EXTERNAL_NAME);
    spec.at("selector").labels();
    ports(spec, !is_alias && !is_headless(&spec));
    cluster_addresses(spec);
    external_addresses(spec, annotations);
    routing(spec);
    load_balancer(spec);

    let mode = annotations.at("service.kubernetes.io/topology-mode");
    let hints = annotations.get("service.kubernetes.io/topology-aware-hints");
    mode.must(hints.is_none_or(|hints| *hints == *mode), "agree with topology-aware-hints");
}

fn load_balancer(spec: At) {
    let for_balancer = |key| only_for(&spec, key, is_balancer, "when type is LoadBalancer");
    let local = "for a LoadBalancer whose externalTrafficPolicy is Local";
    for_balancer("allocateLoadBalancerNodePorts");
    let class = for_balancer("loadBalancerClass").is(QualifiedName);
    let health_check =
        only_for(&spec, "healthCheckNodePort", has_health_check, local).within(PORTS);

    // A webhook may choose the class, and the server the port, so only two known ones are compared.
    let Some(old) = stored_spec(&spec).filter(|old| is_balancer(old)) else { return };
    for (field, was) in
        [(class, &old["loadBalancerClass"]), (health_check, &old["healthCheckNodePort"])]
    {
        if field.is_set() && !is_zero(was) && *field != *was {
            field.cannot_change();
        }
    }
}

pub(super) fn stored_spec<'a>(at: &At<'a>) -> Option<&'a Value> {
    at.stored().map(|stored| &stored["spec"])
}

pub(super) fn type_of(spec: &Value) -> &str {
    text_or(&spec["type"], "ClusterIP")
}

pub(super) fn is_balancer(spec: &Value) -> bool {
    type_of(spec) == "LoadBalancer"
}

pub(super) fn has_node_ports(spec: &Value) -> bool {
    matches!(type_of(spec), "NodePort" | "LoadBalancer")
}

fn is_external(spec: &Value) -> bool {
    has_node_ports(spec) || type_of(spec) == "ClusterIP" && !is_zero(&spec["externalIPs"])
}

fn has_health_check(spec: &Value) -> bool {
    is_balancer(spec) && spec["externalTrafficPolicy"].text() == "Local"
}

/// A field that only some Services have. When an update makes a Service one of the others, the
/// server drops the field if it is left as it was.
pub(super) fn only_for<'a>(
    spec: &'a At,
    key: &'a str,
    suits: fn(&Value) -> bool,
    circumstance: &str,
) -> At<'a> {
    let is_pointer =
        matches!(key, "allocateLoadBalancerNodePorts" | "loadBalancerClass" | "ipFamilyPolicy");
    let field = if is_pointer { spec.at(key) } else { spec.filled(key) };
    let old = stored_spec(spec).filter(|old| suits(old) && !suits(spec));
    let is_dropped = old.is_some_and(|old| old.get(key).is_none_or(|was| was == field.value));
    field.when(!is_dropped).only_if(suits(spec), circumstance)
}

fn ports(spec: At, are_needed: bool) {
    let ports = spec
        .filled("ports")
        .required_if(are_needed, "unless the Service is headless or an ExternalName");
    // A change of type drops the node ports that the Service had, which the server may have chosen.
    let old = stored_spec(&spec).filter(|old| has_node_ports(old) && !has_node_ports(&spec));
    let old_ports = old.into_iter().flat_map(|old| old["ports"].items());
    let dropped: Seen<_> = old_ports.map(|port| port["nodePort"].as_i64()).collect();
    let (mut numbers, mut node_ports) = (Seen::default(), Seen::default());
    for port in ports.unique_by("name").list() {
        port.filled("name")
            .required_if(ports.items().len() > 1, "when there are several ports")
            .is(DnsLabel);
        port.required("port").within(PORTS);
        port.filled("targetPort").port();
        port.filled("protocol").one_of(PROTOCOLS);
        port.at("appProtocol").is(QualifiedName);
        let protocol = text_or(&port.value["protocol"], "TCP");
        port.distinct(numbers.insert((port["port"].as_i64(), protocol)), "port and protocol");

        let is_dropped = dropped.contains(&None) || dropped.contains(&port["nodePort"].as_i64());
        let node_port = port.filled("nodePort").when(!is_dropped);
        node_port.only_if(type_of(&spec) != "ClusterIP", "when type is NodePort or LoadBalancer");
        if node_port.as_i64().is_some_and(|number| !PORTS.contains(&number)) {
            node_port.warn("is not a port: a dry run passes, but no cluster can allocate it");
        }
        node_port.must(*node_port != spec["healthCheckNodePort"], "not be the healthCheckNodePort");
        let is_first = !node_port.is_set() || node_ports.insert((node_port.as_i64(), protocol));
        node_port.distinct(is_first, "nodePort and protocol");
    }
}

fn routing(spec: At) {
    let affinity = spec.filled("sessionAffinity").one_of(&["None", "ClientIP"]);
    let config = spec.at("sessionAffinityConfig").when(affinity.text() == "ClientIP");
    config.at("clientIP").at("timeoutSeconds").within(1..=86400);
    spec.at("internalTrafficPolicy").one_of(&["Cluster", "Local"]);
    let external = "for a NodePort, a LoadBalancer or externalIPs";
    only_for(&spec, "externalTrafficPolicy", is_external, external).one_of(&["Cluster", "Local"]);

    let preferences = ["PreferClose", "PreferSameZone", "PreferSameNode"];
    let has_all = spec.is_on(gates::PREFER_SAME_TRAFFIC_DISTRIBUTION);
    spec.at("trafficDistribution").one_of(if has_all { &preferences } else { &preferences[..1] });
}
