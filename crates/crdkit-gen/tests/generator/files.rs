//! Writing and checking the output folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crdkit_gen::{Args, Kind, Report, kinds};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::{CRD, generator};

widget!(plain { size: i32 });
widget!(changed { size: i64 });
widget!(undecodable {
    #[schemars(with = "i64")]
    size: u8
});

#[derive(kube::CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "other.example.com", version = "v1", kind = "Gadget")]
struct GadgetSpec {}

fn run(kinds: impl Into<Vec<Kind>>, folder: &Path, check: bool) -> Report {
    generator(kinds).run(&Args { check, output: Some(folder.into()), ..Args::default() })
}

fn written(kinds: impl Into<Vec<Kind>>) -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_eq!(run(kinds, folder.path(), false).status, 0);
    folder
}

fn contents(folder: &TempDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    files.map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_deleted_folder_comes_back_the_same() {
    let folder = written(kinds![plain::Widget, Gadget]);
    let before = contents(&folder);
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(run(kinds![Gadget, plain::Widget], folder.path(), false).status, 0);
    assert_eq!(contents(&folder), before);
}

#[test]
fn a_removed_kind_goes_and_other_files_stay() {
    let folder = written(kinds![plain::Widget, Gadget]);
    let path = |name: &str| folder.path().join(name);
    fs::write(path("crds/notes.yaml"), "mine: true").unwrap();
    fs::copy(path("crds/other.example.com_gadgets.yaml"), path("crds/backup.yaml")).unwrap();
    run(kinds![plain::Widget], folder.path(), false);

    let mut after = contents(&folder);
    assert!(after.remove(Path::new("crds/notes.yaml")).is_some());
    assert!(after.remove(Path::new("crds/backup.yaml")).is_some());
    assert_eq!(after, contents(&written(kinds![plain::Widget])));
    assert!(!path("schemas/other.example.com").exists());
}

#[test]
fn a_check_names_each_difference_and_writes_nothing() {
    let folder = written(kinds![plain::Widget, Gadget]);
    assert_eq!(run(kinds![plain::Widget, Gadget], folder.path(), true).status, 0);
    fs::remove_file(folder.path().join("chart/Chart.yaml")).unwrap();
    let before = contents(&folder);
    let report = run(kinds![changed::Widget], folder.path(), true);
    assert_eq!(report.status, 1);
    assert_eq!(contents(&folder), before);

    for line in [
        "missing: /chart/Chart.yaml",
        "stale: /crds/example.com_widgets.yaml",
        "left over: /schemas/other.example.com/gadget_v1.json",
    ] {
        let line = line.replacen(": ", &format!(": {}", folder.path().display()), 1);
        assert!(report.messages.contains(&line), "{line} is not in {:?}", report.messages);
    }
    assert!(report.diffs.replace(' ', "").contains("-format:int32\n+format:int64\n"));
}

#[test]
fn a_failed_run_leaves_the_old_output_whole() {
    let folder = written(kinds![plain::Widget]);
    // A dangling link where the new kind's schemas must go fails the last of the writes.
    #[cfg(unix)]
    {
        let blocker = folder.path().join("schemas/other.example.com");
        std::os::unix::fs::symlink("nowhere", blocker).unwrap();
        assert_eq!(run(kinds![changed::Widget, Gadget], folder.path(), false).status, 2);
    }
    assert_eq!(run(kinds![undecodable::Widget, Gadget], folder.path(), false).status, 1);
    assert_eq!(contents(&folder), contents(&written(kinds![plain::Widget])));
}

#[test]
fn a_first_run_overwrites_nothing_and_a_later_one_repairs() {
    let own = TempDir::new().unwrap();
    fs::create_dir(own.path().join("crds")).unwrap();
    fs::write(own.path().join(CRD), "mine").unwrap();
    assert_eq!(run(kinds![plain::Widget], own.path(), false).status, 2);
    assert_eq!(contents(&own), [(CRD.into(), b"mine".into())].into());

    let folder = written(kinds![plain::Widget]);
    let before = contents(&folder);
    fs::write(folder.path().join(CRD), [0xff]).unwrap();
    run(kinds![plain::Widget], folder.path(), false);
    assert_eq!(contents(&folder), before);
}

#[test]
fn a_checkout_with_crlf_is_up_to_date() {
    let folder = written(kinds![plain::Widget]);
    let path = folder.path().join(CRD);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace('\n', "\r\n")).unwrap();
    assert_eq!(run(kinds![plain::Widget], folder.path(), true).status, 0);
}
