//! How a pod resolves names.

use crate::vocabulary::*;

const SEARCH_DOMAIN: Text =
    Text("a domain name, which may have '_' in it and end with '.'", |name| {
        let is_label = |label: &str| {
            let label = label.strip_prefix('_').unwrap_or(label);
            made_of(label, is_lower_or_digit, "-_") && label.trim_matches(['-', '_']) == label
        };
        let domain = name.strip_suffix('.').unwrap_or(name);
        name == "." || domain.len() <= 253 && domain.split('.').all(is_label)
    });

pub(super) fn dns(spec: At) {
    let policy = spec.filled("dnsPolicy");
    policy.one_of(&["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]);
    let (is_custom, circumstance) = (policy.text() == "None", "when dnsPolicy is None");
    spec.at("dnsConfig").required_if(is_custom, circumstance).then(|config| {
        config
            .filled("nameservers")
            .required_if(is_custom, circumstance)
            .at_most(3)
            .each(|it| _ = it.ip());
        config.at("options").each(|option| _ = option.required("name"));
        let searches = config.at("searches").at_most(32).all(SEARCH_DOMAIN);
        let with_spaces: usize = searches.items().iter().map(|it| it.text().len() + 1).sum();
        searches
            .must(with_spaces <= 2049, "total at most 2048 characters, with a space between items");
    });
    spec.at("hostAliases").each(|alias| {
        alias.required("ip").ip();
        alias.at("hostnames").all(DnsSubdomain);
    });
    spec.at("hostnameOverride").at_most(64).is(DnsSubdomain).only_if(
        !spec.has("hostNetwork") && !spec.has("setHostnameAsFQDN"),
        "without hostNetwork and setHostnameAsFQDN",
    );
}
