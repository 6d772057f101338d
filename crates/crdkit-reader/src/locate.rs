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

pub(crate) fn locate(document: &Document, pointers: &[impl AsRef<str>]) -> Vec<Position> {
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
            search(&mut events, &event, Some(&mut root), 0);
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

/// Reads past the node that `start` opens. Of two equal keys, the later is the one found.
fn search(
    events: &mut Events<'_>,
    start: &Event,
    mut wanted: Option<&mut Wanted<'_>>,
    depth: usize,
) -> Option<()> {
    let is_map = match start.data {
        EventData::MappingStart { .. } => true,
        EventData::SequenceStart { .. } => false,
        _ => return Some(()),
    };
    for index in 0_usize.. {
        let first = events.next().ok().filter(|_| depth < MAX_DEPTH)?;
        if matches!(first.data, EventData::MappingEnd | EventData::SequenceEnd) {
            break;
        }
        let mut child =
            wanted.as_mut().filter(|wanted| !wanted.below.is_empty()).and_then(|wanted| {
                let step = if is_map { key_of(&first)? } else { index.to_string().into() };
                wanted.below.get_mut(&*step)
            });
        if let Some(child) = &mut child {
            child.found = Some(first.start_mark);
        }
        let value = if is_map {
            search(events, &first, None, depth + 1)?;
            events.next().ok()?
        } else {
            first
        };
        search(events, &value, child, depth + 1)?;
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
