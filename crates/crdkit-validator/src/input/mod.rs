//! From sources to documents.

mod producer;
mod stream;
mod walk;

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;

use crdkit_reader::{Document, Documents};

pub(crate) use producer::{Producer, Task};
use stream::Stream;
pub(crate) use walk::Walker;

/// Where documents come from.
pub enum Source {
    /// A file of any name, a pipe, or a folder with `.yaml`, `.yml` and `.json` files at any depth.
    Path(PathBuf),
    /// A stream, under the name that its results are to carry.
    Reader(String, Box<dyn Read + Send>),
}

impl Source {
    /// Standard input, under the name `stdin`.
    pub fn stdin() -> Self {
        Self::Reader("stdin".to_owned(), Box::new(io::stdin()))
    }
}

impl<P: Into<PathBuf>> From<P> for Source {
    fn from(path: P) -> Self {
        Self::Path(path.into())
    }
}

/// The file or stream that a document is in.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub name: Arc<str>,
    /// Whether a walk came upon it, so that nobody has said that it is a manifest.
    pub was_found: bool,
}

impl Origin {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), was_found: false }
    }
}

/// The sources of one run, which can be searched while they are being read.
pub(crate) struct Inputs {
    inputs: Vec<Input>,
    walker: Walker,
}

enum Input {
    Path(PathBuf),
    Stream(Arc<Stream>),
}

impl Inputs {
    pub fn new(sources: impl IntoIterator<Item = Source>, walker: Walker) -> Self {
        let input = |source| match source {
            // Such as `<(helm template .)`, which can be read only once.
            Source::Path(path)
                if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) =>
            {
                Input::Stream(Stream::new(&path.display().to_string(), move || {
                    Ok(Box::new(File::open(path)?))
                }))
            }
            Source::Path(path) => Input::Path(path),
            Source::Reader(name, reader) => Input::Stream(Stream::new(&name, || Ok(reader))),
        };
        Self { inputs: sources.into_iter().map(input).collect(), walker }
    }

    /// Shows `visit` each document that may be a CRD, and each failure to read, whatever the
    /// producer has or has not read yet.
    pub fn search_for_crds(&self, mut visit: impl FnMut(&Origin, io::Result<Document>)) {
        for input in &self.inputs {
            match input {
                Input::Stream(stream) => stream.search_for_crds(&mut visit),
                Input::Path(root) => self.walker.walk(root).for_each(|(origin, file)| match file {
                    Ok(file) => file.read(|document| {
                        if document.as_ref().map_or(true, may_be_crd) {
                            visit(&origin, document);
                        }
                    }),
                    Err(error) => visit(&origin, Err(error)),
                }),
            }
        }
    }
}

/// A regular file.
pub(crate) struct FileEntry {
    path: PathBuf,
    bytes: u64,
}

impl FileEntry {
    fn open(&self) -> io::Result<Documents<'static>> {
        // Knowing where the file ends, and buffering the look at its byte-order mark, leaves one read.
        let length = if self.bytes == 0 { u64::MAX } else { self.bytes };
        let file = File::open(&self.path)?.take(length);
        Ok(Documents::new(BufReader::with_capacity(4 << 10, file)))
    }

    pub fn read(&self, mut visit: impl FnMut(io::Result<Document>)) {
        match self.open() {
            Ok(documents) => documents.for_each(visit),
            Err(error) => visit(Err(error)),
        }
    }
}

pub(crate) fn may_be_crd(document: &Document) -> bool {
    memchr::memmem::find(document.text().as_bytes(), b"CustomResourceDefinition").is_some()
}
