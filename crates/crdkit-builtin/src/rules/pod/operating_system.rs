//! The fields that a pod gives up by naming its operating system.

use super::each_container;
use crate::vocabulary::*;

#[rustfmt::skip]
const LINUX_CONTEXT_FIELDS: &[&str] = &[
    "allowPrivilegeEscalation", "appArmorProfile", "capabilities", "fsGroup", "fsGroupChangePolicy",
    "privileged", "procMount", "readOnlyRootFilesystem", "runAsGroup", "runAsUser",
    "seLinuxChangePolicy", "seLinuxOptions", "seccompProfile", "supplementalGroups",
    "supplementalGroupsPolicy", "sysctls",
];

pub(super) fn suits(spec: At) {
    let os = spec.at("os");
    let (foreign, circumstance): (&[&str], _) =
        match os.required("name").one_of(&["linux", "windows"]).text() {
            "linux" => (&["windowsOptions"], "on a Linux pod"),
            "windows" => (LINUX_CONTEXT_FIELDS, "on a Windows pod"),
            _ => return,
        };
    let check_context = |owner: At| {
        for (key, field) in owner.at("securityContext").fields() {
            let is_empty_list = key == "sysctls" && is_zero(&field);
            field.when(foreign.contains(&key) && !is_empty_list).forbidden(circumstance);
        }
    };
    check_context(spec);
    each_container(spec, check_context);
    if os["name"].text() == "windows" {
        let flags = ["hostUsers", "shareProcessNamespace", "resources"].map(|key| spec.at(key));
        for field in flags.into_iter().chain([spec.filled("hostPID"), spec.filled("hostIPC")]) {
            field.forbidden(circumstance);
        }
    }
}
