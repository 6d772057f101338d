use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why nothing was generated.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The types would not work on a cluster.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Problems(Vec<Problem>),
    /// A file or folder could not be read or written.
    #[error("cannot {action} {}: {source}", path.display())]
    Io {
        /// What was tried.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// A first run would replace a file that the generator did not write.
    #[error("{} was not generated, and would be overwritten: move it away first", .0.display())]
    WouldOverwrite(PathBuf),
    /// `cargo` or `git` failed.
    #[error("`{command}` failed: {message}")]
    Command {
        /// The command line.
        command: String,
        /// What it printed, or why it did not start.
        message: String,
    },
    /// The revision to compare with has no CRDs, so any change would pass.
    #[error("{revision} has no generated CRDs in {} to compare with: commit them first", folder.display())]
    NothingToCompare {
        /// The git revision.
        revision: String,
        /// The output folder.
        folder: PathBuf,
    },
    /// A file at the revision to compare with is not YAML.
    #[error("cannot read {file}: {message}")]
    Unreadable {
        /// The file and the revision.
        file: String,
        /// What is wrong with it.
        message: String,
    },
    /// The CRDs at that revision cannot be compared.
    #[error(transparent)]
    Diff(#[from] crdkit_diff::DiffError),
    /// A CRD could not be turned into JSON.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// A CRD could not be turned into YAML.
    #[error(transparent)]
    Yaml(#[from] serde_saphyr::SerializeError),
    /// A CRD lacks a part that schemas are made from.
    #[error(transparent)]
    Malformed(#[from] crdkit_schema::MalformedCrd),
}

impl Error {
    pub(crate) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.into(), source }
    }

    pub(crate) fn if_any(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self::Problems(problems)) }
    }
}

/// Something wrong with a kind, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The kind, with its version if the problem is in one: `Widget v1`.
    pub kind: String,
    /// The field, such as `spec.ports[].number`. Empty if it is the kind as a whole.
    pub field: String,
    /// What is wrong.
    pub message: String,
    /// What to change in the Rust code.
    pub remedy: &'static str,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, field, message, remedy } = self;
        let comma = if field.is_empty() { "" } else { ", " };
        write!(f, "{kind}{comma}{field}: {message}\n  help: {remedy}")
    }
}
