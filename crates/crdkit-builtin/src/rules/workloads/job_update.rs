//! What an update may change in a Job.

use super::job::{NAME_LABELS, UID_LABELS, completions, is_indexed};
use super::template_is_selected;
use crate::vocabulary::*;

pub(super) fn update(spec: At, stored: &Value) {
    let old = &stored["spec"];
    #[rustfmt::skip]
    spec.fixed(old, &["backoffLimitPerIndex", "completionMode", "managedBy", "podFailurePolicy", "successPolicy"]);
    if completions(&spec) != completions(old) && spec.get("completions").is_some() {
        let is_in_step = spec["completions"].as_i64() == spec["parallelism"].as_i64().or(Some(1));
        spec.at("completions").must(
            is_indexed(&spec) && is_in_step,
            "not change, except to equal parallelism in an Indexed Job",
        );
    }
    // A generated selector is on the stored side alone, or on neither.
    let is_manual = !is_zero(&old["manualSelector"]);
    if is_manual || old.get("selector").is_some() && spec.get("selector").is_some() {
        spec.fixed(old, &["selector"]);
    }
    if is_manual {
        spec.filled("manualSelector").required_if(true, "as the stored Job has it");
        template_is_selected(spec, &spec["selector"]);
    }

    let may_have_run = spec.is_on(gates::MUTABLE_SCHEDULING_DIRECTIVES_FOR_SUSPENDED_JOBS);
    let is_waiting =
        !is_zero(&old["suspend"]) && (may_have_run || stored["status"].get("startTime").is_none());
    let [new, old] = [&spec["template"], &old["template"]].map(|template| {
        let mut template = template.clone();
        remove(&mut template, "/metadata/labels", &[NAME_LABELS, UID_LABELS].concat());
        merge_account_names(&mut template, &spec["template"]["spec"]);
        if is_waiting {
            drop_placement(
                &mut template,
                spec.is_on(gates::MUTABLE_POD_RESOURCES_FOR_SUSPENDED_JOBS),
            );
        }
        template
    });
    spec.at("template").fixed_as(&new, &old);
}

/// The server fills in each of the service account's two fields from the other, so an apply that
/// leaves them out keeps the account.
fn merge_account_names(template: &mut Value, sent: &Value) {
    let keys = ["serviceAccountName", "serviceAccount"];
    let Some(Value::Map(pod)) = template.get_mut("spec") else { return };
    let name = keys.map(|key| pod.remove(key)).into_iter().flatten().find(|name| !is_zero(name));
    if let Some(name) = name.filter(|_| keys.iter().any(|key| !is_zero(&sent[key]))) {
        pod.insert(keys[0], name);
    }
}

/// A queue may steer a suspended Job before it starts.
fn drop_placement(template: &mut Value, with_resources: bool) {
    remove(template, "/metadata", &["labels", "annotations"]);
    remove(template, "/spec", &["nodeSelector", "tolerations", "schedulingGates"]);
    remove(template, "/spec/affinity", &["nodeAffinity"]);
    for list in ["/spec/containers", "/spec/initContainers"] {
        if let Some(Value::List(containers)) = template.pointer_mut(list).filter(|_| with_resources)
        {
            containers.iter_mut().for_each(|container| remove(container, "", &["resources"]));
        }
    }
}

fn remove(value: &mut Value, pointer: &str, keys: &[&str]) {
    if let Some(Value::Map(fields)) = value.pointer_mut(pointer) {
        fields.retain(|key, _| !keys.contains(&key));
    }
}
