//! `cargo xtask catalog`: the kinds and types that crdkit-builtin embeds, from k8s-openapi.
//!
//! That crate builds for one Kubernetes version at a time, and slowly. Its sources are generated and
//! hold every version, so they are read instead.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use source::Release;

/// Options of `cargo xtask catalog`.
#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if the committed catalog is stale
    #[arg(long)]
    check: bool,
}

/// Lines of a file, each with the minor versions in which it holds.
type Lines = BTreeMap<String, BTreeSet<u8>>;

/// Writes or checks the catalog.
pub fn run(args: &Args) -> Result<ExitCode> {
    let releases = source::read_releases(&k8s_openapi_sources()?)?;
    let folder = crate::workspace_root().join("crates/crdkit-builtin/catalog");
    let mut outcome = ExitCode::SUCCESS;
    for (name, text) in [("kinds.txt", kinds(&releases)?), ("types.txt", types(&releases)?)] {
        let path = folder.join(name);
        if !args.check {
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        } else if fs::read_to_string(&path).ok() != Some(text) {
            eprintln!("{} is stale; run `cargo xtask catalog`", path.display());
            outcome = ExitCode::FAILURE;
        }
    }
    Ok(outcome)
}

fn k8s_openapi_sources() -> Result<PathBuf> {
    let output = crate::cargo()
        .args(["metadata", "--format-version=1", "--filter-platform=host-tuple"])
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "k8s-openapi")
        .and_then(|package| package["manifest_path"].as_str())
        .context("the workspace does not depend on k8s-openapi")?;
    Ok(PathBuf::from(manifest).with_file_name("src"))
}

/// A line for each kind: `apps/v1 Deployment namespaced apps.v1.Deployment 33-37`.
fn kinds(releases: &[Release]) -> Result<String> {
    let mut lines = Lines::new();
    for release in releases {
        for kind in &release.kinds {
            let line = format!("{} {} {} {}", kind.api_version, kind.kind, kind.scope, kind.name);
            lines.entry(line).or_default().insert(release.minor);
        }
    }
    let mut text = String::new();
    for (line, minors) in &lines {
        writeln!(text, "{line} {}", span(line, minors)?)?;
    }
    Ok(text)
}

/// A paragraph for each type, sorted by name so that it can be found by bisection. A field has a
/// span of versions only if it is narrower than its type's.
fn types(releases: &[Release]) -> Result<String> {
    let mut types = BTreeMap::<&str, (BTreeSet<u8>, Lines)>::new();
    for release in releases {
        for (name, fields) in &release.types {
            let (minors, lines) = types.entry(name).or_default();
            minors.insert(release.minor);
            for (field, go_type) in fields {
                lines.entry(format!("{field} {go_type}")).or_default().insert(release.minor);
            }
        }
    }
    let mut text = String::new();
    for (name, (all, lines)) in &types {
        writeln!(text, "{name}")?;
        for (line, minors) in lines {
            if minors == all {
                writeln!(text, "\t{line}")?;
            } else {
                writeln!(text, "\t{line} {}", span(line, minors)?)?;
            }
        }
    }
    Ok(text)
}

fn span(line: &str, minors: &BTreeSet<u8>) -> Result<String> {
    let (first, last) = minors.first().zip(minors.last()).context("no version")?;
    ensure!(minors.iter().copied().eq(*first..=*last), "{line}: its versions have a gap");
    Ok(format!("{first}-{last}"))
}
