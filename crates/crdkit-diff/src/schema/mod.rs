//! Walks an old and a new schema together, and notes each difference as a [`Finding`].

mod fields;
mod finding;
mod lists;
mod numbers;
mod rules;
mod values;

use crdkit_admission::Schema;
use crdkit_admission::schema::Type;
use crdkit_tree::Value;
use foldhash::HashSet;

pub(crate) use self::finding::{Finding, Probe, Step};
use crate::Class;
use crate::crd::Version;

const DOCUMENTATION: [&str; 4] = ["description", "example", "externalDocs", "title"];

/// A node of a schema, as it is compiled and as it is written.
#[derive(Clone, Copy)]
struct Node<'a> {
    schema: &'a Schema,
    source: &'a Value,
}

/// The old and the new node at one place.
#[derive(Clone, Copy)]
struct Pair<'a> {
    old: Node<'a>,
    new: Node<'a>,
    /// Whether each side keeps unknown fields. A list passes that on to its items.
    preserves: [bool; 2],
}

#[derive(Default)]
struct Walk<'a> {
    steps: Vec<Step>,
    /// The new nodes from the root to the one that is being compared.
    ancestors: Vec<Node<'a>>,
    findings: Vec<Finding>,
    redocumented: usize,
}

/// The differences between the schemas of two versions.
pub(crate) fn compare(old: Version<'_>, new: Version<'_>) -> Vec<Finding> {
    if old.schema() == new.schema() {
        return Vec::new();
    }
    let [before, after] =
        [old, new].map(|version| Schema::new(version.schema(), version.crd.settings));
    let mut walk = Walk::default();
    let (Ok(before), Ok(after)) = (&before, &after) else {
        walk.add(
            Class::Undecided,
            "",
            "the schemas differ, and one has a pattern that is not valid",
        );
        return walk.findings;
    };
    let [old, new] = [(before, old), (after, new)]
        .map(|(schema, version)| Node { schema, source: version.schema() });
    walk.compare(old, new, [false; 2]);
    match walk.redocumented {
        0 => {}
        1 => {
            walk.add(Class::Safe, "", "the documentation of 1 field changed");
        }
        count => {
            walk.add(Class::Safe, "", format!("the documentation of {count} fields changed"));
        }
    }
    walk.findings
}

impl<'a> Walk<'a> {
    fn compare(&mut self, old: Node<'a>, new: Node<'a>, inherited: [bool; 2]) {
        if inherited[0] == inherited[1] && old.source == new.source {
            return;
        }
        let preserves = [
            inherited[0] || old.schema.preserve_unknown_fields,
            inherited[1] || new.schema.preserve_unknown_fields,
        ];
        let pair = Pair { old, new, preserves };
        self.redocumented +=
            usize::from(DOCUMENTATION.iter().any(|keyword| pair.differs_in(keyword)));
        if old.schema.ty != new.schema.ty {
            let [before, after] =
                [old, new].map(|node| node.schema.ty.map_or("any value", Type::description));
            let finding = self.add(
                Class::Breaking,
                "type",
                format!("the type went from {before} to {after}"),
            );
            finding.probe(Probe::Any).loses_data = true;
            return;
        }
        self.compare_values(pair);
        self.compare_merging(pair);
        self.compare_rules(pair);
        self.ancestors.push(new);
        self.compare_fields(pair);
        self.ancestors.pop();
    }

    /// Notes a change to `keyword` of the current node.
    fn add(
        &mut self,
        class: Class,
        keyword: &'static str,
        reason: impl Into<String>,
    ) -> &mut Finding {
        self.findings.push_mut(Finding::new(self.steps.clone(), class, keyword, reason.into()))
    }

    fn below(&mut self, step: Step, visit: impl FnOnce(&mut Self)) {
        self.steps.push(step);
        visit(self);
        self.steps.pop();
    }
}

impl Pair<'_> {
    fn differs_in(self, keyword: &str) -> bool {
        self.old.source[keyword] != self.new.source[keyword]
    }

    /// Words such as "maximum went from 10 to 5".
    fn describe(self, keyword: &str) -> String {
        match (&self.old.source[keyword], &self.new.source[keyword]) {
            (Value::Null, after) => format!("{keyword} {after} is new"),
            (before, Value::Null) => format!("{keyword} {before} is gone"),
            (before, after) => format!("{keyword} went from {before} to {after}"),
        }
    }
}

/// Those of `wanted` that `list` lacks.
pub(crate) fn missing_from<'a>(list: &'a [Value], wanted: &'a [Value]) -> Vec<&'a Value> {
    let mut seen: HashSet<_> = list.iter().collect();
    wanted.iter().filter(|value| seen.insert(value)).collect()
}
