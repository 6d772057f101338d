use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
use k8s_openapi::jiff::Timestamp;
use kube_core::Resource;

use super::{Snapshot, SnapshotContent};

/// The types of condition that this API defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConditionType {
    /// The artifact is captured and can be used.
    Ready,
    /// The capture has failed.
    Failed,
}

impl ConditionType {
    /// The wire name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Ready => "Ready",
            Self::Failed => "Failed",
        }
    }
}

/// Whether a condition holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConditionStatus {
    /// It holds.
    True,
    /// It does not hold.
    False,
    /// The controller cannot tell.
    Unknown,
}

impl ConditionStatus {
    /// The wire name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::True => "True",
            Self::False => "False",
            Self::Unknown => "Unknown",
        }
    }
}

/// Reads and sets `status.conditions` by Kubernetes' conventions.
///
/// ```
/// use dynamo_snapshot_api::v1alpha1::{ConditionStatus, ConditionType, Conditions};
/// # use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotSpec};
/// # let mut snapshot = Snapshot::new("warm", SnapshotSpec::new("ckpt-1", "worker-0"));
/// # let now = k8s_openapi::jiff::Timestamp::now();
///
/// snapshot.set_condition(ConditionType::Ready, ConditionStatus::True, "Captured", "", now);
/// assert!(snapshot.is_ready());
/// ```
pub trait Conditions: Resource {
    /// All conditions, including any of types that this API does not define.
    fn conditions(&self) -> &[Condition];

    /// The list itself, in a status that is created if absent.
    fn conditions_mut(&mut self) -> &mut Vec<Condition>;

    /// The condition of one type.
    fn condition(&self, type_: ConditionType) -> Option<&Condition> {
        self.conditions().iter().find(|condition| condition.type_ == type_.as_str())
    }

    /// The status of the condition of one type. An absent condition is `Unknown`.
    fn condition_status(&self, type_: ConditionType) -> ConditionStatus {
        match self.condition(type_).map(|condition| condition.status.as_str()) {
            Some("True") => ConditionStatus::True,
            Some("False") => ConditionStatus::False,
            _ => ConditionStatus::Unknown,
        }
    }

    /// Whether `Ready` is `True`.
    fn is_ready(&self) -> bool {
        self.condition_status(ConditionType::Ready) == ConditionStatus::True
    }

    /// Whether `Failed` is `True`.
    fn is_failed(&self) -> bool {
        self.condition_status(ConditionType::Failed) == ConditionStatus::True
    }

    /// Adds or replaces the condition of one type, as observed at the object's generation, and
    /// returns whether that changed anything.
    ///
    /// `lastTransitionTime` becomes `now` only if the status is new. The server wants `reason` to
    /// be one CamelCase word.
    fn set_condition(
        &mut self,
        type_: ConditionType,
        status: ConditionStatus,
        reason: &str,
        message: &str,
        now: Timestamp,
    ) -> bool {
        let mut new = Condition {
            type_: type_.as_str().into(),
            status: status.as_str().into(),
            reason: reason.into(),
            message: message.into(),
            observed_generation: self.meta().generation,
            last_transition_time: Time(now),
        };
        let conditions = self.conditions_mut();
        let Some(old) = conditions.iter_mut().find(|old| old.type_ == new.type_) else {
            conditions.push(new);
            return true;
        };
        if old.status == new.status {
            new.last_transition_time = old.last_transition_time.clone();
        }
        let changed = *old != new;
        *old = new;
        changed
    }
}

impl Conditions for Snapshot {
    fn conditions(&self) -> &[Condition] {
        self.status.as_ref().map_or(&[], |status| &status.conditions)
    }

    fn conditions_mut(&mut self) -> &mut Vec<Condition> {
        &mut self.status.get_or_insert_default().conditions
    }
}

impl Conditions for SnapshotContent {
    fn conditions(&self) -> &[Condition] {
        self.status.as_ref().map_or(&[], |status| &status.conditions)
    }

    fn conditions_mut(&mut self) -> &mut Vec<Condition> {
        &mut self.status.get_or_insert_default().conditions
    }
}

#[cfg(test)]
mod tests {
    use super::ConditionStatus::{False, True, Unknown};
    use super::ConditionType::{Failed, Ready};
    use super::*;
    use crate::v1alpha1::SnapshotSpec;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn the_transition_time_moves_only_with_the_status() {
        let mut snapshot = Snapshot::new("warm", SnapshotSpec::new("c", "p"));
        let steps = [
            // status, reason, whether anything changes, second of the last transition
            (False, "Waiting", true, 0),
            (False, "Waiting", false, 0),
            (False, "Capturing", true, 0),
            (True, "Captured", true, 3),
        ];
        for (now, (status, reason, changed, since)) in (0..).zip(steps) {
            assert_eq!(snapshot.set_condition(Ready, status, reason, "", at(now)), changed);
            let [condition] = snapshot.conditions() else { panic!("one condition for each type") };
            assert_eq!(condition.reason, reason);
            assert_eq!(condition.last_transition_time.0, at(since));
        }
    }

    #[test]
    fn each_type_has_its_own_condition() {
        let mut snapshot = Snapshot::new("warm", SnapshotSpec::new("c", "p"));
        snapshot.metadata.generation = Some(7);
        assert_eq!(snapshot.condition_status(Ready), Unknown);

        snapshot.set_condition(Ready, False, "PodGone", "", at(0));
        snapshot.set_condition(Failed, True, "PodGone", "", at(0));
        assert!(snapshot.is_failed() && !snapshot.is_ready());
        assert_eq!(snapshot.condition_status(Ready), False);
        assert_eq!(snapshot.condition(Failed).unwrap().observed_generation, Some(7));
    }
}
