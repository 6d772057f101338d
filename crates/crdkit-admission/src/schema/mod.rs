//! A structural schema, compiled once and read by every stage.

mod read;

use std::sync::OnceLock;

use crdkit_formats::{KubernetesVersion, StringFormat};
use crdkit_formats::{Pattern, PatternError};
use crdkit_tree::{Path, Value};

use crate::Fields;
use crate::rules::Rule;

/// What a schema is compiled for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Decides which formats and CEL libraries exist.
    pub kubernetes_version: KubernetesVersion,
    /// Leaves out `x-kubernetes-validations`.
    pub skip_rules: bool,
}

/// One node of an `openAPIV3Schema`.
#[derive(Debug, Default)]
pub struct Schema {
    /// `type`, or `x-kubernetes-int-or-string`.
    pub ty: Option<Type>,
    /// `nullable`.
    pub nullable: bool,
    /// `default`.
    pub default: Option<Value>,
    /// `format` as written, whether or not the server enforces it.
    pub format: String,
    /// `properties`.
    pub properties: Fields<Schema>,
    /// `required`.
    pub required: Vec<String>,
    /// `additionalProperties`.
    pub additional: Additional,
    /// `items`.
    pub items: Option<Box<Schema>>,
    /// `x-kubernetes-list-type` with its keys.
    pub list_type: ListType,
    /// `x-kubernetes-preserve-unknown-fields`.
    pub preserve_unknown_fields: bool,
    /// `x-kubernetes-embedded-resource`.
    pub embedded_resource: bool,
    /// The keywords that constrain a value. Most nodes have none.
    pub keywords: Option<Box<Keywords>>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) within: Within,
    /// The positions in `properties` of those with a default.
    pub(crate) defaulted: Vec<usize>,
    pub(crate) accepts_default: OnceLock<bool>,
}

/// A schema's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are OpenAPI's")]
pub enum Type {
    Object,
    Array,
    String,
    Integer,
    Number,
    Boolean,
    IntOrString,
}

/// A schema's `additionalProperties`.
#[derive(Debug, Default)]
pub enum Additional {
    /// Not given.
    #[default]
    Absent,
    /// `true` or `false`.
    Allowed(bool),
    /// The schema of a map's values.
    Schema(Box<Schema>),
}

/// What makes the items of a list distinct.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ListType {
    /// Nothing: the list is one value.
    #[default]
    Atomic,
    /// Each item's whole value.
    Set,
    /// These fields of each item.
    Map(Vec<String>),
}

/// The keywords that constrain a value without shaping it.
#[derive(Debug, Default)]
pub struct Keywords {
    /// `enum`.
    pub allowed: Vec<Value>,
    /// `pattern`.
    pub pattern: Option<Pattern>,
    /// `format`, where the server enforces it.
    pub format: Option<Format>,
    /// `minLength` and `maxLength`.
    pub length: Size,
    /// `minItems` and `maxItems`.
    pub item_count: Size,
    /// `minProperties` and `maxProperties`.
    pub property_count: Size,
    /// `minimum` and `exclusiveMinimum`.
    pub minimum: Option<Bound>,
    /// `maximum` and `exclusiveMaximum`.
    pub maximum: Option<Bound>,
    /// `multipleOf`.
    pub multiple_of: Option<f64>,
    /// `allOf`.
    pub all_of: Vec<Schema>,
    /// `anyOf`.
    pub any_of: Vec<Schema>,
    /// `oneOf`.
    pub one_of: Vec<Schema>,
    /// `not`.
    pub not: Option<Schema>,
}

/// A `format` that the server enforces.
#[derive(Clone, Copy, Debug)]
pub enum Format {
    /// A format of strings.
    String(StringFormat),
    /// `int32`, from Kubernetes 1.36.
    Int32,
    /// `float`, from Kubernetes 1.36.
    Float,
}

/// Limits on a length or a count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The least allowed.
    pub min: Option<i64>,
    /// The most allowed.
    pub max: Option<i64>,
}

/// One end of a number's range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bound {
    /// Where the range ends.
    pub limit: f64,
    /// Whether the limit itself is outside it.
    pub exclusive: bool,
}

/// What a node or any below it has, so that a stage can pass over a subtree with nothing for it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Within {
    pub defaults: bool,
    pub list_types: bool,
    pub embedded_resources: bool,
    pub rules: bool,
}

/// A schema cannot be compiled.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the pattern at {path} is not a Go regular expression: {source}")]
pub struct SchemaError {
    /// A JSON Pointer into the schema.
    pub path: String,
    /// What is wrong with the pattern.
    pub source: PatternError,
}

impl Schema {
    /// The schema of the field `name`: a property's, or else that of a map's values.
    #[inline]
    pub fn field(&self, name: &str) -> Option<&Schema> {
        self.properties.get(name).or_else(|| self.map_values())
    }

    /// The schema of the values, if this is a map's.
    #[inline]
    pub fn map_values(&self) -> Option<&Schema> {
        if let Additional::Schema(values) = &self.additional { Some(values) } else { None }
    }

    /// Whether `value` passes the types and keywords as it is. Defaults and CEL rules play no part.
    pub fn accepts(&self, value: &Value) -> bool {
        let mut verdict = crate::Verdict::default();
        crate::keywords::check(self, value, None, &Path::Root, &mut verdict);
        verdict.is_accepted()
    }

    /// Most objects leave a field at its default, which needs checking only once.
    #[inline]
    pub(crate) fn is_accepted_default(&self, value: &Value) -> bool {
        self.default.as_ref() == Some(value)
            && *self.accepts_default.get_or_init(|| self.accepts(value))
    }

    /// The schemas of properties, map values and items.
    pub fn children(&self) -> impl Iterator<Item = &Schema> {
        self.properties.values().chain(self.map_values()).chain(self.items.as_deref())
    }

    /// Calls `visit` on each list and object in `value` whose schema is `wanted`, as are all above it.
    pub(crate) fn walk(
        &self,
        value: &Value,
        path: &Path<'_>,
        wanted: fn(Within) -> bool,
        visit: &mut impl FnMut(&Schema, &Value, &Path<'_>),
    ) {
        if !wanted(self.within) {
            return;
        }
        visit(self, value, path);
        for (name, field) in value.entries().filter(|(_, field)| !field.is_scalar()) {
            if let Some(schema) = self.field(name) {
                schema.walk(field, &path.key(name), wanted, visit);
            }
        }
        if let Some(schema) = &self.items {
            for (index, item) in value.items().iter().enumerate() {
                schema.walk(item, &path.index(index), wanted, visit);
            }
        }
    }
}

impl Keywords {
    pub(crate) fn has_branches(&self) -> bool {
        self.not.is_some()
            || [&self.all_of, &self.any_of, &self.one_of].iter().any(|it| !it.is_empty())
    }
}

impl Type {
    /// The type in words that complete "must be …".
    pub fn description(self) -> &'static str {
        match self {
            Self::Object => "an object",
            Self::Array => "a list",
            Self::String => "a string",
            Self::Integer => "an integer",
            Self::Number => "a number",
            Self::Boolean => "a boolean",
            Self::IntOrString => "an integer or a string",
        }
    }
}
