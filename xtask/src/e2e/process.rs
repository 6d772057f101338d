//! Child processes that do not outlive the task.

use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

/// Turns Ctrl-C and SIGTERM into an error, so that destructors run.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> Result<Self> {
        let received = Arc::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&received))?;
        }
        Ok(Self(received))
    }

    /// Sleeps between two polls, and fails if a signal has come.
    pub fn pause(&self) -> Result<()> {
        thread::sleep(Duration::from_millis(200));
        ensure!(!self.0.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }
}

/// A child that is killed when dropped.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let child = command.spawn();
        child.map(Self).with_context(|| format!("cannot run {}", command.get_program().display()))
    }

    pub fn exit_status(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.0.try_wait()?)
    }

    pub fn wait(&mut self, interrupt: &Interrupt) -> Result<ExitStatus> {
        loop {
            match self.exit_status()? {
                Some(status) => return Ok(status),
                None => interrupt.pause()?,
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Nothing more can be done about a child that will not end.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
