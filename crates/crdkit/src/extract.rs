//! `crdkit extract`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueHint;
use crdkit_formats::KubernetesVersion;
use crdkit_locations::Layout;
use crdkit_schema::KindSchema;
use crdkit_validator::Source;

use crate::exit::Exit;
use crate::input::{self, SingleDocument};
use crate::output::{Output, counted};
use crate::printable::Printable;

#[derive(clap::Subcommand)]
pub enum Command {
    /// One schema for each version of each CustomResourceDefinition
    #[command(after_help = "Example:\n  kubectl get crds -o yaml | crdkit extract crd -d schemas")]
    Crd {
        /// Files and folders with CRDs; - or none reads standard input
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
    /// One schema for each kind in a cluster's OpenAPI v2 or v3 documents
    #[command(
        alias = "kubernetes",
        after_help = "Example:\n  kubectl get --raw /openapi/v2 | crdkit extract k8s -d schemas"
    )]
    K8s {
        /// OpenAPI documents; - or none reads standard input
        #[arg(value_name = "FILE")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(clap::Args)]
pub struct Target {
    /// The folder to write to, which is made if need be
    #[arg(short = 'd', long, value_name = "DIR", default_value = ".", value_hint = ValueHint::DirPath)]
    output_dir: PathBuf,

    /// Each file's name in that folder, with the variables of --schema-location
    #[arg(short = 'f', long, value_name = "TEMPLATE", default_value = Layout::CATALOG)]
    output_format: Layout,

    /// Leave out descriptions
    #[arg(long)]
    strip_description: bool,
}

/// A schema, and the place in the input that it comes from.
struct Found {
    origin: String,
    schema: KindSchema,
}

pub fn run(command: Command, output: &mut Output) -> anyhow::Result<Exit> {
    let (found, target) = match command {
        Command::Crd { paths, target } => (from_crds(input::sources(paths)?)?, target),
        Command::K8s { paths, target } => (from_openapi(input::sources(paths)?)?, target),
    };
    // Every fault of the input shows before the first file is touched.
    let files = target.name_files(found)?;
    for (path, Found { schema, .. }) in &files {
        write_file(path, schema).with_context(|| format!("cannot write {}", path.display()))?;
    }
    for path in files.keys() {
        writeln!(output, "{}", Printable(&path.to_string_lossy()))?;
    }
    writeln!(output, "Wrote {}.", counted(files.len(), "schema"))?;
    Ok(Exit::Success)
}

fn from_crds(sources: Vec<Source>) -> anyhow::Result<Vec<Found>> {
    let mut found = Vec::new();
    for object in crdkit_validator::read_objects(sources)? {
        if object.value["kind"].text() != "CustomResourceDefinition" {
            continue;
        }
        let origin = format!("{}:{}", object.source, object.line);
        ensure!(
            object.value["apiVersion"].text() == "apiextensions.k8s.io/v1",
            "{origin}: only CustomResourceDefinitions of apiextensions.k8s.io/v1 can be read"
        );
        let schemas = crdkit_schema::from_crd(&(&object.value).into()).context(origin.clone())?;
        found.extend(schemas.into_iter().map(|schema| Found { origin: origin.clone(), schema }));
    }
    ensure!(!found.is_empty(), "found no CustomResourceDefinition");
    Ok(found)
}

fn from_openapi(sources: Vec<Source>) -> anyhow::Result<Vec<Found>> {
    let mut found = Vec::new();
    for source in sources {
        let SingleDocument { name, value, .. } = SingleDocument::read(source)?;
        let schemas = crdkit_schema::from_openapi(&(&value).into()).context(name.clone())?;
        found.extend(schemas.into_iter().map(|schema| Found { origin: name.clone(), schema }));
    }
    ensure!(!found.is_empty(), "found no schema with an x-kubernetes-group-version-kind");
    Ok(found)
}

impl Target {
    fn name_files(&self, all: Vec<Found>) -> anyhow::Result<BTreeMap<PathBuf, Found>> {
        let mut files = BTreeMap::<PathBuf, Found>::new();
        for mut found in all {
            if self.strip_description {
                crdkit_schema::strip_descriptions(&mut found.schema.schema);
            }
            let (api_version, kind) = (found.schema.api_version(), &found.schema.kind);
            let Some(name) =
                self.output_format.render(&api_version, kind, KubernetesVersion::default())
            else {
                bail!(
                    "{}: {api_version} {kind} is not a valid group, version and kind",
                    found.origin
                );
            };
            let path = self.output_dir.join(name.trim_start_matches('/'));
            if let Some(other) = files.get(&path).filter(|other| other.schema != found.schema) {
                bail!(
                    "{} would hold two different schemas, {} and {}; pass only one, or tell them apart in --output-format",
                    path.display(),
                    other.describe(),
                    found.describe()
                );
            }
            files.insert(path, found);
        }
        Ok(files)
    }
}

impl Found {
    fn describe(&self) -> String {
        format!("{} {} from {}", self.schema.api_version(), self.schema.kind, self.origin)
    }
}

fn write_file(path: &Path, schema: &KindSchema) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, schema.to_json())
}
