use std::fmt;

use crdkit_tree::Path;

/// The server's answer to a request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// Why the request is refused. Empty when it is accepted.
    pub violations: Vec<Violation>,
    /// What is worth knowing though it refuses nothing.
    pub warnings: Vec<String>,
}

/// One reason for a refusal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Violation {
    /// A JSON Pointer to the field, which may be an absent one. Empty for the whole object.
    pub path: String,
    /// The kind of fault.
    pub cause: Cause,
    /// What is wrong, and where possible what to do. It does not repeat the offending value.
    pub message: String,
}

/// The kind of fault that a [`Violation`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The schema has no such field.
    UnknownField,
    /// A field that must be set is not.
    Required,
    /// The value has the wrong type or format.
    WrongType,
    /// The value is not among the allowed ones.
    NotSupported,
    /// A string, list or map is over its limit.
    TooLarge,
    /// An item repeats an earlier one.
    Duplicate,
    /// The field may not be set, or changed, here.
    Forbidden,
    /// The value breaks some other constraint.
    Invalid,
    /// A CEL rule failed, or could not be evaluated.
    Rule,
}

impl Cause {
    /// CEL rules rely on types and size limits, so the server runs none after such a fault.
    pub(crate) fn blocks_rules(self) -> bool {
        matches!(self, Self::Required | Self::WrongType | Self::NotSupported | Self::TooLarge)
    }
}

impl Verdict {
    /// Whether the server would accept the request.
    pub fn is_accepted(&self) -> bool {
        self.violations.is_empty()
    }

    /// Adds a violation.
    #[cold]
    pub fn refuse(&mut self, path: &Path<'_>, cause: Cause, message: impl Into<String>) {
        self.violations.push(Violation { path: path.to_string(), cause, message: message.into() });
    }

    /// Drops the repeats that arise where two stages notice one fault.
    pub fn deduplicated(mut self) -> Self {
        if self.violations.len() > 1 {
            let distinct: indexmap::IndexSet<_, foldhash::fast::RandomState> =
                self.violations.into_iter().collect();
            self.violations = distinct.into_iter().collect();
        }
        self
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.as_str() {
            "" => formatter.write_str(&self.message),
            path => write!(formatter, "{path}: {}", self.message),
        }
    }
}
