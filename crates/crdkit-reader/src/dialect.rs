//! Where Kubernetes' YAML parser, an older fork of libyaml, differs from libyaml-safer.

use libyaml_safer::{Error, Event, EventData, ScalarStyle};

/// Stands in for a colon that libyaml would not take. It is a private-use character.
pub(crate) const COLON: char = '\u{f8fe}';

/// Why Kubernetes would refuse a scalar that libyaml has read from `text`.
#[inline(always)]
pub(crate) fn refusal(event: &Event, text: &str, in_flow: bool) -> Option<&'static str> {
    match &event.data {
        EventData::Scalar { value, style: ScalarStyle::Plain, .. }
            if in_flow && value.contains('?') =>
        {
            Some("kubectl takes no bare ? between [ ] or { }; put the value in quotes")
        }
        EventData::Scalar { value, style: ScalarStyle::DoubleQuoted, .. }
            if value.contains('/') =>
        {
            let written =
                text.get(event.start_mark.index as usize..event.end_mark.index as usize)?;
            let has_escaped_slash = written.split(r"\\").any(|part| part.contains(r"\/"));
            has_escaped_slash
                .then_some(r"kubectl does not know the escape \/; drop the backslash, or double it")
        }
        _ => None,
    }
}

/// A text that libyaml reads as Kubernetes reads `text`, if `error` is about `"\'"` or `[a:]`, which
/// only Kubernetes allows.
pub(crate) fn repaired(text: &str, error: &Error) -> Option<String> {
    let (before, after) = text.split_at_checked(error.problem_mark()?.index as usize)?;
    match error.problem() {
        "found unknown escape character" if after.starts_with(r"\'") => {
            Some([before, &after[1..]].concat())
        }
        "found unexpected ':'" => Some(format!("{before}{COLON}{}", after.strip_prefix(':')?)),
        _ => None,
    }
}

/// A copy of `text` in which each `!` that could start a tag with a comma, as in `[!a, b]`, is `@`.
///
/// libyaml-safer panics on such a tag. `@` is a plain error wherever a tag could start and harmless
/// anywhere else, so parsing the copy tells whether the original is safe to parse.
pub(crate) fn without_risky_tags(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let (mut copy, mut word_end) = (None, 0);
    for start in memchr::memchr_iter(b'!', bytes) {
        if start < word_end {
            continue;
        }
        let word = text[start..].split_ascii_whitespace().next().unwrap_or_default();
        word_end = start + word.len();
        let is_whole_verbatim_tag =
            word.starts_with("!<") && word.find('>') == Some(word.len() - 1);
        if let Some(comma) = word.rfind(',').filter(|_| !is_whole_verbatim_tag) {
            copy.get_or_insert_with(|| text.to_owned())
                .replace_range(start..start + comma, &word[..comma].replace('!', "@"));
        }
    }
    copy
}
