//! The security contexts of a pod and of its containers.

use std::ops::RangeInclusive;

use super::{Pod, each_container};
use crate::vocabulary::*;

const IDS: RangeInclusive<i64> = 0..=i32::MAX as i64;
const PROFILE_TYPES: &[&str] = &["RuntimeDefault", "Localhost", "Unconfined"];

const SYSCTL: Text = Text("a name such as net.core.somaxconn, of at most 253 characters", |name| {
    let is_step =
        |step| made_of(step, is_lower_or_digit, "-_") && step.trim_matches(['-', '_']) == step;
    name.len() <= 253 && name.split(['.', '/']).all(is_step)
});

const WINDOWS_USER: Text = Text("a Windows user name, as USER or DOMAIN\\USER", |name| {
    let (domain, user) = name.split_once('\\').unwrap_or(("", name));
    let is_net_bios = domain.chars().count() <= 15
        && !domain.starts_with('.')
        && !domain.contains(['/', ':', '*', '?', '"', '<', '>', '|']);
    let is_label = |it: &str| {
        it.len() <= 63 && made_of(it, u8::is_ascii_alphanumeric, "-") && it.trim_matches('-') == it
    };
    (is_net_bios || domain.len() < 256 && domain.split('.').all(is_label))
        && user.len() <= 104
        && !user.trim_matches(['.', ' ']).is_empty()
        && !user.contains(|it| "\"/\\:;|=,+*?<>@[]".contains(it))
        && !name.contains(|it: char| it.is_ascii_control())
});

pub(super) fn pod_context(context: At, pod: &Pod) {
    shared_fields(context);
    context.at("fsGroup").within(IDS);
    context.at("fsGroupChangePolicy").one_of(&["Always", "OnRootMismatch"]);
    context.at("supplementalGroups").each(|group| _ = group.within(IDS));
    context.at("supplementalGroupsPolicy").one_of(&["Merge", "Strict"]);
    context.at("sysctls").unique_by("name").each(|it| sysctl(it, pod));
    let policies = ["Recursive", "MountOption"];
    let known = if context.is_on(gates::SELINUX_MOUNT) { &policies } else { &policies[..1] };
    context.at("seLinuxChangePolicy").one_of(known);
}

pub(super) fn container_context(context: At, pod: &Pod) {
    shared_fields(context);
    context.at("procMount").one_of(&["Default", "Unmasked"]).must(
        pod.has_own_users() || context["procMount"].text() != "Unmasked",
        "be Default unless hostUsers is false",
    );
    if context["allowPrivilegeEscalation"] == Value::Bool(false) {
        let is_admin =
            context["capabilities"]["add"].items().iter().any(|it| it.text() == "CAP_SYS_ADMIN");
        context.at("allowPrivilegeEscalation").must(
            !context.has("privileged") && !is_admin,
            "not be false for a container that is privileged or adds CAP_SYS_ADMIN",
        );
    }
}

fn shared_fields(context: At) {
    for (key, field) in context.fields() {
        _ = match key {
            "runAsUser" | "runAsGroup" => field.within(IDS),
            "seccompProfile" => local_profile(&field).is(RELATIVE_PATH),
            "appArmorProfile" => {
                let name = local_profile(&field).is(UNPADDED).at_most(4095);
                name.must(!is_zero(&name), "not be empty")
            }
            "windowsOptions" => field.then(windows_options),
            _ => field,
        };
    }
}

fn local_profile<'a>(profile: &'a At) -> At<'a> {
    let is_local = profile.required("type").one_of(PROFILE_TYPES).text() == "Localhost";
    profile.at("localhostProfile").exactly_if(is_local, "when type is Localhost")
}

fn windows_options(options: At) {
    let credentials = options.at("gmsaCredentialSpec").at_most(64 << 10);
    credentials.must(!is_zero(&credentials), "not be empty");
    options.at("gmsaCredentialSpecName").is(DnsSubdomain);
    options.at("runAsUserName").is(WINDOWS_USER);
}

/// A pod may not tune a namespace that it shares with the node.
fn sysctl(sysctl: At, pod: &Pod) {
    #[rustfmt::skip]
    const IPC: &[&str] = &[
        "sem", "msg", "msgmax", "msgmnb", "msgmni", "shm", "shmall", "shmmax", "shmmni", "shm_rmid_forced",
    ];
    let name = sysctl.required("name").is(SYSCTL);
    let mut steps = name.text().split(['.', '/']);
    let shared = match (steps.next(), steps.next(), steps.next()) {
        (Some("net"), Some(_), _) => "hostNetwork",
        (Some("fs"), Some("mqueue"), Some(_)) => "hostIPC",
        (Some("kernel"), Some(step), None) if IPC.contains(&step) => "hostIPC",
        _ => return,
    };
    name.must(!pod.is(shared), format_args!("not be tuned when {shared} is true"));
}

/// On Windows, either every container is a host process or none is.
pub(super) fn host_processes(spec: At) {
    let flag = |it: &Value| it["securityContext"]["windowsOptions"]["hostProcess"].as_bool();
    let (of_pod, mut any, mut all) = (flag(&spec), false, true);
    each_container(spec, |container| {
        let own = flag(&container);
        if own.zip(of_pod).is_some_and(|(own, of_pod)| own != of_pod) {
            let message = "must agree with the pod's hostProcess";
            container
                .at("securityContext")
                .at("windowsOptions")
                .at("hostProcess")
                .refuse(Cause::Invalid, message);
        }
        let is_host_process = own.or(of_pod) == Some(true);
        (any, all) = (any || is_host_process, all && is_host_process);
    });
    if any {
        spec.must(all, "have only host process containers, or none");
        spec.filled("hostNetwork").required_if(true, "for host process containers");
    }
}
