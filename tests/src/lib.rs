//! What the tests with and without a server share.

pub mod cases;

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

/// A path from the root of the workspace.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

/// Reads a YAML file, named from the root of the workspace.
pub fn read_yaml<T: DeserializeOwned>(path: &str) -> T {
    let text =
        fs::read_to_string(in_workspace(path)).unwrap_or_else(|error| panic!("{path}: {error}"));
    serde_yaml::from_str(&text).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The example manifest of a kind.
pub fn example<T: DeserializeOwned>(kind: &str) -> T {
    read_yaml(&format!("examples/manifests/{}.yaml", kind.to_lowercase()))
}
