//! From an address to the JSON that is there.

mod cache;
mod http;

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde_json::Value as Json;

use crate::memo::Memo;
use crate::template::Address;
use crate::{LoadError, LoadFailure};

/// The size limit of one schema file, after any decompression.
pub const MAX_SCHEMA_BYTES: u64 = 32 << 20;

/// How schemas are downloaded. Proxies are taken from `ALL_PROXY`, `HTTPS_PROXY`, `HTTP_PROXY` and
/// `NO_PROXY`, and trusted certificates from the system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FetchOptions {
    /// Accepts any TLS certificate.
    pub insecure_skip_tls_verify: bool,
    /// Where downloads are kept between runs.
    pub cache: Cache,
    /// How long one file may take, its retries included.
    pub timeout: Duration,
    /// How often to try again after a broken connection, a 429 or a server error.
    pub retries: u32,
    /// The wait before the first retry. Each further one waits twice as long.
    pub backoff: Duration,
}

impl Default for FetchOptions {
    fn default() -> Self {
        Self {
            insecure_skip_tls_verify: false,
            cache: Cache::default(),
            timeout: Duration::from_secs(60),
            retries: 3,
            backoff: Duration::from_millis(250),
        }
    }
}

/// Where downloaded schemas are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Cache {
    /// `crdkit/schemas` in the user's cache folder, such as `~/.cache`.
    #[default]
    User,
    /// This folder, which is made when it is first needed.
    Folder(PathBuf),
    /// Nowhere.
    Off,
}

pub(crate) struct Fetcher {
    options: FetchOptions,
    client: OnceLock<http::Client>,
    fetched: Memo<Result<Option<Arc<Json>>, LoadError>>,
}

impl Fetcher {
    pub(crate) fn new(options: FetchOptions) -> Self {
        Self { options, client: OnceLock::new(), fetched: Memo::new() }
    }

    /// The file at `address`, if there is one.
    pub(crate) fn get(&self, address: &Address) -> Result<Option<Arc<Json>>, LoadError> {
        self.fetched.get(address, || {
            let fetched = match address {
                Address::Path(path) => read_file(path),
                Address::Url(url) => {
                    self.client.get_or_init(|| http::Client::new(self.options.clone())).get(url)
                }
            };
            match fetched {
                Ok(json) => Ok(json.map(Arc::new)),
                Err(failure) => Err(LoadError { address: address.to_string(), failure }),
            }
        })
    }
}

fn read_file(path: &str) -> Result<Option<Json>, LoadFailure> {
    match File::open(path).and_then(read_past_limit) {
        Ok(bytes) => parse(&bytes).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(LoadFailure::Io(error.to_string())),
    }
}

/// Reads at most one byte more than [`parse`] takes.
fn read_past_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_SCHEMA_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn parse(bytes: &[u8]) -> Result<Json, LoadFailure> {
    if bytes.len() as u64 > MAX_SCHEMA_BYTES {
        return Err(LoadFailure::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    serde_json::from_str(&text).map_err(|error| LoadFailure::NotJson(error.to_string()))
}
