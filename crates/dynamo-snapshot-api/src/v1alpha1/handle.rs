use std::fmt;
use std::str::FromStr;

const SCHEME: &str = "pvc://";
const FORM: &str = "pvc://<namespace>/<claim>/<basePath>/<checkpointID>/versions/<version>";

/// The location of an artifact on a PersistentVolumeClaim:
/// `pvc://<namespace>/<claim>/<basePath>/<checkpointID>/versions/<version>`.
///
/// No segment is empty, `.` or `..`, so [`path`](Self::path) stays inside the volume, and printing a
/// handle and parsing it gives the same handle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SnapshotHandle {
    namespace: String,
    claim: String,
    base_path: String,
    checkpoint_id: String,
    version: String,
}

/// What is wrong with a handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidHandle {
    /// It does not start with `pvc://`.
    #[error("the handle does not start with {SCHEME}")]
    Scheme,
    /// It does not end with `/versions/<version>`.
    #[error("the handle does not end with /versions/<version>")]
    NoVersion,
    /// It has fewer than four segments before `/versions`.
    #[error("the handle has too few segments for {FORM}")]
    TooShort,
    /// A part, or a segment of the base path, is empty.
    #[error("the handle's {0} is empty or has an empty segment")]
    Empty(HandlePart),
    /// A part, or a segment of the base path, is `.` or `..`.
    #[error("the handle's {0} has a '.' or '..' segment")]
    Relative(HandlePart),
    /// A part other than the base path has more than one segment.
    #[error("the handle's {0} has a '/' in it")]
    Slash(HandlePart),
}

/// A part of a handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandlePart {
    /// `<namespace>`
    Namespace,
    /// `<claim>`
    Claim,
    /// `<basePath>`
    BasePath,
    /// `<checkpointID>`
    CheckpointId,
    /// `<version>`
    Version,
}

impl SnapshotHandle {
    /// A handle from its parts. Slashes around `base_path` are dropped.
    pub fn new(
        namespace: &str,
        claim: &str,
        base_path: &str,
        checkpoint_id: &str,
        version: &str,
    ) -> Result<Self, InvalidHandle> {
        Ok(Self {
            namespace: HandlePart::Namespace.checked(namespace)?,
            claim: HandlePart::Claim.checked(claim)?,
            base_path: HandlePart::BasePath.checked(base_path.trim_matches('/'))?,
            checkpoint_id: HandlePart::CheckpointId.checked(checkpoint_id)?,
            version: HandlePart::Version.checked(version)?,
        })
    }

    /// Namespace of the claim.
    pub fn namespace(&self) -> &str {
        &self.namespace
    }

    /// Name of the PersistentVolumeClaim.
    pub fn claim(&self) -> &str {
        &self.claim
    }

    /// The folder of all checkpoints, relative to the root of the volume.
    pub fn base_path(&self) -> &str {
        &self.base_path
    }

    /// The Snapshot's `spec.checkpointID`.
    pub fn checkpoint_id(&self) -> &str {
        &self.checkpoint_id
    }

    /// Version of the artifact.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// The artifact's folder, relative to the root of the volume.
    pub fn path(&self) -> String {
        format!("{}/{}/versions/{}", self.base_path, self.checkpoint_id, self.version)
    }
}

impl FromStr for SnapshotHandle {
    type Err = InvalidHandle;

    fn from_str(text: &str) -> Result<Self, InvalidHandle> {
        let segments: Vec<_> =
            text.strip_prefix(SCHEME).ok_or(InvalidHandle::Scheme)?.split('/').collect();
        let [location @ .., "versions", version] = &segments[..] else {
            return Err(InvalidHandle::NoVersion);
        };
        let [namespace, claim, base_path @ .., checkpoint_id] = location else {
            return Err(InvalidHandle::TooShort);
        };
        if base_path.is_empty() {
            return Err(InvalidHandle::TooShort);
        }
        // Checked here too, since `new` forgives the outer slashes.
        let base_path = HandlePart::BasePath.checked(&base_path.join("/"))?;
        Self::new(namespace, claim, &base_path, checkpoint_id, version)
    }
}

impl fmt::Display for SnapshotHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}{}/{}/{}", self.namespace, self.claim, self.path())
    }
}

impl HandlePart {
    fn checked(self, text: &str) -> Result<String, InvalidHandle> {
        if self != Self::BasePath && text.contains('/') {
            return Err(InvalidHandle::Slash(self));
        }
        for segment in text.split('/') {
            match segment {
                "" => return Err(InvalidHandle::Empty(self)),
                "." | ".." => return Err(InvalidHandle::Relative(self)),
                _ => {}
            }
        }
        Ok(text.into())
    }
}

impl fmt::Display for HandlePart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Namespace => "namespace",
            Self::Claim => "claim",
            Self::BasePath => "base path",
            Self::CheckpointId => "checkpoint ID",
            Self::Version => "version",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::HandlePart::*;
    use super::InvalidHandle::*;
    use super::*;

    #[test]
    fn the_base_path_takes_every_spare_segment() {
        let handle: SnapshotHandle = "pvc://ns/claim/a/versions/b/id/versions/2".parse().unwrap();
        assert_eq!((handle.namespace(), handle.claim()), ("ns", "claim"));
        assert_eq!(handle.base_path(), "a/versions/b");
        assert_eq!((handle.checkpoint_id(), handle.version()), ("id", "2"));
        assert_eq!(SnapshotHandle::new("ns", "claim", "/a/versions/b/", "id", "2"), Ok(handle));
    }

    #[test]
    fn a_bad_handle_says_what_is_wrong() {
        for (text, error) in [
            ("s3://ns/claim/base/id/versions/1", Scheme),
            ("pvc://ns/claim/base/id", NoVersion),
            ("pvc://ns/claim/base/id/versions/1/", NoVersion),
            ("pvc://ns/claim/id/versions/1", TooShort),
            ("pvc:///claim/base/id/versions/1", Empty(Namespace)),
            ("pvc://ns/claim//base/id/versions/1", Empty(BasePath)),
            ("pvc://ns/claim/base/id/versions/", Empty(Version)),
            ("pvc://ns/claim/base/../id/versions/1", Relative(BasePath)),
        ] {
            assert_eq!(text.parse::<SnapshotHandle>(), Err(error), "{text}");
        }
        assert_eq!(
            SnapshotHandle::new("ns", "claim", "base", "a/b", "1"),
            Err(Slash(CheckpointId))
        );
    }

    #[test]
    fn whatever_parses_prints_as_it_was_written() {
        let mut rng = fastrand::Rng::with_seed(1);
        let segments = ["a", "é", "versions", "versions", "versions", "", ".."];
        let mut parsed = 0;
        for _ in 0..5_000 {
            let path: Vec<_> = (0..rng.usize(..9)).filter_map(|_| rng.choice(segments)).collect();
            let text = format!("pvc://{}", path.join("/"));
            if let Ok(handle) = text.parse::<SnapshotHandle>() {
                assert_eq!(handle.to_string(), text);
                parsed += 1;
            }
        }
        assert!(parsed > 20);
    }
}
