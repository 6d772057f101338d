use std::fmt::{Formatter, Result};

use crdkit_formats::printable::Printable;

use crate::{Change, Class, Report};

type Paint<'a> = &'a dyn Fn(Class, &str) -> String;

pub(super) fn write(report: &Report, paint: Paint<'_>, out: &mut Formatter<'_>) -> Result {
    for changes in report.changes.chunk_by(|left, right| left.crd == right.crd) {
        writeln!(out, "{}", Printable(&changes[0].crd))?;
        changes.iter().try_for_each(|change| write_change(change, paint, out))?;
        writeln!(out)?;
    }
    for object in report.objects.iter().flat_map(|objects| &objects.affected) {
        writeln!(
            out,
            "{}",
            Printable(&format!("{} {} ({})", object.kind, object.name, object.source))
        )?;
        for harm in &object.harms {
            writeln!(out, "  {}", Printable(&harm.to_string()))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", report.summary())
}

fn write_change(change: &Change, paint: Paint<'_>, out: &mut Formatter<'_>) -> Result {
    let label = paint(change.class, &format!("{:<9}", change.class));
    let reason = Printable(&change.reason);
    match change.place().as_str() {
        "" => writeln!(out, "  {label}  {reason}")?,
        place => writeln!(out, "  {label}  {}: {reason}", Printable(place))?,
    }
    let mut detail = |name: &str, text: &str| writeln!(out, "{:15}{name}: {}", "", Printable(text));
    if let Some(note) = &change.note {
        detail("note", note)?;
    }
    if let Some(witness) = &change.witness {
        witness.request.steps().try_for_each(|(verb, object)| detail(verb, &object))?;
        detail("now", &witness.harm.to_string())?;
    }
    Ok(())
}
