//! `--against`: whether the CRDs of today's types can replace those at a git revision.

use std::path::{self, Path};
use std::process::Command;

use crdkit_diff::{Comparison, Report};
use crdkit_reader::Documents;
use crdkit_tree::Value;

use crate::command::stdout_of;
use crate::output::notice;
use crate::{Error, KubernetesVersion, Output};

pub(crate) fn compare(
    output: &Output,
    folder: &Path,
    revision: &str,
    version: KubernetesVersion,
) -> Result<Report, Error> {
    let mut old = Vec::new();
    for (path, text) in crd_files_at(folder, revision)? {
        // Files that users keep beside ours are not part of the API.
        if output.files.contains_key(&path) || text.contains(&notice(&path)) {
            old.extend(documents(&text, &format!("{path} at {revision}"))?);
        }
    }
    let mut new = Vec::new();
    for (path, text) in output.files.iter().filter(|(path, _)| path.starts_with("crds/")) {
        new.extend(documents(text, path)?);
    }
    if old.is_empty() {
        return Err(Error::NothingToCompare { revision: revision.into(), folder: folder.into() });
    }
    Ok(Comparison::new(old, new, version)?.report())
}

/// The path within `folder`, and the text, of each file in its `crds`.
fn crd_files_at(folder: &Path, revision: &str) -> Result<Vec<(String, String)>, Error> {
    let crds = path::absolute(folder.join("crds/")).map_err(Error::io("find", folder))?;
    // The folder may have been deleted since.
    let repository = crds.ancestors().find(|folder| folder.is_dir()).unwrap_or(&crds);
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(repository).args(args);
        git
    };
    let listing = stdout_of(git(&["ls-tree", "-z", "--end-of-options", revision]).arg(&crds))?;
    // Each entry is "<mode> <type> <object>\t<path>".
    let blobs =
        listing.split('\0').filter_map(|entry| entry.split_once(" blob ")?.1.split_once('\t'));
    let files = blobs.map(|(object, path)| {
        let name = path.rsplit('/').next().unwrap_or(path);
        Ok((format!("crds/{name}"), stdout_of(&mut git(&["cat-file", "blob", object]))?))
    });
    files.collect()
}

fn documents(text: &str, name: &str) -> Result<Vec<Value>, Error> {
    let documents = Documents::new(text.as_bytes()).map(|document| {
        let parsed = document.map_err(Error::io("read", name.as_ref()))?.parse();
        match parsed.faults.into_iter().next() {
            Some(fault) => Err(Error::Unreadable { file: name.into(), message: fault.message }),
            None => Ok(parsed.value),
        }
    });
    documents.collect()
}
