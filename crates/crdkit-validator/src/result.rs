use std::fmt;
use std::sync::Arc;

use crdkit_tree::Value;

use crate::Position;

/// The verdict on one document, or on one item of a `List`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DocumentResult {
    /// The file or stream.
    pub source: Arc<str>,
    /// The document's number in its source, from 1; or 0 where the source could not be read.
    pub index: usize,
    /// The object's number in its `List`, from 0.
    pub item: Option<usize>,
    /// The line of the source on which the document starts; 0 where the source could not be read.
    pub line: usize,
    /// As much of the object's identity as could be read.
    pub identity: Option<Identity>,
    /// The verdict.
    pub status: Status,
    /// Whether it was judged as an update of a stored object.
    pub is_update: bool,
    /// Why it is invalid or skipped, in the order of the text.
    pub problems: Vec<Problem>,
    /// What is worth knowing though it refuses nothing.
    pub warnings: Vec<String>,
}

/// What names an object. A part that the document leaves out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// `apiVersion`.
    pub api_version: String,
    /// `kind`.
    pub kind: String,
    /// `metadata.namespace`.
    pub namespace: String,
    /// `metadata.name`, or else `metadata.generateName`.
    pub name: String,
}

/// A document's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The server would accept it.
    Valid,
    /// The server would refuse it, or it could not be judged.
    Invalid(Reason),
    /// It was left out on request, or is not meant for a cluster.
    Skipped(Reason),
}

/// Why a document is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// An input could not be read, or the stored object to compare with is ambiguous.
    SourceLoadError,
    /// The text is not YAML or JSON, or has a key twice.
    YamlParseError,
    /// Its kind is to be skipped, or is not meant for a cluster.
    KindSkipped,
    /// There is no schema for its kind.
    SchemaNotFound,
    /// Its schema could not be fetched or compiled.
    SchemaLoadError,
    /// The server would refuse it, and not only for CEL rules.
    SchemaViolation,
    /// It fails CEL rules and nothing else.
    CelViolation,
}

/// One thing that is wrong with a document.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// A JSON Pointer into the object, to a field that may be absent. Empty for the whole object.
    pub path: String,
    /// What is wrong, and where possible what to do.
    pub message: String,
    /// Where the field is written, or else the nearest one above it.
    pub position: Option<Position>,
    /// The text of that line, unless it is very long or the document may hold a Secret.
    pub source_line: Option<String>,
}

impl Identity {
    pub(crate) fn of(object: &Value) -> Option<Self> {
        let metadata = &object["metadata"];
        let name = metadata["name"]
            .as_str()
            .filter(|name| !name.is_empty())
            .unwrap_or(metadata["generateName"].text());
        let [api_version, kind, namespace, name] = [
            object["apiVersion"].text(),
            object["kind"].text(),
            metadata["namespace"].text(),
            name,
        ]
        .map(str::to_owned);
        Some(Self { api_version, kind, namespace, name })
            .filter(|identity| *identity != Self::default())
    }

    /// The API group, which is empty for the core one.
    pub fn group(&self) -> &str {
        split_api_version(&self.api_version).0
    }
}

/// The group and the version.
pub(crate) fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

impl Reason {
    /// The stable code that reports use, such as `schema-violation`.
    pub fn code(self) -> &'static str {
        match self {
            Self::SourceLoadError => "source-load-error",
            Self::YamlParseError => "yaml-parse-error",
            Self::KindSkipped => "kind-skipped",
            Self::SchemaNotFound => "schema-not-found",
            Self::SchemaLoadError => "schema-load-error",
            Self::SchemaViolation => "schema-violation",
            Self::CelViolation => "cel-violation",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl Problem {
    pub(crate) fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into(), position: None, source_line: None }
    }
}
