//! Values that a schema admits and its Rust type cannot decode. One stored object with such a value
//! fails every list of its kind, and so stalls a controller's whole watch.
//!
//! The type is tried on values at the edges of each field's schema, and a failure counts only if the
//! server would take the value. Times are left out: `Time` cannot hold all that `date-time` admits,
//! and no schema mends that.

use crdkit_admission::{Definition, Operation, Settings, Violation};
use serde_json::{Value, json};

use crate::kind::DecodeError;
use crate::place::Place;
use crate::probe::Probe;
use crate::sample::extremes;
use crate::{Kind, Problem};

const BOUND_IT: &str =
    "bound the field with `#[schemars(range(min = .., max = ..))]`, or widen its type";
const NARROW_IT: &str = "narrow the schema with `#[schemars(pattern(..), length(..))]` or a CEL rule, \
    or keep the field a `String` and parse it where it is used";
const MATCH_IT: &str =
    "make the schema say what `Deserialize` needs, or give the field a `#[serde(default)]`";
const GIVE_AN_EXAMPLE: &str = "show a valid value with `#[schemars(example = ..)]` on the field";

pub(crate) fn problems(kind: &Kind, schema: &Value) -> Vec<Problem> {
    let check = Check { probe: Probe { kind, schema }, definition: definition(kind, schema) };
    let mut problems = Vec::new();
    let mut undecodable: Option<Place> = None;
    for (place, node) in Place::all(schema) {
        if place.belongs_to_the_server()
            || undecodable.as_ref().is_some_and(|outer| place.is_within(outer))
        {
            continue;
        }
        let ordinary = check.probe.reaching(&place);
        match (kind.round_trip)(&ordinary) {
            Ok(_) => problems.extend(check.extremes(&place, node, &ordinary)),
            Err(error) => {
                problems.push(check.blame(&ordinary, error));
                undecodable = Some(place);
            }
        }
    }
    problems
}

struct Check<'a> {
    probe: Probe<'a>,
    definition: Option<Definition>,
}

impl Check<'_> {
    fn extremes(&self, place: &Place, node: &Value, ordinary: &Value) -> Option<Problem> {
        extremes(node).into_iter().find_map(|value| {
            let object = self.probe.with(place, value.clone());
            let error = (self.probe.kind.round_trip)(&object).err()?;
            // A sample may break a rule elsewhere, which says nothing about this value.
            let unrelated = self.violations(ordinary);
            let is_admitted = self.violations(&object).iter().all(|v| unrelated.contains(v));
            is_admitted.then(|| self.undecodable(place, &value, &error))
        })
    }

    /// Says why even an ordinary object does not decode.
    fn blame(&self, object: &Value, error: DecodeError) -> Problem {
        let places = Place::all(self.probe.schema);
        let place = places.iter().map(|(place, _)| place).find(|p| p.to_string() == error.field);
        let value = place.and_then(|place| object.pointer(&place.in_sample())).unwrap_or(object);
        if self.violations(object).is_empty() {
            return self.undecodable(&error.field, value, &error);
        }
        let message =
            format!("no valid sample could be made to try the type with: {}", error.cause);
        self.probe.kind.problem(&error.field, message, GIVE_AN_EXAMPLE)
    }

    fn undecodable(&self, field: impl ToString, value: &Value, error: &DecodeError) -> Problem {
        let remedy = match value {
            Value::Number(_) => BOUND_IT,
            Value::String(_) => NARROW_IT,
            _ => MATCH_IT,
        };
        let message =
            format!("the schema admits {value}, which the type cannot decode: {}", error.cause);
        self.probe.kind.problem(field, message, remedy)
    }

    fn violations(&self, object: &Value) -> Vec<Violation> {
        let version = &self.probe.kind.resource.version;
        let resource = self.definition.as_ref().and_then(|crd| crd.resource(version).ok());
        let verdict = resource.map(|it| it.admit(&mut object.clone().into(), Operation::Create));
        verdict.unwrap_or_default().violations
    }
}

/// A CRD with no status subresource, so that one create judges the status too.
fn definition(kind: &Kind, schema: &Value) -> Option<Definition> {
    let resource = &kind.resource;
    let crd = json!({"spec": {
        "group": resource.group,
        "names": {"kind": resource.kind},
        "scope": "Cluster",
        "versions": [{"name": resource.version, "served": true, "schema": {"openAPIV3Schema": schema}}],
    }});
    Definition::new(crd.into(), Settings::default()).ok()
}
