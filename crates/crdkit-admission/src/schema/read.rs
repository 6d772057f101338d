//! From an `openAPIV3Schema` as written to a [`Schema`].
//!
//! A keyword of the wrong type counts as absent: refusing a bad CRD is the job of its own check.

use crdkit_formats::Pattern;
use crdkit_formats::StringFormat;
use crdkit_tree::{Path, Value};

use super::{
    Additional, Bound, Format, Keywords, ListType, Schema, SchemaError, Settings, Size, Type,
    Within,
};
use crate::rules::Rule;

impl Schema {
    /// Compiles a schema. Patterns and CEL rules are built when a document first reaches them.
    pub fn new(source: &Value, settings: Settings) -> Result<Self, SchemaError> {
        read(source, &Path::Root, settings, Dialect::OpenApi)
    }

    /// Compiles a schema to check its own defaults by. For those the server overlooks
    /// `x-kubernetes-int-or-string`, and enforces the name formats a release early.
    pub(crate) fn for_defaults(source: &Value, settings: Settings) -> Result<Self, SchemaError> {
        read(source, &Path::Root, Settings { skip_rules: true, ..settings }, Dialect::Defaults)
    }

    /// Compiles what Kubernetes adds to a JSON Schema, whose keywords another engine checks.
    pub(crate) fn from_json_schema(source: &Value, settings: Settings) -> Self {
        // Only a pattern can fail, and this dialect reads none.
        read(source, &Path::Root, settings, Dialect::JsonSchema).unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    OpenApi,
    JsonSchema,
    Defaults,
}

fn read(
    source: &Value,
    path: &Path<'_>,
    settings: Settings,
    dialect: Dialect,
) -> Result<Schema, SchemaError> {
    let mut schema = Schema::default();
    let mut keywords = None::<Box<Keywords>>;
    for (keyword, value) in source.entries() {
        let path = path.key(keyword);
        let is_on = *value == Value::Bool(true);
        match (keyword, value) {
            (_, Value::Null) | ("description", _) => {}
            ("type", _) => schema.ty = read_type(value),
            ("nullable", _) => schema.nullable = is_on,
            ("default", _) => schema.default = Some(value.clone()),
            ("format", _) => schema.format = value.text().to_owned(),
            ("required", _) => schema.required = strings(value),
            ("properties", Value::Map(properties)) => {
                let fields = properties.iter().map(|(name, property)| {
                    Ok((name.to_owned(), read(property, &path.key(name), settings, dialect)?))
                });
                schema.properties = fields.collect::<Result<_, SchemaError>>()?;
            }
            ("additionalProperties", Value::Bool(allowed)) => {
                schema.additional = Additional::Allowed(*allowed)
            }
            ("additionalProperties", _) => {
                schema.additional =
                    Additional::Schema(read(value, &path, settings, dialect)?.into())
            }
            ("items", Value::Map(_)) => {
                schema.items = Some(read(value, &path, settings, dialect)?.into())
            }
            ("x-kubernetes-int-or-string", _) if dialect == Dialect::Defaults => {}
            // Keys come in order, so this overrides `type`.
            ("x-kubernetes-int-or-string", _) if is_on => schema.ty = Some(Type::IntOrString),
            ("x-kubernetes-preserve-unknown-fields", _) => schema.preserve_unknown_fields = is_on,
            ("x-kubernetes-embedded-resource", _) => schema.embedded_resource = is_on,
            ("x-kubernetes-list-type", _) => {
                schema.list_type = match value.text() {
                    "set" => ListType::Set,
                    "map" => ListType::Map(strings(&source["x-kubernetes-list-map-keys"])),
                    _ => ListType::Atomic,
                };
            }
            ("x-kubernetes-validations", _) if !settings.skip_rules => {
                schema.rules = value.items().iter().map(Rule::new).collect()
            }
            ("pattern" | "allOf" | "anyOf" | "oneOf" | "not", _)
                if dialect == Dialect::JsonSchema => {}
            _ => read_keyword(&mut keywords, keyword, source, &path, settings)?,
        }
    }
    if let Some(format) = enforced_format(&schema, settings, dialect) {
        keywords.get_or_insert_default().format = Some(format);
    }
    schema.keywords = keywords;
    schema.defaulted = (0..)
        .zip(schema.properties.values())
        .filter(|(_, field)| field.default.is_some())
        .map(|(position, _)| position)
        .collect();
    schema.within = within(&schema);
    Ok(schema)
}

fn read_keyword(
    keywords: &mut Option<Box<Keywords>>,
    keyword: &str,
    source: &Value,
    path: &Path<'_>,
    settings: Settings,
) -> Result<(), SchemaError> {
    let value = &source[keyword];
    let bound = |exclusive| {
        Some(Bound { limit: value.as_f64()?, exclusive: source[exclusive] == Value::Bool(true) })
    };
    let size = |min, max| Size { min: source[min].as_i64(), max: source[max].as_i64() };
    let branches = || -> Result<Vec<_>, _> {
        value
            .items()
            .iter()
            .enumerate()
            .map(|(index, branch)| read(branch, &path.index(index), settings, Dialect::OpenApi))
            .collect()
    };
    match keyword {
        "enum" => keywords.get_or_insert_default().allowed = value.items().to_vec(),
        "pattern" => {
            let pattern = Pattern::new(value.text())
                .map_err(|source| SchemaError { path: path.to_string(), source })?;
            keywords.get_or_insert_default().pattern = Some(pattern);
        }
        "minLength" | "maxLength" => {
            keywords.get_or_insert_default().length = size("minLength", "maxLength")
        }
        "minItems" | "maxItems" => {
            keywords.get_or_insert_default().item_count = size("minItems", "maxItems")
        }
        "minProperties" | "maxProperties" => {
            keywords.get_or_insert_default().property_count =
                size("minProperties", "maxProperties");
        }
        "minimum" => keywords.get_or_insert_default().minimum = bound("exclusiveMinimum"),
        "maximum" => keywords.get_or_insert_default().maximum = bound("exclusiveMaximum"),
        "multipleOf" => keywords.get_or_insert_default().multiple_of = value.as_f64(),
        "allOf" => keywords.get_or_insert_default().all_of = branches()?,
        "anyOf" => keywords.get_or_insert_default().any_of = branches()?,
        "oneOf" => keywords.get_or_insert_default().one_of = branches()?,
        "not" => {
            keywords.get_or_insert_default().not =
                Some(read(value, path, settings, Dialect::OpenApi)?)
        }
        _ => {}
    }
    Ok(())
}

/// A CRD names one type. A JSON Schema file may list it with `null`, or list both of int-or-string.
fn read_type(value: &Value) -> Option<Type> {
    let Value::List(names) = value else {
        return Some(match value.text() {
            "object" => Type::Object,
            "array" => Type::Array,
            "string" => Type::String,
            "integer" => Type::Integer,
            "number" => Type::Number,
            "boolean" => Type::Boolean,
            _ => return None,
        });
    };
    match names.iter().filter_map(read_type).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        [Type::Integer, Type::String] | [Type::String, Type::Integer] => Some(Type::IntOrString),
        _ => None,
    }
}

fn enforced_format(schema: &Schema, settings: Settings, dialect: Dialect) -> Option<Format> {
    let minor = settings.kubernetes_version.minor();
    match (schema.format.as_str(), schema.ty) {
        ("" | "time", _) => None,
        ("int32", Some(Type::Integer)) if minor >= 36 => Some(Format::Int32),
        ("float", Some(Type::Number)) if minor >= 36 => Some(Format::Float),
        (_, Some(Type::Integer | Type::Number | Type::Boolean | Type::Array | Type::Object))
            if minor >= 36 =>
        {
            None
        }
        // The name formats date from 1.34, but a server enforces only what its predecessor knew.
        (name, _) => StringFormat::named(name)
            .filter(|format| {
                minor >= 35 - u8::from(dialect == Dialect::Defaults)
                    || !format.name().starts_with("k8s")
            })
            // For a default even an unknown format is kept, and loosens the type check like any other.
            .or_else(|| StringFormat::named("password").filter(|_| dialect == Dialect::Defaults))
            .map(Format::String),
    }
}

fn within(schema: &Schema) -> Within {
    let own = Within {
        defaults: schema.default.is_some(),
        list_types: schema.list_type != ListType::Atomic,
        embedded_resources: schema.embedded_resource,
        rules: !schema.rules.is_empty(),
    };
    schema.children().map(|child| child.within).fold(own, |all, child| Within {
        defaults: all.defaults || child.defaults,
        list_types: all.list_types || child.list_types,
        embedded_resources: all.embedded_resources || child.embedded_resources,
        rules: all.rules || child.rules,
    })
}

fn strings(list: &Value) -> Vec<String> {
    list.items().iter().filter_map(Value::as_str).map(str::to_owned).collect()
}
