//! `crdkit completions`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  crdkit completions bash > ~/.local/share/bash-completion/completions/crdkit"
)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<Exit> {
    // clap_complete panics when a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "crdkit", &mut script);
    output.write_all(&script)?;
    Ok(Exit::Success)
}
