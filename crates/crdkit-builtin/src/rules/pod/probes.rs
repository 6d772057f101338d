//! Probes and lifecycle hooks.

use super::Pod;
use crate::vocabulary::*;

const HEADER_NAME: Text =
    Text("letters, digits and '-'", |name| made_of(name, u8::is_ascii_alphanumeric, "-"));

/// A liveness or startup probe, whose failure stops the container.
pub(super) fn fatal_probe(probe: At) {
    any_probe(probe);
    let successes = probe.filled("successThreshold");
    successes.must(successes.as_i64() == Some(1), "be 1 for a liveness or startup probe");
    probe.at("terminationGracePeriodSeconds").at_least(1);
}

pub(super) fn readiness_probe(probe: At) {
    any_probe(probe);
    probe.at("successThreshold").at_least(0);
    probe.at("terminationGracePeriodSeconds").forbidden("on a readiness probe");
}

fn any_probe(probe: At) {
    handler(probe.exactly_one(&["exec", "httpGet", "tcpSocket", "grpc"]));
    for key in ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "failureThreshold"] {
        probe.at(key).at_least(0);
    }
}

pub(super) fn lifecycle(lifecycle: At, pod: &Pod) {
    let grace = pod.spec["terminationGracePeriodSeconds"].as_i64().unwrap_or(30);
    // The server reads a pod's negative grace period as one second.
    let grace = if grace < 0 && !pod.is_template { 1 } else { grace };

    for key in ["postStart", "preStop"] {
        let hook =
            lifecycle.at(key).exactly_one(&["exec", "httpGet", "tcpSocket", "sleep"]).then(handler);
        let seconds = hook["sleep"]["seconds"].as_i64().unwrap_or(0);
        let demand = "last from 0 seconds to the pod's terminationGracePeriodSeconds";
        hook.at("sleep").must((0..=grace).contains(&seconds), demand);
    }
}

fn handler(handler: At) {
    for (key, action) in handler.fields() {
        _ = match key {
            "exec" => action.required("command"),
            "grpc" | "tcpSocket" => action.required("port").port(),
            "httpGet" => action.then(http_get),
            _ => action,
        };
    }
}

fn http_get(get: At) {
    get.required("port").port();
    get.filled("scheme").one_of(&["HTTP", "HTTPS"]);
    get.at("httpHeaders").each(|header| _ = header.required("name").is(HEADER_NAME));
}
