use std::fmt;
use std::str::FromStr;

/// A Kubernetes release, such as 1.34, whose behaviour crdkit can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KubernetesVersion {
    minor: u8,
}

/// The text names no supported Kubernetes release.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a Kubernetes version from {} to {}",
    KubernetesVersion::OLDEST,
    KubernetesVersion::NEWEST
)]
pub struct VersionError;

impl KubernetesVersion {
    /// The oldest supported release.
    pub const OLDEST: Self = Self { minor: 33 };
    /// The release that the tests compare with a real server.
    pub const V1_34: Self = Self { minor: 34 };
    /// The newest supported release, and the default.
    pub const NEWEST: Self = Self { minor: 37 };

    /// Every supported release, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::OLDEST.minor..=Self::NEWEST.minor).map(|minor| Self { minor })
    }

    /// The 34 of 1.34.
    pub const fn minor(self) -> u8 {
        self.minor
    }
}

impl Default for KubernetesVersion {
    fn default() -> Self {
        Self::NEWEST
    }
}

/// Reads `1.34`, and also `v1.34.3` or `v1.34.3-eks-1`, as clusters report their version.
impl FromStr for KubernetesVersion {
    type Err = VersionError;

    fn from_str(text: &str) -> Result<Self, VersionError> {
        let rest = text.strip_prefix('v').unwrap_or(text).strip_prefix("1.").ok_or(VersionError)?;
        let minor = rest.split('.').next().and_then(|minor| minor.parse().ok());
        Self::all().find(|version| Some(version.minor) == minor).ok_or(VersionError)
    }
}

impl fmt::Display for KubernetesVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "1.{}", self.minor)
    }
}

#[test]
fn versions_are_read_as_people_and_clusters_write_them() {
    for text in ["1.34", "v1.34", "1.34.3", "v1.34.3-eks-1"] {
        assert_eq!(text.parse(), Ok(KubernetesVersion::V1_34), "{text}");
    }
    for text in ["", "1", "1.3", "1.340", "2.34", "master"] {
        assert_eq!(text.parse::<KubernetesVersion>(), Err(VersionError), "{text}");
    }
}
