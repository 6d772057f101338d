//! `x-kubernetes-validations`.

use crdkit_tree::Value;

use crate::{Schema, Settings, Verdict};

/// The rules of one schema node.
#[derive(Debug, Default)]
pub(crate) struct Rules(Vec<Value>);

impl Rules {
    pub fn new(source: &Value, _settings: Settings) -> Self {
        Self(source.items().to_vec())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Runs the rules of a resource's `schema` on `object`, as an update of `previous` if there is one.
pub(crate) fn check(
    schema: &Schema,
    _object: &Value,
    _previous: Option<&Value>,
    verdict: &mut Verdict,
) {
    if schema.within.rules {
        verdict.warnings.push("CEL rules are not evaluated".to_owned());
    }
}
