//! A compiled JSON Schema file.

mod keywords;
mod tree;
mod violations;

use std::fmt;
use std::sync::Arc;

use crdkit_admission::metadata::Naming;
use crdkit_admission::{OpenResource, Settings, Verdict};
use crdkit_tree::Value;
use jsonschema::error::ValidationErrorKind;
use jsonschema::{Draft, ReferencingError, ValidationError, Validator};
use serde_json::Value as Json;

use self::tree::Tree;
use self::violations::Describer;
use crate::LoadFailure;
use crate::references::References;

/// The schema of one kind, from a schema location.
pub struct SchemaFile {
    keywords: Validator<Tree>,
    resource: OpenResource,
    /// The file and those that it refers to, where a message looks up which fields there are.
    sources: Vec<Arc<Json>>,
}

impl SchemaFile {
    pub(crate) fn compile(
        source: Arc<Json>,
        references: References,
        settings: Settings,
    ) -> Result<Self, LoadFailure> {
        let build = |draft| {
            jsonschema::options_for::<Tree>()
                .with_draft(draft)
                .with_base_uri(references.base_uri())
                .with_retriever(references.clone())
                .should_validate_formats(false)
                .with_keyword("format", keywords::format)
                .with_keyword("pattern", keywords::pattern)
                .build(&source)
        };
        let names_draft = source["$schema"].as_str().is_some_and(|uri| uri.contains("/draft"));
        let keywords = if names_draft {
            build(Draft::Draft202012.detect(&source))
        } else {
            // Files made for kubeconform name no draft, and write `exclusiveMinimum` as draft 4 does.
            build(Draft::Draft202012).or_else(|error| build(Draft::Draft4).map_err(|_| error))
        };
        Ok(Self {
            keywords: keywords.map_err(|error| explain(&error))?,
            resource: OpenResource::new(&Value::from(Json::clone(&source)), settings),
            sources: [source].into_iter().chain(references.fetched()).collect(),
        })
    }

    /// Gives the verdict on `object`, as an update of `previous` if there is one, and fills in its
    /// defaults.
    pub fn admit(&self, object: &mut Value, previous: Option<&Value>, naming: Naming) -> Verdict {
        self.resource.admit(object, previous, naming, |object, verdict| {
            if !self.keywords.is_valid(object) {
                let describer = Describer { object, sources: &self.sources };
                for error in self.keywords.iter_errors(object) {
                    verdict.violations.extend(describer.describe(&error));
                }
            }
        })
    }
}

fn explain(error: &ValidationError<'_>) -> LoadFailure {
    LoadFailure::NotSchema(match error.kind() {
        ValidationErrorKind::Referencing(ReferencingError::Unretrievable { source, .. }) => {
            source.to_string()
        }
        ValidationErrorKind::Referencing(error) => format!("a $ref leads nowhere: {error}"),
        _ => format!(
            "it is not a valid JSON Schema: at #{}, {}",
            error.instance_path(),
            error.masked_with("the value")
        ),
    })
}

impl fmt::Debug for SchemaFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("SchemaFile").finish_non_exhaustive()
    }
}
