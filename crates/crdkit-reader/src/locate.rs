//! From JSON Pointers to positions, by a second pass over the events. JSON is read as YAML here.

use std::borrow::Cow;

use crdkit_tree::pointer_steps;
use foldhash::HashMap;
use libyaml_safer::{Event, EventData, Mark, ScalarStyle};

use crate::events::Events;
use crate::{Document, MAX_DEPTH, Position, dialect, scalar};

/// The wanted pointers as a tree of steps, so that only their part of the document is looked at.
#[derive(Default)]
struct Wanted<'a> {
    found: Option<Mark>,
    below: HashMap<Cow<'a, str>, Wanted<'a>>,
}

/// Which of two equal keys is meant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occurrence {
    First,
    Last,
}

pub(crate) fn locate(
    document: &Document,
    pointers: &[impl AsRef<str>],
    occurrence: Occurrence,
) -> Vec<Position> {
    let mut root = Wanted::default();
    for pointer in pointers {
        pointer_steps(pointer.as_ref())
            .fold(&mut root, |node, step| node.below.entry(step).or_default());
    }
    let safe_copy = dialect::without_risky_tags(&document.text);
    let mut events = Events::new(safe_copy.as_ref().unwrap_or(&document.text));
    if let Ok(event) = events.root() {
        root.found = Some(event.start_mark);
        if !root.below.is_empty() {
            search(&mut events, &event, Some(&mut root), 0, occurrence == Occurrence::First);
        }
    }
    let position = |pointer: &str| {
        let below = pointer_steps(pointer).scan(&root, |node, step| {
            *node = node.below.get(&step)?;
            node.found
        });
        let mark = below.last().or(root.found).unwrap_or_default();
        document.position(mark.line as usize, mark.column as usize)
    };
    pointers.iter().map(|pointer| position(pointer.as_ref())).collect()
}

/// Reads past the node that `start` opens, or gives `None` once there is no need to read on. That is
/// after an error, or when `is_last`, as nothing is wanted beyond this node, and all in it is found.
fn search(
    events: &mut Events<'_>,
    start: &Event,
    mut wanted: Option<&mut Wanted<'_>>,
    depth: usize,
    is_last: bool,
) -> Option<()> {
    let mut missing = wanted.as_ref().map_or(0, |wanted| wanted.below.len());
    let is_map = match start.data {
        EventData::MappingStart { .. } => true,
        EventData::SequenceStart { .. } => false,
        _ => return Some(()),
    };
    for index in 0_usize.. {
        if is_last && missing == 0 || depth >= MAX_DEPTH {
            return None;
        }
        let next = events.next();
        let first = next.as_ref().ok()?;
        if matches!(first.data, EventData::MappingEnd | EventData::SequenceEnd) {
            break;
        }
        let mut child =
            wanted.as_mut().filter(|wanted| !wanted.below.is_empty()).and_then(|wanted| {
                let step = if is_map { key_of(first)? } else { index.to_string().into() };
                wanted.below.get_mut(&*step)
            });
        if let Some(child) = &mut child {
            missing -= usize::from(child.found.replace(first.start_mark).is_none());
        }
        let is_last = is_last && missing == 0;
        if is_map {
            search(events, first, None, depth + 1, false)?;
            let value = events.next();
            search(events, value.as_ref().ok()?, child, depth + 1, is_last)?;
        } else {
            search(events, first, child, depth + 1, is_last)?;
        }
    }
    Some(())
}

fn key_of(event: &Event) -> Option<Cow<'_, str>> {
    let EventData::Scalar { value: text, style, tag, .. } = &event.data else { return None };
    match scalar::plain(text) {
        Ok(Some(meaning)) if *style == ScalarStyle::Plain && tag.is_none() => {
            scalar::key(meaning).ok().map(Cow::Owned)
        }
        _ => Some(text.into()),
    }
}
