//! What new CRDs would do to the objects that are stored today.

use crdkit_admission::{Cause, Definition, Operation, Settings, Violation};
use crdkit_tree::{Path, Value};
use foldhash::{HashMap, HashSet};

use crate::comparison::group_and_kind;
use crate::{AffectedObject, Comparison, Harm, StoredObjects};

/// Takes stored objects one at a time, and keeps those that would become invalid or lose fields.
#[derive(Debug)]
pub struct ObjectCheck {
    kinds: HashMap<(String, String), (Definition, Option<Definition>)>,
    outcome: StoredObjects,
}

impl ObjectCheck {
    pub(crate) fn new(comparison: &Comparison) -> Self {
        let settings =
            Settings { kubernetes_version: comparison.kubernetes_version, skip_rules: false };
        let define = |crd| Definition::new(without_subresources(crd), settings).ok();
        let kinds = comparison.pairs.iter().filter_map(|pair| {
            let old = pair.old.as_ref()?;
            let kind = group_and_kind(old);
            let new = pair.new.as_ref().filter(|new| group_and_kind(new) == kind);
            Some((kind, (define(old)?, new.and_then(define))))
        });
        Self { kinds: kinds.collect(), outcome: StoredObjects::default() }
    }

    /// Checks an object as `kubectl get -o yaml` prints it. `source` says where it was read from.
    ///
    /// A fault that the old CRD finds too is not counted.
    pub fn add(&mut self, source: impl Into<String>, object: &Value) {
        let Some(harms) = self.harms(object) else {
            self.outcome.skipped += 1;
            return;
        };
        self.outcome.checked += 1;
        if !harms.is_empty() {
            let name = match ["namespace", "name"].map(|field| object["metadata"][field].text()) {
                ["", name] => name.to_owned(),
                both => both.join("/"),
            };
            let kind = object["kind"].text().to_owned();
            self.outcome.affected.push(AffectedObject { source: source.into(), kind, name, harms });
        }
    }

    /// The outcome for all objects that were added.
    pub fn finish(self) -> StoredObjects {
        self.outcome
    }

    fn harms(&self, object: &Value) -> Option<Vec<Harm>> {
        let (group, version) = object["apiVersion"].text().split_once('/')?;
        let (old, new) = self.kinds.get(&(group.to_owned(), object["kind"].text().to_owned()))?;
        let old = old.resource(version).ok()?;
        let refused =
            |path: &str, message| Some(vec![Harm::Refused { path: path.into(), message }]);
        let new = match new.as_ref().map(|new| new.resource(version)) {
            Some(Ok(new)) => new,
            Some(Err(error)) => return refused("/apiVersion", error.to_string()),
            None => return refused("/kind", "no new CRD defines this kind".to_owned()),
        };
        let (mut before, mut after) = (object.clone(), object.clone());
        let known = old.admit(&mut before, Operation::Create).violations;
        let known: HashSet<_> = known.iter().collect();
        let faults = new.admit(&mut after, Operation::Create).violations;
        let is_new =
            |fault: &&Violation| fault.cause != Cause::UnknownField && !known.contains(fault);
        let mut harms: Vec<_> = faults.iter().filter(is_new).map(Harm::from).collect();
        find_losses(&before, &after, &Path::Root, &mut harms);
        Some(harms)
    }
}

/// Without subresources, one create checks the whole object, and nothing ratchets.
fn without_subresources(crd: &Value) -> Value {
    let mut crd = crd.clone();
    if let Some(Value::List(versions)) = crd.pointer_mut("/spec/versions") {
        for subresources in
            versions.iter_mut().filter_map(|version| version.get_mut("subresources"))
        {
            subresources.as_map_mut().map(|subresources| subresources.remove("status"));
        }
    }
    crd
}

/// Adds a harm for each field of `before` that `after` lacks.
pub(crate) fn find_losses(before: &Value, after: &Value, path: &Path<'_>, harms: &mut Vec<Harm>) {
    for (name, value) in before.entries() {
        match after.get(name) {
            Some(kept) => find_losses(value, kept, &path.key(name), harms),
            None => harms.push(Harm::Lost { path: path.key(name).to_string() }),
        }
    }
    for (index, (item, kept)) in before.items().iter().zip(after.items()).enumerate() {
        find_losses(item, kept, &path.index(index), harms);
    }
}

impl From<&Violation> for Harm {
    fn from(violation: &Violation) -> Self {
        let path = violation.path.clone();
        match violation.cause {
            Cause::UnknownField => Self::Lost { path },
            _ => Self::Refused { path, message: violation.message.clone() },
        }
    }
}
