//! GitHub's Markdown. Whatever comes from a CRD or an object is escaped, or stands in a code span.

use std::fmt::{Formatter, Result};

use crdkit_formats::printable::Printable;

use crate::{Change, Class, Report};

pub(super) fn write(report: &Report, out: &mut Formatter<'_>) -> Result {
    writeln!(out, "## CRD changes\n\n{}.", report.summary())?;
    for changes in report.changes.chunk_by(|left, right| left.crd == right.crd) {
        writeln!(out, "\n### {}", code(&changes[0].crd))?;
        let (safe, others): (Vec<_>, Vec<_>) =
            changes.iter().partition(|change| change.class == Class::Safe);
        write_list(&others, out)?;
        if !safe.is_empty() {
            writeln!(out, "\n<details><summary>{} safe</summary>", safe.len())?;
            write_list(&safe, out)?;
            writeln!(out, "\n</details>")?;
        }
    }
    let affected = report.objects.as_ref().map_or(&[][..], |objects| &objects.affected);
    if !affected.is_empty() {
        writeln!(out, "\n### Stored objects\n")?;
    }
    for object in affected {
        writeln!(
            out,
            "- {} in {}",
            code(&format!("{} {}", object.kind, object.name)),
            code(&object.source)
        )?;
        object
            .harms
            .iter()
            .try_for_each(|harm| writeln!(out, "  - {}", code(&harm.to_string())))?;
    }
    Ok(())
}

fn write_list(changes: &[&Change], out: &mut Formatter<'_>) -> Result {
    if !changes.is_empty() {
        writeln!(out)?;
    }
    for change in changes {
        let place = Some(change.place()).filter(|place| !place.is_empty());
        let place = place.map_or(String::new(), |place| format!(" {}", code(&place)));
        writeln!(out, "- **{}**{place}: {}", change.class, prose(&change.reason))?;
        if let Some(note) = &change.note {
            writeln!(out, "  - note: {}", prose(note))?;
        }
        if let Some(witness) = &change.witness {
            for (verb, object) in witness.request.steps() {
                writeln!(out, "  - {verb}: {}", code(&object))?;
            }
            writeln!(out, "  - now: {}", code(&witness.harm.to_string()))?;
        }
    }
    Ok(())
}

/// A reason quotes rules and patterns in backticks. Elsewhere, any word that could be markup, a link
/// or a mention becomes code too.
fn prose(text: &str) -> String {
    let is_plain = |word: &str| {
        word.trim_end_matches([',', ':', ';'])
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
    };
    let parts = text.split('`').enumerate().map(|(position, part)| match position % 2 {
        1 => code(part),
        _ => {
            let words = part
                .split(' ')
                .map(|word| if is_plain(word) { word.to_owned() } else { code(word) });
            words.collect::<Vec<_>>().join(" ")
        }
    });
    // Two spans that touch would run their backticks together.
    let parts: Vec<_> =
        parts.map(|part| part.trim().to_owned()).filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

fn code(text: &str) -> String {
    let text = Printable(text).to_string();
    match text.split(|letter| letter != '`').map(str::len).max() {
        Some(longest @ 1..) => format!("{0} {text} {0}", "`".repeat(longest + 1)),
        _ if text.is_empty() => text,
        _ => format!("`{text}`"),
    }
}

#[test]
fn markup_in_a_crd_stays_text() {
    assert_eq!(prose("the enum lost \"<b>\", \"@all\""), "the enum lost `\"<b>\",` `\"@all\"`");
    assert_eq!(prose("the rule `a`<i>`\n` is new"), r"the rule `a` `<i>` `\n` is new");
    assert_eq!(code("a`` [b](c)"), "``` a`` [b](c) ```");
}
