//! The kinds that make pods from a template.

mod cron;
mod job;
mod job_policies;
mod job_update;
mod replicated;

pub use cron::cron_job;
pub use job::job;
pub use replicated::{daemon_set, deployment, replica_set, replication_controller, stateful_set};

use crate::rules::selectors::selects;
use crate::vocabulary::*;

/// A workload must own the pods that it makes.
fn template_is_selected(spec: At, selector: &Value) {
    let labels = &spec["template"]["metadata"]["labels"];
    if !selects(selector, |key| labels[key].as_str()) {
        refuse_labels(spec);
    }
}

fn refuse_labels(spec: At) {
    spec.at("template")
        .at("metadata")
        .at("labels")
        .refuse(Cause::Invalid, "must match the selector");
}
