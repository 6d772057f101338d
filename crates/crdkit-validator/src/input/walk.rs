use std::io;
use std::path::Path;
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::{FileEntry, Origin};
use crate::SetupError;

/// Finds the manifests in a folder, in the order of their names.
#[derive(Clone, Default)]
pub(crate) struct Walker {
    /// With none, hidden files and folders are left out.
    skipped: Arc<[glob::Pattern]>,
}

pub(super) type Walk = Box<dyn Iterator<Item = (Origin, io::Result<FileEntry>)> + Send>;

impl Walker {
    pub fn new(skip_files: &[String]) -> Result<Self, SetupError> {
        let compile = |pattern: &String| {
            glob::Pattern::new(pattern)
                .map_err(|error| SetupError::Glob { pattern: pattern.clone(), reason: error.msg })
        };
        Ok(Self { skipped: skip_files.iter().map(compile).collect::<Result<_, _>>()? })
    }

    /// `root` itself is never left out, whatever its name.
    pub(super) fn walk(&self, root: &Path) -> Walk {
        let walker = self.clone();
        // Siblings differ only in their names, and whole paths are quicker to compare.
        let entries = WalkDir::new(root)
            .follow_links(true)
            .sort_by(|left, right| left.path().as_os_str().cmp(right.path().as_os_str()));
        let entries = entries
            .into_iter()
            .filter_entry(move |entry| entry.depth() == 0 || !walker.skips(entry.path()));
        let walker = self.clone();
        Box::new(entries.filter_map(move |entry| match entry {
            Ok(entry)
                if entry.file_type().is_file()
                    && (entry.depth() == 0 || has_manifest_extension(entry.path())) =>
            {
                Some((origin(entry.path(), entry.depth()), file_entry(entry)))
            }
            Ok(_) => None,
            Err(error) => {
                let path = error.path().unwrap_or(Path::new(""));
                let is_dangling =
                    error.io_error().is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound);
                let is_unwanted =
                    walker.skips(path) || is_dangling && !has_manifest_extension(path);
                let origin = origin(path, error.depth());
                // A link back to a folder above has no I/O error, and nothing that is not found anyway.
                error
                    .into_io_error()
                    .filter(|_| !(origin.was_found && is_unwanted))
                    .map(|cause| (origin, Err(cause)))
            }
        }))
    }

    fn skips(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if self.skipped.is_empty() {
            name.starts_with('.')
        } else {
            self.skipped.iter().any(|pattern| pattern.matches(&name))
        }
    }
}

fn has_manifest_extension(path: &Path) -> bool {
    path.extension().is_some_and(|own| {
        ["yaml", "yml", "json"].iter().any(|known| own.eq_ignore_ascii_case(known))
    })
}

fn origin(path: &Path, depth: usize) -> Origin {
    Origin { name: path.to_string_lossy().into(), was_found: depth > 0 }
}

fn file_entry(entry: DirEntry) -> io::Result<FileEntry> {
    Ok(FileEntry { bytes: entry.metadata()?.len(), path: entry.into_path() })
}
