use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crdkit_reader::{Document, Documents};

use super::{Origin, may_be_crd};

type Open = Box<dyn FnOnce() -> io::Result<Box<dyn Read + Send>> + Send>;

/// An input that can be read only once, shared between the producer and the search for CRDs.
pub(super) struct Stream {
    pub origin: Origin,
    state: Mutex<State>,
}

struct State {
    /// Opening a named pipe waits for its writer, so it is put off until the first read.
    open: Option<Open>,
    documents: Option<Documents<'static>>,
    /// A failure that the search met, and that the producer has yet to report.
    failure: Option<io::Error>,
    /// The possible CRDs that have gone by, until the search has had them.
    passed_crds: Option<Vec<Document>>,
}

impl Stream {
    pub fn new(
        name: &str,
        open: impl FnOnce() -> io::Result<Box<dyn Read + Send>> + Send + 'static,
    ) -> Arc<Self> {
        let state = State {
            open: Some(Box::new(open)),
            documents: None,
            failure: None,
            passed_crds: Some(Vec::new()),
        };
        Arc::new(Self { origin: Origin::named(name), state: Mutex::new(state) })
    }

    pub fn next_batch(&self) -> io::Result<Vec<Document>> {
        let state = &mut *self.opened();
        if let Some(failure) = state.failure.take() {
            return Err(failure);
        }
        let batch = state.documents.as_mut().map_or(Ok(Vec::new()), Documents::next_batch)?;
        if let Some(passed) = &mut state.passed_crds {
            passed.extend(batch.iter().filter(|document| may_be_crd(document)).cloned());
        }
        Ok(batch)
    }

    pub fn search_for_crds(&self, visit: &mut impl FnMut(&Origin, io::Result<Document>)) {
        let state = &mut *self.opened();
        let mut offer = |document| {
            if may_be_crd(&document) {
                visit(&self.origin, Ok(document));
            }
        };
        state.passed_crds.take().into_iter().flatten().for_each(&mut offer);
        if let Some(Err(failure)) = state
            .documents
            .as_mut()
            .map(|documents| documents.look_ahead(tempfile::tempfile, offer))
        {
            visit(&self.origin, Err(io::Error::new(failure.kind(), failure.to_string())));
            state.failure = Some(failure);
        }
    }

    fn opened(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        match state.open.take().map(|open| open()) {
            Some(Ok(reader)) => state.documents = Some(Documents::new(reader)),
            Some(Err(failure)) => state.failure = Some(failure),
            None => {}
        }
        state
    }
}
