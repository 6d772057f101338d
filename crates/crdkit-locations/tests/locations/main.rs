//! Schema locations on disk and on a loopback server, through the public API.

#![allow(clippy::unwrap_used)]

mod downloads;
mod files;
mod server;

use crdkit_admission::metadata::Naming;
use crdkit_formats::NameFormat;
use crdkit_locations::SchemaFile;
use crdkit_tree::{Value, value};

fn widget(spec: Value) -> Value {
    value!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}, "spec": spec})
}

/// What `file` says of a Widget with this spec, a line for each violation.
fn faults(file: &SchemaFile, spec: Value) -> Vec<String> {
    let naming = Naming { format: NameFormat::DnsSubdomain, namespaced: true };
    let verdict = file.admit(&mut widget(spec), None, naming);
    let mut lines: Vec<_> = verdict.violations.iter().map(ToString::to_string).collect();
    lines.sort();
    lines
}
