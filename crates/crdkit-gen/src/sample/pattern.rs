use regex_syntax::hir::{Class, Hir, HirKind};

/// Keeps nested repetitions from multiplying without end.
const LONGEST: usize = 4096;

/// A text for `pattern` in which each repetition runs as near to `repeats` times as it may.
pub(super) fn matching(pattern: &str, repeats: usize) -> Option<String> {
    let mut text = String::new();
    write(&regex_syntax::parse(pattern).ok()?, u32::try_from(repeats).ok()?, &mut text)?;
    Some(text)
}

fn write(hir: &Hir, repeats: u32, text: &mut String) -> Option<()> {
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => text.push_str(str::from_utf8(&literal.0).ok()?),
        HirKind::Class(Class::Unicode(class)) => {
            let has =
                |c: &char| class.iter().any(|range| (range.start()..=range.end()).contains(c));
            let plain = ['a', '1', 'A'].into_iter().find(has);
            text.push(plain.or_else(|| Some(class.iter().next()?.start()))?);
        }
        HirKind::Class(Class::Bytes(class)) => text.push(class.iter().next()?.start().into()),
        HirKind::Repetition(repetition) => {
            let count = repeats.min(repetition.max.unwrap_or(u32::MAX)).max(repetition.min);
            (0..count).try_for_each(|_| write(&repetition.sub, repeats, text))?;
        }
        HirKind::Capture(capture) => write(&capture.sub, repeats, text)?,
        HirKind::Concat(parts) => parts.iter().try_for_each(|part| write(part, repeats, text))?,
        HirKind::Alternation(choices) => write(choices.first()?, repeats, text)?,
    }
    (text.len() <= LONGEST).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repetitions_stay_within_their_bounds() {
        let pattern = r"^(ab|cd)-\d{2,3}[x-z]*$";
        assert_eq!(matching(pattern, 0).unwrap(), "ab-11");
        assert_eq!(matching(pattern, 4).unwrap(), "ab-111xxxx");
        assert_eq!(matching("(((a+)+)+)+", 24), None);
    }
}
