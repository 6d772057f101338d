//! Drops what a schema does not describe: unknown fields, which fail a strict request, and nulls.

use crdkit_tree::{Map, Path, Value};

use crate::schema::{Additional, Type};
use crate::{Cause, Schema, Verdict, embedded, wording};

/// Prunes a whole object. Its own `metadata` is left to [`crate::metadata::decode`].
pub(crate) fn prune_resource(schema: &Schema, object: &mut Value, verdict: &mut Verdict) {
    if let Value::Map(fields) = object {
        prune_fields(schema, fields, &Path::Root, schema.preserve_unknown_fields, verdict);
    }
}

/// Prunes a value below the root. `preserve` is inherited from a list that preserves unknown fields.
pub(crate) fn prune(
    schema: &Schema,
    value: &mut Value,
    path: &Path<'_>,
    preserve: bool,
    verdict: &mut Verdict,
) {
    let preserve = preserve || schema.preserve_unknown_fields;
    match (&mut *value, schema.ty) {
        (Value::Map(fields), None | Some(Type::Object)) => {
            if schema.embedded_resource {
                embedded::decode(fields, path, verdict);
            }
            prune_fields(schema, fields, path, preserve, verdict);
        }
        // To the server these are unknown fields, but the type is what the author got wrong.
        (Value::Map(fields), Some(expected)) if !preserve && !fields.is_empty() => {
            *value = Value::Map(Map::new());
            verdict.refuse(
                path,
                Cause::WrongType,
                wording::wrong_type(expected.description(), value),
            );
        }
        (Value::List(items), _) => match &schema.items {
            Some(item_schema) => {
                for (index, item) in items.iter_mut().enumerate() {
                    prune(item_schema, item, &path.index(index), preserve, verdict);
                }
            }
            None if preserve => {}
            None => prune_undescribed(value, path, verdict),
        },
        _ => {}
    }
}

fn prune_fields(
    schema: &Schema,
    fields: &mut Map,
    path: &Path<'_>,
    preserve: bool,
    verdict: &mut Verdict,
) {
    let is_resource = schema.embedded_resource || matches!(path, Path::Root);
    fields.retain(|name, value| {
        if is_resource && matches!(name, "apiVersion" | "kind" | "metadata") {
            return !value.is_null();
        }
        let path = path.key(name);
        match (schema.field(name), &schema.additional) {
            (Some(field), _) if value.is_null() => {
                return field.nullable || field.default.is_some();
            }
            (Some(field), _) => prune(field, value, &path, false, verdict),
            (None, Additional::Allowed(_)) => prune_undescribed(value, &path, verdict),
            (None, _) if preserve => {}
            (None, _) => {
                let known = schema.properties.keys().map(String::as_str);
                verdict.refuse(&path, Cause::UnknownField, wording::unknown_field(name, known));
                return false;
            }
        }
        true
    });
}

/// A value with no schema at all may hold anything but fields.
fn prune_undescribed(value: &mut Value, path: &Path<'_>, verdict: &mut Verdict) {
    if matches!(value, Value::Map(_) | Value::List(_)) {
        prune(
            &Schema { items: Some(Box::default()), ..Schema::default() },
            value,
            path,
            false,
            verdict,
        );
    }
}
