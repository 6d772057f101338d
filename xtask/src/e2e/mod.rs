//! `cargo xtask e2e`: the tests in `tests/tests/e2e`, against a throwaway control plane.

mod control_plane;
mod process;
mod tools;

use std::process::{Command, ExitCode};

use anyhow::Result;

use self::control_plane::ControlPlane;
use self::process::{Interrupt, Process};
use self::tools::Tools;

#[derive(clap::Args)]
pub struct Args {
    /// Run only the tests whose names contain this
    filter: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let tools = Tools::find_or_install()?;
    if !cargo_test().arg("--no-run").status()?.success() {
        return Ok(ExitCode::FAILURE);
    }

    let interrupt = Interrupt::catch()?;
    let control_plane = ControlPlane::start(&tools, &interrupt)?;
    let mut tests = cargo_test();
    tests.args(["--", "--ignored"]).args(&args.filter).env("PATH", tools.search_path());
    // A variable of our own, so that the tests can never reach the cluster in KUBECONFIG.
    tests.env("CRDKIT_E2E_KUBECONFIG", control_plane.kubeconfig());
    let passed = Process::spawn(&mut tests)?.wait(&interrupt)?.success();
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Selects the whole workspace so as to share the build of `cargo test --workspace`.
fn cargo_test() -> Command {
    let mut command = crate::cargo();
    command.args(["test", "--workspace", "--test", "e2e"]);
    command
}
