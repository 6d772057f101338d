//! The fields that a scale subresource reads, which the server checks whatever the schema says.

use crdkit_tree::{Path, Value};

use crate::{Cause, Verdict, Violation, wording};

/// A CRD's `subresources.scale`, as the steps of each path.
#[derive(Debug)]
pub(crate) struct Scale {
    spec_replicas: Vec<String>,
    status_replicas: Vec<String>,
    label_selector: Option<Vec<String>>,
}

impl Scale {
    pub fn new(source: &Value) -> Option<Self> {
        let steps = |name| {
            Some(
                source[name]
                    .as_str()?
                    .trim_start_matches('.')
                    .split('.')
                    .map(str::to_owned)
                    .collect(),
            )
        };
        Some(Self {
            spec_replicas: steps("specReplicasPath")?,
            status_replicas: steps("statusReplicasPath")?,
            label_selector: steps("labelSelectorPath"),
        })
    }

    pub fn check_spec(&self, object: &Value, verdict: &mut Verdict) {
        verdict.violations.extend(check(object, &self.spec_replicas, &Path::Root, REPLICAS));
    }

    pub fn check_status(&self, object: &Value, verdict: &mut Verdict) {
        verdict.violations.extend(check(object, &self.status_replicas, &Path::Root, REPLICAS));
        verdict.violations.extend(
            self.label_selector
                .iter()
                .filter_map(|steps| check(object, steps, &Path::Root, SELECTOR)),
        );
    }
}

type Form = (&'static str, fn(&Value) -> bool);

const REPLICAS: Form =
    ("an integer from 0 to 2147483647", |value| matches!(value, Value::Int(0..=0x7fff_ffff)));
const SELECTOR: Form = ("a string", |value| value.as_str().is_some());

fn check(
    value: &Value,
    steps: &[String],
    path: &Path<'_>,
    form @ (description, fits): Form,
) -> Option<Violation> {
    let wanted = match (steps, value) {
        ([], _) => Some(description).filter(|_| !fits(value))?,
        ([step, rest @ ..], Value::Map(fields)) => {
            return check(fields.get(step)?, rest, &path.key(step), form);
        }
        (_, Value::Null) => return None,
        _ => "an object",
    };
    let message = wording::must_be(format_args!("{wanted}, as the scale subresource reads it"));
    Some(Violation { path: path.to_string(), cause: Cause::Invalid, message })
}
