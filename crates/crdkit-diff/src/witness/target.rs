//! Where a witness must show harm, and of what kind, to be a witness of one change and not another.

use crdkit_admission::{Cause, Violation};
use crdkit_tree::{Path, Value};

use super::prepare;
use crate::Harm;
use crate::objects::find_losses;
use crate::schema::{Probe, Step};

/// The key under which a map's value is put.
pub(super) const MAP_KEY: &str = "a";

pub(super) struct Target<'a> {
    pub steps: &'a [Step],
    pub probe: &'a Probe,
    /// The place in an object that has one item in each list on the way.
    pub pointer: String,
    /// The prepared message of the rule that is probed.
    rule_message: Option<String>,
}

impl<'a> Target<'a> {
    pub fn new(steps: &'a [Step], probe: &'a Probe) -> Self {
        let pointer = steps.iter().map(|step| match step {
            Step::Field(name) => Path::Root.key(name).to_string(),
            Step::Item => Path::Root.index(0).to_string(),
            Step::MapValue => Path::Root.key(MAP_KEY).to_string(),
        });
        let rule_message = match probe {
            Probe::Rule { entry, .. } => Some(prepare::message(entry)),
            _ => None,
        };
        Self { steps, probe, pointer: pointer.collect(), rule_message }
    }

    /// Whether `object` still has at the place what the probe put there.
    pub fn is_held_by(&self, object: &Value) -> bool {
        match (self.probe, object.pointer(&self.pointer)) {
            (Probe::Values(values), Some(value)) => values.contains(value),
            (Probe::Null, Some(value)) => value.is_null(),
            (Probe::Count(count), Some(value)) => {
                value.items().len() + value.entries().count() == *count
            }
            (probe, value) => matches!(probe, Probe::Absent | Probe::Default) == value.is_none(),
        }
    }

    /// Whether `violation`, which the prepared new schema gives, is the doing of this change.
    pub fn explains(&self, violation: &Violation) -> bool {
        let is_rule = violation.cause == Cause::Rule;
        let is_here = violation.path == self.pointer;
        let is_inside = is_within(&violation.path, &self.pointer);
        match (self.probe, &self.rule_message) {
            (_, Some(message)) => is_here && is_rule && violation.message.contains(message),
            (Probe::Values(_) | Probe::Count(_), _) => is_here && !is_rule,
            (Probe::Null, _) => is_within(&self.pointer, &violation.path),
            (Probe::Absent | Probe::Default, _) => {
                is_inside || !is_rule && is_within(&self.pointer, &violation.path)
            }
            _ => is_inside && !is_rule,
        }
    }

    /// The harm in storing `after` where the old CRD stored `before`.
    pub fn harm_in_storing(&self, before: &Value, after: &Value) -> Option<Harm> {
        let path = self.pointer.clone();
        match (self.probe, before.pointer(&path), after.pointer(&path)) {
            (Probe::Rule { .. } | Probe::Values(_) | Probe::Count(_), _, _) => None,
            (_, Some(_), None) => Some(Harm::Lost { path }),
            (Probe::Default, before, after) | (Probe::Null, before @ Some(_), after) => {
                (before != after).then_some(Harm::Altered { path })
            }
            _ => {
                let mut losses = Vec::new();
                find_losses(before, after, &Path::Root, &mut losses);
                losses.into_iter().find(
                    |loss| matches!(loss, Harm::Lost { path } if is_within(path, &self.pointer)),
                )
            }
        }
    }
}

/// Whether the JSON Pointer `inner` is `outer` or leads below it.
pub(super) fn is_within(inner: &str, outer: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
