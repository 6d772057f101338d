//! Files that lie among manifests without being any: other tools' settings, and Helm templates.

use std::path::Path;

use crdkit_reader::{Document, Fault};
use crdkit_tree::Value;

use crate::input::Origin;
use crate::result::split_api_version;

pub(crate) const UNRENDERED: &str =
    "this is an unrendered Helm template; validate the output of `helm template` instead";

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

/// Whether the text has an action that only Helm would fill in. Alert rules and the like have
/// `{{ }}` in their strings too, and are manifests all the same.
pub(crate) fn is_helm_template(text: &str) -> bool {
    text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0)).any(|action| {
        [".Values", ".Release.", ".Chart.", ".Capabilities.", "include \""]
            .iter()
            .any(|sign| action.contains(sign))
    })
}

/// The fault, with its message replaced if a template's braces are the real cause.
pub(crate) fn as_template_fault(document: &Document, fault: Fault) -> Fault {
    let line = || {
        document
            .text()
            .lines()
            .nth(fault.position.line.saturating_sub(document.first_line()))
            .unwrap_or_default()
    };
    if fault.path.is_empty()
        && (is_helm_template(document.text()) || line().trim_start().starts_with("{{"))
    {
        return Fault { message: UNRENDERED.to_owned(), ..fault };
    }
    fault
}
