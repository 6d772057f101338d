use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const FRAME_TIME: Duration = Duration::from_millis(80);

/// Inputs are found and read as the run goes, so the total is unknown and the bar only sweeps.
const FRAMES: [&str; 11] = [
    "[=       ]",
    "[==      ]",
    "[===     ]",
    "[ ===    ]",
    "[  ===   ]",
    "[   ===  ]",
    "[    === ]",
    "[     ===]",
    "[      ==]",
    "[       =]",
    "[        ]",
];

/// A progress bar on standard error, which is cleared when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// The thread that moves the bar even while a download waits, and the channel whose end stops it.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// There is none unless standard error is a terminal.
    pub fn start() -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let bar = ProgressBar::hidden();
        let (running, stopped) = mpsc::channel();
        let painted = bar.clone();
        let paint = move || {
            let runs_for = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            let template = "{spinner} {human_pos} documents checked in {elapsed}";
            if runs_for(DELAY)
                && let Ok(style) = ProgressStyle::with_template(template)
            {
                painted.set_style(style.tick_strings(&FRAMES));
                painted.set_draw_target(ProgressDrawTarget::stderr());
                while runs_for(FRAME_TIME) {
                    painted.tick();
                }
                painted.finish_and_clear();
            }
        };
        Some(Self { bar, painter: Some((running, thread::Builder::new().spawn(paint).ok()?)) })
    }

    pub fn count_document(&self) {
        self.bar.inc(1);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, painter)) = self.painter.take() {
            drop(running);
            let _ = painter.join();
        }
    }
}
