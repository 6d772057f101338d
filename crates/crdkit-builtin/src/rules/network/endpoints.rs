//! Endpoints and EndpointSlice.

use crate::vocabulary::*;

pub fn endpoints(object: At) {
    object.at("subsets").each(|subset| {
        let has_any = subset.has("addresses") || subset.has("notReadyAddresses");
        subset.must(has_any, "have addresses or notReadyAddresses");
        for key in ["addresses", "notReadyAddresses"] {
            subset.at(key).each(|address| {
                address.required("ip").ip().is(REACHABLE_IP);
                address.filled("hostname").is(DnsLabel);
                address.at("nodeName").is(DnsSubdomain);
            });
        }
        let are_several = subset["ports"].items().len() > 1;
        subset.at("ports").each(|port| {
            port.filled("name")
                .required_if(are_several, "when there are several ports")
                .is(DnsLabel);
            port.required("port").within(PORTS);
            port.filled("protocol").one_of(PROTOCOLS);
            port.at("appProtocol").is(QualifiedName);
        });
    });
}

const FULL_DOMAIN: Text = Text("a domain name with at least two labels", |name| {
    let name = name.strip_suffix('.').unwrap_or(name);
    name.len() <= 253 && name.contains('.') && name.split('.').all(|label| DnsLabel.accepts(label))
});

pub fn endpoint_slice(slice: At) {
    let family = slice.required("addressType").one_of(&["IPv4", "IPv6", "FQDN"]);
    slice.at("endpoints").at_most(1000).each(|endpoint| {
        endpoint.required("addresses").at_most(100).each(|address| match family.text() {
            "FQDN" => _ = address.is(FULL_DOMAIN),
            family => {
                let suits = ip_family(address.text()).is_none_or(|it| it == family);
                address.ip().is(REACHABLE_IP).must(suits, "be of the slice's addressType");
            }
        });
        endpoint.at("hostname").is(DnsLabel);
        endpoint.at("nodeName").is(DnsSubdomain);
        for (key, hints) in endpoint.at("hints").fields() {
            hints.at_most(8).unique().each(|hint| match key {
                "forZones" => _ = hint.at("name").is(LabelValue),
                _ => _ = hint.required("name").is(DnsSubdomain),
            });
        }
    });
    let mut names = Seen::default();
    for port in slice.at("ports").at_most(20_000).list() {
        port.filled("name").is(DnsLabel).distinct(names.insert(port.value["name"].text()), "name");
        port.at("protocol").one_of(PROTOCOLS);
        port.at("appProtocol").is(QualifiedName);
    }
    if let Some(stored) = slice.stored() {
        slice.fixed(stored, &["addressType"]);
    }
}
