//! How many pods there are: HorizontalPodAutoscaler and PodDisruptionBudget.

use crate::rules::resources::CONTAINER_RESOURCE;
use crate::rules::selectors::label_selector;
use crate::vocabulary::*;

/// Each type of metric, and the field that describes it.
const METRICS: [(&str, &str); 5] = [
    ("Resource", "resource"),
    ("ContainerResource", "containerResource"),
    ("Pods", "pods"),
    ("Object", "object"),
    ("External", "external"),
];

/// Both versions: v1 has a target for CPU where v2 has metrics and behavior.
pub fn autoscaler(object: At) {
    let spec = object.at("spec");
    let target = spec.at("scaleTargetRef");
    reference(target);
    let api_version = target["apiVersion"].text();
    let is_excused = !spec.is_on(gates::SCALE_TARGET_NEEDS_GROUP)
        || object.stored().is_some_and(|old| {
            ["apiVersion", "kind"]
                .iter()
                .all(|key| old["spec"]["scaleTargetRef"][key] == target[key])
        });
    let has_group = api_version.split_once('/').is_some_and(|(group, _)| !group.is_empty());
    if !is_excused && !has_group && target["kind"].text() != "ReplicationController" {
        target.at("apiVersion").refuse(Cause::Invalid, "must name a group, as apps/v1 does");
    }

    let metrics = spec.at("metrics").each(metric);
    let is_from_outside = |metric: &Value| matches!(metric["type"].text(), "Object" | "External");
    let was_zero =
        object.stored().is_some_and(|old| old["spec"]["minReplicas"].as_i64() == Some(0));
    let least = spec.at("minReplicas");
    if was_zero || spec.is_on(gates::HPA_SCALE_TO_ZERO) {
        let can_wake = least.as_i64() != Some(0) || metrics.items().iter().any(is_from_outside);
        least.at_least(0).must(can_wake, "be at least 1 without an Object or External metric");
    } else {
        least.at_least(1);
    }
    spec.required("maxReplicas").at_least(least.as_i64().unwrap_or(1).max(1));
    spec.at("targetCPUUtilizationPercentage").at_least(1);
    spec.at("behavior").fields().for_each(|(_, rules)| scaling_rules(rules));
}

fn reference(reference: At) {
    reference.required("kind").is(PathSegment);
    reference.required("name").is(PathSegment);
    let api_version =
        reference.at("apiVersion").when(reference.is_on(gates::SCALE_TARGET_NEEDS_GROUP));
    api_version.must(api_version.text().matches('/').count() <= 1, "be a version or group/version");
}

fn metric(metric: At) {
    let chosen = metric.required("type").one_of(&METRICS.map(|(name, _)| name));
    for (name, key) in METRICS {
        let source =
            metric.at(key).exactly_if(chosen.text() == name, "for the matching type of metric");
        source.then(|source| metric_source(key, source));
    }
}

fn metric_source(key: &str, source: At) {
    let target = source.at("target");
    target.required("type").one_of(&["Utilization", "Value", "AverageValue"]);
    target.at("value").positive();
    target.at("averageValue").positive();
    target.at("averageUtilization").at_least(1);
    // Of a target's three figures, the source decides which count.
    let has = |figure| target.get(figure).is_some();
    let either = |first, second| {
        target.at(first).required_if(!has(second), "unless the target has another figure");
        target.at(first).only_if(key == "object" || !has(second), "as the target's only figure");
    };
    match key {
        "resource" | "containerResource" => either("averageUtilization", "averageValue"),
        "object" | "external" => either("averageValue", "value"),
        _ => _ = target.at("averageValue").exists(),
    }
    match key {
        "resource" => _ = source.required("name"),
        "containerResource" => {
            source.required("name").is(CONTAINER_RESOURCE);
            source.required("container").is(DnsLabel);
        }
        _ => _ = source.at("metric").required("name").is(PathSegment),
    }
    if key == "object" {
        reference(source.at("describedObject"));
    }
}

fn scaling_rules(rules: At) {
    rules.at("stabilizationWindowSeconds").within(0..=3600);
    rules.at("selectPolicy").one_of(&["Max", "Min", "Disabled"]);
    rules.at("tolerance").not_negative();
    rules.at("policies").must(rules.has("policies"), "not be empty").each(|policy| {
        policy.required("type").one_of(&["Pods", "Percent"]);
        policy.required("value").at_least(1);
        policy.required("periodSeconds").within(1..=1800);
    });
}

pub fn disruption_budget(object: At) {
    let spec = object.at("spec");
    spec.at("minAvailable").count_or_percent(100);
    spec.at("maxUnavailable").count_or_percent(100);
    spec.at_most_one(&["minAvailable", "maxUnavailable"]);
    spec.at("selector").then(label_selector);
    spec.at("unhealthyPodEvictionPolicy").one_of(&["IfHealthyBudget", "AlwaysAllow"]);
}
