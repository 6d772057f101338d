//! A pod, and its template wherever one appears.

mod annotations;
mod container;
mod dns;
mod environment;
mod mounts;
mod operating_system;
mod probes;
mod resources;
mod scheduling;
mod security;
mod volumes;

pub use scheduling::toleration;

use crate::rules::resources::overhead;
use crate::vocabulary::*;

/// What the parts of a pod need to know about the whole.
struct Pod<'a> {
    metadata: &'a Value,
    spec: &'a Value,
    /// A few rules and defaults wait until a pod is made from the template.
    is_template: bool,
    /// Set for a StatefulSet, which gives each pod its host name, and a volume for each of these.
    claim_templates: Option<&'a [Value]>,
    /// What a container may mount.
    volumes: Seen<&'a str>,
    /// The volumes that a claim provides, which alone can be block devices.
    claims: Seen<&'a str>,
    /// The volumes that the release drops, together with their mounts.
    dropped: Seen<&'a str>,
    resource_claims: Seen<&'a str>,
}

impl<'a> Pod<'a> {
    fn new(at: At<'a>, is_template: bool, claim_templates: Option<&'a [Value]>) -> Self {
        let pod = at.value;
        let [mut volumes, mut claims, mut dropped] = [(); 3].map(|()| Seen::default());
        for volume in pod["spec"]["volumes"].items() {
            volumes.insert(volume["name"].text());
            if volume.get("persistentVolumeClaim").or(volume.get("ephemeral")).is_some() {
                claims.insert(volume["name"].text());
            }
            if !at.is_on(gates::IMAGE_VOLUME) && volume.get("image").is_some() {
                dropped.insert(volume["name"].text());
            }
        }
        for name in
            claim_templates.into_iter().flatten().map(|claim| claim["metadata"]["name"].text())
        {
            volumes.insert(name);
            claims.insert(name);
        }
        let (metadata, spec) = (&pod["metadata"], &pod["spec"]);
        let resource_claims =
            spec["resourceClaims"].items().iter().map(|it| it["name"].text()).collect();
        Self {
            metadata,
            spec,
            is_template,
            claim_templates,
            volumes,
            claims,
            dropped,
            resource_claims,
        }
    }

    fn is(&self, flag: &str) -> bool {
        self.spec[flag] == Value::Bool(true)
    }

    fn has_own_users(&self) -> bool {
        self.spec["hostUsers"] == Value::Bool(false)
    }
}

pub fn pod(object: At) {
    let spec = object.at("spec");
    let pod = Pod::new(object, false, None);
    object.at("metadata").at("annotations").then(|it| annotations::annotations(it, spec, &pod));
    pod_spec(spec, &pod);
    if object.stored().is_none() {
        spec.filled("ephemeralContainers").forbidden("when a pod is created");
        spec.filled("nodeName").only_if(!spec.has("schedulingGates"), "without schedulingGates");
    }
}

pub fn pod_template(object: At) {
    template(object.at("template"), None);
}

/// `claim_templates` are a StatefulSet's, and `None` for any other kind.
pub fn template(template: At, claim_templates: Option<&[Value]>) {
    let (metadata, spec) = (template.at("metadata"), template.at("spec"));
    metadata.at("labels").labels();
    metadata.at("annotations").annotations();
    let pod = Pod::new(template, true, claim_templates);
    metadata.at("annotations").then(|it| annotations::annotations(it, spec, &pod));
    if claim_templates.is_none() || template.is_on(gates::STATEFUL_SET_TEMPLATES_ARE_CHECKED) {
        spec.filled("ephemeralContainers").forbidden("in a template");
        pod_spec(spec, &pod);
    }
}

/// The names of a pod's containers, init containers included.
pub fn container_names(spec: &Value) -> Seen<&str> {
    let containers = spec["containers"].items().iter().chain(spec["initContainers"].items());
    containers.map(|container| container["name"].text()).collect()
}

/// Applies `rules` to every container, init containers included.
fn each_container(spec: At, mut rules: impl FnMut(At)) {
    spec.at("containers").each(&mut rules);
    spec.at("initContainers").each(&mut rules);
}

fn pod_spec(spec: At, pod: &Pod) {
    container::containers(spec, pod);
    security::host_processes(spec);
    dns::dns(spec);

    for (key, field) in spec.fields() {
        let filled = field.when(!is_zero(&field));
        _ = match key {
            "activeDeadlineSeconds" => field.within(1..=i32::MAX.into()),
            "affinity" => field.then(|it| scheduling::affinity(it, pod)),
            "hostIPC" | "hostPID" | "hostNetwork" => {
                filled.only_if(!pod.has_own_users(), "if hostUsers is not false")
            }
            "hostname" | "subdomain" => filled.when(pod.claim_templates.is_none()).is(DnsLabel),
            "nodeName" | "priorityClassName" | "serviceAccountName" => filled.is(DnsSubdomain),
            "nodeSelector" => field.labels(),
            "os" => field.then(|_| operating_system::suits(spec)),
            "overhead" => field.then(overhead),
            "preemptionPolicy" => field.one_of(&["PreemptLowerPriority", "Never"]),
            "readinessGates" => {
                field.each(|gate| _ = gate.required("conditionType").is(QualifiedName))
            }
            "resourceClaims" => field.then(resources::claims),
            "resources" => field.then(|it| resources::whole_pod(it, spec, pod)),
            "restartPolicy" => filled.one_of(container::RESTART_POLICIES),
            "runtimeClassName" => field.is(DnsSubdomain),
            "schedulingGates" => {
                field.unique_by("name").each(|gate| _ = gate.required("name").is(QualifiedName))
            }
            "securityContext" => field.then(|it| security::pod_context(it, pod)),
            "serviceAccount" => filled.when(!spec.has("serviceAccountName")).is(DnsSubdomain),
            "shareProcessNamespace" => filled.only_if(!pod.is("hostPID"), "without hostPID"),
            "tolerations" => field.each(toleration),
            "topologySpreadConstraints" => field.then(|it| scheduling::spread(it, pod)),
            "volumes" => field.then(|it| volumes::volumes(it, pod)),
            _ => field,
        };
    }
}
