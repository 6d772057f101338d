use crdkit_admission::{DefinitionError, Violation};

/// A refusal, or the reason that there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server would refuse the request.
    #[error("the server would refuse the object: {}", joined(.0))]
    Refused(Vec<Violation>),
    /// The server would refuse the CRD itself.
    #[error("the server would refuse the CRD: {}", joined(.0))]
    InvalidCrd(Vec<Violation>),
    /// The CRD does not serve the object's version.
    #[error(transparent)]
    Definition(#[from] DefinitionError),
    /// The object is of another group or kind than the CRD's.
    #[error("the object's apiVersion and kind are not those of {kind} in {group}")]
    WrongKind {
        /// The CRD's group.
        group: String,
        /// The CRD's kind.
        kind: String,
    },
    /// What was given is not JSON.
    #[error("the object does not serialize: {0}")]
    Encode(#[source] serde_json::Error),
    /// The server would store the object, and the Rust type could not read it back.
    #[error("the server would store an object that does not decode: {0}")]
    Decode(#[source] serde_json::Error),
}

impl Error {
    /// Why the object was refused. Empty for any error but [`Error::Refused`].
    pub fn violations(&self) -> &[Violation] {
        match self {
            Self::Refused(violations) => violations,
            _ => &[],
        }
    }
}

fn joined(violations: &[Violation]) -> String {
    violations.iter().map(Violation::to_string).collect::<Vec<_>>().join("; ")
}
