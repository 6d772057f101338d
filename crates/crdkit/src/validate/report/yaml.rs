//! Block YAML, as a layout for `serde_json`.
//!
//! YAML serializers take longer than the validation, mostly to choose a style for each string. Here
//! every string value is in double quotes, which no version of YAML reads as anything else.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::printable::{is_plain_ascii, is_unprintable};

/// Keys are written bare, so they must be our own field names.
pub fn write(report: &impl Serialize, output: &mut impl Write) -> io::Result<()> {
    report.serialize(&mut Serializer::with_formatter(&mut *output, Block::default()))?;
    writeln!(output)
}

#[derive(Default)]
struct Block {
    depth: usize,
    after: After,
    is_in_key: bool,
    /// Whether the innermost list or object has had no entry yet.
    is_empty: bool,
}

/// What the next value follows on its line.
#[derive(Clone, Copy, Default, PartialEq)]
enum After {
    /// The start of the text, or a dash and its space. A list or object may begin here.
    #[default]
    Opening,
    /// A key and its colon.
    Colon,
    /// A whole value.
    Value,
}

impl Block {
    fn scalar(&mut self, output: &mut (impl Write + ?Sized), text: &[u8]) -> io::Result<()> {
        if std::mem::replace(&mut self.after, After::Value) == After::Colon {
            output.write_all(b" ")?;
        }
        output.write_all(text)
    }

    fn open(&mut self) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        Ok(())
    }

    fn begin_entry(&mut self, output: &mut (impl Write + ?Sized)) -> io::Result<()> {
        self.is_empty = false;
        if self.after == After::Opening {
            return Ok(());
        }
        output.write_all(b"\n")?;
        (1..self.depth).try_for_each(|_| output.write_all(b"  "))
    }

    fn close(&mut self, output: &mut (impl Write + ?Sized), if_empty: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if std::mem::take(&mut self.is_empty) { self.scalar(output, if_empty) } else { Ok(()) }
    }
}

impl Formatter for Block {
    fn write_null<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        self.scalar(output, b"null")
    }

    /// The report has no other numbers, and no booleans.
    fn write_u64<W: Write + ?Sized>(&mut self, output: &mut W, number: u64) -> io::Result<()> {
        self.scalar(output, b"")?;
        write!(output, "{number}")
    }

    fn begin_string<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        if self.is_in_key { Ok(()) } else { self.scalar(output, b"\"") }
    }

    /// YAML has JSON's escapes, but needs them for more characters.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if is_plain_ascii(text) {
            return output.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match is_unprintable(character) {
            true => write!(output, "\\u{:04x}", u32::from(character)),
            false => write!(output, "{character}"),
        })
    }

    fn end_string<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        if self.is_in_key { Ok(()) } else { output.write_all(b"\"") }
    }

    fn begin_array<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.open()
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, output: &mut W, _: bool) -> io::Result<()> {
        self.begin_entry(output)?;
        self.after = After::Opening;
        output.write_all(b"- ")
    }

    fn end_array<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        self.close(output, b"[]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.open()
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, output: &mut W, _: bool) -> io::Result<()> {
        self.is_in_key = true;
        self.begin_entry(output)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        (self.is_in_key, self.after) = (false, After::Colon);
        output.write_all(b":")
    }

    fn end_object<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        self.close(output, b"{}")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    fn random_value(random: &mut fastrand::Rng, depth: u8) -> Value {
        let pieces = [
            "no", "1", " ", "#", ": ", "\"", "\\", "\n", "\0", "\u{7f}", "\u{85}", "\u{2028}",
            "\u{ffff}", "😀",
        ];
        let size = random.usize(..4);
        match random.u8(..if depth == 0 { 3 } else { 7 }) {
            0 => Value::Null,
            1 => random.u64(..).into(),
            2 => (0..size).map(|_| random.choice(pieces).unwrap()).collect::<String>().into(),
            3 | 4 => (0..size).map(|_| random_value(random, depth - 1)).collect(),
            _ => (0..size)
                .map(|key| (format!("key{key}"), random_value(random, depth - 1)))
                .collect(),
        }
    }

    #[test]
    fn a_yaml_parser_reads_back_what_was_written() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (value, mut text) = (random_value(&mut random, 4), Vec::new());
            super::write(&value, &mut text).unwrap();
            let text = String::from_utf8(text).unwrap();
            assert_eq!(serde_yaml::from_str::<Value>(&text).unwrap(), value, "{text}");
        }
    }
}
