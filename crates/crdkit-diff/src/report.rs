//! What a comparison finds. These types are also the shape of the JSON report.

use crdkit_tree::Value;
use serde::Serialize;

/// Everything that differs between two sets of CRDs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// By CRD, and for each the worst first.
    pub changes: Vec<Change>,
    /// What becomes of stored objects, if any were checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objects: Option<StoredObjects>,
}

/// One difference between an old CRD and its replacement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    /// The CRD's name, such as `widgets.example.com`.
    pub crd: String,
    /// How much it matters.
    pub class: Class,
    /// The version, unless the change is to the whole CRD.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// For a change to a schema, the field as objects have it: `.spec.ports[*].name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// A JSON Pointer to the place in the new CRD, or in the old one for a version that is gone.
    pub path: String,
    /// What changed.
    pub reason: String,
    /// What else a reviewer should know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Proof that the change is breaking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub witness: Option<Witness>,
}

/// How much a change matters. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// Objects or clients that work with the old CRD can fail with the new one.
    Breaking,
    /// Neither shown to be breaking nor known to be safe.
    Undecided,
    /// An addition, a loosened constraint, or a change to documentation.
    Safe,
}

/// A request that the old CRD accepts, and the harm that the new one does to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Witness {
    /// What is sent.
    #[serde(flatten)]
    pub request: Request,
    /// What the new CRD does.
    pub harm: Harm,
}

/// A create, an update, or an update of the status subresource.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Request {
    /// The object that is sent.
    pub object: Value,
    /// On an update, the stored object. The old CRD accepts that too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Value>,
    /// `status`, for an update through that subresource.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subresource: Option<&'static str>,
}

/// What a new CRD does to an object that the old one accepts. Paths are JSON Pointers into it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Harm {
    /// The object is invalid.
    Refused {
        /// The field at fault.
        path: String,
        /// What is wrong with it.
        message: String,
    },
    /// A field is dropped. Under strict field validation, an unknown one is refused instead.
    Lost {
        /// The field.
        path: String,
    },
    /// A field gets another value, through a default.
    Altered {
        /// The field.
        path: String,
    },
}

/// The outcome of an [`ObjectCheck`](crate::ObjectCheck).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct StoredObjects {
    /// How many objects were of a kind and version that the old CRDs serve.
    pub checked: usize,
    /// How many were not, and were passed over.
    pub skipped: usize,
    /// Those that would become invalid or lose fields, in input order.
    pub affected: Vec<AffectedObject>,
}

/// A stored object that would become invalid or lose fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AffectedObject {
    /// Where it was read from.
    pub source: String,
    /// Its kind.
    pub kind: String,
    /// Its name, after its namespace and a slash if it has one.
    pub name: String,
    /// What would happen to it.
    pub harms: Vec<Harm>,
}

impl Report {
    /// Whether every change is safe and no stored object is affected.
    pub fn is_safe(&self) -> bool {
        self.changes.iter().all(|change| change.class == Class::Safe)
            && self.objects.as_ref().is_none_or(|objects| objects.affected.is_empty())
    }

    /// How many changes are of `class`.
    pub fn count(&self, class: Class) -> usize {
        self.changes.iter().filter(|change| change.class == class).count()
    }
}
