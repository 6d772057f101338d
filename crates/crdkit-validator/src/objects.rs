use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;

use crdkit_reader::Document;
use crdkit_tree::Value;

use crate::input::{Inputs, Origin, Walker};
use crate::pool::{self, Worker};
use crate::{ReadError, Source, foreign, lists};

/// An object, and where it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// The file or stream.
    pub source: Arc<str>,
    /// The line on which its document starts.
    pub line: usize,
    /// The object as written.
    pub value: Value,
}

/// Reads all objects of the sources, in order and without judging them.
///
/// Lists are taken apart, and what has no `kind` is left out. Any unreadable document is an error.
pub fn read_objects(
    sources: impl IntoIterator<Item = impl Into<Source>>,
) -> Result<Vec<Object>, ReadError> {
    read_with(sources.into_iter().map(Into::into), Walker::default(), None).collect()
}

pub(crate) fn read_with(
    sources: impl IntoIterator<Item = Source>,
    walker: Walker,
    workers: Option<NonZeroUsize>,
) -> impl Iterator<Item = Result<Object, ReadError>> {
    pool::run(Arc::new(Inputs::new(sources, walker)), ObjectReader, workers).results()
}

#[derive(Clone)]
struct ObjectReader;

impl Worker for ObjectReader {
    type Output = Result<Object, ReadError>;

    fn work(
        &mut self,
        origin: &Origin,
        document: io::Result<Document>,
        mut emit: impl FnMut(Self::Output),
    ) {
        let read = document.map_err(|source| io_error(origin, source));
        match read.and_then(|document| Ok((document.first_line(), parse(&origin.name, &document)?)))
        {
            Ok((line, value)) => lists::objects(value)
                .into_iter()
                .filter(|(_, value)| !value["kind"].is_null())
                .for_each(|(_, value)| {
                    emit(Ok(Object { source: Arc::clone(&origin.name), line, value }))
                }),
            Err(error) => emit(Err(error)),
        }
    }
}

pub(crate) fn io_error(origin: &Origin, source: io::Error) -> ReadError {
    ReadError::Io { name: origin.name.to_string(), source }
}

/// The document's tree, or its first fault.
pub(crate) fn parse(source: &str, document: &Document) -> Result<Value, ReadError> {
    let parsed = document.parse();
    let Some(fault) = parsed.faults.into_iter().next() else { return Ok(parsed.value) };
    let fault = foreign::as_template_fault(document, fault);
    Err(ReadError::Parse {
        name: source.to_owned(),
        position: fault.position,
        message: fault.message,
    })
}
