use std::sync::Arc;

use crdkit_validator::{DocumentResult, Reason, Status};

use crate::exit::Exit;

/// A run's results in input order, counted as a report takes them.
pub struct Results {
    /// `--fail-fast` drops it, which stops the work.
    judged: Option<Box<dyn Iterator<Item = DocumentResult>>>,
    fail_fast: bool,
    source: Option<Arc<str>>,
    summary: Summary,
}

/// The counts of the results so far.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub valid: usize,
    pub invalid: usize,
    pub skipped: usize,
    /// Those whose source or schema could not be read.
    pub unchecked: usize,
    pub warnings: usize,
    pub sources: usize,
    /// `None` without `--previous`.
    pub updates: Option<usize>,
    pub stopped_early: bool,
}

/// Whether a result of this reason says nothing of the document itself.
pub fn leaves_unchecked(reason: Reason) -> bool {
    matches!(reason, Reason::SourceLoadError | Reason::SchemaLoadError)
}

impl Results {
    pub fn new(
        judged: impl Iterator<Item = DocumentResult> + 'static,
        fail_fast: bool,
        has_previous: bool,
    ) -> Self {
        let summary = Summary { updates: has_previous.then_some(0), ..Summary::default() };
        Self { judged: Some(Box::new(judged)), fail_fast, source: None, summary }
    }

    pub fn summary(&self) -> Summary {
        self.summary
    }
}

impl Iterator for Results {
    type Item = DocumentResult;

    fn next(&mut self) -> Option<DocumentResult> {
        let result = self.judged.as_mut()?.next()?;
        if self.source.as_ref() != Some(&result.source) {
            self.source = Some(Arc::clone(&result.source));
            self.summary.sources += 1;
        }
        self.summary.count(&result);
        if self.fail_fast && matches!(result.status, Status::Invalid(_)) {
            self.judged = None;
            self.summary.stopped_early = true;
        }
        Some(result)
    }
}

impl Summary {
    fn count(&mut self, result: &DocumentResult) {
        match result.status {
            Status::Valid => self.valid += 1,
            Status::Invalid(reason) if leaves_unchecked(reason) => self.unchecked += 1,
            Status::Invalid(_) => self.invalid += 1,
            Status::Skipped(_) => self.skipped += 1,
        }
        self.warnings += result.warnings.len();
        self.updates = self.updates.map(|updates| updates + usize::from(result.is_update));
    }

    pub fn total(&self) -> usize {
        self.valid + self.invalid + self.skipped + self.unchecked
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self { unchecked: 1.., .. } => Exit::CouldNotRun,
            Self { invalid: 1.., .. } => Exit::Refused,
            _ => Exit::Success,
        }
    }
}
