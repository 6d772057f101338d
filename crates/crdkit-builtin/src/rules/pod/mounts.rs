//! Where a container mounts volumes.

use super::Pod;
use crate::vocabulary::*;

pub(super) fn mounts(mounts: At, container: &Value, pod: &Pod) {
    let is_privileged = container["securityContext"]["privileged"] == Value::Bool(true);
    for mount in
        mounts.unique_by("mountPath").list().filter(|it| !pod.dropped.contains(&it["name"].text()))
    {
        mount.required("name").refers_to(&pod.volumes, "volume");
        mount.required("mountPath");
        mount.at("subPath").is(RELATIVE_PATH);
        mount
            .filled("subPathExpr")
            .only_if(!mount.has("subPath"), "without subPath")
            .is(RELATIVE_PATH);

        let propagation = text_or(&mount["mountPropagation"], "None");
        mount.at("mountPropagation").one_of(&["None", "HostToContainer", "Bidirectional"]).must(
            is_privileged || propagation != "Bidirectional",
            "not be Bidirectional unless the container is privileged",
        );
        let recursion =
            mount.at("recursiveReadOnly").one_of(&["Disabled", "IfPossible", "Enabled"]);
        recursion.when(recursion.text() != "Disabled").only_if(
            mount.has("readOnly") && propagation == "None",
            "on a readOnly mount without propagation",
        );
    }
}

pub(super) fn devices(devices: At, container: &Value, pod: &Pod) {
    let mounted = |key| -> Seen<_> {
        container["volumeMounts"].items().iter().map(|mount| mount[key].text()).collect()
    };
    let (names, paths) = (mounted("name"), mounted("mountPath"));
    let needs_host_users = devices.is_on(gates::NO_DEVICES_IN_USER_NAMESPACES);
    devices.only_if(!(needs_host_users && pod.has_own_users()), "if hostUsers is not false");
    devices.unique_by("name").unique_by("devicePath").each(|device| {
        for (key, taken) in [("name", &names), ("devicePath", &paths)] {
            let is_free = !taken.contains(&device[key].text());
            device.required(key).must(is_free, "not be in volumeMounts as well");
        }
        device.filled("name").refers_to(&pod.claims, "persistentVolumeClaim or ephemeral volume");
        device.at("devicePath").is(NO_BACKSTEPS);
    });
}
