//! The list of versions, and what each has besides its schema.

use crdkit_formats::{NameFormat, Pattern};
use crdkit_tree::{Path, Value};

use super::{VERSIONS, check_distinct, check_one_of, is_true, required};
use crate::metadata::check_name;
use crate::{Cause, Verdict, wording};

const COLUMN_TYPES: [&str; 5] = ["boolean", "date", "integer", "number", "string"];
const COLUMN_FORMATS: [&str; 8] =
    ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];

pub(super) fn check(spec: &Value, verdict: &mut Verdict) {
    let versions = spec["versions"].items();
    let stored = versions.iter().filter(|version| is_true(&version["storage"])).count();
    if stored != 1 {
        let message = format!("must have exactly one version with storage: true, not {stored}");
        verdict.refuse(&VERSIONS, Cause::Invalid, message);
    }
    check_distinct(versions.iter().map(|version| &version["name"]), &VERSIONS, verdict);
    for (index, version) in versions.iter().enumerate() {
        let path = &VERSIONS.index(index);
        if let Some(name) = required(version, "name", path, verdict) {
            check_name(name, NameFormat::Dns1035Label, &path.key("name"), verdict);
        }
        if let Some(message) = deprecation_fault(version) {
            verdict.refuse(&path.key("deprecationWarning"), Cause::Invalid, message);
        }
        if let Some(scale) = version["subresources"].get("scale") {
            check_scale(scale, &path.key("subresources").key("scale"), verdict);
        }
        for (index, column) in version["additionalPrinterColumns"].items().iter().enumerate() {
            check_column(column, &path.key("additionalPrinterColumns").index(index), verdict);
        }
    }
}

fn deprecation_fault(version: &Value) -> Option<&'static str> {
    let warning = version["deprecationWarning"].as_str()?;
    let is_printable = || {
        warning.bytes().all(|byte| matches!(byte, b' '..=b'~'))
            || Pattern::new(r"[^\pL\pM\pN\pP\pS ]").is_ok_and(|other| !other.is_match(warning))
    };
    if !is_true(&version["deprecated"]) {
        Some("needs deprecated: true")
    } else if !(1..=256).contains(&warning.len()) {
        Some("must have 1 to 256 bytes")
    } else {
        (!is_printable()).then_some("must be one line of printable characters")
    }
}

fn check_scale(scale: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    required(scale, "specReplicasPath", path, verdict);
    required(scale, "statusReplicasPath", path, verdict);
    for (field, json_path) in scale.entries() {
        let starts: &[&str] = match field {
            "specReplicasPath" => &[".spec."],
            "statusReplicasPath" => &[".status."],
            _ => &[".spec.", ".status."],
        };
        check_start(json_path.text(), starts, &path.key(field), verdict);
    }
}

fn check_column(column: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    required(column, "name", path, verdict);
    if let Some(name) = required(column, "type", path, verdict) {
        check_one_of(name, &COLUMN_TYPES, &path.key("type"), verdict);
    }
    if let Some(format) = column["format"].as_str().filter(|format| !format.is_empty()) {
        check_one_of(format, &COLUMN_FORMATS, &path.key("format"), verdict);
    }
    if let Some(json_path) = required(column, "jsonPath", path, verdict) {
        check_start(json_path, &["."], &path.key("jsonPath"), verdict);
    }
}

/// The start is all that the server checks of these paths.
fn check_start(json_path: &str, starts: &[&str], path: &Path<'_>, verdict: &mut Verdict) {
    if !json_path.is_empty() && !starts.iter().any(|start| json_path.starts_with(start)) {
        let form = format!("a JSONPath that starts with \"{}\"", starts.join("\" or \""));
        verdict.refuse(path, Cause::Invalid, wording::must_be(form));
    }
}
