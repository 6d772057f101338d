//! Where a pod may run: affinity, tolerations and topology spread.

use super::Pod;
use crate::rules::selectors::{label_selector, node_selector, node_selector_term};
use crate::vocabulary::*;

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

pub(super) fn affinity(affinity: At, pod: &Pod) {
    for (key, rules) in affinity.fields() {
        let preferred =
            rules.at(PREFERRED).each(|term| _ = term.required("weight").within(1..=100));
        if key == "nodeAffinity" {
            rules.at(REQUIRED).then(node_selector);
            preferred.each(|term| node_selector_term(term.at("preference")));
        } else {
            rules.at(REQUIRED).each(|term| pod_term(term, pod));
            preferred.each(|term| pod_term(term.at("podAffinityTerm"), pod));
        }
    }
}

fn pod_term(term: At, pod: &Pod) {
    term.required("topologyKey").is(QualifiedName);
    term.at("labelSelector").then(label_selector);
    term.at("namespaceSelector").then(label_selector);
    term.at("namespaces").all(DnsLabel);
    label_keys(&term, "mismatchLabelKeys");
    label_keys(&term, "matchLabelKeys").then(|keys| {
        merge_into_selector(keys, &term["labelSelector"], pod);
        let opposed: Seen<_> = term["mismatchLabelKeys"].items().iter().map(Value::text).collect();
        keys.each(|key| {
            _ = key.must(!opposed.contains(&key.text()), "not be in mismatchLabelKeys too")
        });
    });
}

fn label_keys<'a>(term: &'a At, list: &'a str) -> At<'a> {
    let has_selector = term.get("labelSelector").is_some();
    term.filled(list).only_if(has_selector, "beside labelSelector").all(QualifiedName)
}

/// When a pod is created, the server adds to the selector a requirement for each of `keys` that the
/// pod has as a label. It then refuses those of them that the selector names twice.
fn merge_into_selector(keys: At, selector: &Value, pod: &Pod) {
    let mut named: Seen<_> = selector["matchLabels"].entries().map(|(key, _)| key).collect();
    let merges = !pod.is_template && keys.stored().is_none();
    let written = selector["matchExpressions"].items().iter().map(|it| it["key"].text());
    let added = keys.items().iter().map(Value::text);
    let added = added.filter(|key| merges && pod.metadata["labels"].get(key).is_some());
    let repeated: Seen<_> = written.chain(added).filter(|key| !named.insert(key)).collect();
    keys.each(|key| _ = key.must(!repeated.contains(&key.text()), "not be in labelSelector too"));
}

pub fn toleration(toleration: At) {
    let operator = text_or(&toleration["operator"], "Equal");
    toleration.filled("key").is(QualifiedName);
    toleration.filled("operator").one_of(&["Equal", "Exists"]);
    toleration.filled("effect").one_of(&["NoSchedule", "PreferNoSchedule", "NoExecute"]);
    toleration
        .filled("value")
        .only_if(operator != "Exists", "with the operator Equal")
        .is(LabelValue);
    if !toleration.has("key") && operator != "Exists" {
        toleration.at("operator").refuse(Cause::Invalid, "must be Exists when there is no key");
    }
    if toleration.get("tolerationSeconds").is_some() && toleration["effect"].text() != "NoExecute" {
        toleration
            .at("effect")
            .refuse(Cause::Invalid, "must be NoExecute when tolerationSeconds is set");
    }
}

pub(super) fn spread(constraints: At, pod: &Pod) {
    let mut seen = Seen::default();
    for constraint in constraints.list() {
        let action = constraint.value["whenUnsatisfiable"].text();
        let is_first = seen.insert((constraint.value["topologyKey"].text(), action));
        constraint.distinct(is_first, "topologyKey and whenUnsatisfiable");
        constraint.required("maxSkew").at_least(1);
        constraint.required("topologyKey");
        constraint.required("whenUnsatisfiable").one_of(&["DoNotSchedule", "ScheduleAnyway"]);
        constraint
            .at("minDomains")
            .only_if(action == "DoNotSchedule", "with DoNotSchedule")
            .at_least(1);
        constraint.at("nodeAffinityPolicy").one_of(&["Honor", "Ignore"]);
        constraint.at("nodeTaintsPolicy").one_of(&["Honor", "Ignore"]);
        let selector = constraint.at("labelSelector").then(label_selector);
        label_keys(&constraint, "matchLabelKeys")
            .then(|keys| merge_into_selector(keys, &selector, pod));
    }
}
