//! `x-kubernetes-embedded-resource`: a field that holds a whole object, with its type and metadata.

use crdkit_formats::NameFormat;
use crdkit_tree::{Map, Path, Value};

use crate::{Cause, Schema, Verdict, metadata, wording};

/// The part that the server does while it decodes the request, even in a `status` that it then drops.
pub(crate) fn decode(resource: &mut Map, path: &Path<'_>, verdict: &mut Verdict) {
    for name in ["apiVersion", "kind"] {
        if let Some(value) =
            resource.get(name).filter(|value| !matches!(value, Value::String(_) | Value::Null))
        {
            verdict.refuse(
                &path.key(name),
                Cause::WrongType,
                wording::wrong_type("a string", value),
            );
        }
    }
    if let Some(metadata) = resource.get_mut("metadata") {
        metadata::decode_at(metadata, &path.key("metadata"), verdict);
    }
}

/// Checks each embedded resource in `value`. These faults do not ratchet.
pub(crate) fn check(schema: &Schema, value: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    schema.walk(value, path, |within| within.embedded_resources, &mut |schema, value, path| {
        if schema.embedded_resource && value.as_map().is_some() {
            check_resource(value, path, verdict);
        }
    });
}

pub(crate) fn check_resource(resource: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let mut check_field = |name, form, has_form: fn(&str) -> bool| match &resource[name] {
        Value::Null => verdict.refuse(&path.key(name), Cause::Required, wording::REQUIRED),
        Value::String(text) if !has_form(text) => {
            verdict.refuse(&path.key(name), Cause::Invalid, wording::must_be(form))
        }
        _ => {}
    };
    check_field("apiVersion", "a version or group/version", |text| {
        !text.is_empty() && text.matches('/').count() < 2
    });
    check_field("kind", "1 to 63 letters, digits and '-', starting with a letter", |text| {
        NameFormat::Dns1035Label.accepts(&text.to_lowercase())
    });
    metadata::check_at(
        &resource["metadata"],
        NameFormat::PathSegment,
        &path.key("metadata"),
        verdict,
    );
}
