//! NetworkPolicy.

use crdkit_formats::net::parse_cidr_sloppy;

use crate::rules::selectors::label_selector;
use crate::vocabulary::*;

pub fn network_policy(object: At) {
    let spec = object.at("spec");
    spec.at("podSelector").then(label_selector);
    spec.at("policyTypes").at_most(2).all_of(&["Ingress", "Egress"]);
    for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
        spec.at(direction).each(|rule| {
            rule.at("ports").each(port);
            rule.at(peers).each(peer);
        });
    }
}

fn port(port: At) {
    port.at("protocol").one_of(PROTOCOLS);
    let first = port.at("port").port().as_i64();
    port.at("endPort")
        .only_if(first.is_some(), "when port is a number")
        .within(first.unwrap_or(1)..=*PORTS.end());
}

fn peer(peer: At) {
    peer.must(!is_zero(&peer), "have podSelector, namespaceSelector or ipBlock");
    for key in ["podSelector", "namespaceSelector"] {
        peer.at_most_one(&["ipBlock", key]).at(key).then(label_selector);
    }
    peer.at("ipBlock").then(|block| {
        let range = block.required("cidr").cidr();
        block.at("except").each(|hole| {
            let is_inside = is_strictly_inside(hole.text(), range.text());
            hole.cidr().must(is_inside.unwrap_or(true), "be a smaller range inside cidr");
        });
    });
}

fn is_strictly_inside(inner: &str, outer: &str) -> Option<bool> {
    let ((inner, inner_length), (outer, length)) =
        (parse_cidr_sloppy(inner)?, parse_cidr_sloppy(outer)?);
    let shared = (leading_bits(inner) ^ leading_bits(outer)).leading_zeros();
    Some(inner.is_ipv4() == outer.is_ipv4() && inner_length > length && shared >= length.into())
}
