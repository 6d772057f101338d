use std::fmt::Write;

use crdkit_tree::{Path, Value};

use crate::Class;

/// A difference between two schemas, before a witness has been looked for.
pub(crate) struct Finding {
    /// The way from the root to the node that differs.
    pub steps: Vec<Step>,
    /// Its class unless a witness makes it breaking.
    pub class: Class,
    keyword: &'static str,
    pub reason: String,
    pub note: Option<&'static str>,
    /// Whether the new schema cannot hold what the old one stored.
    pub loses_data: bool,
    pub probe: Option<Probe>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Field(String),
    Item,
    MapValue,
}

/// What to put at a finding's place to get a witness.
pub(crate) enum Probe {
    /// One of these values.
    Values(Vec<Value>),
    /// A null, which may upset a rule or branch further up.
    Null,
    /// Nothing: the field is left out.
    Absent,
    /// Nothing, to see which default the field gets.
    Default,
    /// A list or object of this many entries.
    Count(usize),
    /// An object with a field that the old schema does not name.
    UnknownField,
    /// Whatever this entry of `x-kubernetes-validations` refuses. It may have replaced another.
    Rule { entry: Value, replaced: Option<Value> },
    /// Any value that the old schema allows.
    Any,
}

impl Finding {
    pub(super) fn new(
        steps: Vec<Step>,
        class: Class,
        keyword: &'static str,
        reason: String,
    ) -> Self {
        Self { steps, class, keyword, reason, note: None, loses_data: false, probe: None }
    }

    pub(super) fn probe(&mut self, probe: Probe) -> &mut Self {
        self.probe = Some(probe);
        self
    }

    /// Whether it bears on pruning and defaulting, which is all that a storage version applies.
    pub fn shapes_storage(&self) -> bool {
        const SHAPING: [&str; 5] =
            ["", "additionalProperties", "default", "nullable", "x-kubernetes-embedded-resource"];
        self.loses_data
            || self.class != Class::Safe
                && SHAPING.contains(&self.keyword)
                && !matches!(self.probe, Some(Probe::Absent))
    }

    /// The place as objects have it: `.spec.ports[*].name`.
    pub fn field(&self) -> String {
        let mut field = String::new();
        let is_plain = |name: &str| {
            !name.is_empty()
                && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        };
        for step in &self.steps {
            let _ = match step {
                Step::Field(name) if is_plain(name) => write!(field, ".{name}"),
                Step::Field(name) => write!(field, "[{name:?}]"),
                Step::Item => write!(field, "[*]"),
                Step::MapValue => write!(field, ".*"),
            };
        }
        if field.is_empty() { ".".to_owned() } else { field }
    }

    /// A JSON Pointer to the keyword, from the root of the schema.
    pub fn path(&self) -> String {
        let steps = self.steps.iter().map(|step| match step {
            Step::Field(name) => Path::Root.key("properties").key(name).to_string(),
            Step::Item => "/items".to_owned(),
            Step::MapValue => "/additionalProperties".to_owned(),
        });
        let keyword = (!self.keyword.is_empty()).then(|| format!("/{}", self.keyword));
        steps.chain(keyword).collect()
    }
}
