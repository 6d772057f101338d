use std::sync::Arc;
use std::{io, mem};

use crdkit_reader::Document;

use super::walk::Walk;
use super::{FileEntry, Input, Inputs, Origin};

/// Small files are handed out together up to this many bytes. A larger one is split among workers.
const JOB_BYTES: u64 = 32 << 10;
/// What opening a file costs, as the bytes that could be parsed in that time.
const OPEN_BYTES: u64 = 256;

/// A step of a job.
pub(crate) enum Task {
    /// A whole small file, for the worker to read.
    File(Origin, FileEntry),
    Documents(Origin, Vec<Document>),
    Unreadable(Origin, io::Error),
    /// The source has no more documents.
    Finished(Origin),
}

type NextBatch = Box<dyn FnMut() -> io::Result<Vec<Document>> + Send>;

/// Walks the inputs in order and deals them out as jobs of about equal size.
pub(crate) struct Producer {
    inputs: Arc<Inputs>,
    /// Held from a look at whether it is the only one.
    first_job: Vec<Task>,
    next_input: usize,
    walk: Option<Walk>,
    splitting: Option<(Origin, NextBatch)>,
}

impl Producer {
    pub fn new(inputs: Arc<Inputs>) -> Self {
        Self { inputs, first_job: Vec::new(), next_input: 0, walk: None, splitting: None }
    }

    /// The next job, or an empty one at the end.
    pub fn next_job(&mut self) -> Vec<Task> {
        if !self.first_job.is_empty() {
            return mem::take(&mut self.first_job);
        }
        let (mut job, mut bytes) = (Vec::new(), 0);
        while bytes < JOB_BYTES {
            if self.splitting.is_some() {
                // A read may wait for a pipe, which must not hold up tasks that are ready.
                return if job.is_empty() { self.split_further() } else { job };
            }
            match self.walk.as_mut().and_then(Iterator::next) {
                Some((origin, Ok(file))) if file.bytes <= JOB_BYTES => {
                    bytes += file.bytes + OPEN_BYTES;
                    job.extend([Task::File(origin.clone(), file), Task::Finished(origin)]);
                }
                Some((origin, file)) => match file.and_then(|file| file.open()) {
                    Ok(mut documents) => {
                        self.splitting = Some((origin, Box::new(move || documents.next_batch())))
                    }
                    Err(error) => job
                        .extend([Task::Unreadable(origin.clone(), error), Task::Finished(origin)]),
                },
                None if self.start_next_input() => {}
                None => break,
            }
        }
        job
    }

    /// The first job, if there are no others. It never waits for a pipe to find out.
    pub fn take_only_job(&mut self) -> Option<Vec<Task>> {
        if self.inputs.inputs.iter().any(|input| matches!(input, Input::Stream(_))) {
            return None;
        }
        self.first_job = self.next_job();
        let is_done = self.walk.is_none()
            && self.splitting.is_none()
            && self.next_input == self.inputs.inputs.len();
        is_done.then(|| mem::take(&mut self.first_job))
    }

    fn start_next_input(&mut self) -> bool {
        self.walk = None;
        match self.inputs.inputs.get(self.next_input) {
            Some(Input::Path(root)) => self.walk = Some(self.inputs.walker.walk(root)),
            Some(Input::Stream(stream)) => {
                let stream = Arc::clone(stream);
                self.splitting =
                    Some((stream.origin.clone(), Box::new(move || stream.next_batch())));
            }
            None => return false,
        }
        self.next_input += 1;
        true
    }

    fn split_further(&mut self) -> Vec<Task> {
        let Some((origin, mut next_batch)) = self.splitting.take() else { return Vec::new() };
        match next_batch() {
            Ok(documents) if documents.is_empty() => vec![Task::Finished(origin)],
            Ok(documents) => {
                self.splitting = Some((origin.clone(), next_batch));
                vec![Task::Documents(origin, documents)]
            }
            Err(error) => vec![Task::Unreadable(origin.clone(), error), Task::Finished(origin)],
        }
    }
}
