use std::fmt;
use std::sync::{Arc, OnceLock};

use crdkit_admission::Settings;
use crdkit_reader::{Document, Documents};

use crate::input::{Inputs, Origin, Walker, may_be_crd};
use crate::judge::Judge;
use crate::lookup::{Crds, Lookup};
use crate::pool::{self, Worker};
use crate::previous::Previous;
use crate::{DocumentResult, Events, Options, SetupError, Source, objects};

/// Judges manifests. It is cheap to clone and to share, and compiles each schema once in its life.
#[derive(Clone)]
pub struct Validator(Arc<Setup>);

/// What all runs of a validator share.
pub(crate) struct Setup {
    pub options: Options,
    pub lookup: Lookup,
    pub previous: Previous,
    settings: Settings,
    walker: Walker,
}

/// What the workers of one run share.
pub(crate) struct Run {
    pub setup: Arc<Setup>,
    haystack: Haystack,
    crds: OnceLock<Crds>,
}

/// Where to search for the CRDs among a run's inputs.
enum Haystack {
    Inputs(Arc<Inputs>),
    Documents(Origin, Vec<Document>),
}

impl Validator {
    /// Reads the CRDs and stored objects that the options name.
    pub fn new(options: Options) -> Result<Self, SetupError> {
        if options.subresource.is_some() && options.previous.is_empty() {
            return Err(SetupError::SubresourceWithoutPrevious);
        }
        let settings = Settings {
            kubernetes_version: options.kubernetes_version,
            skip_rules: options.skip_cel_rules,
        };
        let walker = Walker::new(&options.skip_files)?;
        let lookup = Lookup::new(&options, settings, given_crds(&options, settings)?)?;
        let mut previous = Previous::new(options.namespace.clone());
        if !options.previous.is_empty() {
            for object in objects::read_with(
                options.previous.iter().map(Source::from),
                walker.clone(),
                options.workers,
            ) {
                previous.add(object?);
            }
        }
        Ok(Self(Arc::new(Setup { options, lookup, previous, settings, walker })))
    }

    /// Judges the documents of a payload on the calling thread, and returns their results in order.
    pub fn validate_bytes(&self, name: &str, payload: &[u8]) -> Vec<DocumentResult> {
        let origin = Origin::named(name);
        let documents: Vec<_> = Documents::new(payload).collect();
        let crds =
            documents.iter().flatten().filter(|document| may_be_crd(document)).cloned().collect();
        let mut judge = self.judge(Haystack::Documents(origin.clone(), crds));
        let mut results = Vec::with_capacity(documents.len());
        for document in documents {
            judge.work(&origin, document, |result| results.push(result));
        }
        results
    }

    /// Starts to judge files, folders and streams on a pool of workers. Files that come to only a
    /// few kilobytes are judged before this returns, which is quicker than starting a thread.
    ///
    /// A source that cannot be read gives a result that says so, and the others are still judged.
    ///
    /// ```no_run
    /// # let validator = crdkit_validator::Validator::new(Default::default())?;
    /// for result in validator.validate_sources(["manifests"]).results() {
    ///     println!("{} #{}: {:?}", result.source, result.index, result.status);
    /// }
    /// # Ok::<(), crdkit_validator::SetupError>(())
    /// ```
    pub fn validate_sources(&self, sources: impl IntoIterator<Item = impl Into<Source>>) -> Events {
        let inputs =
            Arc::new(Inputs::new(sources.into_iter().map(Into::into), self.0.walker.clone()));
        pool::run(Arc::clone(&inputs), self.judge(Haystack::Inputs(inputs)), self.0.options.workers)
    }

    fn judge(&self, haystack: Haystack) -> Judge {
        Judge::new(Arc::new(Run { setup: Arc::clone(&self.0), haystack, crds: OnceLock::new() }))
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Validator").finish_non_exhaustive()
    }
}

fn given_crds(options: &Options, settings: Settings) -> Result<Crds, SetupError> {
    let mut crds = Crds::new(settings);
    for path in &options.crds {
        let mut counts = Vec::new();
        Inputs::new([Source::from(path)], Walker::default()).search_for_crds(|origin, document| {
            counts.push(
                document
                    .map_err(|source| objects::io_error(origin, source))
                    .and_then(|found| crds.add(&origin.name, found)),
            );
        });
        if counts.into_iter().sum::<Result<usize, _>>()? == 0 {
            return Err(SetupError::NoCrds(path.clone()));
        }
    }
    Ok(crds)
}

impl Run {
    /// The CRDs among the inputs. The first call searches for them, and others wait for it.
    pub fn crds(&self) -> &Crds {
        self.crds.get_or_init(|| {
            let mut crds = Crds::new(self.setup.settings);
            // What cannot be read here gets a result of its own when its turn comes.
            let mut add = |origin: &Origin, document: Option<Document>| {
                _ = document.map(|found| crds.add(&origin.name, found))
            };
            match &self.haystack {
                Haystack::Inputs(inputs) => {
                    inputs.search_for_crds(|origin, document| add(origin, document.ok()))
                }
                Haystack::Documents(origin, documents) => {
                    documents.iter().for_each(|document| add(origin, Some(document.clone())))
                }
            }
            crds
        })
    }
}
