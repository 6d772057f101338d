//! `--check --against`, in a repository made for the test.

use std::fs;
use std::process::Command;

use crdkit_gen::{Args, Kind, Report, kinds};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::generator;

widget!(released { size: u16 });
widget!(wider { size: u32, colour: Option<String> });
widget!(narrower { size: u8 });

/// A repository whose `HEAD` has the released Widget, and whose `HEAD~` is empty.
fn repository() -> TempDir {
    let root = TempDir::new().unwrap();
    let git = |args: &str| {
        let mut git = Command::new("git");
        git.current_dir(&root).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        assert!(git.args(args.split(' ')).output().unwrap().status.success(), "git {args}");
    };
    git("init");
    git("commit --allow-empty --message=empty");
    write(kinds![released::Widget], &root);
    let crds = root.path().join("generated/crds");
    fs::copy(crds.join("example.com_widgets.yaml"), crds.join("backup.yaml")).unwrap();
    git("add --all");
    git("commit --message=release");
    root
}

fn args(root: &TempDir) -> Args {
    Args { output: Some(root.path().join("generated")), ..Args::default() }
}

fn write(kinds: impl Into<Vec<Kind>>, root: &TempDir) {
    assert_eq!(generator(kinds).run(&args(root)).status, 0);
}

fn check(kinds: impl Into<Vec<Kind>>, root: &TempDir, revision: &str) -> Report {
    generator(kinds).run(&Args { check: true, against: Some(revision.into()), ..args(root) })
}

#[test]
fn only_a_safe_change_passes() {
    let root = repository();
    write(kinds![wider::Widget], &root);
    assert_eq!(check(kinds![wider::Widget], &root, "HEAD").status, 0);

    write(kinds![narrower::Widget], &root);
    let report = check(kinds![narrower::Widget], &root, "HEAD");
    assert_eq!(report.status, 1);
    assert!(report.diffs.contains("size") && report.diffs.contains("256"), "{}", report.diffs);
}

#[test]
fn a_removed_kind_is_found_though_the_folder_is_gone() {
    let root = repository();
    fs::remove_dir_all(root.path().join("generated")).unwrap();
    let report = check([], &root, "HEAD");
    assert!(report.diffs.contains("1 breaking"), "{}", report.diffs);
}

#[test]
fn a_revision_that_is_unknown_or_has_no_crds_is_an_error() {
    let root = repository();
    for (revision, words) in [("HEAD~", "has no generated CRDs"), ("nonesuch", "`git ls-tree")] {
        let report = check(kinds![released::Widget], &root, revision);
        assert_eq!(report.status, 2);
        assert!(report.messages.concat().contains(words), "{:?}", report.messages);
    }
}
