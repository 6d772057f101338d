//! The workloads whose pods run until they are replaced.

use super::{refuse_labels, template_is_selected};
use crate::rules::pod;
use crate::rules::selectors::label_selector;
use crate::rules::storage::claim_spec;
use crate::vocabulary::*;

pub fn deployment(object: At) {
    let spec = workload(&object, None);
    spec.at("revisionHistoryLimit").at_least(0);
    let deadline = spec.at("progressDeadlineSeconds");
    if deadline.as_i64().unwrap_or(600) <= spec["minReadySeconds"].as_i64().unwrap_or(0) {
        deadline.refuse(Cause::Invalid, "must be above minReadySeconds, and is 600 by default");
    }
    let strategy = spec.at("strategy");
    rolling_update(&strategy, "Recreate").then(|rolling| {
        let surge = rolling.at("maxSurge").count_or_percent(u64::MAX);
        let unavailable = rolling.at("maxUnavailable").count_or_percent(100);
        unavailable
            .must(!(is_none(&surge) && is_none(&unavailable)), "not be 0 when maxSurge is 0");
    });
}

pub fn daemon_set(object: At) {
    let spec = workload(&object, None);
    spec.at("revisionHistoryLimit").at_least(0);
    let strategy = spec.at("updateStrategy");
    let is_rolling =
        strategy.filled("type").one_of(&["RollingUpdate", "OnDelete"]).text() != "OnDelete";
    strategy.at("rollingUpdate").when(is_rolling).then(|rolling| {
        let surge = rolling.at("maxSurge").count_or_percent(100);
        let unavailable = rolling.at("maxUnavailable").count_or_percent(100);
        match (surge.is_set() && !is_none(&surge), !is_none(&unavailable)) {
            (true, true) => surge.forbidden("unless maxUnavailable, which is 1 by default, is 0"),
            (false, false) => {
                unavailable.refuse(Cause::Invalid, "must not be 0 when maxSurge is 0")
            }
            _ => {}
        }
    });
}

pub fn stateful_set(object: At) {
    let spec = workload(&object, Some(object["spec"]["volumeClaimTemplates"].items()));
    spec.filled("podManagementPolicy").one_of(&["OrderedReady", "Parallel"]);
    spec.at("ordinals").at("start").at_least(0);
    for (_, policy) in spec.at("persistentVolumeClaimRetentionPolicy").fields() {
        policy.when(!is_zero(&policy)).one_of(&["Retain", "Delete"]);
    }
    rolling_update(&spec.at("updateStrategy"), "OnDelete").then(|rolling| {
        rolling.at("partition").at_least(0);
        let unavailable = rolling.at("maxUnavailable");
        unavailable.count_or_percent(100).must(!is_none(&unavailable), "not be 0");
    });
    let claims = spec.at("volumeClaimTemplates");

    let Some(old) = object.stored().map(|stored| &stored["spec"]) else {
        spec.filled("serviceName").is(DnsLabel);
        claims.when(spec.is_on(gates::STATEFUL_SET_TEMPLATES_ARE_CHECKED)).each(|claim| {
            claim.at("metadata").required("name").is(DnsLabel);
            claim_spec(claim.at("spec"));
        });
        return;
    };
    spec.fixed(old, &["serviceName", "podManagementPolicy"]);
    let old_claims = old["volumeClaimTemplates"].items();
    if claims.items().len() != old_claims.len() {
        return claims.cannot_change();
    }
    // The server adds an apiVersion, a kind and a status to each.
    claims.list().zip(old_claims).for_each(|(claim, old)| claim.fixed(old, &["metadata", "spec"]));
}

pub fn replica_set(object: At) {
    workload(&object, None);
}

/// Its selector is a plain map, which defaults to the template's labels and may change.
pub fn replication_controller(object: At) {
    let spec = object.at("spec");
    let labels = &spec["template"]["metadata"]["labels"];
    let selector =
        spec.filled("selector").required_if(is_zero(labels), "when the template has no labels");
    if selector.entries().any(|(key, value)| labels[key] != *value) {
        refuse_labels(spec);
    }
    pods(spec, None);
}

/// What the four kinds of the apps group share. Returns the spec.
fn workload<'a>(object: &'a At, claim_templates: Option<&[Value]>) -> At<'a> {
    let spec = object.at("spec");
    let selector = spec.at("selector").exists().then(label_selector);
    selector.must(selector.has("matchLabels") || selector.has("matchExpressions"), "not be empty");
    template_is_selected(spec, &selector);
    pods(spec, claim_templates);
    if let Some(stored) = object.stored() {
        spec.fixed(&stored["spec"], &["selector"]);
    }
    spec
}

fn pods(spec: At, claim_templates: Option<&[Value]>) {
    spec.at("replicas").at_least(0);
    spec.at("minReadySeconds").at_least(0);
    spec.at("template").exists().then(|template| {
        // StatefulSets were stored for years with their pods unchecked, and may stay so.
        let is_excused = claim_templates.is_some()
            && spec.stored().is_some_and(|stored| {
                let claims = stored["spec"]["volumeClaimTemplates"].items();
                spec.would_refuse(&stored["spec"]["template"], |it| pod::template(it, Some(claims)))
            });
        if !is_excused {
            pod::template(template, claim_templates);
        }
        let pod = template.at("spec");
        let policy = pod.at("restartPolicy");
        policy.must(
            !matches!(policy.text(), "Never" | "OnFailure"),
            "be Always, except in a Pod or Job",
        );
        pod.at("activeDeadlineSeconds").forbidden("except in a Pod or Job");
    });
}

/// The settings of a strategy whose type is RollingUpdate, the default, or `other`.
fn rolling_update<'a>(strategy: &'a At, other: &str) -> At<'a> {
    let is_rolling = strategy.filled("type").one_of(&["RollingUpdate", other]).text() != other;
    strategy.at("rollingUpdate").only_if(is_rolling, "when type is RollingUpdate")
}

/// Whether a number of pods is written as `0` or `0%`.
fn is_none(pods: &Value) -> bool {
    pods.as_i64() == Some(0) || percent(pods.text()) == Some(0)
}
