use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use tempfile::NamedTempFile;
use ureq::http::{HeaderMap, header};

use crate::{Cache, FetchOptions};

/// How long a download is used without asking again, unless its server says less.
const LONGEST_LIFETIME: Duration = Duration::from_secs(60 * 60);

/// Downloads of earlier runs, one file each, which only their owner can read.
pub(super) struct DiskCache {
    folder: PathBuf,
    /// Keeps what came over an unverified connection from runs that verify.
    is_unverified: bool,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Entry {
    pub(super) schema: Json,
    pub(super) etag: Option<String>,
    fetched: SystemTime,
    /// `None` if the server asks that it not be stored.
    lifetime: Option<Duration>,
}

impl Entry {
    pub(super) fn new(schema: Json, headers: &HeaderMap) -> Self {
        let etag = headers.get(header::ETAG).and_then(|etag| etag.to_str().ok()).map(str::to_owned);
        Self { schema, etag, fetched: SystemTime::now(), lifetime: lifetime(headers) }
    }

    /// The entry once the server has said that it is unchanged.
    pub(super) fn renewed(self, headers: &HeaderMap) -> Self {
        let says_anew = headers.contains_key(header::CACHE_CONTROL);
        let lifetime = if says_anew { lifetime(headers) } else { self.lifetime };
        Self { fetched: SystemTime::now(), lifetime, ..self }
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.fetched.elapsed().is_ok_and(|age| Some(age) < self.lifetime)
    }
}

fn lifetime(headers: &HeaderMap) -> Option<Duration> {
    let lines = headers.get_all(header::CACHE_CONTROL).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).try_fold(LONGEST_LIFETIME, |lifetime, directive| {
        match directive.trim().to_ascii_lowercase().as_str() {
            "no-store" => None,
            "no-cache" => Some(Duration::ZERO),
            other => Some(match other.strip_prefix("max-age=") {
                Some(seconds) => lifetime.min(Duration::from_secs(seconds.parse().unwrap_or(0))),
                None => lifetime,
            }),
        }
    })
}

impl DiskCache {
    pub(super) fn new(options: &FetchOptions) -> Option<Self> {
        let folder = match &options.cache {
            Cache::User => dirs::cache_dir()?.join("crdkit").join("schemas"),
            Cache::Folder(folder) => folder.clone(),
            Cache::Off => return None,
        };
        Some(Self { folder, is_unverified: options.insecure_skip_tls_verify })
    }

    /// A damaged entry counts as absent.
    pub(super) fn read(&self, url: &str) -> Option<Entry> {
        serde_json::from_slice(&fs::read(self.path(url)).ok()?).ok()
    }

    /// Replaces the entry in one step, so that runs at the same time never see half of it.
    pub(super) fn write(&self, url: &str, entry: &Entry) -> io::Result<()> {
        if entry.lifetime.is_none() {
            return fs::remove_file(self.path(url));
        }
        fs::create_dir_all(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(&serde_json::to_vec(entry)?)?;
        file.persist(self.path(url))?;
        Ok(())
    }

    fn path(&self, url: &str) -> PathBuf {
        let hash = digest(&SHA256, url.as_bytes());
        let name: String = hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        self.folder.join(name + if self.is_unverified { ".unverified.json" } else { ".json" })
    }
}
