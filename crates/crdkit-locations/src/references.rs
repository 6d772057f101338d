//! `$ref`s to other files, which must lie in the same schema location.

use std::sync::{Arc, Mutex, PoisonError};

use jsonschema::{Retrieve, Uri};
use serde_json::Value as Json;

use crate::LoadError;
use crate::fetch::Fetcher;
use crate::template::Root;

/// What `jsonschema` is told that the location is. It never learns the real path or credentials,
/// and a reference that climbs out of the location loses this prefix.
const ROOT_URI: &str = "crdkit://schemas/location/";

/// How many other files one schema may draw in. A server could otherwise lead on for ever.
const MAX_FILES: usize = 2000;

/// Fetches the files that one schema refers to.
#[derive(Clone)]
pub(crate) struct References {
    fetcher: Arc<Fetcher>,
    root: Root,
    base_uri: String,
    fetched: Arc<Mutex<Vec<Arc<Json>>>>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReferenceError {
    #[error("a $ref leads out of the schema location")]
    Outside,
    #[error("a $ref leads to {0}, which does not exist")]
    Missing(String),
    #[error("its $refs lead to more than {MAX_FILES} files")]
    TooMany,
    #[error("a $ref leads to {}: {}", .0.address, .0.failure)]
    Load(#[from] LoadError),
}

impl References {
    /// For the file `name` within `root`.
    pub(crate) fn new(fetcher: Arc<Fetcher>, root: &Root, name: &str) -> Self {
        let base_uri = format!("{ROOT_URI}{}", if is_plain_path(name) { name } else { "" });
        Self { fetcher, root: root.clone(), base_uri, fetched: Arc::default() }
    }

    pub(crate) fn base_uri(&self) -> &str {
        &self.base_uri
    }

    /// The files that have been fetched so far.
    pub(crate) fn fetched(&self) -> Vec<Arc<Json>> {
        self.fetched.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn follow(&self, uri: &str) -> Result<Arc<Json>, ReferenceError> {
        let name =
            uri.strip_prefix(ROOT_URI).or_else(|| uri.strip_prefix(&self.root.public_url()?));
        let name = name.filter(|name| is_plain_path(name)).ok_or(ReferenceError::Outside)?;
        let address = self.root.join(name);
        let file = self.fetcher.get(&address)?;
        let file = file.ok_or_else(|| ReferenceError::Missing(address.to_string()))?;
        let mut fetched = self.fetched.lock().unwrap_or_else(PoisonError::into_inner);
        fetched.push(Arc::clone(&file));
        if fetched.len() > MAX_FILES { Err(ReferenceError::TooMany) } else { Ok(file) }
    }
}

impl Retrieve for References {
    fn retrieve(
        &self,
        uri: &Uri<String>,
    ) -> Result<Json, Box<dyn std::error::Error + Send + Sync>> {
        Ok(Json::clone(&*self.follow(uri.as_str())?))
    }
}

/// Whether `path` only descends, read as a file's path or as a URL's.
fn is_plain_path(path: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.+@".contains(&byte);
    path.split('/').all(|step| !matches!(step, "" | "..") && step.bytes().all(is_plain))
}
