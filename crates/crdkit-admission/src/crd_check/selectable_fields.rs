//! `selectableFields`: the fields that a field selector can name.

use crdkit_tree::{Path, Value};

use super::schema::{field_at, root_of};
use super::{Request, VERSIONS, check_distinct, is_shared, required, versions_of};
use crate::{Cause, Verdict, field_path, wording};

const FIELD: &str = "selectableFields";
const MOST: usize = 8;

pub(super) fn check(request: Request<'_>, verdict: &mut Verdict) {
    let versions = versions_of(request.crd);
    if versions.iter().all(|version| version[FIELD].items().is_empty()) {
        return;
    }
    // The server looks for a schema only where it keeps the fields: on the CRD, or on the version.
    let mismatch = match (is_shared(versions, FIELD), is_shared(versions, "schema")) {
        (true, false) => Some("can be the same in all versions only if their schemas are too"),
        (false, true) => Some("must be the same in all versions, as their schemas are"),
        _ => None,
    };
    for (index, version) in versions.iter().enumerate() {
        let fields = version[FIELD].items();
        let path = &VERSIONS.index(index);
        let path = &path.key(FIELD);
        if let Some(message) = mismatch.filter(|_| !fields.is_empty()) {
            verdict.refuse(path, Cause::Invalid, message);
        }
        if fields.len() > MOST {
            verdict.refuse(path, Cause::TooLarge, wording::size("at most", MOST as u64, "item"));
        }
        check_distinct(fields, path, verdict);
        for (index, field) in fields.iter().enumerate() {
            check_field(field, root_of(version), &path.index(index), verdict);
        }
    }
}

fn check_field(field: &Value, root: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let Some(json_path) = required(field, "jsonPath", path, verdict) else { return };
    let message = match field_path::steps(json_path).filter(|_| !json_path.contains('[')) {
        None => "must be a JSONPath of dots and names, such as .spec.color",
        Some(steps) if steps.first().is_some_and(|first| first == "metadata") => {
            "cannot point into metadata"
        }
        Some(steps) => match field_at(root, &steps).map(|schema| schema["type"].text()) {
            Some("boolean" | "integer" | "string") => return,
            Some(_) => "must point to a string, a boolean or an integer",
            None => "must point to a field of the schema",
        },
    };
    verdict.refuse(&path.key("jsonPath"), Cause::Invalid, message);
}
