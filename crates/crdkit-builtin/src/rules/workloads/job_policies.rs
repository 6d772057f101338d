//! When a Job counts as failed, and when as done.

use crate::rules::pod::container_names;
use crate::vocabulary::*;

pub(super) fn failure(policy: At, job: &Value) {
    let containers = container_names(&job["template"]["spec"]);
    policy.at("rules").at_most(20).each(|rule| {
        rule.exactly_one(&["onExitCodes", "onPodConditions"]);
        rule.required("action").one_of(&["FailJob", "FailIndex", "Ignore", "Count"]).must(
            rule["action"].text() != "FailIndex" || job.get("backoffLimitPerIndex").is_some(),
            "not be FailIndex without backoffLimitPerIndex",
        );
        rule.at("onExitCodes").then(|codes| exit_codes(codes, &containers));
        rule.at("onPodConditions").at_most(20).each(|condition| {
            condition.required("type").is(QualifiedName);
            condition.filled("status").one_of(&["True", "False", "Unknown"]);
        });
    });
}

fn exit_codes(codes: At, containers: &Seen<&str>) {
    let is_in = codes.required("operator").one_of(&["In", "NotIn"]).text() == "In";
    codes.at("containerName").refers_to(containers, "container");
    let values = codes.required("values").at_most(255).unique();
    values.must(values.items().is_sorted_by_key(Value::as_i64), "be in rising order");
    values.each(|code| _ = code.must(!(is_in && is_zero(&code)), "not be 0 with the operator In"));
}

pub(super) fn success(policy: At, completions: i64) {
    policy.required("rules").at_most(20).each(|rule| {
        rule.must(!is_zero(&rule), "have succeededIndexes or succeededCount");
        let indexes = rule.at("succeededIndexes").at_most(64 << 10);
        let count = count_indexes(indexes.text(), completions);
        indexes.must(count.is_some(), "be rising indexes below completions, such as 0,2-5");
        let most = count.filter(|_| indexes.is_set()).unwrap_or(completions);
        rule.at("succeededCount").within(0..=most);
    });
}

/// How many indexes a list such as `0,2-5` holds, if they rise and stay below `end`.
fn count_indexes(list: &str, end: i64) -> Option<i64> {
    let (mut count, mut next) = (0, 0);
    for interval in list.split(',').filter(|_| !list.is_empty()) {
        let (first, last): (i64, i64) = match interval.split_once('-') {
            Some((first, last)) => (first.parse().ok()?, last.parse().ok()?),
            None => interval.parse().ok().map(|index| (index, index))?,
        };
        if first < next || last >= end || interval.contains('-') && first >= last {
            return None;
        }
        (count, next) = (count + last - first + 1, last + 1);
    }
    Some(count)
}
