//! Pairs each old CRD with its replacement.

use std::collections::BTreeMap;

use crdkit_formats::KubernetesVersion;
use crdkit_tree::Value;
use foldhash::HashMap;

use crate::crd::Crd;
use crate::{Change, Class, ObjectCheck, Report, definition};

/// Two sets of CRDs, side by side.
#[derive(Debug)]
pub struct Comparison {
    pub(crate) pairs: Vec<Pair>,
    pub(crate) kubernetes_version: KubernetesVersion,
}

#[derive(Debug)]
pub(crate) struct Pair {
    pub name: String,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

/// A set of CRDs cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiffError {
    /// A CRD is of an API version that Kubernetes no longer serves.
    #[error("the {side} CRD {name:?} is not of apiextensions.k8s.io/v1")]
    NotV1 {
        /// `old` or `new`.
        side: &'static str,
        /// The CRD's name.
        name: String,
    },
    /// One side has two different CRDs of one name.
    #[error("the {side} side has two different CRDs named {name:?}; give only one of them")]
    Conflict {
        /// `old` or `new`.
        side: &'static str,
        /// The CRDs' name.
        name: String,
    },
}

/// Whether `object` is a CustomResourceDefinition.
pub fn is_crd(object: &Value) -> bool {
    object["kind"].text() == "CustomResourceDefinition"
        && object["apiVersion"].text().starts_with("apiextensions.k8s.io/")
}

impl Comparison {
    /// Takes the objects of both sides. Those that are not CRDs are passed over.
    ///
    /// CRDs are paired by name, or else by group and kind. `kubernetes_version` decides which
    /// formats and CEL libraries apply.
    pub fn new(
        old: impl IntoIterator<Item = Value>,
        new: impl IntoIterator<Item = Value>,
        kubernetes_version: KubernetesVersion,
    ) -> Result<Self, DiffError> {
        let (old, mut new) = (by_name(old, "old")?, by_name(new, "new")?);
        let renamed: HashMap<_, _> = (new.iter())
            .filter(|(name, _)| !old.contains_key(*name))
            .map(|(name, crd)| (group_and_kind(crd), name.clone()))
            .collect();
        let mut pairs = Vec::new();
        for (name, old) in old {
            let new = new.remove(&name).or_else(|| new.remove(renamed.get(&group_and_kind(&old))?));
            pairs.push(Pair { name, old: Some(old), new });
        }
        pairs.extend(new.into_iter().map(|(name, new)| Pair { name, old: None, new: Some(new) }));
        pairs.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(Self { pairs, kubernetes_version })
    }

    /// Finds and classes every change. The same CRDs always give the same report.
    pub fn report(&self) -> Report {
        Report {
            changes: self.pairs.iter().flat_map(|pair| self.changes(pair)).collect(),
            objects: None,
        }
    }

    /// Starts a check of stored objects, whose outcome belongs in [`Report::objects`].
    pub fn check_objects(&self) -> ObjectCheck {
        ObjectCheck::new(self)
    }

    fn changes(&self, pair: &Pair) -> Vec<Change> {
        let read = |source| Crd::new(source, self.kubernetes_version);
        let mut changes = definition::Changes::new(&pair.name);
        match (&pair.old, &pair.new) {
            (Some(old), Some(new)) if old["spec"] == new["spec"] => {}
            (Some(old), Some(new)) => changes.compare(&read(old), &read(new)),
            (None, Some(new)) => {
                changes.add(Class::Safe, "", "the kind is new");
                changes.add_refusals(None, &read(new));
            }
            (_, None) => {
                changes.add(Class::Breaking, "", "the kind is gone");
            }
        }
        changes.finish()
    }
}

pub(crate) fn group_and_kind(crd: &Value) -> (String, String) {
    (crd["spec"]["group"].text().to_owned(), crd["spec"]["names"]["kind"].text().to_owned())
}

fn by_name(
    objects: impl IntoIterator<Item = Value>,
    side: &'static str,
) -> Result<BTreeMap<String, Value>, DiffError> {
    let mut crds = BTreeMap::<_, Value>::new();
    for crd in objects.into_iter().filter(is_crd) {
        let name = crd["metadata"]["name"].text().to_owned();
        if crd["apiVersion"].text() != "apiextensions.k8s.io/v1" {
            return Err(DiffError::NotV1 { side, name });
        }
        if crds.get(&name).is_some_and(|earlier| earlier["spec"] != crd["spec"]) {
            return Err(DiffError::Conflict { side, name });
        }
        crds.entry(name).or_insert(crd);
    }
    Ok(crds)
}
