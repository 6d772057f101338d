//! The forms of a report. Each takes the results in turn, and all but JUnit write them as they come.

mod data;
mod finding;
mod github;
mod junit;
mod sarif;
mod text;
mod yaml;

use std::io::{self, Write};

use serde::Serialize;

use super::results::Results;
use crate::output::Output;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Form {
    #[default]
    Text,
    Json,
    Yaml,
    Junit,
    Sarif,
    Github,
}

pub fn write(
    form: Form,
    verbose: bool,
    results: &mut Results,
    output: &mut Output,
) -> io::Result<()> {
    match form {
        Form::Text => text::write(results, verbose, output),
        Form::Json => write_json(&data::Envelope::new(results), output),
        Form::Yaml => yaml::write(&data::Envelope::new(results), output),
        Form::Junit => junit::write(results, output),
        Form::Sarif => write_json(&sarif::Log::new(results), output),
        Form::Github => github::write(results, output),
    }
}

fn write_json(report: &impl Serialize, output: &mut Output) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *output, report)?;
    writeln!(output)
}
