//! The one way to standard output.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use anyhow::Context;

use crate::exit::Exit;

pub mod styles {
    use anstyle::{AnsiColor, Style};

    pub const ERROR: Style = AnsiColor::Red.on_default().bold();
    pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const FIELD: Style = AnsiColor::Cyan.on_default();
    pub const STRONG: Style = Style::new().bold();
    pub const FAINT: Style = Style::new().dimmed();
}

/// Buffered standard output, and what it can show.
pub struct Output {
    writer: BufWriter<AutoStream<StdoutLock<'static>>>,
    pub is_terminal: bool,
    pub palette: Palette,
}

/// Applies styles, or leaves text as it is where there is to be no colour.
#[derive(Clone, Copy)]
pub struct Palette {
    pub has_colour: bool,
}

impl Palette {
    pub const PLAIN: Self = Self { has_colour: false };

    pub fn paint(self, style: Style, text: impl Display) -> impl Display {
        fmt::from_fn(move |formatter| match self.has_colour {
            true => write!(formatter, "{style}{text}{style:#}"),
            false => text.fmt(formatter),
        })
    }
}

impl Output {
    pub fn new(choice: clap::ColorChoice) -> Self {
        match choice {
            clap::ColorChoice::Auto => {}
            clap::ColorChoice::Always => ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => ColorChoice::Never.write_global(),
        }
        let stdout = io::stdout().lock();
        let is_terminal = stdout.is_terminal();
        let has_colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        // Without colour no escape is written, so there is none to search for and strip.
        let stream =
            if has_colour { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
        let writer = BufWriter::with_capacity(64 << 10, stream);
        Self { writer, is_terminal, palette: Palette { has_colour } }
    }

    /// Writes out the rest. A reader that has left by now does not change a command's outcome.
    pub fn finish(mut self, outcome: anyhow::Result<Exit>) -> anyhow::Result<Exit> {
        match self.flush() {
            Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the output"),
            _ => outcome,
        }
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> impl Display {
    fmt::from_fn(move |formatter| {
        write!(formatter, "{count} {noun}{}", if count == 1 { "" } else { "s" })
    })
}
