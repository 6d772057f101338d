//! The flags and variables for downloads, against a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use crate::sandbox::{Outcome, Sandbox, widget};

/// Answers one request with a schema, and is then gone. The thread ends with the request's first line.
fn serve_once() -> (String, JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let serve = move || {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let mut head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n{}").unwrap();
        head.remove(0)
    };
    (url, thread::spawn(serve))
}

#[test]
fn the_cache_outlasts_the_server_and_a_failed_download_is_no_skip() {
    let sandbox = Sandbox::new().with_file("a.yaml", widget("{}"));
    let (url, server) = serve_once();
    let run =
        |flags| sandbox.run(&format!("validate a.yaml -s {url} --skip-missing-schemas {flags}"));
    assert_eq!(run("--cache-dir cache").status, 0);
    server.join().unwrap();
    assert_eq!(run("--cache-dir cache").ending(), (0, "1 document in 1 file: 1 valid."));
    let uncached = run("--cache-dir cache --no-cache --timeout 100ms");
    assert_eq!(uncached.ending(), (2, "1 document in 1 file: 1 could not be checked."));
}

#[test]
fn a_built_in_kind_needs_no_download_or_cache() {
    let sandbox = Sandbox::new().with_file("a.yaml", crate::sandbox::config_map("a"));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let outcome =
        sandbox.run(&format!("validate a.yaml -s builtin -s http://{address} --cache-dir cache"));
    assert_eq!(outcome.status, 0);
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && !sandbox.path("cache").exists());
}

#[test]
fn the_proxy_of_the_environment_is_used() {
    let sandbox = Sandbox::new().with_file("a.yaml", widget("{}"));
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", silent.local_addr().unwrap());
    let (proxy_url, proxy) = serve_once();
    let mut command =
        sandbox.command(&format!("validate a.yaml -s {origin} --no-cache --timeout 10s"));
    assert_eq!(Outcome::of(command.env("HTTP_PROXY", proxy_url)).status, 0);
    assert_eq!(proxy.join().unwrap(), format!("GET {origin}/example.com/widget_v1.json HTTP/1.1"));
}
