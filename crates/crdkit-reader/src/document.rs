use std::fmt;

use crdkit_tree::Value;

use crate::locate::{self, Occurrence};
use crate::{MAX_DEPTH, json, yaml};

/// The text of one document of a stream.
#[derive(Clone, Debug)]
pub struct Document {
    /// Always ends in a line break, without which libyaml-safer panics on a block scalar.
    pub(crate) text: String,
    pub(crate) index: usize,
    pub(crate) first_line: usize,
    pub(crate) is_json: bool,
    pub(crate) had_bad_utf8: bool,
}

/// A place in a stream. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

/// A document's tree, and what is wrong with its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    /// The tree. After a fault it is as much as could be read, which often still names the object.
    pub value: Value,
    /// Why the document cannot be sent.
    pub faults: Vec<Fault>,
    /// What kubectl would silently alter or leave out.
    pub warnings: Vec<String>,
}

/// Something that makes a document unreadable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it is.
    pub position: Position,
    /// A JSON Pointer to a key that is written twice; otherwise empty.
    pub path: String,
    /// What is wrong. It quotes nothing from the document.
    pub message: String,
}

/// What a parser makes of a document. Duplicates are located afterwards, all in one pass.
#[derive(Default)]
pub(crate) struct Tree {
    pub value: Value,
    pub fault: Option<Fault>,
    pub duplicates: Vec<String>,
    pub has_unread_text: bool,
}

impl Document {
    /// The text, in UTF-8.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its number in the stream, from 1. Documents of only comments or white space are not counted.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The line of the stream on which [`text`](Self::text) starts.
    pub fn first_line(&self) -> usize {
        self.first_line
    }

    /// Builds the tree.
    pub fn parse(&self) -> Parsed {
        let tree = if self.is_json { json::parse(self, None) } else { yaml::parse(self, None) };
        let mut parsed =
            Parsed { value: tree.value, faults: Vec::from_iter(tree.fault), warnings: Vec::new() };
        if self.text.starts_with("---") {
            let message =
                "only a comment may follow \"---\" on its line; kubectl reads nothing else there";
            parsed.faults = vec![self.fault(0, 0, message)];
        }
        if parsed.faults.is_empty() && !tree.duplicates.is_empty() {
            let positions = locate::locate(self, &tree.duplicates, Occurrence::Last);
            let twice = |(path, position)| Fault {
                position,
                path,
                message: "this key is written twice".to_owned(),
            };
            parsed.faults.extend(tree.duplicates.into_iter().zip(positions).map(twice));
        }
        if self.had_bad_utf8 {
            parsed.warnings.push(
                "the text is not UTF-8, so kubectl would garble some characters; save it as UTF-8"
                    .into(),
            );
        }
        if tree.has_unread_text && self.text.contains("\r---") {
            let message = "lines end in a bare carriage return, so kubectl would read only the first document; \
                           save the file with LF or CRLF";
            parsed.faults.push(self.fault(0, 0, message));
        } else if tree.has_unread_text {
            parsed.warnings.push(
                "kubectl ignores the text after this document's end; is a \"---\" line missing?"
                    .into(),
            );
        }
        parsed
    }

    /// Builds at least the part of the tree that is written before the key at `pointer`, which for a
    /// large document can be a very small part. Faults are not reported.
    pub fn parse_before(&self, pointer: &str) -> Value {
        let parse = if self.is_json { json::parse } else { yaml::parse };
        parse(self, Some(pointer)).value
    }

    /// The position of each JSON Pointer's key or item, or else of the nearest one above it that is written.
    pub fn locate(&self, pointers: &[impl AsRef<str>]) -> Vec<Position> {
        locate::locate(self, pointers, Occurrence::First)
    }

    /// The position in the stream of a line and column of the text, both counted from 0.
    pub(crate) fn position(&self, line: usize, column: usize) -> Position {
        Position { line: self.first_line + line, column: column + 1 }
    }

    pub(crate) fn fault(&self, line: usize, column: usize, message: impl Into<String>) -> Fault {
        Fault {
            position: self.position(line, column),
            path: String::new(),
            message: message.into(),
        }
    }
}

pub(crate) fn too_deep() -> String {
    format!("lists and objects are nested deeper than the limit of {MAX_DEPTH}")
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.line, self.column)
    }
}
