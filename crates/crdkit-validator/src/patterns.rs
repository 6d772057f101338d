use std::str::FromStr;

use crdkit_tree::{Value, pointer_steps};

/// `Kind` or `apiVersion/Kind`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindPattern {
    api_version: Option<String>,
    kind: String,
}

/// A JSON Pointer, for all objects or for some: `/sops`, `Secret:/sops` or `v1/Secret:/sops`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldPattern {
    kinds: Option<KindPattern>,
    parent: String,
    name: String,
}

/// The text is not a pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    /// Not a [`KindPattern`].
    #[error("expected Kind or apiVersion/Kind, such as Secret or apps/v1/Deployment")]
    Kind,
    /// Not a [`FieldPattern`].
    #[error("expected a JSON Pointer with an optional kind, such as /sops or v1/Secret:/sops")]
    Field,
}

impl FromStr for KindPattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let text = text.trim();
        if text.split('/').any(str::is_empty) {
            return Err(PatternError::Kind);
        }
        let (api_version, kind) =
            text.rsplit_once('/').map_or((None, text), |(front, kind)| (Some(front), kind));
        Ok(Self { api_version: api_version.map(str::to_owned), kind: kind.to_owned() })
    }
}

impl KindPattern {
    pub(crate) fn matches(&self, object: &Value) -> bool {
        object["kind"].text() == self.kind
            && self.api_version.as_ref().is_none_or(|own| own == object["apiVersion"].text())
    }
}

impl FromStr for FieldPattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (kinds, pointer) = match text.trim() {
            pointer if pointer.starts_with('/') => (None, pointer),
            scoped => {
                let (kinds, pointer) = scoped
                    .split_once(':')
                    .filter(|(_, rest)| rest.starts_with('/'))
                    .ok_or(PatternError::Field)?;
                (Some(kinds.parse()?), pointer)
            }
        };
        let (parent, _) = pointer.rsplit_once('/').ok_or(PatternError::Field)?;
        let name = pointer_steps(pointer)
            .last()
            .filter(|name| !name.is_empty())
            .ok_or(PatternError::Field)?;
        Ok(Self { kinds, parent: parent.to_owned(), name: name.into_owned() })
    }
}

impl FieldPattern {
    /// Removes the field from `object`, if the pattern is for its kind.
    pub(crate) fn remove_from(&self, object: &mut Value) {
        if self.kinds.as_ref().is_none_or(|kinds| kinds.matches(object))
            && let Some(Value::Map(fields)) = object.pointer_mut(&self.parent)
        {
            fields.remove(&self.name);
        }
    }
}
