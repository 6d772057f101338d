use std::fmt;
use std::sync::Arc;

use crdkit_admission::Settings;

use crate::fetch::Fetcher;
use crate::memo::Memo;
use crate::references::References;
use crate::{FetchOptions, LoadError, SchemaFile, Template};

/// Fetches and compiles schema files, each at most once however many threads ask for it.
pub struct SchemaStore {
    fetcher: Arc<Fetcher>,
    settings: Settings,
    compiled: Memo<Result<Option<Arc<SchemaFile>>, LoadError>>,
}

impl SchemaStore {
    /// An empty store. Neither the network nor the cache is touched until a URL is needed.
    pub fn new(options: FetchOptions, settings: Settings) -> Self {
        Self { fetcher: Arc::new(Fetcher::new(options)), settings, compiled: Memo::new() }
    }

    /// The schema that `template` has for a kind.
    ///
    /// `None` means that there is no such file, or that the server answered 404.
    pub fn find(
        &self,
        template: &Template,
        api_version: &str,
        kind: &str,
    ) -> Result<Option<Arc<SchemaFile>>, LoadError> {
        let Some(name) = template.name(api_version, kind, self.settings.kubernetes_version) else {
            return Ok(None);
        };
        let address = template.root().join(&name);
        self.compiled.get(&address, || {
            let Some(source) = self.fetcher.get(&address)? else { return Ok(None) };
            let references = References::new(Arc::clone(&self.fetcher), template.root(), &name);
            match SchemaFile::compile(source, references, self.settings) {
                Ok(file) => Ok(Some(Arc::new(file))),
                Err(failure) => Err(LoadError { address: address.to_string(), failure }),
            }
        })
    }
}

impl fmt::Debug for SchemaStore {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("SchemaStore")
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
