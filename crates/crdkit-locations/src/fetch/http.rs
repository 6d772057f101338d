use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value as Json;
use ureq::http::{Response, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error};

use super::cache::{DiskCache, Entry};
use super::{parse, read_past_limit};
use crate::{FetchOptions, LoadFailure};

pub(super) struct Client {
    agent: Agent,
    cache: Option<DiskCache>,
    options: FetchOptions,
}

impl Client {
    pub(super) fn new(options: FetchOptions) -> Self {
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster")]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(cryptography)
            .root_certs(RootCerts::PlatformVerifier)
            .disable_verification(options.insecure_skip_tls_verify);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("crdkit/", env!("CARGO_PKG_VERSION")));
        Self { agent: config.build().new_agent(), cache: DiskCache::new(&options), options }
    }

    /// The file at `url`, or `None` if the server answers 404.
    pub(super) fn get(&self, url: &str) -> Result<Option<Json>, LoadFailure> {
        let cached = self.cache.as_ref().and_then(|cache| cache.read(url));
        let cached = match cached {
            Some(entry) if entry.is_fresh() => return Ok(Some(entry.schema)),
            other => other,
        };
        let etag = cached.as_ref().and_then(|entry| entry.etag.as_deref());
        let response = match self.request_with_retries(url, etag) {
            Ok(response) => response,
            Err(Error::StatusCode(404)) => return Ok(None),
            Err(error) => return Err(self.explain(error)),
        };
        let entry = match (response.status().as_u16(), cached) {
            (200 | 203, _) => Entry::new(parse(response.body())?, response.headers()),
            (304, Some(entry)) => entry.renewed(response.headers()),
            (status, _) => return Err(LoadFailure::Status(status)),
        };
        if let Some(cache) = &self.cache {
            // A cache that cannot be written only costs the next run a download.
            let _ = cache.write(url, &entry);
        }
        Ok(Some(entry.schema))
    }

    fn request_with_retries(
        &self,
        url: &str,
        etag: Option<&str>,
    ) -> Result<Response<Vec<u8>>, Error> {
        let start = Instant::now();
        let time_left = || self.options.timeout.saturating_sub(start.elapsed());
        let (mut retries, mut wait) = (self.options.retries, self.options.backoff);
        loop {
            match self.request(url, etag, time_left()) {
                Err(error) if may_pass(&error) && retries > 0 && wait < time_left() => {
                    thread::sleep(wait);
                    (retries, wait) = (retries - 1, wait.saturating_mul(2));
                }
                outcome => return outcome,
            }
        }
    }

    fn request(
        &self,
        url: &str,
        etag: Option<&str>,
        timeout: Duration,
    ) -> Result<Response<Vec<u8>>, Error> {
        let mut request = self.agent.get(url);
        if let Some(etag) = etag {
            request = request.header(header::IF_NONE_MATCH, etag);
        }
        // No redirect may take a secure download to plain HTTP.
        let config = request.config().https_only(url.starts_with("https:"));
        let (head, body) = config.timeout_global(Some(timeout)).build().call()?.into_parts();
        Ok(Response::from_parts(head, read_past_limit(body.into_reader())?))
    }

    fn explain(&self, error: Error) -> LoadFailure {
        match error {
            Error::StatusCode(status) => LoadFailure::Status(status),
            Error::Timeout(_) => LoadFailure::Timeout(self.options.timeout),
            Error::Io(error) => LoadFailure::Io(error.to_string()),
            // These would quote a URL, with its credentials.
            Error::RequireHttpsOnly(_) => LoadFailure::Io("it redirects to plain HTTP".to_owned()),
            Error::BadUri(_) | Error::Protocol(_) => {
                LoadFailure::Io("the answer is not valid HTTP".to_owned())
            }
            other => LoadFailure::Io(other.to_string()),
        }
    }
}

/// Whether a second try could go better.
fn may_pass(error: &Error) -> bool {
    match error {
        Error::StatusCode(status) => matches!(status, 408 | 429 | 500 | 502..),
        // Invalid data is how a refused certificate arrives.
        Error::Io(error) => error.kind() != std::io::ErrorKind::InvalidData,
        Error::ConnectionFailed | Error::HostNotFound => true,
        _ => false,
    }
}
