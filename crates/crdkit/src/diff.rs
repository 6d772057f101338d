//! `crdkit diff`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use clap::ValueEnum;
use crdkit_diff::{Class, Comparison, Report, is_crd};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::Value;
use crdkit_validator::{Source, read_objects};

use crate::exit::Exit;
use crate::input;
use crate::output::{Output, Palette, is_closed_pipe, styles};

const EXAMPLES: &str = "Examples:
  crdkit diff old/crds/ new/crds/
  kubectl get crd widgets.example.com -o yaml | crdkit diff - widgets.yaml
  kubectl get widgets -A -o yaml | crdkit diff old/ new/ --objects -

Exit status: 0 every change is safe; 1 one is breaking or undecided; 2 could not run.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file or folder with the CRDs in use; - reads standard input
    old: PathBuf,

    /// A file or folder with the CRDs that are to replace them
    new: PathBuf,

    /// A file or folder of stored objects, to list those that would become invalid or lose
    /// fields; repeatable
    #[arg(long, value_name = "PATH")]
    objects: Vec<PathBuf>,

    /// The report's form
    #[arg(short, long, value_name = "FORM", default_value = "text")]
    output: Form,

    /// The release whose formats and CEL libraries apply, such as 1.34 [default: the newest]
    #[arg(long, value_name = "VERSION")]
    kubernetes_version: Option<KubernetesVersion>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    Text,
    Json,
    Markdown,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Exit> {
    let mut sources =
        input::sources([vec![args.old, args.new], args.objects].concat())?.into_iter();
    let (old, new) = (read_crds(sources.next(), "OLD")?, read_crds(sources.next(), "NEW")?);
    let comparison = Comparison::new(old, new, args.kubernetes_version.unwrap_or_default())?;
    let mut objects = None;
    if sources.len() > 0 {
        let mut check = comparison.check_objects();
        for object in read_objects(sources)? {
            check.add(format!("{}:{}", object.source, object.line), &object.value);
        }
        objects = Some(check.finish());
    }
    let report = Report { objects, ..comparison.report() };
    let text = match args.output {
        Form::Text => report.to_painted_text(|class, label| paint(output.palette, class, label)),
        Form::Json => report.to_json(),
        Form::Markdown => report.to_markdown(),
    };
    match output.write_all(text.as_bytes()) {
        Err(error) if !is_closed_pipe(&error) => Err(error.into()),
        _ => Ok(if report.is_safe() { Exit::Success } else { Exit::Refused }),
    }
}

/// A side with no CRD is more likely a wrong path than a first release or the end of an API.
fn read_crds(source: Option<Source>, side: &str) -> anyhow::Result<Vec<Value>> {
    let objects = read_objects(source)?.into_iter().map(|object| object.value);
    let crds: Vec<_> = objects.filter(is_crd).collect();
    ensure!(!crds.is_empty(), "found no CustomResourceDefinition in {side}");
    Ok(crds)
}

fn paint(palette: Palette, class: Class, label: &str) -> String {
    let style = match class {
        Class::Breaking => styles::ERROR,
        Class::Undecided => styles::WARNING,
        Class::Safe => styles::GOOD,
    };
    palette.paint(style, label).to_string()
}
