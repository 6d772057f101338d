//! `jsonschema`'s errors as a flat list of violations, in the words that crdkit uses for CRDs.

use std::sync::Arc;

use crdkit_admission::{Cause, Violation, wording};
use crdkit_tree::{Path, Value};
use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{JsonType, JsonTypeSet, ValidationError};
use serde_json::Value as Json;

pub(super) struct Describer<'a> {
    pub(super) object: &'a Value,
    pub(super) sources: &'a [Arc<Json>],
}

impl Describer<'_> {
    pub(super) fn describe(&self, error: &ValidationError<'_>) -> Vec<Violation> {
        let path = error.instance_path().as_str();
        let found = self.object.pointer(path).unwrap_or(&Value::Null);
        let at_field = |name: &str, cause, message| Violation {
            path: format!("{path}{}", Path::Root.key(name)),
            cause,
            message,
        };
        match error.kind() {
            Kind::Required { property } => {
                let name = property.as_str().unwrap_or_default();
                vec![at_field(name, Cause::Required, wording::REQUIRED.to_owned())]
            }
            Kind::AdditionalProperties { unexpected }
            | Kind::UnevaluatedProperties { unexpected } => {
                let known = self.fields_beside(error);
                let unknown = |name| wording::unknown_field(name, known.iter().copied());
                unexpected
                    .iter()
                    .map(|name| at_field(name, Cause::UnknownField, unknown(name)))
                    .collect()
            }
            Kind::PropertyNames { error } => {
                let name = error.instance().as_str().unwrap_or_default();
                let (_, message) = fault(error.kind(), &name.into());
                vec![at_field(name, Cause::Invalid, format!("its name {message}"))]
            }
            Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
                self.describe_alternatives(error, context, found)
            }
            kind => vec![violation(path, fault(kind, found))],
        }
    }

    /// Of alternatives that all fail, only those of the value's own type can have been meant.
    fn describe_alternatives(
        &self,
        error: &ValidationError<'_>,
        alternatives: &[Vec<ValidationError<'_>>],
        found: &Value,
    ) -> Vec<Violation> {
        let path = error.instance_path().as_str();
        let mut wanted = JsonTypeSet::empty();
        let mut meant = Vec::new();
        for errors in alternatives {
            let other_types = errors.iter().find_map(|error| match error.kind() {
                Kind::Type { kind } if error.instance_path().as_str() == path => Some(types(kind)),
                _ => None,
            });
            match other_types {
                Some(types) => wanted = types.iter().fold(wanted, JsonTypeSet::insert),
                None => meant.push(errors),
            }
        }
        let Some(nearest) = meant.iter().min_by_key(|errors| errors.len()) else {
            return vec![violation(path, wrong_type(wanted, found))];
        };
        let summary = (meant.len() > 1).then(|| violation(path, fault(error.kind(), found)));
        summary.into_iter().chain(nearest.iter().flat_map(|error| self.describe(error))).collect()
    }

    /// The fields that the schema object declares whose keyword failed.
    fn fields_beside(&self, error: &ValidationError<'_>) -> Vec<&str> {
        let (node, _) = error.schema_path().as_str().rsplit_once('/').unwrap_or_default();
        let mut nodes = self.sources.iter().filter_map(|source| source.pointer(node));
        let fields = nodes.find_map(|node| node.get("properties")?.as_object());
        fields.into_iter().flat_map(|fields| fields.keys()).map(String::as_str).collect()
    }
}

fn violation(path: &str, (cause, message): (Cause, String)) -> Violation {
    Violation { path: path.to_owned(), cause, message }
}

/// What is wrong with the value `found` itself.
fn fault(kind: &Kind, found: &Value) -> (Cause, String) {
    let invalid = |message: &str| (Cause::Invalid, message.to_owned());
    let bound =
        |relation, limit: &Json| invalid(&wording::must_be(format_args!("{relation} {limit}")));
    let at_most = |limit: &u64, unit| (Cause::TooLarge, wording::size("at most", *limit, unit));
    let at_least = |limit: &u64, unit| (Cause::Invalid, wording::size("at least", *limit, unit));
    let one_of = |allowed: &[Value]| (Cause::NotSupported, wording::not_one_of(allowed, found));
    match kind {
        Kind::Type { kind } => wrong_type(types(kind), found),
        Kind::Enum { options } => one_of(Value::from(Json::clone(options)).items()),
        Kind::Constant { expected_value } => one_of(&[Json::clone(expected_value).into()]),
        Kind::Custom { keyword, message } if keyword == "format" => {
            (Cause::WrongType, message.clone())
        }
        Kind::Custom { message, .. } => invalid(message),
        Kind::Maximum { limit } => bound("at most", limit),
        Kind::Minimum { limit } => bound("at least", limit),
        Kind::ExclusiveMaximum { limit } => bound("less than", limit),
        Kind::ExclusiveMinimum { limit } => bound("greater than", limit),
        Kind::MultipleOf { multiple_of } => {
            invalid(&wording::must_be(format_args!("a multiple of {multiple_of}")))
        }
        Kind::MaxLength { limit } => at_most(limit, "character"),
        Kind::MinLength { limit } => at_least(limit, "character"),
        Kind::MaxItems { limit } => at_most(limit, "item"),
        Kind::MinItems { limit } => at_least(limit, "item"),
        Kind::AdditionalItems { limit } => at_most(&(*limit as u64), "item"),
        Kind::MaxProperties { limit } => at_most(limit, "field"),
        Kind::MinProperties { limit } => at_least(limit, "field"),
        Kind::MaxContains { limit } => at_most(limit, "matching item"),
        Kind::MinContains { limit } => at_least(limit, "matching item"),
        Kind::Contains => at_least(&1, "matching item"),
        Kind::UniqueItems => (Cause::Duplicate, "must not have the same item twice".to_owned()),
        Kind::FalseSchema => (Cause::Forbidden, "is not allowed".to_owned()),
        Kind::Not { .. } => invalid("matches what the schema rules out with not"),
        Kind::AnyOf { .. } => invalid("matches none of the alternatives of anyOf"),
        Kind::OneOfNotValid { .. } => invalid("matches none of the alternatives of oneOf"),
        Kind::OneOfMultipleValid { .. } => {
            invalid("matches more than one of the alternatives of oneOf")
        }
        other => invalid(&format!("must satisfy the schema's {}", other.keyword())),
    }
}

fn types(kind: &TypeKind) -> JsonTypeSet {
    match *kind {
        TypeKind::Single(only) => JsonTypeSet::empty().insert(only),
        TypeKind::Multiple(types) => types,
    }
}

fn wrong_type(wanted: JsonTypeSet, found: &Value) -> (Cause, String) {
    // Catalogs allow null for every optional field, which is no help to someone who set one.
    let names = wanted.iter().filter_map(|wanted| match wanted {
        JsonType::Null => None,
        JsonType::Boolean => Some("a boolean"),
        JsonType::Integer => Some("an integer"),
        JsonType::Number => Some("a number"),
        JsonType::String => Some("a string"),
        JsonType::Array => Some("a list"),
        JsonType::Object => Some("an object"),
    });
    let expected = names.collect::<Vec<_>>().join(" or ");
    let expected = if expected.is_empty() { "null" } else { &expected };
    (Cause::WrongType, wording::wrong_type(expected, found))
}
