use std::sync::Arc;

use crdkit_formats::KubernetesVersion;

use crate::{Kind, absence, embedded};

/// The built-in kinds of one Kubernetes release.
#[derive(Clone, Copy, Debug)]
pub struct Catalog {
    version: KubernetesVersion,
}

impl Catalog {
    /// The catalog of `version`. This loads nothing.
    pub fn new(version: KubernetesVersion) -> Self {
        Self { version }
    }

    /// The kind, if this release has it. Keep it for the next document: it holds the types that it
    /// has loaded.
    pub fn get(&self, api_version: &str, kind: &str) -> Option<Arc<Kind>> {
        let entry = embedded::entries(api_version).find(|entry| {
            entry.api_version == api_version && entry.kind == kind && entry.is_in(self.version)
        })?;
        Some(Arc::new(Kind::new(entry, self.version)))
    }

    /// The apiVersion and kind of everything in this release.
    pub fn kinds(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let version = self.version;
        embedded::entries("")
            .filter(move |entry| entry.is_in(version))
            .map(|entry| (entry.api_version, entry.kind))
    }

    /// A sentence on why [`get`](Self::get) has no such kind, if it is a built-in one that was
    /// removed, comes in a later release, or belongs to another apiVersion.
    pub fn explain_absence(&self, api_version: &str, kind: &str) -> Option<String> {
        absence::explain(api_version, kind, self.version)
    }
}
