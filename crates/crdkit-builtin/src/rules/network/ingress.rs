//! Ingress and IngressClass.

use crate::vocabulary::*;

const HOST: Text = Text("a domain name in lower case, which may start with '*.'", |host| {
    host.len() <= 253 && DnsSubdomain.accepts(host.strip_prefix("*.").unwrap_or(host))
});

const PLAIN_PATH: Text = Text("a path with no '//', '.' or '..' step, and no '%2F'", |path| {
    !["//", "%2f", "%2F"].iter().any(|part| path.contains(part))
        && !path.split('/').any(|step| matches!(step, "." | ".."))
});

pub fn ingress(object: At) {
    let spec = object.at("spec");
    if spec.get("defaultBackend").is_none() && !spec.has("rules") {
        spec.refuse(Cause::Required, "must have defaultBackend or rules");
    }
    spec.at("defaultBackend").then(backend);
    let class = spec.at("ingressClassName").is(DnsSubdomain);
    let is_create = object.stored().is_none();
    object.at("metadata").at("annotations").at("kubernetes.io/ingress.class").then(|older| {
        older
            .must(!is_create || !class.is_set() || *older == *class, "agree with ingressClassName");
    });
    spec.at("rules").each(|rule| {
        rule.filled("host").is(HOST).must(!IP.accepts(rule["host"].text()), "not be an IP address");
        rule.at("http").then(|http| _ = http.required("paths").each(path));
    });
    // The server lets an update keep a secret's name from before that was checked.
    let is_bad = |tls: &Value| !DnsSubdomain.accepts(text_or(&tls["secretName"], "a"));
    let is_excused =
        object.stored().is_some_and(|old| old["spec"]["tls"].items().iter().any(is_bad));
    spec.at("tls").each(|tls| {
        tls.at("hosts").all(HOST);
        tls.filled("secretName").when(!is_excused).is(DnsSubdomain);
    });
}

fn path(path: At) {
    let matching = path.required("pathType").one_of(&["Exact", "Prefix", "ImplementationSpecific"]);
    let is_literal = matches!(matching.text(), "Exact" | "Prefix");
    let text = path.filled("path").required_if(is_literal, "when pathType is Exact or Prefix");
    text.is(ABSOLUTE_PATH).when(is_literal).is(PLAIN_PATH);
    path.at("backend").exists().then(backend);
}

fn backend(backend: At) {
    backend.exactly_one(&["service", "resource"]).at("resource").then(reference);
    backend.at("service").then(|service| {
        let is_relaxed = service.is_on(gates::RELAXED_SERVICE_NAME_VALIDATION);
        service.required("name").is(if is_relaxed { DnsLabel } else { Dns1035Label });
        let port = service.at("port");
        let (name, number) =
            (port.filled("name").is(PORT_NAME), port.filled("number").within(PORTS));
        backend.must(
            name.is_set() != number.is_set(),
            "give the service's port by either name or number",
        );
    });
}

fn reference(reference: At) {
    reference.at("apiGroup").is(DnsSubdomain);
    reference.required("kind").is(PathSegment);
    reference.required("name").is(PathSegment);
}

pub fn ingress_class(class: At) {
    let spec = class.at("spec");
    spec.required("controller").is(DOMAIN_AND_PATH).at_most(250);
    spec.at("parameters").then(reference).then(|parameters| {
        let is_local =
            parameters.at("scope").one_of(&["Cluster", "Namespace"]).text() == "Namespace";
        parameters.at("namespace").exactly_if(is_local, "when scope is Namespace").is(DnsLabel);
    });
    if let Some(stored) = class.stored() {
        spec.fixed(&stored["spec"], &["controller"]);
    }
}
