use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::{FetchOptions, FieldPattern, KindPattern, KubernetesVersion};

/// How a [`Validator`](crate::Validator) judges. The default is offline, with every check on.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Decides the built-in kinds, formats and CEL libraries.
    pub kubernetes_version: KubernetesVersion,
    /// Files and folders of CRDs. They come before CRDs among the inputs, and those before locations.
    pub crds: Vec<PathBuf>,
    /// Templates, folders, URLs and the names `builtin`, `default` and `ecosystem`, tried in order.
    /// None means `builtin`.
    pub schema_locations: Vec<String>,
    /// How locations are fetched over HTTP.
    pub fetch: FetchOptions,
    /// Files and folders of stored objects. A document that matches one is judged as its update.
    pub previous: Vec<PathBuf>,
    /// The namespace of an object that names none, for matching it with a stored one.
    pub namespace: Option<String>,
    /// Where updates are sent, if not to the object itself.
    pub subresource: Option<Subresource>,
    /// Skips a document that has no schema, or lacks `apiVersion` or `kind`, instead of failing it.
    pub skip_missing_schemas: bool,
    /// Kinds to skip.
    pub skip_kinds: Vec<KindPattern>,
    /// Fields to remove before a document is judged.
    pub skip_json_paths: Vec<FieldPattern>,
    /// Globs for the names of files and folders to leave out of a walk. None means `.*`.
    pub skip_files: Vec<String>,
    /// Leaves out CEL rules.
    pub skip_cel_rules: bool,
    /// The most worker threads. The default is one a core.
    pub workers: Option<NonZeroUsize>,
}

/// A subresource that updates can be sent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subresource {
    /// `/status`.
    Status,
}
