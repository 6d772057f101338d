//! The report for programs, in the shape of flux-schema's `Report`.

use std::cell::RefCell;

use crdkit_validator::{DocumentResult, Status};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::validate::results::Results;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Envelope<'a> {
    api_version: &'static str,
    kind: &'static str,
    report: Report<'a>,
}

impl<'a> Envelope<'a> {
    /// Serializing it takes the results, so none is held.
    pub fn new(results: &'a mut Results) -> Self {
        Self {
            api_version: "schema.plugin.fluxcd.io/v1beta1",
            kind: "Report",
            report: Report(results.into()),
        }
    }
}

struct Report<'a>(RefCell<&'a mut Results>);

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("reporter", concat!("crdkit/v", env!("CARGO_PKG_VERSION")))?;
        fields.serialize_entry("timestamp", &format!("{:.0}", jiff::Timestamp::now()))?;
        fields.serialize_entry("results", &Entries(self))?;
        let summary = self.0.borrow().summary();
        let counts = Counts {
            total: summary.total(),
            valid: summary.valid,
            invalid: summary.invalid + summary.unchecked,
            skipped: summary.skipped,
            updates: summary.updates,
        };
        fields.serialize_entry("summary", &counts)?;
        fields.end()
    }
}

struct Entries<'r, 'a>(&'r Report<'a>);

impl Serialize for Entries<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries = serializer.serialize_seq(None)?;
        self.0
            .0
            .borrow_mut()
            .try_for_each(|result| entries.serialize_element(&Entry::new(&result)))?;
        entries.end()
    }
}

#[derive(Serialize)]
struct Counts {
    total: usize,
    valid: usize,
    invalid: usize,
    skipped: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    updates: Option<usize>,
}

#[derive(Serialize)]
struct Entry<'a> {
    resource: Option<Resource<'a>>,
    source: &'a str,
    idx: usize,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    violations: Vec<Violation<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    warnings: &'a [String],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Resource<'a> {
    api_version: &'a str,
    kind: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    namespace: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
}

#[derive(Serialize)]
struct Violation<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    path: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl<'a> Entry<'a> {
    fn new(result: &'a DocumentResult) -> Self {
        let (status, reason) = match result.status {
            Status::Valid => ("valid", None),
            Status::Invalid(reason) => ("invalid", Some(reason.code())),
            Status::Skipped(reason) => ("skipped", Some(reason.code())),
        };
        let resource = result.identity.as_ref().map(|identity| Resource {
            api_version: &identity.api_version,
            kind: &identity.kind,
            namespace: &identity.namespace,
            name: &identity.name,
        });
        let violations = result.problems.iter().map(|problem| Violation {
            path: &problem.path,
            message: &problem.message,
            line: problem.position.map(|position| position.line),
            column: problem.position.map(|position| position.column),
        });
        Self {
            resource,
            source: &result.source,
            idx: result.index,
            status,
            reason,
            violations: violations.collect(),
            warnings: &result.warnings,
        }
    }
}
