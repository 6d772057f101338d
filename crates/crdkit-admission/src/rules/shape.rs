//! A schema as CEL sees it (upstream's `SchemaDeclType`).

use std::sync::Arc;

use crdkit_cel::{Form, ListIdentity, ListShape, Shape};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::Value;

use crate::Schema;
use crate::schema::{ListType, Type};

/// The largest request that the server takes, which bounds whatever the schema does not.
pub(super) const REQUEST_BYTES: u64 = 3 << 20;
/// What is left of that within quotes or brackets.
pub(super) const CONTENT_BYTES: u64 = REQUEST_BYTES - 2;
/// `maxLength` counts characters, and estimates count bytes.
const BYTES_PER_CHARACTER: u64 = 4;
const NAME_LENGTH: u64 = 253;

/// The shape of `schema`. That of a resource also has `apiVersion`, `kind` and two fields of `metadata`.
pub(super) fn of(schema: &Schema, is_resource: bool, version: KubernetesVersion) -> Arc<Shape> {
    let child = |child: &Schema| of(child, child.embedded_resource, version);
    let (ty, limit) = (schema.ty, limit(schema));
    let text_bytes = limit.map(|length| length.saturating_mul(BYTES_PER_CHARACTER));
    let (form, max_size) = match (ty, element(schema)) {
        (Some(Type::Boolean), _) => (Form::Bool, 0),
        (Some(Type::Integer), _) => (Form::Int, 0),
        (Some(Type::Number), _) => (Form::Double, 0),
        (Some(Type::IntOrString), _) => {
            let bytes = text_bytes.filter(|_| version >= KubernetesVersion::V1_34);
            (Form::IntOrString, bytes.unwrap_or(CONTENT_BYTES))
        }
        (Some(Type::String), _) => match schema.format.as_str() {
            "byte" => (Form::Bytes, limit.unwrap_or(CONTENT_BYTES)),
            "duration" => (Form::Duration, 32),
            "date" => (Form::Date, 12),
            "date-time" => (Form::DateTime, 32),
            _ => (Form::String, text_bytes.or(longest_choice(schema)).unwrap_or(CONTENT_BYTES)),
        },
        (Some(Type::Array), Some(items)) => {
            let list = ListShape { items: child(items), identity: identity(&schema.list_type) };
            (Form::List(list), limit.unwrap_or_else(|| CONTENT_BYTES / (min_bytes(items) + 1)))
        }
        (Some(Type::Object), Some(values)) => (
            Form::Map(child(values)),
            limit.unwrap_or_else(|| CONTENT_BYTES / (min_bytes(values) + 6)),
        ),
        (Some(Type::Object), None) => {
            let standard = (is_resource && !declares_identity(schema))
                .then(|| identity_fields(schema, version));
            let own = schema.properties.iter().map(|(name, field)| (name.as_str(), child(field)));
            (Form::Object(standard.into_iter().flatten().chain(own).collect()), 0)
        }
        (Some(Type::Array), None) | (None, _) => (Form::Unknown, 0),
    };
    Arc::new(Shape { form, nullable: schema.nullable, max_size })
}

/// The schema of a list's items or of a map's values.
pub(super) fn element(schema: &Schema) -> Option<&Schema> {
    if schema.ty == Some(Type::Array) { schema.items.as_deref() } else { schema.map_values() }
}

/// The keyword that bounds the size of such a node.
pub(super) fn limit_keyword(schema: &Schema) -> &'static str {
    match schema.ty {
        Some(Type::Array) => "maxItems",
        Some(Type::Object) => "maxProperties",
        _ => "maxLength",
    }
}

/// The value of [`limit_keyword`].
pub(super) fn limit(schema: &Schema) -> Option<u64> {
    let keywords = schema.keywords.as_ref()?;
    let size = match schema.ty {
        Some(Type::Array) => keywords.item_count,
        Some(Type::Object) => keywords.property_count,
        _ => keywords.length,
    };
    size.max.map(|max| max.try_into().unwrap_or(0))
}

fn longest_choice(schema: &Schema) -> Option<u64> {
    schema.keywords.as_ref()?.allowed.iter().map(Value::text).map(|text| text.len() as u64).max()
}

/// The fewest bytes of JSON that a value takes, as the server counts them.
pub(super) fn min_bytes(schema: &Schema) -> u64 {
    match (schema.ty, schema.format.as_str()) {
        (Some(Type::Integer | Type::Number | Type::IntOrString), _) => 1,
        (Some(Type::Boolean), _) => 4,
        (Some(Type::String), "duration") => 3,
        (Some(Type::String), "date") => 12,
        (Some(Type::String), "date-time") => 21,
        (Some(Type::Object), _) if schema.map_values().is_none() => {
            let is_standard = |name: &str| {
                schema.embedded_resource
                    && matches!(name, "apiVersion" | "kind" | "metadata")
                    && !declares_identity(schema)
            };
            let required: foldhash::HashSet<_> = schema.required.iter().collect();
            let fields = required.into_iter().filter_map(|name| {
                let own = || {
                    schema
                        .properties
                        .get(name)
                        .filter(|field| field.default.is_none() && has_type(field))
                };
                let value = if is_standard(name) { 2 } else { min_bytes(own()?) };
                Some(name.len() as u64 + value + 4)
            });
            2 + fields.sum::<u64>()
        }
        _ => 2,
    }
}

fn has_type(schema: &Schema) -> bool {
    schema.ty.is_some() && element(schema).map_or(schema.ty != Some(Type::Array), has_type)
}

fn identity(list_type: &ListType) -> ListIdentity {
    match list_type {
        ListType::Atomic => ListIdentity::Position,
        ListType::Set => ListIdentity::Value,
        ListType::Map(keys) => ListIdentity::Keys(keys.clone()),
    }
}

/// Unless a resource declares all four fields of its identity, the server replaces them, along
/// with their `maxLength` and the rest of `metadata`.
fn declares_identity(resource: &Schema) -> bool {
    let has_strings = |schema: &Schema, names: [&str; 2]| {
        names.iter().all(|name| {
            schema.properties.get(name).is_some_and(|field| field.ty == Some(Type::String))
        })
    };
    let metadata =
        resource.properties.get("metadata").filter(|field| field.ty == Some(Type::Object));
    has_strings(resource, ["apiVersion", "kind"])
        && metadata.is_some_and(|metadata| has_strings(metadata, ["name", "generateName"]))
}

fn identity_fields(
    resource: &Schema,
    version: KubernetesVersion,
) -> [(&'static str, Arc<Shape>); 3] {
    let shape = |form, max_size| Arc::new(Shape { form, nullable: false, max_size });
    let names =
        [("name", NAME_LENGTH), ("generateName", NAME_LENGTH - 1)].map(|(name, longest)| {
            let own = resource
                .properties
                .get("metadata")
                .and_then(|metadata| limit(metadata.properties.get(name)?));
            let bytes = own.unwrap_or(longest).min(longest) * BYTES_PER_CHARACTER;
            (name, shape(Form::String, if version.minor() >= 37 { bytes } else { CONTENT_BYTES }))
        });
    [
        ("apiVersion", shape(Form::String, CONTENT_BYTES)),
        ("kind", shape(Form::String, CONTENT_BYTES)),
        ("metadata", shape(Form::Object(names.into_iter().collect()), 0)),
    ]
}
