//! Accidents to a whole text, which explain its errors better than the errors do.

use crdkit_reader::{Document, Fault, Position};

const UNRENDERED: &str =
    "this is an unrendered Helm template; validate the output of `helm template` instead";
const FENCE: &str = "this is a Markdown code fence; remove the lines with ```";
const NO_BREAK_SPACE: &str =
    "a no-break space (U+00A0) stands where YAML needs a plain one; retype the spaces";

/// The mishap that has befallen an invalid document, if one shows.
pub(crate) fn find(document: &Document) -> Option<&'static str> {
    let text = document.text();
    if is_helm_template(text) {
        return Some(UNRENDERED);
    }
    misplaced_no_break_space(text).map(|_| NO_BREAK_SPACE)
}

/// The fault, or the mishap behind it.
pub(crate) fn explain(document: &Document, fault: Fault) -> Fault {
    if !fault.path.is_empty() {
        return fault;
    }
    let text = document.text();
    let line = text
        .lines()
        .nth(fault.position.line.saturating_sub(document.first_line()))
        .unwrap_or_default();
    let (message, position) = if is_helm_template(text) || line.trim_start().starts_with("{{") {
        (UNRENDERED, fault.position)
    } else if line.starts_with("```") {
        (FENCE, fault.position)
    } else if let Some((line, column)) = misplaced_no_break_space(text) {
        (NO_BREAK_SPACE, Position { line: document.first_line() + line, column: column + 1 })
    } else {
        return fault;
    };
    Fault { message: message.to_owned(), position, ..fault }
}

/// Whether the text has an action that only Helm would fill in. Alert rules and the like have
/// `{{ }}` in their strings too, and are manifests all the same.
fn is_helm_template(text: &str) -> bool {
    const SIGNS: [&str; 5] = [".Values", ".Release.", ".Chart.", ".Capabilities.", "include \""];
    let mut actions = text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
    text.contains("{{") && actions.any(|action| SIGNS.iter().any(|sign| action.contains(sign)))
}

/// The line and column of one in an indentation or after a key, as a copy from a web page has.
fn misplaced_no_break_space(text: &str) -> Option<(usize, usize)> {
    if text.is_ascii() {
        return None;
    }
    text.lines().enumerate().find_map(|(number, line)| {
        let (before, _) = line.split_once('\u{a0}')?;
        let content = before.trim_start_matches([' ', '-']);
        (content.is_empty() || content.ends_with(':') && !content.contains(' '))
            .then(|| (number, before.chars().count()))
    })
}
