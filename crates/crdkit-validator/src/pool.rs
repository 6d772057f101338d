//! The worker threads, and the stream of what they find.
//!
//! There is one producer, and whichever worker is free drives it for a job. So no thread only
//! shovels bytes, and a run of one worker uses one core.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use crdkit_reader::Document;

use crate::DocumentResult;
use crate::input::{Inputs, Origin, Producer, Task};

/// Enough for the stages to recurse through a document, a schema and a rule at their limits of depth.
const STACK_BYTES: usize = 16 << 20;
/// How many jobs each worker may be ahead of the consumer.
const JOBS_AHEAD: usize = 8;
const MAX_WORKERS: usize = 1024;

/// What a run reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<T = DocumentResult> {
    /// A document has been judged.
    Result(T),
    /// The source of this name has no more results. Each source gets one, even an empty or unreadable one.
    SourceFinished(Arc<str>),
}

/// What is done with each document. Every thread has its own clone.
pub(crate) trait Worker: Clone + Send + 'static {
    type Output: Send;

    fn work(
        &mut self,
        origin: &Origin,
        document: io::Result<Document>,
        emit: impl FnMut(Self::Output),
    );
}

type Batch<T> = (usize, thread::Result<Vec<Event<T>>>);

/// The events of a run, as they complete. It ends when all are delivered; dropping it stops the work.
pub struct Events<T = DocumentResult> {
    batches: Receiver<Batch<T>>,
    /// Holds a token for each job that is under way or held back, which is what bounds the queues.
    permits: Receiver<()>,
    in_order: bool,
    next_job: usize,
    held_back: BTreeMap<usize, Vec<Event<T>>>,
    ready: VecDeque<Event<T>>,
}

impl<T> Events<T> {
    fn new(batches: Receiver<Batch<T>>, permits: Receiver<()>) -> Self {
        let (held_back, ready) = Default::default();
        Self { batches, permits, in_order: false, next_job: 0, held_back, ready }
    }

    fn finished(events: Vec<Event<T>>) -> Self {
        Self { ready: events.into(), ..Self::new(mpsc::channel().1, mpsc::channel().1) }
    }

    /// Delivers in the order of the inputs instead, which no timing or number of workers changes.
    pub fn in_order(self) -> Self {
        Self { in_order: true, ..self }
    }

    /// The results in the order of the inputs, without the markers.
    pub fn results(self) -> impl Iterator<Item = T> {
        self.in_order()
            .filter_map(|event| if let Event::Result(result) = event { Some(result) } else { None })
    }
}

impl<T> Iterator for Events<T> {
    type Item = Event<T>;

    fn next(&mut self) -> Option<Event<T>> {
        while self.ready.is_empty() {
            let (job, events) = self.batches.recv().ok()?;
            // A bug in a worker must not pass for a run with nothing to report.
            let mut events = events.unwrap_or_else(|payload| panic::resume_unwind(payload));
            if !self.in_order && job != self.next_job {
                // Only a marker has to wait, as an earlier job may hold results of its source.
                self.ready.extend(events.extract_if(.., |event| matches!(event, Event::Result(_))));
            }
            self.held_back.insert(job, events);
            while let Some(events) = self.held_back.remove(&self.next_job) {
                self.ready.extend(events);
                self.next_job += 1;
                self.permits.try_recv().ok();
            }
        }
        self.ready.pop_front()
    }
}

struct Dealer {
    producer: Producer,
    permits: SyncSender<()>,
    dealt: usize,
}

struct Crew<W: Worker> {
    worker: W,
    dealer: Arc<Mutex<Dealer>>,
    batches: Sender<Batch<W::Output>>,
}

pub(crate) fn run<W: Worker>(
    inputs: Arc<Inputs>,
    mut worker: W,
    workers: Option<NonZeroUsize>,
) -> Events<W::Output> {
    let mut producer = Producer::new(inputs);
    // For a few small files, starting a thread would be a fifth of the whole process's time.
    if let Some(tasks) = producer.take_only_job() {
        return Events::finished(work(&mut worker, tasks));
    }
    let workers = workers
        .or_else(|| thread::available_parallelism().ok())
        .map_or(1, usize::from)
        .min(MAX_WORKERS);
    let (permit_sender, permits) = mpsc::sync_channel(workers * JOBS_AHEAD);
    let (batch_sender, batches) = mpsc::channel();
    let dealer = Dealer { producer, permits: permit_sender, dealt: 0 };
    let mut crew = Crew { worker, dealer: Arc::new(Mutex::new(dealer)), batches: batch_sender };
    match crew.spawn(workers - 1) {
        Ok(()) => Events::new(batches, permits),
        Err(error) => {
            let failure = Task::Unreadable(Origin::named("worker thread"), error);
            Events::finished(work(&mut crew.worker, vec![failure]))
        }
    }
}

impl<W: Worker> Crew<W> {
    fn spawn(&self, more: usize) -> io::Result<()> {
        let crew = Self {
            worker: self.worker.clone(),
            dealer: Arc::clone(&self.dealer),
            batches: self.batches.clone(),
        };
        thread::Builder::new().name("crdkit-worker".to_owned()).stack_size(STACK_BYTES).spawn(
            move || {
                let batches = crew.batches.clone();
                if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| crew.serve(more))) {
                    batches.send((0, Err(payload))).ok();
                }
            },
        )?;
        Ok(())
    }

    /// Each worker starts the next on its first job, so a small run starts few threads.
    fn serve(mut self, mut more: usize) {
        while let Some((number, tasks)) = self.take_job() {
            if more > 0 {
                // Short of threads, the run goes on with those that it has.
                self.spawn(more - 1).ok();
                more = 0;
            }
            let events = work(&mut self.worker, tasks);
            if self.batches.send((number, Ok(events))).is_err() {
                return;
            }
        }
    }

    fn take_job(&self) -> Option<(usize, Vec<Task>)> {
        let mut dealer = self.dealer.lock().unwrap_or_else(PoisonError::into_inner);
        dealer.permits.send(()).ok()?;
        let tasks = dealer.producer.next_job();
        if tasks.is_empty() {
            return None;
        }
        dealer.dealt += 1;
        Some((dealer.dealt - 1, tasks))
    }
}

fn work<W: Worker>(worker: &mut W, tasks: Vec<Task>) -> Vec<Event<W::Output>> {
    let mut events = Vec::new();
    for task in tasks {
        let mut work = |origin: &Origin, document| {
            worker.work(origin, document, |output| events.push(Event::Result(output)))
        };
        match task {
            Task::File(origin, file) => file.read(|document| work(&origin, document)),
            Task::Documents(origin, documents) => {
                documents.into_iter().for_each(|document| work(&origin, Ok(document)))
            }
            Task::Unreadable(origin, error) => work(&origin, Err(error)),
            Task::Finished(origin) => events.push(Event::SourceFinished(origin.name)),
        }
    }
    events
}
