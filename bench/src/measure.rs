//! Times a command, or the bare parser.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;
use walkdir::WalkDir;

/// What one run took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall_ms: f64,
    pub cpu_ms: f64,
    pub memory_mb: f64,
}

/// Runs a program once, with a file piped to it if one is given. It must end with `status`, so that
/// a run that gives up early is never taken for a quick one.
pub fn command(program: &Path, arguments: &str, piped: Option<&str>, status: i32) -> Result<Cost> {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
    command.stdin(if piped.is_some() { Stdio::piped() } else { Stdio::null() });
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
    if let (Some(name), Some(mut stdin)) = (piped, child.stdin.take()) {
        io::copy(&mut File::open(name)?, &mut stdin)?;
    }
    let ended = child.wait4()?;
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    ensure!(
        ended.status.code() == Some(status),
        "{} {arguments}: {}",
        program.display(),
        ended.status
    );
    let cpu_ms = (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3;
    Ok(Cost { wall_ms, cpu_ms, memory_mb: ended.rusage.maxrss as f64 / 1e6 })
}

/// Times work on this thread, whose processor time is its wall time.
pub fn in_process(work: impl FnOnce() -> Result<()>) -> Result<Cost> {
    let start = Instant::now();
    work()?;
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    Ok(Cost { wall_ms, cpu_ms: wall_ms, memory_mb: 0.0 })
}

/// Reads the YAML events of the files and folders, and does nothing with them.
pub fn bare_parser(paths: &str) -> Result<Cost> {
    in_process(|| {
        for entry in paths.split_whitespace().flat_map(WalkDir::new) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let mut parser = libyaml_safer::Parser::new();
                parser.set_input(BufReader::new(File::open(entry.path())?));
                parser.try_for_each(|event| event.map(|event| _ = std::hint::black_box(event)))?;
            }
        }
        Ok(())
    })
}

/// Runs each contender `rounds` times, in turns so that all meet the same load, and gives the medians.
pub fn race<const N: usize>(
    rounds: usize,
    contenders: [&dyn Fn() -> Result<Cost>; N],
) -> Result<[Cost; N]> {
    let mut costs = [const { Vec::new() }; N];
    for _ in 0..rounds.max(1) {
        for (contender, costs) in contenders.iter().zip(&mut costs) {
            costs.push(contender()?);
        }
    }
    Ok(costs.map(|costs| {
        let median = |part: fn(&Cost) -> f64| {
            let mut values = Vec::from_iter(costs.iter().map(part));
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        };
        Cost {
            wall_ms: median(|cost| cost.wall_ms),
            cpu_ms: median(|cost| cost.cpu_ms),
            memory_mb: median(|cost| cost.memory_mb),
        }
    }))
}
