//! Admission cases as data, in `tests/cases`. The same ones go to `crdkit-testing` and to a real
//! kube-apiserver.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

/// A request made by editing a kind's example manifest, and its expected outcome. Every key of a
/// map here is a JSON Pointer.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub name: String,
    #[serde(default)]
    pub request: Request,
    /// Values to put in place.
    #[serde(default)]
    set: BTreeMap<String, Value>,
    /// Strings to put in place, by their length.
    #[serde(default)]
    length: BTreeMap<String, usize>,
    #[serde(default)]
    remove: Vec<String>,
    /// The field for which the request is refused. Absent if it is accepted.
    refused: Option<String>,
    /// Words in the message of that refusal.
    #[serde(default)]
    saying: String,
    /// What the stored object holds.
    #[serde(default)]
    stored: BTreeMap<String, Value>,
    /// What the stored object lacks.
    #[serde(default)]
    dropped: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    #[default]
    Create,
    /// An update of the stored example.
    Update,
    /// The same, sent to the status subresource.
    Status,
}

/// The stored object, or a JSON Pointer and a message for each violation.
pub type Outcome = Result<Value, Vec<(String, String)>>;

/// The cases of a kind.
pub fn of(kind: &str) -> Vec<Case> {
    let shared = kind.starts_with("Snapshot").then_some("conditions");
    let files = [kind].into_iter().chain(shared).map(str::to_lowercase);
    files
        .flat_map(|file| crate::read_yaml::<Vec<Case>>(&format!("tests/cases/{file}.yaml")))
        .collect()
}

impl Case {
    /// The object to send.
    pub fn edit(&self, object: &Value) -> Value {
        let mut object = object.clone();
        let long =
            self.length.iter().map(|(pointer, length)| (pointer, "a".repeat(*length).into()));
        for (pointer, value) in self.set.iter().map(|(at, value)| (at, value.clone())).chain(long) {
            let (parent, key) = split(&mut object, pointer);
            parent[key] = value;
        }
        for pointer in &self.remove {
            let (parent, key) = split(&mut object, pointer);
            assert!(
                parent.as_object_mut().unwrap().remove(key).is_some(),
                "no {pointer} to remove"
            );
        }
        object
    }

    /// Panics unless the outcome is the expected one.
    pub fn check(&self, outcome: &Outcome) {
        let is_expected = match (outcome, &self.refused) {
            (Ok(object), None) => {
                self.stored.iter().all(|(pointer, value)| object.pointer(pointer) == Some(value))
                    && self.dropped.iter().all(|pointer| object.pointer(pointer).is_none())
            }
            (Err(violations), Some(field)) => {
                violations.iter().any(|(at, message)| at == field && message.contains(&self.saying))
            }
            _ => false,
        };
        assert!(is_expected, "{}: {outcome:?}", self.name);
    }
}

fn split<'a>(object: &'a mut Value, pointer: &'a str) -> (&'a mut Value, &'a str) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    (object.pointer_mut(parent).unwrap_or_else(|| panic!("the object has no {parent}")), key)
}
