//! A CRD's group, scope and names.

use crdkit_formats::NameFormat;
use crdkit_tree::{Path, Value};

use super::{METADATA, SPEC, check_one_of, required};
use crate::metadata::check_name;
use crate::{Cause, Verdict, wording};

/// The CRD's own name follows from its spec, so there is none to generate.
pub(super) fn check_object_name(crd: &Value, verdict: &mut Verdict) {
    let (plural, group) = (crd["spec"]["names"]["plural"].text(), crd["spec"]["group"].text());
    let expected = format!("{plural}.{group}");
    let [name, prefix] = ["name", "generateName"].map(|field| crd["metadata"][field].text());
    if !prefix.is_empty() && (prefix != expected || name.is_empty()) {
        verdict.refuse(&METADATA.key("generateName"), Cause::Forbidden, "cannot name a CRD");
    }
    if name != expected && ![name, plural, group].contains(&"") {
        let message = format!("must be {expected:?}: the plural name, a dot and the group");
        verdict.refuse(&METADATA.key("name"), Cause::Invalid, message);
    }
}

pub(super) fn check(spec: &Value, verdict: &mut Verdict) {
    if let Some(group) = required(spec, "group", &SPEC, verdict) {
        let path = &SPEC.key("group");
        check_name(group, NameFormat::DnsSubdomain, path, verdict);
        if !group.contains('.') {
            verdict.refuse(
                path,
                Cause::Invalid,
                "must be a domain with a dot, such as example.com",
            );
        }
    }
    if let Some(scope) = required(spec, "scope", &SPEC, verdict) {
        check_one_of(scope, &["Cluster", "Namespaced"], &SPEC.key("scope"), verdict);
    }
    let (names, path) = (&spec["names"], &SPEC.key("names"));
    required(names, "plural", path, verdict);
    required(names, "kind", path, verdict);
    check_forms(names, path, verdict);
}

/// Checks those of `names` that are set.
pub(super) fn check_forms(names: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let is_kind = |text: &str| NameFormat::Dns1035Label.accepts(&text.to_lowercase());
    let kind = names["kind"].text();
    let has_bad_kind = !kind.is_empty() && !is_kind(kind);
    for (field, value) in names.entries() {
        let path = &path.key(field);
        match (field, value.text()) {
            ("categories" | "shortNames", _) => {
                for (index, name) in value.items().iter().enumerate() {
                    check_name(name.text(), NameFormat::Dns1035Label, &path.index(index), verdict);
                }
            }
            (_, "") => {}
            // They default to forms of the kind, whose fault is reported once.
            ("listKind" | "singular", _) if has_bad_kind => {}
            ("listKind", text) if text == kind => {
                verdict.refuse(path, Cause::Invalid, "must differ from the kind");
            }
            ("kind" | "listKind", text) if is_kind(text) => {}
            ("kind" | "listKind", _) => {
                let form = "1 to 63 letters, digits and '-', starting with a letter and not ending with '-'";
                verdict.refuse(path, Cause::Invalid, wording::must_be(form));
            }
            (_, text) => check_name(text, NameFormat::Dns1035Label, path, verdict),
        }
    }
}
