//! The workspace's own tasks, a module each.

mod bench;
mod catalog;
mod e2e;
mod manifests;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use clap::Parser;

/// The workspace's own tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Manifests(crdkit_gen::Args),
    /// Run the tests that need a real kube-apiserver
    E2e(e2e::Args),
    /// Refresh the built-in kinds that the validator embeds, from k8s-openapi
    Catalog(catalog::Args),
    /// Time the validator beside the bare YAML parser, and kubeconform if it is on PATH
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Manifests(args) => Ok(manifests::run(&args)),
        Task::E2e(args) => e2e::run(&args),
        Task::Catalog(args) => catalog::run(&args),
        Task::Bench(args) => bench::run(&args),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

/// Cargo, at the root of the workspace.
fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace_root());
    // `cargo run` describes this package in these. Some build scripts watch them, and would rerun.
    for (name, _) in env::vars_os() {
        if ["CARGO_MANIFEST_", "CARGO_PKG_"]
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            cargo.env_remove(name);
        }
    }
    cargo
}

fn workspace_root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}
