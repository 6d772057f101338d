//! The two keywords that Kubernetes reads differently from JSON Schema.

use crdkit_admission::wording;
use crdkit_formats::bytes::decode_base64;
use crdkit_formats::{Pattern, StringFormat};
use crdkit_tree::Value;
use jsonschema::paths::Location;
use jsonschema::{Keyword, ValidationError};
use serde_json::{Map, Value as Json};

use super::tree::Tree;

type Compiled<'a> = Result<Box<dyn for<'i> Keyword<'i, Tree>>, ValidationError<'a>>;

/// `format` is asserted, with the server's formats. Others pass, as they do there.
pub(super) fn format<'a>(_: &'a Map<String, Json>, name: &'a Json, _: Location) -> Compiled<'a> {
    Ok(Box::new(name.as_str().and_then(StringFormat::named).map_or(Check::Any, Check::Format)))
}

/// `pattern` has Go's syntax, and is compiled when a document first reaches it.
pub(super) fn pattern<'a>(_: &'a Map<String, Json>, source: &'a Json, _: Location) -> Compiled<'a> {
    match Pattern::new(source.as_str().unwrap_or_default()) {
        Ok(pattern) => Ok(Box::new(Check::Pattern(pattern))),
        Err(error) => {
            Err(ValidationError::schema(format!("{source} is not a valid pattern: {error}")))
        }
    }
}

enum Check {
    Any,
    Format(StringFormat),
    Pattern(Pattern),
}

impl<'i> Keyword<'i, Tree> for Check {
    fn is_valid(&self, value: &'i Value) -> bool {
        value.as_str().is_none_or(|text| match self {
            Self::Any => true,
            // Files describe built-in kinds too, and a Secret's data may be empty or wrapped.
            Self::Format(format) if format.name() == "byte" => decode_base64(text).is_some(),
            Self::Format(format) => format.accepts(text),
            Self::Pattern(pattern) => pattern.is_match(text),
        })
    }

    fn validate(&self, value: &'i Value) -> Result<(), ValidationError<'i>> {
        let message = match self {
            Self::Format(format) if !self.is_valid(value) => wording::must_be(format.description()),
            Self::Pattern(pattern) if !self.is_valid(value) => wording::no_match(pattern.as_str()),
            _ => return Ok(()),
        };
        Err(ValidationError::custom(message))
    }
}
