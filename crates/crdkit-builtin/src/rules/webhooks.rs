//! The configurations of admission webhooks. The CEL in their match conditions is not compiled.

use crdkit_formats::url::Url;

use crate::rules::selectors::label_selector;
use crate::vocabulary::*;

const NAME: Text =
    Text("a domain name with at least three labels, such as check.example.com", |name| {
        DnsSubdomain.accepts(name) && name.matches('.').count() >= 2
    });

const URL: Text = Text("an https URL with no user, query or fragment", |text| {
    Url::parse_request(text.strip_suffix('#').unwrap_or(text)).is_some_and(|url| {
        url.scheme.eq_ignore_ascii_case("https")
            && !url.host.is_empty()
            && url.user.is_none()
            && url.query.is_empty()
            && !url.path.contains('#')
    })
});

const PATH: Text = Text("a path such as /validate/pods, whose steps are domain names", |path| {
    let steps = path.strip_prefix('/').map(|steps| steps.strip_suffix('/').unwrap_or(steps));
    path == "/" || steps.is_some_and(|it| it.split('/').all(|step| DnsSubdomain.accepts(step)))
});

pub fn configuration(object: At) {
    object.at("webhooks").unique_by("name").each(|hook| {
        hook.required("name").is(NAME);
        hook.at("clientConfig").exists().then(client);
        hook.at("rules").each(rule);
        hook.at("failurePolicy").one_of(&["Fail", "Ignore"]);
        hook.at("matchPolicy").one_of(&["Equivalent", "Exact"]);
        hook.at("reinvocationPolicy").one_of(&["Never", "IfNeeded"]);
        hook.required("sideEffects").one_of(&["None", "NoneOnDryRun"]);
        hook.at("timeoutSeconds").within(1..=30);
        hook.at("namespaceSelector").then(label_selector);
        hook.at("objectSelector").then(label_selector);
        let versions = hook.required("admissionReviewVersions").unique().all(Dns1035Label);
        let is_understood = versions.items().iter().any(|it| matches!(it.text(), "v1" | "v1beta1"));
        versions.must(is_understood, "have v1 or v1beta1");
        hook.at("matchConditions").at_most(64).unique_by("name").each(|condition| {
            condition.required("name").is(QualifiedName);
            condition.required("expression");
        });
    });
}

fn client(client: At) {
    client.exactly_one(&["url", "service"]).at("url").is(URL);
    client.at("service").then(|service| {
        service.required("namespace");
        service.required("name");
        service.at("port").within(PORTS);
        service.filled("path").is(PATH);
    });
}

fn rule(rule: At) {
    for key in ["operations", "apiGroups", "apiVersions"] {
        let list = rule.required(key);
        let has_wildcard = list.items().iter().any(|item| item.text() == "*");
        list.must(!has_wildcard || list.items().len() == 1, "not have anything beside '*'");
    }
    rule.at("operations").all_of(&["CREATE", "UPDATE", "DELETE", "CONNECT", "*"]);
    rule.at("apiVersions").each(|version| _ = version.must(!is_zero(&version), "not be empty"));
    rule.at("scope").one_of(&["Cluster", "Namespaced", "*"]);
    rule.required("resources").then(resources);
}

/// No resource may follow a wildcard that covers it.
fn resources(resources: At) {
    let mut earlier = Seen::default();
    for resource in resources.list() {
        resource.must(!is_zero(&resource), "not be empty");
        if let Some((name, part)) = resource.value.text().split_once('/') {
            let is_covered = earlier.contains(&(name, "*")) || earlier.contains(&("*", part));
            resource.must(!is_covered, "not follow a wildcard that covers it");
            earlier.insert((name, part));
        }
    }
    let mut whole = resources.items().iter().map(Value::text).filter(|it| !it.contains('/'));
    // The server notices a clash with '*' only if a named resource comes last.
    let clashes = whole.next_back().is_some_and(|last| last != "*") && whole.any(|it| it == "*");
    let is_alone = resources.items().len() == 1 || !earlier.contains(&("*", "*"));
    resources.must(is_alone && !clashes, "not have a wildcard beside what it covers");
}
