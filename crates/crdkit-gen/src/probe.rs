use serde_json::{Value, json};

use crate::Kind;
use crate::place::Place;
use crate::sample::{Fill, sample};

/// Makes whole objects of a kind, to learn from its type what its schema cannot tell.
pub(crate) struct Probe<'a> {
    pub kind: &'a Kind,
    pub schema: &'a Value,
}

impl Probe<'_> {
    /// A sample that has something at `place`, with a type and a name.
    pub fn object(&self, fill: Fill, place: &Place) -> Value {
        let mut object = sample(self.schema, fill, &place.0);
        if let Value::Object(fields) = &mut object {
            fields.insert("apiVersion".into(), json!(self.kind.resource.api_version));
            fields.insert("kind".into(), json!(self.kind.resource.kind));
            fields.insert("metadata".into(), json!({"name": "sample"}));
        }
        object
    }

    /// The smallest object that has something at `place`.
    pub fn reaching(&self, place: &Place) -> Value {
        self.object(Fill::Required, place)
    }

    /// The smallest object that has `value` at `place`.
    pub fn with(&self, place: &Place, value: Value) -> Value {
        replaced(self.reaching(place), place, value)
    }

    /// What the type writes at `place` after it has read `object`. `None` if it leaves the place
    /// out, or cannot read the object.
    pub fn echo(&self, object: &Value, place: &Place) -> Option<Value> {
        (self.kind.round_trip)(object).ok()?.pointer_mut(&place.in_sample()).map(Value::take)
    }
}

pub(crate) fn replaced(mut object: Value, place: &Place, value: Value) -> Value {
    if let Some(slot) = object.pointer_mut(&place.in_sample()) {
        *slot = value;
    }
    object
}
