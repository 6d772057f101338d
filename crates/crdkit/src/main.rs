//! The `crdkit` command. It reads flags and prints; every verdict comes from a library.

mod completions;
mod diff;
mod exit;
mod extract;
mod input;
mod output;
mod validate;

use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};
use crdkit_formats::printable;

use crate::exit::Exit;
use crate::output::Output;

// Parsing is mostly small allocations, and results are freed on another thread than made them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Gives kube-apiserver's verdict on Kubernetes manifests, offline.
#[derive(Parser)]
#[command(version, args_override_self = true, after_help = exit::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour; auto respects NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    /// Judge manifests as the API server would
    Validate(Box<validate::Args>),
    /// Say whether new CRDs can replace old ones
    Diff(diff::Args),
    /// Write JSON Schema files, for editors and other validators
    #[command(subcommand)]
    Extract(extract::Command),
    /// Print a completion script for a shell
    #[command(alias = "completion")]
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut output = Output::new(cli.color);
    let outcome = match cli.command {
        Command::Validate(args) => validate::run(*args, &mut output),
        Command::Diff(args) => diff::run(args, &mut output),
        Command::Extract(command) => extract::run(command, &mut output),
        Command::Completions(args) => completions::run(&args, &mut output),
    };
    output.finish(outcome).unwrap_or_else(|error| Exit::report(&error)).into()
}
