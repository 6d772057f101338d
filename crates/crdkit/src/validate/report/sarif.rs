//! SARIF 2.1.0, for code scanning.

use std::cell::RefCell;
use std::env;
use std::path::Path;

use crdkit_validator::Reason;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::finding::{Finding, findings};
use crate::validate::results::Results;

const RULES: [(Option<Reason>, &str); 7] = [
    (Some(Reason::SchemaViolation), "The API server would refuse the object"),
    (Some(Reason::CelViolation), "The object fails a CEL rule"),
    (Some(Reason::YamlParseError), "The document is not YAML or JSON, or has a key twice"),
    (Some(Reason::SchemaNotFound), "There is no schema for the object's kind"),
    (Some(Reason::SchemaLoadError), "The schema for the object's kind cannot be loaded"),
    (Some(Reason::SourceLoadError), "An input cannot be read"),
    (None, "Worth knowing, though it refuses nothing"),
];

/// All that could mean something else in a URI, such as a colon in the first folder.
const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Serialize)]
pub struct Log<'a> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<'a>; 1],
}

impl<'a> Log<'a> {
    /// Serializing it takes the results, so none is held.
    pub fn new(results: &'a mut Results) -> Self {
        Self {
            schema: "https://json.schemastore.org/sarif-2.1.0.json",
            version: "2.1.0",
            runs: [Run(results.into())],
        }
    }
}

struct Run<'a>(RefCell<&'a mut Results>);

impl Serialize for Run<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = RULES.map(|(reason, text)| {
            json!({"id": reason.map_or("warning", Reason::code), "shortDescription": {"text": text}})
        });
        let driver =
            json!({"name": "crdkit", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("tool", &json!({"driver": driver}))?;
        fields.serialize_entry("columnKind", "unicodeCodePoints")?;
        fields.serialize_entry("results", &Entries(self))?;
        let summary = self.0.borrow().summary();
        let could_run = summary.total() > 0 && summary.unchecked == 0;
        fields.serialize_entry("invocations", &json!([{"executionSuccessful": could_run}]))?;
        fields.end()
    }
}

struct Entries<'r, 'a>(&'r Run<'a>);

impl Serialize for Entries<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let checkout = env::current_dir().unwrap_or_default();
        let mut entries = serializer.serialize_seq(None)?;
        for result in self.0.0.borrow_mut().by_ref() {
            findings(&result).try_for_each(|finding| {
                entries.serialize_element(&Entry::new(&finding, &checkout))
            })?;
        }
        entries.end()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    rule_id: &'static str,
    level: &'static str,
    message: Message,
    locations: [Location; 1],
}

#[derive(Serialize)]
struct Message {
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Location {
    physical_location: PhysicalLocation,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PhysicalLocation {
    artifact_location: Artifact,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<Region>,
}

#[derive(Serialize)]
struct Artifact {
    uri: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    start_line: usize,
    start_column: usize,
}

impl Entry {
    fn new(finding: &Finding<'_>, checkout: &Path) -> Self {
        let place = finding.place;
        let physical_location = PhysicalLocation {
            artifact_location: Artifact { uri: uri(&place.path_in(checkout)) },
            region: place
                .line
                .map(|start_line| Region { start_line, start_column: place.column.unwrap_or(1) }),
        };
        Self {
            rule_id: finding.code(),
            level: finding.level(),
            message: Message { text: without_links(finding.to_string()) },
            locations: [Location { physical_location }],
        }
    }
}

fn uri(path: &str) -> String {
    match Path::new(path).is_absolute() {
        true => format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ENCODED)),
        false => utf8_percent_encode(path, ENCODED).to_string(),
    }
}

/// SARIF reads `[text](target)` as a link even in a plain message, unless the brackets are escaped.
fn without_links(text: String) -> String {
    if !text.contains("](") {
        return text;
    }
    text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]")
}
