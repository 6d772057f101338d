//! Files that lie among manifests without being any.

use std::path::Path;

use crdkit_reader::Document;
use crdkit_tree::Value;

use crate::input::Origin;
use crate::result::split_api_version;

/// Why a document that a walk came upon is plainly not meant for a cluster, if it is not.
pub(crate) fn why_foreign(
    origin: &Origin,
    document: &Document,
    value: &Value,
) -> Option<&'static str> {
    if !origin.was_found {
        return None;
    }
    let (group, _) = split_api_version(value["apiVersion"].text());
    if group.ends_with(".config.k8s.io") {
        return Some("a tool's configuration, which is not sent to a cluster");
    }
    // In a later document these signs more likely mean a stray `---` in a manifest.
    if document.index() > 1 || !group.is_empty() || !value["metadata"]["name"].is_null() {
        return None;
    }
    let lacks = |fields: &[&str]| fields.iter().all(|field| value.get(field).is_none());
    match Path::new(&*origin.name).file_stem()?.to_str()? {
        "Chart" if lacks(&["kind"]) => Some("a Helm chart's description"),
        stem if stem.contains("values") && lacks(&["apiVersion"]) => Some("a Helm chart's values"),
        "kustomization" if lacks(&["apiVersion"]) => {
            Some("a kustomization, which is not sent to a cluster")
        }
        _ if lacks(&["apiVersion", "kind", "metadata", "spec"]) => {
            Some("not a manifest: it has no apiVersion, kind or metadata")
        }
        _ => None,
    }
}
