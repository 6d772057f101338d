//! `crdkit validate`.

mod args;
mod config;
mod progress;
mod report;
mod results;

use std::io::Write;
use std::mem::ManuallyDrop;

use anyhow::{Context, bail};
use crdkit_locations::Location;
use crdkit_validator::{SetupError, Validator};

pub use self::args::Args;
use self::results::Results;
use crate::exit::Exit;
use crate::input;
use crate::output::{Output, is_closed_pipe, styles};
use crate::printable::Printable;

pub fn run(mut args: Args, output: &mut Output) -> anyhow::Result<Exit> {
    config::apply(&mut args)?;
    let sources = input::sources(std::mem::take(&mut args.paths))?;
    // Freeing its schemas and stored objects would only delay the exit.
    let validator = ManuallyDrop::new(match Validator::new(args.options()) {
        Err(SetupError::Location(error)) => bail!("cannot use a schema location: {error}"),
        other => other?,
    });

    warn_of_absent_folders(&args.schema_locations);

    let judged = validator.validate_sources(sources).results();
    let mut results =
        Results::new(judged, args.fail_fast.unwrap_or(false), !args.previous.is_empty());
    let form = args.output.unwrap_or_default();
    let written = report::write(form, args.verbose.unwrap_or(false), &mut results, output);

    let summary = results.summary();
    match written {
        Ok(()) if summary.total() == 0 => {
            bail!(
                "found no documents to check; in a folder, only .yaml, .yml and .json files are read"
            )
        }
        Ok(()) => Ok(summary.exit()),
        Err(error) if is_closed_pipe(&error) && summary.exit() != Exit::Success => {
            Ok(summary.exit())
        }
        Err(error) => Err(error).context("cannot write the output"),
    }
}

/// Such a location only ever says "try the next", which would hide a slip in its name.
fn warn_of_absent_folders(locations: &[String]) {
    for location in locations.iter().flat_map(|text| Location::parse(text)).flatten() {
        if let Location::Template(template) = location
            && let Some(folder) = template.folder().filter(|folder| !folder.exists())
        {
            let (style, folder) = (styles::WARNING, folder.to_string_lossy());
            let message = format_args!("there is no schema folder {}", Printable(&folder));
            let _ = writeln!(anstream::stderr(), "{style}warning:{style:#} {message}");
        }
    }
}
