//! A result as the separate errors and warnings that people read.

use std::fmt::{self, Display};
use std::path::{MAIN_SEPARATOR, Path};

use crdkit_validator::{DocumentResult, Identity, Reason, Status};

use crate::output::{Palette, styles};
use crate::printable::Printable;

/// One error or warning.
pub struct Finding<'a> {
    pub result: &'a DocumentResult,
    /// `None` for a warning.
    pub reason: Option<Reason>,
    pub place: Place<'a>,
    /// A JSON Pointer, or empty.
    pub path: &'a str,
    pub message: &'a str,
    pub source_line: Option<&'a str>,
}

/// Displays as `file:line:column`, as far as those are known.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: &'a str,
    pub line: Option<usize>,
    pub column: Option<usize>,
}

/// The errors of an invalid result, and then the warnings of any.
pub fn findings(result: &DocumentResult) -> impl Iterator<Item = Finding<'_>> {
    let reason = if let Status::Invalid(reason) = result.status { Some(reason) } else { None };
    let start = Place::of(result);
    let errors =
        result.problems.iter().filter(move |_| reason.is_some()).map(move |problem| Finding {
            result,
            reason,
            place: problem.position.map_or(start, |at| Place {
                line: Some(at.line),
                column: Some(at.column),
                ..start
            }),
            path: &problem.path,
            message: &problem.message,
            source_line: problem.source_line.as_deref(),
        });
    errors.chain(result.warnings.iter().map(move |message| Finding {
        result,
        reason: None,
        place: start,
        path: "",
        message,
        source_line: None,
    }))
}

impl Finding<'_> {
    /// `error` or `warning`, as compilers, GitHub and SARIF all call them.
    pub fn level(&self) -> &'static str {
        if self.reason.is_some() { "error" } else { "warning" }
    }

    /// A stable name for this sort of finding.
    pub fn code(&self) -> &'static str {
        self.reason.map_or("warning", Reason::code)
    }

    /// `object: field: message`, on one line.
    pub fn sentence(&self, palette: Palette) -> impl Display {
        fmt::from_fn(move |formatter| {
            if let Some(object) = object_name(self.result) {
                write!(formatter, "{object}: ")?;
            }
            if !self.path.is_empty() {
                write!(formatter, "{}: ", palette.paint(styles::FIELD, Printable(self.path)))?;
            }
            Printable(self.message).fmt(formatter)
        })
    }
}

impl Display for Finding<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence(Palette::PLAIN).fmt(formatter)
    }
}

/// `Deployment shop/web`, or as much of it as the document has.
fn object_name(result: &DocumentResult) -> Option<impl Display> {
    let Identity { kind, namespace, name, .. } = result.identity.as_ref()?;
    let kind = if kind.is_empty() { "object" } else { kind };
    Some(fmt::from_fn(move |formatter| {
        let [shown_kind, shown_namespace, shown_name] = [kind, namespace, name].map(Printable);
        match (namespace.is_empty(), name.is_empty()) {
            (_, true) => shown_kind.fmt(formatter),
            (true, false) => write!(formatter, "{shown_kind} {shown_name}"),
            (false, false) => write!(formatter, "{shown_kind} {shown_namespace}/{shown_name}"),
        }
    }))
}

/// The object's name, or else what there is to call the result by.
pub fn label(result: &DocumentResult) -> impl Display {
    fmt::from_fn(|formatter| match (object_name(result), result.index) {
        (Some(name), _) => name.fmt(formatter),
        (None, 0) => formatter.write_str("file"),
        (None, index) => write!(formatter, "document {index}"),
    })
}

impl<'a> Place<'a> {
    /// Where the result's document starts.
    pub fn of(result: &'a DocumentResult) -> Self {
        Self {
            source: &result.source,
            line: Some(result.line).filter(|&line| line > 0),
            column: None,
        }
    }

    /// The file as a code host knows it: from `checkout` if it lies there, and with `/` between folders.
    pub fn path_in(&self, checkout: &Path) -> String {
        let path = Path::new(self.source);
        let path = path.strip_prefix(".").or_else(|_| path.strip_prefix(checkout)).unwrap_or(path);
        path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
    }
}

impl Display for Place<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(self.source).fmt(formatter)?;
        self.line.iter().chain(&self.column).try_for_each(|number| write!(formatter, ":{number}"))
    }
}
