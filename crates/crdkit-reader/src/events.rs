//! libyaml's events for one document, and its errors in a form that says what to do.

use std::io::BufRead;

use libyaml_safer::{Encoding, Error, Event, EventData, Mark, Parser};

use crate::{Document, Fault};

/// libyaml decodes all that it is offered into four bytes a character before it reads any.
const WINDOW_BYTES: usize = 4 << 10;

pub(crate) struct Events<'a>(Parser<Window<'a>>);

struct Window<'a>(&'a [u8]);

impl<'a> Events<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_input(Window(text.as_bytes()));
        parser.set_encoding(Encoding::Utf8);
        Self(parser)
    }

    /// Passes over the starts of the stream and the document, to the root's first event.
    pub fn root(&mut self) -> Result<Event, Error> {
        loop {
            let event = self.next()?;
            if !matches!(
                event.data,
                EventData::StreamStart { .. } | EventData::DocumentStart { .. }
            ) {
                return Ok(event);
            }
        }
    }

    #[inline]
    pub fn next(&mut self) -> Result<Event, Error> {
        self.0.parse()
    }
}

impl std::io::Read for Window<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer)
    }
}

impl BufRead for Window<'_> {
    fn fill_buf(&mut self) -> std::io::Result<&[u8]> {
        Ok(&self.0[..self.0.len().min(WINDOW_BYTES)])
    }

    fn consume(&mut self, count: usize) {
        self.0.consume(count);
    }
}

pub(crate) fn fault_at(document: &Document, mark: Mark, message: impl Into<String>) -> Fault {
    document.fault(mark.line as usize, mark.column as usize, message)
}

pub(crate) fn syntax_fault(document: &Document, text: &str, error: &Error) -> Fault {
    let Some(mark) = error.problem_mark() else { return control_character_fault(document) };
    let (problem, found) = (error.problem(), text.as_bytes().get(mark.index as usize));
    let hint = match found {
        Some(b'\t') => "; indent with spaces, not tabs",
        _ if problem.contains("cannot start any token") || problem.contains("alphabetic") => {
            "; put the value in quotes"
        }
        _ if problem.contains("mapping values") => {
            "; check the indentation, or quote a value that holds \": \""
        }
        _ if problem.contains("expected key") || problem.contains("'-' indicator") => {
            "; check the indentation and quotes"
        }
        _ if problem.contains("escape") => "; double the backslash, or use single quotes",
        _ => "",
    };
    // A missing colon or quote is noticed only later, and the user needs to see where it belongs.
    let is_unfinished = problem.contains("expected ':'") || problem.contains("end of stream");
    let mark = error.context_mark().filter(|_| is_unfinished).unwrap_or(mark);
    fault_at(document, mark, format!("not valid YAML: {problem}{hint}"))
}

/// libyaml gives no position for a character that it does not allow.
fn control_character_fault(document: &Document) -> Fault {
    let is_banned = |symbol: char| {
        symbol.is_control() && !matches!(symbol, '\t' | '\r' | '\u{85}')
            || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    let (line, column) = (document.text.lines().enumerate())
        .find_map(|(line, text)| Some((line, text.chars().position(is_banned)?)))
        .unwrap_or_default();
    let hint = if document.text.contains('\0') {
        "; is this a binary file, or UTF-16 with no byte-order mark?"
    } else {
        ""
    };
    document.fault(line, column, format!("not valid YAML: it holds a control character{hint}"))
}
