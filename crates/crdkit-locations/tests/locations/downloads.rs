use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use crdkit_locations::{
    Cache, FetchOptions, LoadError, LoadFailure, MAX_SCHEMA_BYTES, SchemaFile, SchemaStore,
};
use crdkit_tree::value;

use crate::faults;
use crate::server::{Server, answer};

const SCHEMA: &str = r#"{"properties": {"spec": {"type": "string"}}}"#;

fn options(cache: Cache) -> FetchOptions {
    FetchOptions { cache, backoff: Duration::from_millis(1), ..FetchOptions::default() }
}

fn find(url: &str, options: FetchOptions) -> Result<Option<Arc<SchemaFile>>, LoadError> {
    let store = SchemaStore::new(options, Default::default());
    store.find(&url.parse().unwrap(), "example.com/v1", "Widget")
}

fn failure(answers: &[String]) -> (LoadFailure, usize) {
    let server = Server::start(answers);
    (find(&server.url(), options(Cache::Off)).unwrap_err().failure, server.requests().len())
}

#[test]
fn many_workers_share_one_download() {
    let server = Server::start(&[answer(200, "", SCHEMA)]);
    let store = SchemaStore::new(options(Cache::Off), Default::default());
    let template = server.url().parse().unwrap();
    let find = || store.find(&template, "example.com/v1", "Widget").unwrap().unwrap();
    let files = thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(find)).map(|worker| worker.join().unwrap())
    });
    assert!(files.iter().all(|file| Arc::ptr_eq(file, &files[0])));
    assert_eq!(server.requests().len(), 1);
    assert!(server.requests()[0].starts_with("GET /catalog/example.com/widget_v1.json "));
}

#[test]
fn only_404_means_that_there_is_none() {
    let server = Server::start(&[answer(404, "", "")]);
    assert!(find(&server.url(), options(Cache::Off)).unwrap().is_none());
    assert_eq!(failure(&[answer(403, "", "")]), (LoadFailure::Status(403), 1));
    assert_eq!(failure(&[answer(204, "", "")]), (LoadFailure::Status(204), 1));
    assert!(matches!(failure(&[answer(200, "", "<html>")]), (LoadFailure::NotJson(_), 1)));
}

#[test]
fn passing_failures_are_retried() {
    let server = Server::start(&[answer(503, "", ""), String::new(), answer(200, "", SCHEMA)]);
    assert!(find(&server.url(), options(Cache::Off)).unwrap().is_some());
    assert_eq!(failure(&[answer(429, "", "")]), (LoadFailure::Status(429), 4));
}

#[test]
fn a_silent_server_times_out() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let timeout = Duration::from_millis(50);
    let url = format!("http://{}", listener.local_addr().unwrap());
    let error = find(&url, FetchOptions { timeout, ..options(Cache::Off) }).unwrap_err();
    assert_eq!(error.failure, LoadFailure::Timeout(timeout));
}

#[test]
fn an_oversized_download_is_refused() {
    let body = " ".repeat(MAX_SCHEMA_BYTES as usize) + "{}";
    assert_eq!(failure(&[answer(200, "", &body)]), (LoadFailure::TooLarge, 1));
}

#[test]
fn credentials_are_sent_but_not_shown() {
    let server = Server::start(&[answer(401, "", "")]);
    let url = format!("http://me:hunter2@{}/catalog?token=hunter2", server.host);
    let message = find(&url, options(Cache::Off)).unwrap_err().to_string();
    let shown = format!("{}/example.com/widget_v1.json", server.url());
    assert_eq!(
        message,
        format!("cannot load the schema {shown}: the server answered with status 401")
    );
    let request = &server.requests()[0];
    assert!(
        request.contains("?token=hunter2") && request.contains("Basic bWU6aHVudGVyMg=="),
        "{request}"
    );
}

#[test]
fn a_later_run_reads_the_cache_unless_it_is_damaged_or_unverified() {
    let folder = tempfile::tempdir().unwrap();
    let cached = || options(Cache::Folder(folder.path().into()));
    let server = Server::start(&[answer(200, "", SCHEMA)]);
    let requests_after = |options| find(&server.url(), options).map(|_| server.requests().len());
    assert_eq!(requests_after(FetchOptions { insecure_skip_tls_verify: true, ..cached() }), Ok(1));
    assert_eq!(requests_after(cached()), Ok(2));
    assert_eq!(requests_after(cached()), Ok(2));
    for entry in fs::read_dir(folder.path()).unwrap() {
        fs::write(entry.unwrap().path(), "{").unwrap();
    }
    assert_eq!(requests_after(cached()), Ok(3));
}

#[test]
fn a_stale_entry_is_revalidated() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&[
        answer(200, "etag: \"1\"\r\ncache-control: public, max-age=0\r\n", SCHEMA),
        answer(304, "", ""),
        answer(200, "cache-control: no-store\r\n", "{}"),
    ]);
    let fault_counts = [(); 3].map(|()| {
        let file = find(&server.url(), options(Cache::Folder(folder.path().into())));
        faults(&file.unwrap().unwrap(), value!(1)).len()
    });
    assert_eq!(fault_counts, [1, 1, 0]);
    assert!(server.requests()[1].contains("if-none-match: \"1\""));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn references_stay_in_the_location() {
    let refers_to = |uri: &str| answer(200, "", &format!(r#"{{"$ref": "{uri}"}}"#));
    let server = Server::start(&[refers_to("../shared.json"), answer(200, "", SCHEMA)]);
    let file = find(&format!("{}?ref=main", server.url()), options(Cache::Off)).unwrap().unwrap();
    assert_eq!(faults(&file, value!(1)).len(), 1);
    assert!(server.requests()[1].starts_with("GET /catalog/shared.json?ref=main "));

    let other = Server::start(&[answer(200, "", SCHEMA)]);
    let outside = LoadFailure::NotSchema("a $ref leads out of the schema location".into());
    for uri in ["../../a.json", "/a.json", "..%2f..%2fa.json", "file:///a.json", &other.url()] {
        assert_eq!(failure(&[refers_to(uri)]), (outside.clone(), 1), "{uri}");
    }
    assert!(other.requests().is_empty());
}
