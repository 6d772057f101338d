//! GitHub Actions' workflow commands, which annotate the lines of a pull request.

use std::env;
use std::fmt::Write as _;
use std::io::{self, Write};

use super::finding::findings;
use super::text;
use crate::output::Output;
use crate::printable::Printable;
use crate::validate::results::Results;

pub fn write(results: &mut Results, output: &mut Output) -> io::Result<()> {
    let checkout = env::current_dir().unwrap_or_default();
    let mut message = String::new();
    for result in results.by_ref() {
        for finding in findings(&result) {
            let place = finding.place;
            let file = escape_property(&place.path_in(&checkout));
            write!(
                output,
                "::{} title={},file={}",
                finding.level(),
                finding.code(),
                Printable(&file)
            )?;
            for (name, number) in [("line", place.line), ("col", place.column)] {
                number.map_or(Ok(()), |number| write!(output, ",{name}={number}"))?;
            }
            // The log shows only the message, so it names the place again. It has no line break.
            message.clear();
            write!(message, "{place}: {finding}").map_err(io::Error::other)?;
            writeln!(output, "::{}", message.replace('%', "%25"))?;
        }
    }
    text::write_summary(results.summary(), output)
}

fn escape_property(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '%' | '\r' | '\n' | ':' | ',' => escaped += &format!("%{:02X}", u32::from(character)),
            other => escaped.push(other),
        }
    }
    escaped
}
