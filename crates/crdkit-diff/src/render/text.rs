use std::fmt::{Formatter, Result};

use super::printable;
use crate::{Change, Report};

pub(super) fn write(report: &Report, out: &mut Formatter<'_>) -> Result {
    for changes in report.changes.chunk_by(|left, right| left.crd == right.crd) {
        writeln!(out, "{}", printable(&changes[0].crd))?;
        changes.iter().try_for_each(|change| write_change(change, out))?;
        writeln!(out)?;
    }
    for object in report.objects.iter().flat_map(|objects| &objects.affected) {
        writeln!(
            out,
            "{}",
            printable(&format!("{} {} ({})", object.kind, object.name, object.source))
        )?;
        for harm in &object.harms {
            writeln!(out, "  {}", printable(&harm.to_string()))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", report.summary())
}

fn write_change(change: &Change, out: &mut Formatter<'_>) -> Result {
    let mut line = |class: &str, text: String| writeln!(out, "  {class:<11}{}", printable(&text));
    let heading = match change.place().as_str() {
        "" => change.reason.clone(),
        place => format!("{place}: {}", change.reason),
    };
    line(&change.class.to_string(), heading)?;
    if let Some(note) = &change.note {
        line("", format!("  note: {note}"))?;
    }
    if let Some(witness) = &change.witness {
        witness
            .request
            .steps()
            .try_for_each(|(verb, object)| line("", format!("  {verb}: {object}")))?;
        line("", format!("  was accepted, and now {}", witness.harm))?;
    }
    Ok(())
}
