//! `cargo xtask manifests`: its flags, messages and exit status.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;

use crate::{Error, Generator, against};

/// The flags of `manifests`, for an xtask that has other tasks too.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = "Generate CRDs and all that ships with them from the Rust types", long_about = None)]
pub struct Args {
    /// Write nothing: show what is out of date, and exit with 1 if anything is
    #[arg(long)]
    pub check: bool,

    /// Also fail unless the CRDs can safely replace those committed at this git revision
    #[arg(long, value_name = "REV", requires = "check")]
    pub against: Option<String>,

    /// The output folder [default: `generated` at the root of the workspace]
    #[arg(long, value_name = "FOLDER")]
    pub output: Option<PathBuf>,
}

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Manifests(Args),
}

/// What a run of `manifests` has to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Diffs of files and of CRDs, for standard output.
    pub diffs: String,
    /// Errors, warnings and what was done, for standard error.
    pub messages: Vec<String>,
    /// 0 if all is well, 1 if the types or the files are at fault, 2 if the task could not run.
    pub status: u8,
}

impl Generator {
    /// The whole of an xtask whose only task is `manifests`: reads the command line and runs it.
    pub fn main(&self) -> ExitCode {
        let Task::Manifests(args) = Task::parse();
        self.run(&args).print()
    }

    /// Writes or checks the files.
    pub fn run(&self, args: &Args) -> Report {
        let mut report = Report::default();
        match self.try_run(args, &mut report) {
            Ok(()) => {}
            Err(Error::Problems(problems)) => {
                report.messages.extend(problems.iter().map(|problem| format!("error: {problem}")));
                report.fail("Nothing was written.");
            }
            Err(error) => {
                report.messages.push(format!("error: {error}"));
                report.status = 2;
            }
        }
        report
    }

    fn try_run(&self, args: &Args, report: &mut Report) -> Result<(), Error> {
        let (folder, shown) = match &args.output {
            Some(folder) => (folder.clone(), folder.as_path()),
            None => (workspace_root()?.join("generated"), Path::new("generated")),
        };
        let name = |path: &str| shown.join(path).display().to_string();
        let output = self.render()?;
        let plan = output.plan(&folder)?;
        report.messages.extend(output.warnings.iter().map(|warning| format!("warning: {warning}")));
        report.messages.extend(plan.copies().iter().map(|path| {
            format!("warning: {} is a copy of a generated file, and is left alone", name(path))
        }));

        if plan.changes().is_empty() {
            report.messages.push(format!("{} is up to date.", shown.display()));
        } else if args.check {
            for change in plan.changes() {
                report.diffs += &change.diff(&name(&change.path));
                report.messages.push(format!("{}: {}", change.state(), name(&change.path)));
            }
            report.fail("Run `cargo xtask manifests` to bring these up to date.");
        } else {
            plan.apply()?;
            report.messages.extend(plan.changes().iter().map(|change| {
                let action = if change.new.is_some() { "wrote" } else { "removed" };
                format!("{action} {}", name(&change.path))
            }));
        }

        if let Some(revision) = &args.against {
            let changes = against::compare(&output, &folder, revision, self.kubernetes_version)?;
            report.diffs += &changes.to_text();
            if !changes.is_safe() {
                report.fail(&format!("Not every change since {revision} is known to be safe."));
            }
        }
        Ok(())
    }
}

impl Report {
    /// Prints the report, and gives its status for `main` to return.
    #[must_use]
    pub fn print(&self) -> ExitCode {
        // A reader that has gone, as `head` does, changes no verdict.
        let _ = write!(io::stdout(), "{}", self.diffs);
        let _ = writeln!(io::stderr(), "{}", self.messages.join("\n"));
        self.status.into()
    }

    fn fail(&mut self, message: &str) {
        self.messages.push(message.into());
        self.status = 1;
    }
}

fn workspace_root() -> Result<PathBuf, Error> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    let manifest =
        stdout_of(cargo.args(["locate-project", "--workspace", "--message-format=plain"]))?;
    Ok(Path::new(manifest.trim_end()).with_file_name(""))
}

pub(crate) fn stdout_of(command: &mut Command) -> Result<String, Error> {
    let message = match command.output() {
        Ok(output) if output.status.success() => {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim_end().to_owned(),
        Err(error) => error.to_string(),
    };
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let command = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    Err(Error::Command { command, message })
}
