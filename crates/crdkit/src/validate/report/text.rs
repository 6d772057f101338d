//! A line for each finding, in the shape that editors read from compilers, and then a summary.

use std::io::{self, Write};

use crdkit_validator::{DocumentResult, Status};
use unicode_width::UnicodeWidthStr;

use super::finding::{Finding, Place, findings, label};
use crate::output::{Output, counted, styles};
use crate::printable::Printable;
use crate::validate::progress::Progress;
use crate::validate::results::{Results, Summary};

pub fn write(results: &mut Results, verbose: bool, output: &mut Output) -> io::Result<()> {
    // A pager or filter may be drawing on the same terminal, so only our own output gets a bar.
    let progress = output.is_terminal.then(Progress::start).flatten();
    for result in results.by_ref() {
        progress.iter().for_each(Progress::count_document);
        if !verbose && findings(&result).next().is_none() {
            continue;
        }
        let mut print = || {
            write_result(&result, verbose, output)?;
            if output.is_terminal { output.flush() } else { Ok(()) }
        };
        match &progress {
            Some(progress) => progress.suspend(print)?,
            None => print()?,
        }
    }
    drop(progress);
    write_summary(results.summary(), output)
}

fn write_result(result: &DocumentResult, verbose: bool, output: &mut Output) -> io::Result<()> {
    match result.status {
        Status::Valid if verbose => write_status(result, "valid:", styles::GOOD, output)?,
        Status::Skipped(_) if verbose => write_status(result, "skipped:", styles::FAINT, output)?,
        _ => {}
    }
    findings(result).try_for_each(|finding| write_finding(&finding, output))
}

fn write_status(
    result: &DocumentResult,
    status: &str,
    style: anstyle::Style,
    output: &mut Output,
) -> io::Result<()> {
    let palette = output.palette;
    write!(output, "{}: {} {}", Place::of(result), palette.paint(style, status), label(result))?;
    if result.is_update {
        write!(output, ", as an update")?;
    }
    for problem in &result.problems {
        write!(
            output,
            ": {}",
            Printable(format!("{} {}", problem.path, problem.message).trim_start())
        )?;
    }
    writeln!(output)
}

fn write_finding(finding: &Finding<'_>, output: &mut Output) -> io::Result<()> {
    let palette = output.palette;
    let style = if finding.reason.is_some() { styles::ERROR } else { styles::WARNING };
    let place = palette.paint(styles::STRONG, finding.place);
    let level = palette.paint(style, finding.level());
    writeln!(output, "{place}: {level}: {}", finding.sentence(palette))?;

    // Colour that is forced into a pipe is meant for a pager or a log that people read.
    if (output.is_terminal || palette.has_colour)
        && let (Some(text), Some(line), Some(column)) =
            (finding.source_line, finding.place.line, finding.place.column)
    {
        let (shown, marks) = excerpt(text, column);
        let width = line.to_string().len().max(4);
        let [number, blank] =
            [line.to_string(), String::new()].map(|label| format!("{label:>width$} |"));
        writeln!(output, "{} {shown}", palette.paint(styles::FAINT, number))?;
        writeln!(
            output,
            "{} {}",
            palette.paint(styles::FAINT, blank),
            palette.paint(style, marks)
        )?;
    }
    Ok(())
}

/// A line of the source as it is shown, and the marks that go under the word at `column`.
fn excerpt(text: &str, column: usize) -> (String, String) {
    let show = |text: &str| Printable(&text.replace('\t', "    ")).to_string();
    let start =
        text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(start, _)| start);
    let (before, rest) = text.split_at(start);
    let word = rest.split([' ', '\t', ',']).next().unwrap_or_default().trim_end_matches(':');
    (show(text), " ".repeat(show(before).width()) + &"^".repeat(show(word).width().max(1)))
}

/// Such as `3 documents in 2 files: 2 valid, 1 invalid; 1 warning.`
pub fn write_summary(summary: Summary, output: &mut Output) -> io::Result<()> {
    let palette = output.palette;
    if summary.total() == 0 {
        return Ok(());
    }
    write!(
        output,
        "{} in {}",
        counted(summary.total(), "document"),
        counted(summary.sources, "file")
    )?;
    let counts = [
        (summary.valid, "valid", styles::GOOD),
        (summary.invalid, "invalid", styles::ERROR),
        (summary.unchecked, "could not be checked", styles::ERROR),
        (summary.skipped, "skipped", styles::STRONG),
    ];
    for (position, (count, label, style)) in
        counts.iter().filter(|(count, ..)| *count > 0).enumerate()
    {
        let separator = if position == 0 { ':' } else { ',' };
        write!(output, "{separator} {}", palette.paint(*style, format_args!("{count} {label}")))?;
    }
    if let Some(updates) = summary.updates {
        write!(output, "; {}", counted(updates, "update"))?;
    }
    if summary.warnings > 0 {
        write!(
            output,
            "; {}",
            palette.paint(styles::WARNING, counted(summary.warnings, "warning"))
        )?;
    }
    writeln!(output, "{}.", if summary.stopped_early { "; stopped by --fail-fast" } else { "" })
}

#[test]
fn marks_stand_under_the_word_however_wide_the_text_before_it() {
    assert_eq!(excerpt("  size: 1", 3), ("  size: 1".into(), "  ^^^^".into()));
    assert_eq!(
        excerpt("{名:\t\u{1b}, b: 2}", 8),
        (r"{名:    \u{1b}, b: 2}".into(), format!("{:16}^", ""))
    );
    assert_eq!(excerpt("a:", 9), ("a:".into(), "  ^".into()));
}
