use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;

use crdkit_reader::Document;
use crdkit_tree::Value;

use crate::input::{Inputs, Origin, Walker};
use crate::pool::{self, Worker};
use crate::{Problem, ReadError, Source, foreign, identify, lists, mishaps};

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
/// Lists are taken apart, and other tools' files in a folder are left out. Any other document that is
/// unreadable or has no `apiVersion` and `kind` is an error.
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
        match document
            .map_err(|source| io_error(origin, source))
            .and_then(|document| objects_in(origin, &document))
        {
            Ok(objects) => objects.into_iter().map(Ok).for_each(emit),
            Err(error) => emit(Err(error)),
        }
    }
}

fn objects_in(origin: &Origin, document: &Document) -> Result<Vec<Object>, ReadError> {
    let value = parse(&origin.name, document)?;
    if value.is_null() || foreign::why_foreign(origin, document, &value).is_some() {
        return Ok(Vec::new());
    }
    let object = |(pointer, value): (String, Value)| {
        if value["apiVersion"].text().is_empty() || value["kind"].text().is_empty() {
            let position = document.locate(&[pointer])[0];
            let Problem { path, message, .. } = identify::missing_type(&value);
            let message = format!("{} {message}", path.strip_prefix('/').unwrap_or("the document"));
            return Err(ReadError::Parse { name: origin.name.to_string(), position, message });
        }
        Ok(Object { source: Arc::clone(&origin.name), line: document.first_line(), value })
    };
    lists::objects(value).into_iter().map(object).collect()
}

pub(crate) fn io_error(origin: &Origin, source: io::Error) -> ReadError {
    ReadError::Io { name: origin.name.to_string(), source }
}

/// The document's tree, or its first fault.
pub(crate) fn parse(source: &str, document: &Document) -> Result<Value, ReadError> {
    let parsed = document.parse();
    let Some(fault) = parsed.faults.into_iter().next() else { return Ok(parsed.value) };
    let fault = mishaps::explain(document, fault);
    Err(ReadError::Parse {
        name: source.to_owned(),
        position: fault.position,
        message: fault.message,
    })
}
