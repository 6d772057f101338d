//! `cargo xtask bench`: builds the command and the `bench` crate for release, and runs the latter.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    /// Options of the benchmark: `--seed N`, `--rounds N`, `--keep DIR`
    #[arg(allow_hyphen_values = true)]
    options: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let root = crate::workspace_root();
    let target =
        root.join(env::var_os("CARGO_TARGET_DIR").map_or(PathBuf::from("target"), PathBuf::from));
    let crdkit = target.join(format!("release/crdkit{}", env::consts::EXE_SUFFIX));
    let cargo = |verb: &str, package: &str| {
        let mut command = crate::cargo();
        command.args([verb, "--release", "--package", package, "--target-dir"]).arg(&target);
        command
    };
    // Apart, so that the command is built with the same features as when it is installed.
    let passed = cargo("build", "crdkit").status()?.success()
        && cargo("run", "crdkit-bench")
            .args(["--", "--crdkit"])
            .arg(crdkit)
            .args(&args.options)
            .status()?
            .success();
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
