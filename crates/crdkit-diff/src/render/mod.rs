//! A [`Report`] as text, Markdown or JSON.

mod markdown;
mod text;

use std::fmt;

use crdkit_tree::Value;
use serde::Serialize;

use crate::{Change, Class, Harm, Report, Request};

/// How much of a witness is shown outside JSON, in bytes.
const MOST_SHOWN: usize = 1000;

impl Report {
    /// The report for a terminal.
    pub fn to_text(&self) -> String {
        self.to_painted_text(|_, label| label.to_owned())
    }

    /// The report for a terminal, with the label of each class as `paint` gives it.
    pub fn to_painted_text(&self, paint: impl Fn(Class, &str) -> String) -> String {
        fmt::from_fn(|out| text::write(self, &paint, out)).to_string()
    }

    /// The report for a comment on a pull request.
    pub fn to_markdown(&self) -> String {
        fmt::from_fn(|out| markdown::write(self, out)).to_string()
    }

    /// The report as JSON: its fields, after `safe` and a count of each class.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Summarized<'a> {
            safe: bool,
            summary: serde_json::Value,
            #[serde(flatten)]
            report: &'a Report,
        }
        let summary = CLASSES.iter().map(|&class| (class.to_string(), self.count(class))).collect();
        let summarized = Summarized { safe: self.is_safe(), summary, report: self };
        // Nothing in a report can fail to serialize.
        serde_json::to_string_pretty(&summarized).unwrap_or_default() + "\n"
    }

    fn summary(&self) -> String {
        let counts = CLASSES.map(|class| format!("{} {class}", self.count(class)));
        let changes =
            if self.changes.is_empty() { "No changes".to_owned() } else { counts.join(", ") };
        let Some(objects) = &self.objects else { return changes };
        let skipped = match objects.skipped {
            0 => String::new(),
            count => format!(" ({count} more skipped, as no old CRD serves them)"),
        };
        format!(
            "{changes}; {} of {} stored objects affected{skipped}",
            objects.affected.len(),
            objects.checked
        )
    }
}

const CLASSES: [Class; 3] = [Class::Breaking, Class::Undecided, Class::Safe];

impl fmt::Display for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Breaking => "breaking",
            Self::Undecided => "undecided",
            Self::Safe => "safe",
        })
    }
}

impl fmt::Display for Harm {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused { path, message } if path.is_empty() => {
                write!(formatter, "refused: {message}")
            }
            Self::Refused { path, message } => write!(formatter, "refused at {path}: {message}"),
            Self::Lost { path } => write!(formatter, "loses {path}"),
            Self::Altered { path } => write!(formatter, "stored with another value at {path}"),
        }
    }
}

impl Change {
    /// The version and the field, as far as the change has them.
    fn place(&self) -> String {
        let field = self.field.iter().filter(|field| *field != ".");
        self.version.iter().chain(field).map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

impl Request {
    /// Each object in the order in which it gets to the server, with a word for its part.
    fn steps(&self) -> impl Iterator<Item = (&'static str, String)> {
        let verb = match (&self.previous, self.subresource) {
            (None, _) => "create",
            (_, None) => "update",
            _ => "update status",
        };
        let stored = self.previous.iter().map(|previous| ("stored", abridged(previous)));
        stored.chain([(verb, abridged(&self.object))])
    }
}

fn abridged(object: &Value) -> String {
    let json = object.to_string();
    match json.len() {
        ..=MOST_SHOWN => json,
        _ => {
            format!("{}… (whole in the JSON report)", &json[..json.floor_char_boundary(MOST_SHOWN)])
        }
    }
}
