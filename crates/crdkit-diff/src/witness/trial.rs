//! Sends one case to the old and to the new version.

use crdkit_admission::{Cause, Definition, Operation, Resource, Violation};
use crdkit_tree::Value;

use super::target::{Target, is_within};
use crate::crd::Version;
use crate::schema::Probe;
use crate::{Harm, Request, Witness};

/// An object to have in the cluster, and for an update the one that is there before it.
#[derive(Clone)]
pub(super) struct Case {
    pub object: Value,
    pub previous: Option<Value>,
}

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub old: &'a Resource,
    pub new: &'a Resource,
    has_status_subresource: bool,
}

impl<'a> Trial<'a> {
    pub fn new([old, new]: &'a [Definition; 2], version: Version<'_>) -> Option<Self> {
        Some(Self {
            old: old.resource(version.name()).ok()?,
            new: new.resource(version.name()).ok()?,
            has_status_subresource: version.has_subresource("status"),
        })
    }

    /// Why the old CRD would not come to hold `object`.
    pub fn faults(self, object: &Value) -> Vec<Violation> {
        let request = self.request(&Case { object: object.clone(), previous: None });
        let mut faults = send(self.old, &request).0;
        if let Some(created) = request.previous {
            faults.extend(
                send(self.old, &Request { object: created, previous: None, subresource: None }).0,
            );
        }
        faults
    }

    /// What the new CRD holds against `case`.
    pub fn objections(self, case: &Case) -> Vec<Violation> {
        send(self.new, &self.request(case)).0
    }

    /// The harm that the change at `target` does to `case`, whether or not the old CRD accepts it.
    pub fn harm(self, case: &Case, target: &Target<'_>) -> Option<Harm> {
        if !target.is_held_by(&case.object) {
            return None;
        }
        let request = self.request(case);
        let (objections, after) = send(self.new, &request);
        match objections.iter().find(|violation| target.explains(violation)) {
            Some(violation) => Some(violation.into()),
            None if matches!(target.probe, Probe::Rule { .. }) => None,
            None => target.harm_in_storing(&send(self.old, &request).1, &after),
        }
    }

    pub fn is_witness(self, case: &Case, target: &Target<'_>) -> bool {
        self.harm(case, target).is_some() && self.old_accepts(case)
    }

    /// Judges a case that the search has found. Rules have their own messages and paths here.
    pub fn confirm(self, case: &Case, target: &Target<'_>) -> Option<Witness> {
        let request = self.request(case);
        let harm = match target.probe {
            Probe::Rule { entry, .. } => {
                let objections = self.objections(case);
                let failed = objections.iter().filter(|violation| {
                    violation.cause == Cause::Rule && is_within(&violation.path, &target.pointer)
                });
                let words = entry["message"].as_str().unwrap_or(entry["rule"].text()).trim();
                failed.min_by_key(|violation| !violation.message.contains(words))?.into()
            }
            _ => self.harm(case, target)?,
        };
        self.old_accepts(case).then_some(Witness { request, harm })
    }

    fn old_accepts(self, case: &Case) -> bool {
        match &case.previous {
            None => self.faults(&case.object).is_empty(),
            Some(previous) => {
                // A status update takes these from the stored object, but a server finds that by them.
                let identity = ["/apiVersion", "/kind", "/metadata/name"];
                identity.iter().all(|path| case.object.pointer(path) == previous.pointer(path))
                    && self.faults(previous).is_empty()
                    && send(self.old, &self.request(case)).0.is_empty()
            }
        }
    }

    /// Where `status` is a subresource, only an update through it can set the status.
    fn request(self, case: &Case) -> Request {
        let Case { object, mut previous } = case.clone();
        let stored_status = previous.as_ref().and_then(|previous| previous.get("status"));
        let sets_status = self.has_status_subresource && object.get("status") != stored_status;
        if sets_status && previous.is_none() {
            let created = object.entries().filter(|(name, _)| *name != "status");
            previous =
                Some(Value::Map(created.map(|(name, value)| (name, value.clone())).collect()));
        }
        Request { object, previous, subresource: sets_status.then_some("status") }
    }
}

/// The violations that `request` meets, and the object as it would be stored.
fn send(resource: &Resource, request: &Request) -> (Vec<Violation>, Value) {
    let operation = match (&request.previous, request.subresource) {
        (None, _) => Operation::Create,
        (Some(previous), None) => Operation::Update(previous),
        (Some(previous), Some(_)) => Operation::UpdateStatus(previous),
    };
    let mut object = request.object.clone();
    (resource.admit(&mut object, operation).violations, object)
}
