//! The annotations of a pod that the server reads.

use super::{Pod, container_names, each_container};
use crate::vocabulary::*;

const APP_ARMOR: &str = "container.apparmor.security.beta.kubernetes.io/";

const SECCOMP: &str = "container.seccomp.security.alpha.kubernetes.io/";
const POD_SECCOMP: &str = "seccomp.security.alpha.kubernetes.io/pod";

const APP_ARMOR_PROFILE: Text = Text("runtime/default, unconfined or localhost/<name>", |text| {
    matches!(text, "" | "runtime/default" | "unconfined") || text.starts_with("localhost/")
});

const SECCOMP_PROFILE: Text =
    Text("runtime/default, unconfined or localhost/<relative path>", |text| {
        matches!(text, "runtime/default" | "docker/default" | "unconfined")
            || text.strip_prefix("localhost/").is_some_and(|path| RELATIVE_PATH.accepts(path))
    });

const DELETION_COST: Text = Text("a 32-bit integer with no '+' or leading zero", |text| {
    text == "0" || !text.starts_with(['+', '0']) && text.parse::<i32>().is_ok()
});

pub(super) fn annotations(annotations: At, spec: At, pod: &Pod) {
    let mut containers = None;
    let mut has_profiles = false;
    for (key, value) in annotations.fields() {
        if let Some(name) = key.strip_prefix(APP_ARMOR) {
            let exists =
                containers.get_or_insert_with(|| container_names(spec.value)).contains(&name);
            value
                .is(APP_ARMOR_PROFILE)
                .must(exists, "have a container's name at the end of its key");
            has_profiles = true;
        } else if key == POD_SECCOMP || key.starts_with(SECCOMP) {
            value.is(SECCOMP_PROFILE);
            has_profiles = true;
        } else if key == "controller.kubernetes.io/pod-deletion-cost" {
            value.is(DELETION_COST);
        } else if key == "kubernetes.io/config.mirror" {
            value.only_if(spec.has("nodeName"), "on a pod with a nodeName");
        }
    }
    if has_profiles {
        profiles_agree(&annotations, spec, pod);
    }
}

/// These annotations came before the fields, and must say the same where both are set.
fn profiles_agree(annotations: &Value, spec: At, pod: &Pod) {
    let of_pod = spec.at("securityContext");
    agrees(of_pod.at("seccompProfile"), &annotations[POD_SECCOMP]);
    each_container(spec, |container| {
        let annotation = |prefix| &annotations[&[prefix, container["name"].text()].concat()];
        let own = container.at("securityContext");
        agrees(own.at("seccompProfile"), annotation(SECCOMP));
        // In a pod, the annotation becomes the container's field, which overrides the pod's.
        let inherits = pod.is_template && own.get("appArmorProfile").is_none();
        agrees(if inherits { &of_pod } else { &own }.at("appArmorProfile"), annotation(APP_ARMOR));
    });
}

fn agrees(profile: At, annotation: &Value) {
    let Some(annotation) = annotation.as_str() else { return };
    let agrees = match profile["type"].text() {
        "Localhost" => {
            annotation.strip_prefix("localhost/") == profile["localhostProfile"].as_str()
        }
        "RuntimeDefault" => matches!(annotation, "runtime/default" | "docker/default"),
        _ => annotation == "unconfined",
    };
    profile.must(agrees, "agree with the annotation for the same profile");
}
