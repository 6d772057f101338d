//! Gives problems their place in the text. Only a document that has any pays for it.

use crdkit_reader::Document;

use crate::{DocumentResult, Reason, Status};

/// A longer line, such as a whole object in compact JSON, is of no help on a terminal.
const MAX_LINE_BYTES: usize = 400;

/// Places the problems of all of a document's results. `pointers` says where each item of a list is.
pub(crate) fn place(document: &Document, results: &mut [DocumentResult], pointers: &[String]) {
    let is_invalid = |result: &DocumentResult| matches!(result.status, Status::Invalid(_));
    if !results.iter().any(is_invalid) {
        return;
    }
    let (mut wanted, mut unplaced) = (Vec::new(), Vec::new());
    for result in results.iter_mut().filter(|result| is_invalid(result)) {
        let item = result.item.and_then(|item| pointers.get(item)).map_or("", String::as_str);
        for problem in result.problems.iter_mut().filter(|problem| problem.position.is_none()) {
            wanted.push([item, &problem.path].concat());
            unplaced.push(&mut problem.position);
        }
    }
    if !wanted.is_empty() {
        unplaced
            .into_iter()
            .zip(document.locate(&wanted))
            .for_each(|(slot, position)| *slot = Some(position));
    }

    let lines: Vec<_> = if may_hold_secret(document.text()) {
        Vec::new()
    } else {
        document.text().lines().collect()
    };
    for result in results.iter_mut().filter(|result| is_invalid(result)) {
        result.problems.sort_by_key(|problem| problem.position);
        if is_known_not_to_be_a_secret(result) {
            for problem in &mut result.problems {
                let line = problem.position.and_then(|position| {
                    lines.get(position.line.checked_sub(document.first_line())?)
                });
                problem.source_line =
                    line.filter(|line| line.len() <= MAX_LINE_BYTES).map(|line| (*line).to_owned());
            }
        }
    }
}

/// The kind can be anywhere: in a list, embedded in another object, or past a syntax error.
fn may_hold_secret(text: &str) -> bool {
    text.contains("stringData")
        || text.match_indices("Secret").any(|(start, word)| {
            let rest = &text[start + word.len()..];
            !rest
                .strip_prefix("List")
                .unwrap_or(rest)
                .starts_with(|next: char| next.is_ascii_alphanumeric())
        })
}

/// A kind that is missing or misspelt may have been meant as Secret, and so may a stray piece of text.
fn is_known_not_to_be_a_secret(result: &DocumentResult) -> bool {
    let has_other_kind = result.identity.as_ref().is_some_and(|identity| {
        !identity.kind.is_empty()
            && crdkit_admission::wording::nearest(&identity.kind, ["Secret"]).is_none()
    });
    has_other_kind && result.status != Status::Invalid(Reason::SchemaNotFound)
}
