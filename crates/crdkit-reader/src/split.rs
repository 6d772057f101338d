use std::borrow::Cow;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::sync::LazyLock;

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memmem::Finder;
use serde::de::IgnoredAny;

use crate::{Document, MAX_DOCUMENT_BYTES};

/// Reads start small, as most files are, and grow to the second size.
const READ_BYTES: (usize, usize) = (4 << 10, 32 << 10);

/// The documents of a stream, cut at `---` lines and between JSON objects.
///
/// The stream is UTF-8, or UTF-16 with a byte-order mark. Only the unfinished document is held in memory.
pub struct Documents<'a> {
    input: Box<dyn Read + Send + 'a>,
    read_size: usize,
    ended: bool,
    uncut: Vec<u8>,
    next_line: usize,
    next_index: usize,
    ready: VecDeque<Document>,
}

/// What the uncut text starts with, and its length.
enum Piece {
    Separator(usize),
    Json(usize),
    Yaml(usize),
}

impl<'a> Documents<'a> {
    /// Starts on a stream.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::resume(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            1,
            1,
        )
    }

    fn resume(utf8: impl Read + Send + 'a, next_line: usize, next_index: usize) -> Self {
        let (uncut, ready) = Default::default();
        Self {
            input: Box::new(utf8),
            read_size: READ_BYTES.0,
            ended: false,
            uncut,
            next_line,
            next_index,
            ready,
        }
    }

    /// The next documents: all that are whole after as little reading as completes one. Empty at the end.
    pub fn next_batch(&mut self) -> io::Result<Vec<Document>> {
        self.prepare()?;
        Ok(std::mem::take(&mut self.ready).into())
    }

    /// Shows `visit` the documents still to come without using them up. The rest of the stream, which
    /// may be a pipe, moves into the empty file that `create_spill` makes.
    pub fn look_ahead(
        &mut self,
        create_spill: impl FnOnce() -> io::Result<File>,
        mut visit: impl FnMut(Document),
    ) -> io::Result<()> {
        self.ready.iter().cloned().for_each(&mut visit);
        if self.ended {
            return Ok(());
        }
        let mut spill = create_spill()?;
        spill.write_all(&std::mem::take(&mut self.uncut))?;
        io::copy(&mut self.input, &mut spill)?;
        spill.rewind()?;
        let visited = Documents::resume(&spill, self.next_line, self.next_index)
            .try_for_each(|next| next.map(&mut visit));
        spill.rewind()?;
        self.input = Box::new(spill);
        visited
    }

    fn prepare(&mut self) -> io::Result<()> {
        while self.ready.is_empty() && !self.ended {
            self.read().inspect_err(|_| self.ended = true)?;
            self.cut();
        }
        Ok(())
    }

    /// Reads once, or until a long document has doubled, since each cut looks at it from its start.
    fn read(&mut self) -> io::Result<()> {
        let held = self.uncut.len();
        if held > MAX_DOCUMENT_BYTES {
            let (line, limit) = (self.next_line, MAX_DOCUMENT_BYTES >> 20);
            let message =
                format!("the document at line {line} is larger than the limit of {limit} MiB");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        let count = if held > READ_BYTES.1 {
            let wanted = held.min(MAX_DOCUMENT_BYTES + 1 - held);
            self.input.by_ref().take(wanted as u64).read_to_end(&mut self.uncut)?
        } else {
            self.uncut.resize(held + self.read_size, 0);
            self.input.read(&mut self.uncut[held..])?
        };
        self.uncut.truncate(held + count);
        self.read_size = (count * 2).clamp(READ_BYTES.0, READ_BYTES.1);
        self.ended = count == 0;
        Ok(())
    }

    fn cut(&mut self) {
        let mut rest = self.uncut.as_slice();
        while let Some(piece) = first_piece(rest, self.ended) {
            let (Piece::Separator(length) | Piece::Json(length) | Piece::Yaml(length)) = piece;
            let (bytes, after) = rest.split_at(length);
            if !matches!(piece, Piece::Separator(_)) {
                let text = str::from_utf8(bytes)
                    .map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
                // Files joined with `cat` each bring their own byte-order mark.
                let content = text.trim_start_matches('\u{feff}');
                if !content.lines().all(is_blank) {
                    self.ready.push_back(Document {
                        text: [content, if content.ends_with('\n') { "" } else { "\n" }].concat(),
                        index: self.next_index,
                        first_line: self.next_line,
                        is_json: matches!(piece, Piece::Json(_)),
                        had_bad_utf8: matches!(text, Cow::Owned(_)),
                    });
                    self.next_index += 1;
                }
            }
            self.next_line += memchr::memchr_iter(b'\n', bytes).count();
            rest = after;
        }
        self.uncut.drain(..self.uncut.len() - rest.len());
    }
}

impl Iterator for Documents<'_> {
    type Item = io::Result<Document>;

    fn next(&mut self) -> Option<Self::Item> {
        self.prepare().map(|()| self.ready.pop_front()).transpose()
    }
}

/// `None` when `text` is empty, or when more of the stream is needed to tell.
fn first_piece(text: &[u8], ended: bool) -> Option<Piece> {
    static SEPARATOR: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("\n---"));
    let end_of_stream = (ended && !text.is_empty()).then_some(text.len());
    if text.starts_with(b"---") {
        let length = memchr::memchr(b'\n', text).map(|newline| newline + 1).or(end_of_stream)?;
        if is_blank(&String::from_utf8_lossy(&text[3..length])) {
            return Some(Piece::Separator(length));
        }
    } else if text.trim_ascii_start().starts_with(b"{") {
        let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
        match values.next()? {
            Ok(_) => return Some(Piece::Json(values.byte_offset())),
            Err(error) if error.is_eof() && !ended => return None,
            // It may still be YAML's flow style.
            Err(_) => {}
        }
    }
    SEPARATOR.find(text).map(|newline| newline + 1).or(end_of_stream).map(Piece::Yaml)
}

fn is_blank(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| first == '#')
}
