//! Containers, their ports, and when they restart.

use super::{Pod, each_container, environment, mounts, probes, resources, security};
use crate::vocabulary::*;

pub const RESTART_POLICIES: &[&str] = &["Always", "OnFailure", "Never"];
pub const PULL_POLICIES: &[&str] = &["Always", "IfNotPresent", "Never"];

pub(super) fn containers(spec: At, pod: &Pod) {
    let mut names = Seen::default();
    let mut host_ports = Seen::default();
    let (main, init) = (spec.required("containers"), spec.at("initContainers"));
    for container in main.list() {
        claim_host_ports(container, pod, &mut host_ports);
        restart_policy(container, false);
        if pod.is("hostNetwork") {
            container.at("ports").each(|port| {
                let is_same = port["hostPort"] == port["containerPort"];
                port.filled("hostPort")
                    .must(is_same, "equal containerPort when hostNetwork is true");
            });
        }
    }
    for container in init.list() {
        // Init containers run one at a time, so each may use a port again.
        claim_host_ports(container, pod, &mut Seen::default());
        restart_policy(container, true);
        for key in ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] {
            let circumstance = "on a sidecar, an init container whose restartPolicy is Always";
            container.at(key).only_if(is_sidecar(&container), circumstance);
        }
    }
    for container in main.list().chain(init.list()) {
        let name = container.value["name"].text();
        container.at("name").distinct(name.is_empty() || names.insert(name), "name");
    }
    each_container(spec, |it| container(it, pod));
}

pub(super) fn is_sidecar(init_container: &Value) -> bool {
    init_container["restartPolicy"].text() == "Always"
}

fn container(container: At, pod: &Pod) {
    container.required("name").is(DnsLabel);
    // A blank image in a template is a placeholder that some tools fill in.
    container.required("image").when(!pod.is_template).is(UNPADDED);
    for (key, field) in container.fields() {
        let filled = field.when(!is_zero(&field));
        _ = match key {
            "env" => field.each(|it| environment::variable(it, pod)),
            "envFrom" => field.each(environment::source),
            "imagePullPolicy" => filled.one_of(PULL_POLICIES),
            "lifecycle" => field.then(|it| probes::lifecycle(it, pod)),
            "livenessProbe" | "startupProbe" => field.then(probes::fatal_probe),
            "ports" => field.unique_by("name").each(port),
            "readinessProbe" => field.then(probes::readiness_probe),
            "resizePolicy" => field.unique_by("resourceName").each(|it| resize_policy(it, pod)),
            "resources" => field.then(|it| resources::container(it, pod)),
            "restartPolicyRules" => field.then(|_| restart_rules(container)),
            "securityContext" => field.then(|it| security::container_context(it, pod)),
            "terminationMessagePolicy" => filled.one_of(&["File", "FallbackToLogsOnError"]),
            "volumeDevices" => filled.then(|it| mounts::devices(it, &container, pod)),
            "volumeMounts" => field.then(|it| mounts::mounts(it, &container, pod)),
            _ => field,
        };
    }
}

fn port(port: At) {
    port.required("containerPort").within(PORTS);
    port.filled("hostPort").within(PORTS);
    port.filled("name").is(PORT_NAME);
    port.filled("protocol").one_of(PROTOCOLS);
}

fn claim_host_ports<'a>(container: At<'a>, pod: &Pod, taken: &mut Seen<(i64, &'a str, &'a str)>) {
    let ports = container.at("ports");
    for (at, port) in ports.list().zip(container.value["ports"].items()) {
        let is_implied = !at.has("hostPort") && !pod.is_template && pod.is("hostNetwork");
        let number = port[if is_implied { "containerPort" } else { "hostPort" }].as_i64();
        if let Some(number @ 1..) = number {
            let binding = (number, text_or(&port["protocol"], "TCP"), port["hostIP"].text());
            at.at("hostPort").distinct(taken.insert(binding), "hostPort, protocol and hostIP");
        }
    }
}

fn resize_policy(policy: At, pod: &Pod) {
    let can_restart = pod.spec["restartPolicy"].text() != "Never";
    policy.required("resourceName").one_of(&["cpu", "memory"]);
    policy.required("restartPolicy").one_of(&["NotRequired", "RestartContainer"]).must(
        can_restart || policy["restartPolicy"].text() != "RestartContainer",
        "be NotRequired when the pod's restartPolicy is Never",
    );
}

/// At first only a sidecar could have one. The next release dropped any other, and later ones keep it.
fn restart_policy(container: At, is_init: bool) {
    let policy = container.at("restartPolicy").when(!(is_init && is_sidecar(&container)));
    if container.is_on(gates::CONTAINER_RESTART_RULES) {
        policy.one_of(RESTART_POLICIES);
    } else if !container.is_on(gates::ANY_CONTAINER_RESTART_POLICY) {
        policy.forbidden("except to Always on an init container");
    }
}

fn restart_rules(container: At) {
    let rules = container.at("restartPolicyRules");
    let actions = ["Restart", "RestartAllContainers"];
    let known = if rules.is_on(gates::RESTART_ALL_CONTAINERS_ON_CONTAINER_EXITS) {
        &actions
    } else {
        &actions[..1]
    };
    container.at("restartPolicy").required_if(!is_zero(&rules), "beside restartPolicyRules");
    rules.at_most(20).each(|rule| {
        rule.required("action").one_of(known);
        rule.at("exitCodes").exists().then(|codes| {
            codes.required("operator").one_of(&["In", "NotIn"]);
            codes.at("values").at_most(255);
        });
    });
}
