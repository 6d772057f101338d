use std::io;
use std::path::PathBuf;

use crdkit_locations::LocationError;

use crate::Position;

/// The options cannot be put to work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A schema location is malformed.
    #[error(transparent)]
    Location(#[from] LocationError),
    /// A glob in `skip_files` is malformed.
    #[error("{pattern:?} is not a glob: {reason}")]
    Glob {
        /// The glob.
        pattern: String,
        /// What is wrong with it.
        reason: &'static str,
    },
    /// CRDs or stored objects cannot be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A path given for CRDs has none.
    #[error("{} holds no CustomResourceDefinition of apiextensions.k8s.io/v1", .0.display())]
    NoCrds(PathBuf),
    /// A subresource takes only updates, and there is nothing to update.
    #[error("a subresource takes only updates, so it needs previous objects")]
    SubresourceWithoutPrevious,
}

/// A file of objects cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file or folder cannot be opened or read.
    #[error("cannot read {name}")]
    Io {
        /// The file or folder.
        name: String,
        /// The cause.
        source: io::Error,
    },
    /// Its text is not YAML or JSON, or is no Kubernetes object.
    #[error("{name}:{position}: {message}")]
    Parse {
        /// The file.
        name: String,
        /// Where the fault is.
        position: Position,
        /// What it is.
        message: String,
    },
}
