//! Which fields and items there are, and what happens when one is absent, null or unknown.

use crdkit_admission::schema::{Additional, Type};
use crdkit_tree::Value;
use foldhash::HashSet;

use super::values::BRANCHES;
use super::{Node, Pair, Probe, Step, Walk};
use crate::Class::{Breaking, Safe, Undecided};
use crate::rule::{VALIDATIONS, field_name, tokens};

const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";

impl<'a> Walk<'a> {
    pub(super) fn compare_fields(&mut self, pair: Pair<'a>) {
        let Pair { old, new, .. } = pair;
        let [was_required, is_required] = [old, new]
            .map(|node| node.schema.required.iter().map(String::as_str).collect::<HashSet<_>>());
        for name in old.schema.properties.keys() {
            self.below(Step::Field(name.clone()), |walk| {
                match (old.property(name), new.property(name)) {
                    (Some(before), Some(after)) => {
                        let is_demanded =
                            was_required.contains(name.as_str()) && before.schema.default.is_none();
                        walk.compare_child(before, after, !is_demanded, [false; 2]);
                    }
                    _ => {
                        walk.add(Breaking, "", "the field is gone").probe(Probe::Any).loses_data =
                            true
                    }
                }
            });
        }
        for (name, field) in &new.schema.properties {
            let is_demanded = is_required.contains(name.as_str()) && field.default.is_none();
            if !old.schema.properties.contains_key(name)
                && (!is_demanded || was_required.contains(name.as_str()))
            {
                self.below(Step::Field(name.clone()), |walk| walk.note_new_field(pair, name));
            }
        }
        for name in new.schema.required.iter().filter(|name| !was_required.contains(name.as_str()))
        {
            self.below(Step::Field(name.clone()), |walk| walk.note_newly_required(pair, name));
        }
        for name in old.schema.required.iter().filter(|name| !is_required.contains(name.as_str())) {
            if new.property(name).is_some() || old.property(name).is_none() {
                self.below(Step::Field(name.clone()), |walk| {
                    walk.add(Safe, "", "the field is no longer required").note =
                        Some("typed clients may expect it");
                });
            }
        }
        if let Some((before, after)) = old.items().zip(new.items()) {
            self.below(Step::Item, |walk| walk.compare_child(before, after, false, pair.preserves));
        }
        self.compare_unknown_fields(pair);
        self.compare_map(pair);
    }

    /// `drops_null` says that the old schema, if not nullable, took a null here for an absent value.
    fn compare_child(
        &mut self,
        old: Node<'a>,
        new: Node<'a>,
        drops_null: bool,
        preserves: [bool; 2],
    ) {
        let has_enum = !new.source["enum"].items().is_empty();
        let has_default = old.schema.default.is_some();
        match (old.schema.nullable, new.schema.nullable) {
            (true, false) => {
                self.add(Breaking, "nullable", "the field is no longer nullable")
                    .probe(Probe::Null);
            }
            // A null that used to be dropped or defaulted now stays, for the enum and all above to see.
            (false, true) if has_default || drops_null && (has_enum || self.is_watched(true)) => {
                self.add(Undecided, "nullable", "the field is now nullable, so a null stays")
                    .probe(Probe::Null);
            }
            (false, true) => {
                self.add(Safe, "nullable", "the field is now nullable");
            }
            _ => {}
        }
        if old.schema.default != new.schema.default {
            let pair = Pair { old, new, preserves };
            let is_field = matches!(self.steps.last(), Some(Step::Field(_)));
            let probe = if is_field { Probe::Default } else { Probe::Null };
            self.add(Breaking, "default", pair.describe("default")).probe(probe);
        }
        self.compare(old, new, preserves);
    }

    fn note_new_field(&mut self, parent: Pair<'a>, name: &str) {
        let Some(field) = parent.new.property(name) else { return };
        let is_resource = self.steps.len() == 1 || parent.old.schema.embedded_resource;
        let was_free = parent.preserves[0]
            || !matches!(
                parent.old.schema.additional,
                Additional::Absent | Additional::Allowed(false)
            )
            || is_resource && matches!(name, "apiVersion" | "kind" | "metadata");
        if was_free && is_resource && field.only_restates_the_server(name) {
            self.add(Safe, "", "the field is now described");
        } else if was_free {
            let reason = "the field could hold anything, and now has a schema";
            self.add(Undecided, "", reason).probe(Probe::Any);
        } else if field.schema.default.is_some() {
            let class = if self.is_watched(false) { Undecided } else { Safe };
            self.add(class, "", "the field is new, with a default").probe(Probe::Absent);
        } else {
            self.add(Safe, "", "the field is new");
        }
    }

    fn note_newly_required(&mut self, parent: Pair<'a>, name: &str) {
        let has_default =
            parent.new.property(name).is_some_and(|field| field.schema.default.is_some());
        let reason = match (parent.old.property(name), has_default) {
            (None, true) => return,
            (Some(_), true) => {
                self.add(Safe, "", "the field is now required, but has a default");
                return;
            }
            (None, false) => "the field is new, and required",
            (Some(_), false) => "the field is now required",
        };
        self.add(Breaking, "", reason).probe(Probe::Absent);
    }

    /// Whether a node above could notice that the current field has appeared in an object.
    fn is_watched(&self, counts_rules: bool) -> bool {
        let name = match self.steps.last() {
            Some(Step::Field(name)) => Some(name),
            _ => None,
        };
        let names_it = |entry: &Value| {
            name.is_none_or(|name| {
                tokens(entry["rule"].text()).iter().any(|token| field_name(token) == *name)
            })
        };
        let is_counted =
            self.ancestors.last().is_some_and(|parent| !parent.source["maxProperties"].is_null());
        is_counted
            || self.ancestors.iter().any(|node| {
                !node.source["enum"].is_null()
                    || BRANCHES.iter().any(|keyword| could_notice(&node.source[keyword], name))
                    || counts_rules && node.source[VALIDATIONS].items().iter().any(names_it)
            })
    }

    fn compare_unknown_fields(&mut self, pair: Pair<'a>) {
        let holds_fields = matches!(pair.old.schema.ty, None | Some(Type::Object));
        match pair.preserves {
            [true, false] if holds_fields => {
                let finding = self.add(Breaking, PRESERVE, "unknown fields are now dropped");
                finding.probe(Probe::UnknownField).loses_data = true;
            }
            [false, true] if holds_fields => {
                self.add(Safe, PRESERVE, "unknown fields are now kept");
            }
            _ => {}
        }
        let reason = match (pair.old.schema.embedded_resource, pair.new.schema.embedded_resource) {
            (false, true) => "the field is now an embedded resource",
            (true, false) => "the field is no longer an embedded resource",
            _ => return,
        };
        self.add(Undecided, "x-kubernetes-embedded-resource", reason).probe(Probe::Any);
    }

    fn compare_map(&mut self, pair: Pair<'a>) {
        const KEYWORD: &str = "additionalProperties";
        if let Some((before, after)) = pair.old.map_values().zip(pair.new.map_values()) {
            return self
                .below(Step::MapValue, |walk| walk.compare_child(before, after, true, [false; 2]));
        }
        let allows = |node: Node<'_>| {
            matches!(node.schema.additional, Additional::Schema(_) | Additional::Allowed(true))
        };
        let (class, reason) = match (allows(pair.old), allows(pair.new)) {
            _ if !pair.differs_in(KEYWORD) => return,
            (false, true) if !pair.preserves[0] => (Safe, "the object now takes any key"),
            (true, false) if !pair.preserves[1] => (Breaking, "the object no longer takes any key"),
            _ => (Undecided, "what the object allows under other keys has changed"),
        };
        let finding = self.add(class, KEYWORD, reason);
        if class != Safe {
            let probe =
                if pair.old.map_values().is_some() { Probe::Any } else { Probe::UnknownField };
            finding.probe(probe).loses_data = class == Breaking;
        }
    }
}

/// Whether branches name the field, or look at objects as a whole. A map's value has no name.
fn could_notice(branches: &Value, name: Option<&String>) -> bool {
    let is_name = |text: &str| name.is_none_or(|name| name == text);
    branches.as_str().is_some_and(is_name)
        || branches.items().iter().any(|branch| could_notice(branch, name))
        || branches.entries().any(|(keyword, value)| {
            is_name(keyword)
                || matches!(keyword, "additionalProperties" | "maxProperties" | "minProperties")
                || keyword == "enum" && value.items().iter().any(|member| member.as_map().is_some())
                || could_notice(value, name)
        })
}

impl<'a> Node<'a> {
    fn property(self, name: &str) -> Option<Self> {
        Some(Self {
            schema: self.schema.properties.get(name)?,
            source: &self.source["properties"][name],
        })
    }

    fn items(self) -> Option<Self> {
        Some(Self { schema: self.schema.items.as_ref()?, source: &self.source["items"] })
    }

    fn map_values(self) -> Option<Self> {
        Some(Self {
            schema: self.schema.map_values()?,
            source: &self.source["additionalProperties"],
        })
    }

    /// Whether this is the `apiVersion`, `kind` or `metadata` of a resource, with only its type.
    fn only_restates_the_server(self, name: &str) -> bool {
        matches!(name, "apiVersion" | "kind" | "metadata")
            && self.source.entries().all(|(keyword, _)| matches!(keyword, "type" | "description"))
    }
}
