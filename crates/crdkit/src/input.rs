//! Paths on the command line, and the files that are read whole.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use crdkit_reader::{Document, Documents};
use crdkit_tree::Value;
use crdkit_validator::Source;

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdin")
}

/// The sources that `paths` name. `-`, or no path at all, is standard input.
pub fn sources(paths: Vec<PathBuf>) -> anyhow::Result<Vec<Source>> {
    if paths.is_empty() {
        ensure!(!io::stdin().is_terminal(), "name a file or folder, or pipe documents in");
        return Ok(vec![Source::stdin()]);
    }
    let stdin_count = paths.iter().filter(|path| is_stdin(path)).count();
    ensure!(stdin_count <= 1, "standard input can be read only once");
    let source = |path: PathBuf| if is_stdin(&path) { Source::stdin() } else { path.into() };
    Ok(paths.into_iter().map(source).collect())
}

/// The only document of a file or stream, which need not be a Kubernetes object.
pub struct SingleDocument {
    pub name: String,
    pub value: Value,
    document: Document,
}

impl SingleDocument {
    pub fn read(source: Source) -> anyhow::Result<Self> {
        let (name, documents) = match source {
            Source::Path(path) => {
                (path.display().to_string(), File::open(path).map(Documents::new))
            }
            Source::Reader(name, reader) => (name, Ok(Documents::new(reader))),
        };
        let documents =
            documents.and_then(|documents| documents.take(2).collect::<io::Result<Vec<_>>>());
        let mut documents = documents.with_context(|| format!("cannot read {name}"))?.into_iter();
        let document = documents.next().with_context(|| format!("{name} is empty"))?;
        if let Some(second) = documents.next() {
            bail!("{name}:{}: expected only one document", second.first_line());
        }
        let parsed = document.parse();
        if let Some(fault) = parsed.faults.first() {
            bail!("{name}:{}: {}", fault.position, fault.message);
        }
        Ok(Self { name, value: parsed.value, document })
    }

    /// `file:line:column: /pointer`, to begin a message with.
    pub fn place(&self, pointer: &str) -> String {
        match self.document.locate(&[pointer]).first() {
            Some(position) => format!("{}:{position}: {pointer}", self.name),
            None => format!("{}: {pointer}", self.name),
        }
    }
}
