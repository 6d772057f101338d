//! Builds a tree from YAML events, with anchors, aliases and merge keys.

use std::borrow::Cow;
use std::mem;

use crdkit_tree::{Map, Path, Value};
use foldhash::HashMap;
use libyaml_safer::{Error, Event, EventData, MappingStyle, Mark, ScalarStyle, SequenceStyle};

use crate::document::{Tree, too_deep};
use crate::events::{self, Events};
use crate::{Document, Fault, MAX_ALIAS_BYTES, MAX_DEPTH, dialect, scalar};

/// Parses a document, or only what precedes the key at the pointer `stop_at`.
pub(crate) fn parse(document: &Document, stop_at: Option<&str>) -> Tree {
    let trial =
        dialect::without_risky_tags(&document.text).map(|copy| build(document, &copy, stop_at));
    trial
        .filter(|trial| trial.fault.is_some())
        .unwrap_or_else(|| build(document, &document.text, stop_at))
}

fn build(document: &Document, text: &str, stop_at: Option<&str>) -> Tree {
    /// Each repair costs another pass, and so is allowed only this often.
    const MAX_REPAIRS: usize = 32;
    let mut text = Cow::Borrowed(text);
    let mut repairs = 0;
    loop {
        let (tree, repair) = Builder::run(document, &text, stop_at, repairs > 0);
        match repair.filter(|_| repairs < MAX_REPAIRS) {
            Some(repaired) => (text, repairs) = (Cow::Owned(repaired), repairs + 1),
            None => return tree,
        }
    }
}

/// After a fault there are no more events, so each open list and object closes with what it has.
struct Builder<'a> {
    document: &'a Document,
    text: &'a str,
    is_repaired: bool,
    events: Events<'a>,
    in_flow: bool,
    /// A text that is worth another try.
    repair: Option<String>,
    stop_at: Option<&'a str>,
    stopped: bool,
    fault: Option<Fault>,
    duplicates: Vec<String>,
    anchors: HashMap<String, (Value, Extent)>,
    alias_bytes: usize,
}

#[derive(Clone, Copy)]
struct Extent {
    bytes: usize,
    depth: usize,
}

impl<'a> Builder<'a> {
    fn run(
        document: &'a Document,
        text: &'a str,
        stop_at: Option<&'a str>,
        is_repaired: bool,
    ) -> (Tree, Option<String>) {
        let mut builder = Self {
            document,
            text,
            is_repaired,
            events: Events::new(text),
            in_flow: false,
            repair: None,
            stop_at,
            stopped: false,
            fault: None,
            duplicates: Vec::new(),
            anchors: HashMap::default(),
            alias_bytes: 0,
        };
        let mut root = builder.events.root();
        let value = builder
            .opening(&mut root)
            .map(|event| builder.node(event, &Path::Root, 0))
            .unwrap_or_default();
        let has_unread_text = builder.has_text_after_the_end();
        (
            Tree { value, fault: builder.fault, duplicates: builder.duplicates, has_unread_text },
            builder.repair,
        )
    }

    /// kubectl reads up to the end of the first document, and no further.
    fn has_text_after_the_end(&mut self) -> bool {
        if self.stopped {
            return false;
        }
        let mut end = self.events.next();
        self.opening(&mut end).is_some()
            && !matches!(self.events.next(), Ok(Event { data: EventData::StreamEnd, .. }))
    }

    /// The event that opens a node, or `None` at the end of a list, an object or the reading.
    ///
    /// Events are large, and are borrowed throughout, as moving them shows in a profile.
    #[inline(always)]
    fn opening<'e>(&mut self, next: &'e mut Result<Event, Error>) -> Option<&'e mut Event> {
        match next {
            Ok(Event { data: EventData::SequenceEnd | EventData::MappingEnd, .. }) => None,
            Ok(Event { data: EventData::StreamEnd, .. }) => {
                self.stopped = true;
                None
            }
            Ok(event) => Some(event),
            Err(error) => {
                self.fail_on_syntax(error);
                None
            }
        }
    }

    #[cold]
    fn fail_on_syntax(&mut self, error: &Error) {
        self.stopped = true;
        self.fault = Some(events::syntax_fault(self.document, self.text, error));
        self.repair = dialect::repaired(self.text, error);
    }

    #[cold]
    fn fail<T: Default>(&mut self, mark: Mark, message: impl Into<String>) -> T {
        self.stopped = true;
        self.fault.get_or_insert_with(|| events::fault_at(self.document, mark, message));
        T::default()
    }

    #[inline(always)]
    fn node(&mut self, event: &mut Event, path: &Path<'_>, depth: usize) -> Value {
        let mark = event.start_mark;
        if let Some(reason) = dialect::refusal(event, self.text, self.in_flow) {
            return self.fail(mark, reason);
        }
        let EventData::Scalar { value: text, tag, style, anchor, .. } = &mut event.data else {
            return self.collection(event, path, depth);
        };
        if self.is_repaired {
            *text = text.replace(dialect::COLON, ":");
        }
        let meaning = match (tag, style) {
            (Some(tag), _) => scalar::tagged(tag, text),
            (None, ScalarStyle::Plain) => scalar::plain(text),
            (None, _) => Ok(None),
        };
        let value = match meaning {
            Ok(None) => Value::String(mem::take(text)),
            Ok(Some(value)) => value,
            Err(reason) => return self.fail(mark, reason),
        };
        if let Some(name) = anchor { self.anchored(value, name, mark) } else { value }
    }

    fn collection(&mut self, event: &Event, path: &Path<'_>, depth: usize) -> Value {
        let (mark, was_in_flow) = (event.start_mark, self.in_flow);
        let (value, anchor) = match &event.data {
            EventData::Alias { anchor } => return self.alias(anchor, mark, depth),
            _ if depth >= MAX_DEPTH => return self.fail(mark, too_deep()),
            EventData::SequenceStart { anchor, style, .. } => {
                self.in_flow = *style == SequenceStyle::Flow;
                (self.list(path, depth + 1), anchor)
            }
            EventData::MappingStart { anchor, style, .. } => {
                self.in_flow = *style == MappingStyle::Flow;
                (self.map(path, depth + 1), anchor)
            }
            _ => return Value::Null,
        };
        self.in_flow = was_in_flow;
        if let Some(name) = anchor { self.anchored(value, name, mark) } else { value }
    }

    fn list(&mut self, path: &Path<'_>, depth: usize) -> Value {
        let mut items = Vec::new();
        while !self.stopped {
            let mut next = self.events.next();
            let Some(event) = self.opening(&mut next) else { break };
            items.push(self.node(event, &path.index(items.len()), depth));
        }
        Value::List(items)
    }

    fn map(&mut self, path: &Path<'_>, depth: usize) -> Value {
        let mut entries = Vec::with_capacity(4);
        // Each merge key's entries, after how many of the object's own it comes.
        let mut merges = Vec::new();
        while !self.stopped {
            let mut next = self.events.next();
            let Some(event) = self.opening(&mut next) else { break };
            let (mark, is_merge) = (event.start_mark, is_merge_key(event));
            let key = match self.node(event, path, depth) {
                Value::String(key) => key,
                other => scalar::key(other).unwrap_or_else(|reason| self.fail(mark, reason)),
            };
            let path = path.key(&key);
            self.stopped |= self.stop_at.is_some_and(|pointer| path.is_at(pointer));
            if self.stopped {
                break;
            }
            let mut next = self.events.next();
            let Some(event) = self.opening(&mut next) else { break };
            let value = self.node(event, &path, depth);
            if is_merge {
                merges.push((entries.len(), self.merged_entries(value, mark)));
            } else {
                entries.push((key, value));
            }
        }
        let mut note_duplicate = |key: &str| self.duplicates.push(path.key(key).to_string());
        if merges.is_empty() {
            return Value::Map(Map::from_entries(entries, note_duplicate));
        }
        Map::from_entries(
            entries.iter().map(|(key, _)| (key.clone(), Value::Null)).collect(),
            &mut note_duplicate,
        );
        // As in kubectl, what is written later wins, be it a key or a merge.
        let mut latest_first = Vec::new();
        for (own_before, merged) in merges.into_iter().rev() {
            latest_first.extend(entries.drain(own_before..).chain(merged));
        }
        Value::Map(latest_first.into_iter().chain(entries).collect())
    }

    /// The entries of one object or of a list of them, in which an earlier one wins.
    fn merged_entries(&mut self, value: Value, mark: Mark) -> Vec<(String, Value)> {
        let sources = if let Value::List(sources) = value { sources } else { vec![value] };
        let maps = sources.into_iter().map(|source| match source {
            Value::Map(map) => map,
            _ => self.fail(mark, "the merge key << needs an object or a list of objects"),
        });
        maps.flatten().collect()
    }

    #[cold]
    fn anchored(&mut self, value: Value, name: &str, mark: Mark) -> Value {
        let extent = extent(&value);
        if self.may_copy(extent, mark) {
            self.anchors.insert(name.to_owned(), (value.clone(), extent));
        }
        value
    }

    fn alias(&mut self, name: &str, mark: Mark, depth: usize) -> Value {
        match self.anchors.get(name).map(|(_, extent)| *extent) {
            None => self.fail(mark, "no anchor of this name comes earlier in the document; quote a value that starts with *"),
            Some(extent) if depth + extent.depth > MAX_DEPTH => self.fail(mark, too_deep()),
            Some(extent) if !self.may_copy(extent, mark) => Value::Null,
            Some(_) => self.anchors.get(name).map(|(value, _)| value.clone()).unwrap_or_default(),
        }
    }

    fn may_copy(&mut self, extent: Extent, mark: Mark) -> bool {
        self.alias_bytes += extent.bytes;
        self.alias_bytes <= MAX_ALIAS_BYTES
            || self.fail(
                mark,
                format!(
                    "aliases add more than the limit of {} MiB to the document",
                    MAX_ALIAS_BYTES >> 20
                ),
            )
    }
}

fn is_merge_key(event: &Event) -> bool {
    let EventData::Scalar { value, tag, style, .. } = &event.data else { return false };
    value == "<<"
        && tag.as_ref().map_or(*style == ScalarStyle::Plain, |tag| tag == "tag:yaml.org,2002:merge")
}

fn extent(value: &Value) -> Extent {
    const NODE_BYTES: usize = 16;
    let children = value.entries().chain(value.items().iter().map(|item| ("", item)));
    let is_collection = matches!(value, Value::List(_) | Value::Map(_));
    let own = Extent { bytes: NODE_BYTES + value.text().len(), depth: is_collection.into() };
    children.fold(own, |sum, (key, child)| {
        let child = extent(child);
        Extent { bytes: sum.bytes + key.len() + child.bytes, depth: sum.depth.max(child.depth + 1) }
    })
}
