//! Job, and its template in a CronJob.

use super::{job_policies, job_update, refuse_labels, template_is_selected};
use crate::rules::pod;
use crate::rules::selectors::{label_selector, selects};
use crate::vocabulary::*;

/// The labels that the server gives a Job's pods, unless `manualSelector` is true.
pub(super) const NAME_LABELS: [&str; 2] = ["batch.kubernetes.io/job-name", "job-name"];
pub(super) const UID_LABELS: [&str; 2] = ["batch.kubernetes.io/controller-uid", "controller-uid"];

pub fn job(object: At) {
    let (metadata, spec) = (object.at("metadata"), object.at("spec"));
    let (name, completions) = (metadata.at("name"), completions(&spec));
    job_spec(spec, completions);
    spec.at("selector").then(label_selector);
    if let Some(stored) = object.stored() {
        return job_update::update(spec, stored);
    }
    if spec.has("manualSelector") {
        template_is_selected(spec, &spec.at("selector").exists());
    } else {
        name.must(name.text().len() <= 63, "have at most 63 characters, as it becomes a label");
        generated_selector(spec, name.text());
    }
    if let Some(count @ 1..) = completions.filter(|_| is_indexed(&spec)) {
        // A pod's host name is the Job's name, a dash and the index.
        let room = 61 - (count - 1).checked_ilog10().unwrap_or(0) as usize;
        let fits = name.text().len() <= room && !name.text().contains('.');
        name.must(
            fits,
            format_args!("have at most {room} characters and no '.' in this Indexed Job"),
        );
    }
}

/// A Job that sets neither `completions` nor `parallelism` runs once.
pub(super) fn completions(spec: &Value) -> Option<i64> {
    spec["completions"].as_i64().or(spec.get("parallelism").is_none().then_some(1))
}

pub(super) fn is_indexed(spec: &Value) -> bool {
    spec["completionMode"].text() == "Indexed"
}

/// What the user writes must agree with what the server generates, which has a fresh uid.
fn generated_selector(spec: At, name: &str) {
    const IF_MANUAL: &str = "when manualSelector is true";
    let generated = |key: &str| match key {
        _ if NAME_LABELS.contains(&key) => Some(name),
        _ if UID_LABELS.contains(&key) => Some("a new uid"),
        _ => None,
    };
    for (key, label) in spec.at("template").at("metadata").at("labels").fields() {
        label.only_if(generated(key).is_none_or(|it| it == label.text()), IF_MANUAL);
    }
    let selector = spec.at("selector").only_if(selects(&spec["selector"], generated), IF_MANUAL);
    let labels = &spec["template"]["metadata"]["labels"];
    if !selects(&selector, |key| generated(key).or(labels[key].as_str())) {
        refuse_labels(spec);
    }
}

pub(super) fn job_spec(spec: At, completions: Option<i64>) {
    #[rustfmt::skip]
    let counts = [
        "activeDeadlineSeconds", "backoffLimit", "backoffLimitPerIndex", "completions",
        "maxFailedIndexes", "parallelism", "ttlSecondsAfterFinished",
    ];
    spec.fields().filter(|(key, _)| counts.contains(key)).for_each(|(_, it)| _ = it.at_least(0));
    spec.at("managedBy").is(DOMAIN_AND_PATH).at_most(63);
    spec.at("completionMode").one_of(&["NonIndexed", "Indexed"]);
    for key in ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] {
        spec.at(key).only_if(is_indexed(&spec), "when completionMode is Indexed");
    }
    if is_indexed(&spec) {
        indexed(spec, completions);
    }

    let has_failure_policy =
        spec.at("podFailurePolicy").then(|it| job_policies::failure(it, &spec)).is_set();
    let replacements: &[_] =
        if has_failure_policy { &["Failed"] } else { &["Failed", "TerminatingOrFailed"] };
    spec.at("podReplacementPolicy").one_of(replacements);
    let template = spec.at("template");
    let restarts: &[_] = if has_failure_policy { &["Never"] } else { &["OnFailure", "Never"] };
    template.at("spec").required("restartPolicy").one_of(restarts);
    pod::template(template, None);
}

fn indexed(spec: At, completions: Option<i64>) {
    const MANY: i64 = 100_000;
    spec.at("completions").required_if(completions.is_none(), "when completionMode is Indexed");
    let completions = completions.unwrap_or(MANY);
    // Failed indexes are listed in the status, which must stay small.
    let counts_per_index = spec.get("backoffLimitPerIndex").is_some();
    let is_huge = counts_per_index && completions > MANY;
    let most = if is_huge { MANY / 10 } else { MANY };
    spec.at("parallelism").within(0..=most);
    spec.at("maxFailedIndexes")
        .required_if(is_huge, "with backoffLimitPerIndex and over 100000 completions")
        .only_if(counts_per_index, "beside backoffLimitPerIndex")
        .within(0..=most.min(completions));
    spec.at("successPolicy").then(|policy| job_policies::success(policy, completions));
}
