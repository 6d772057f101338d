use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use similar::TextDiff;
use walkdir::WalkDir;

use super::{NOTICE_START, notice};
use crate::Error;

/// How far into a file its notice can reach.
const HEAD_BYTES: u64 = 1024;

/// What must change in a folder for it to hold an [`Output`](crate::Output). Writing and checking
/// both start here, so they cannot disagree.
#[derive(Debug)]
pub struct Plan {
    folder: PathBuf,
    changes: Vec<Change>,
    copies: Vec<String>,
}

/// One file that is missing, stale or left over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The path within the output folder.
    pub path: String,
    /// The text on disk. `None` if the file is missing.
    pub old: Option<String>,
    /// The text that it should have. `None` if the file is left over.
    pub new: Option<String>,
}

impl Change {
    /// `missing`, `stale` or `left over`.
    pub fn state(&self) -> &'static str {
        match (&self.old, &self.new) {
            (None, _) => "missing",
            (_, None) => "left over",
            _ => "stale",
        }
    }

    /// A unified diff from the old text to the new, headed with `name`.
    pub fn diff(&self, name: &str) -> String {
        let [old, new] = [&self.old, &self.new].map(|text| text.as_deref().unwrap_or_default());
        TextDiff::from_lines(old, new).unified_diff().header(name, name).to_string()
    }
}

impl Plan {
    pub(super) fn new(files: &BTreeMap<String, String>, folder: &Path) -> Result<Self, Error> {
        let (generated, copies) = files_with_a_notice(folder)?;
        let left_over = generated.iter().filter(|path| !files.contains_key(*path));
        let mut changes = Vec::new();
        for path in files.keys().chain(left_over) {
            let (old, new) = (read(&folder.join(path))?, files.get(path).cloned());
            // Among generated files, one without a notice has been damaged. Alone, it is someone's own.
            if old.is_some() && generated.is_empty() {
                return Err(Error::WouldOverwrite(folder.join(path)));
            }
            if old != new {
                changes.push(Change { path: path.clone(), old, new });
            }
        }
        Ok(Self { folder: folder.into(), changes, copies })
    }

    /// The files to write or remove. Empty if the folder is up to date.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Copies of generated files under other names. They are left alone.
    pub fn copies(&self) -> &[String] {
        &self.copies
    }

    /// Makes the changes. All new text is on disk before the first file is replaced, so a full disk
    /// or a blocked path leaves the old files whole.
    pub fn apply(&self) -> Result<(), Error> {
        let mut staged = Vec::new();
        for change in &self.changes {
            if let Some(text) = &change.new {
                let path = self.folder.join(&change.path);
                staged.push((stage(&path, text).map_err(Error::io("write", &path))?, path));
            }
        }
        for (file, path) in staged {
            file.persist(&path).map_err(|failure| Error::io("replace", &path)(failure.error))?;
        }
        for change in self.changes.iter().filter(|change| change.new.is_none()) {
            let path = self.folder.join(&change.path);
            fs::remove_file(&path).map_err(Error::io("remove", &path))?;
            // This stops at the first folder that still holds something.
            let mut parents = path.ancestors().skip(1).take_while(|parent| *parent != self.folder);
            let _ = parents.try_for_each(fs::remove_dir);
        }
        Ok(())
    }
}

/// Writes `text` to a temporary file beside `path`.
fn stage(path: &Path, text: &str) -> io::Result<tempfile::TempPath> {
    let parent = path.parent().unwrap_or(path);
    fs::create_dir_all(parent)?;
    // `make_in` gives the file ordinary permissions, where a temporary file's are private.
    let file = tempfile::Builder::new().make_in(parent, |path| File::create_new(path))?;
    fs::write(&file, text)?;
    Ok(file.into_temp_path())
}

/// The text of a file if it exists, with the line ends that git may have changed put back.
fn read(path: &Path) -> Result<Option<String>, Error> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::io("read", path)(error)),
    }
}

/// The files in `folder` whose notice names them, and those whose notice names another.
fn files_with_a_notice(folder: &Path) -> Result<(Vec<String>, Vec<String>), Error> {
    let (mut generated, mut copies) = (Vec::new(), Vec::new());
    if !folder.exists() {
        return Ok((generated, copies));
    }
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(|error| Error::io("list", folder)(error.into()))?;
        if !entry.file_type().is_file() {
            continue;
        }
        let mut head = Vec::new();
        File::open(entry.path())
            .and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head))
            .map_err(Error::io("read", entry.path()))?;
        let head = String::from_utf8_lossy(&head);
        let steps = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
        let path = steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
        if head.contains(&notice(&path)) {
            generated.push(path);
        } else if head.contains(NOTICE_START) {
            copies.push(path);
        }
    }
    Ok((generated, copies))
}
