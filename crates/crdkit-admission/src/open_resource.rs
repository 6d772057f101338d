use crdkit_tree::{Path, Value};

use crate::metadata::{self, Naming};
use crate::rules::Rules;
use crate::schema::Type;
use crate::{Cause, Schema, Settings, Verdict, defaulting, embedded, list_types};

/// A kind known only by a JSON Schema file, which need not be structural.
///
/// The caller checks the file's keywords. The stages here add what Kubernetes does besides: nulls,
/// defaults, metadata, embedded resources, list types and CEL rules.
#[derive(Debug)]
pub struct OpenResource {
    schema: Schema,
    rules: Rules,
}

impl OpenResource {
    /// Reads the Kubernetes extensions of a JSON Schema, as far as they lie outside `$ref` and branches.
    pub fn new(json_schema: &Value, settings: Settings) -> Self {
        // CEL needs a type, which a file may leave unsaid at its root.
        let schema =
            Schema { ty: Some(Type::Object), ..Schema::from_json_schema(json_schema, settings) };
        Self { schema, rules: Rules::new(settings.kubernetes_version) }
    }

    /// Gives the verdict on `object`, as an update of `previous` if there is one. `check_keywords`
    /// gets it with its defaults filled in. A fault at a value that the update leaves alone is let through.
    pub fn admit(
        &self,
        object: &mut Value,
        previous: Option<&Value>,
        naming: Naming,
        check_keywords: impl FnOnce(&Value, &mut Verdict),
    ) -> Verdict {
        let mut verdict = Verdict::default();
        self.decode(object, &mut verdict);
        let mut stored = previous.cloned();
        stored.iter_mut().for_each(|stored| self.decode(stored, &mut Verdict::default()));
        let stored = stored.as_ref();

        let mut keywords = Verdict::default();
        check_keywords(object, &mut keywords);
        verdict.violations.extend(keywords.violations.into_iter().filter(|violation| {
            // A missing field is a fault of the object that lacks it.
            let parent = violation.path.rsplit_once('/').map_or("", |(parent, _)| parent);
            let place =
                if object.pointer(&violation.path).is_some() { &violation.path } else { parent };
            violation.cause == Cause::UnknownField
                || stored.is_none_or(|old| old.pointer(place) != object.pointer(place))
        }));
        metadata::admit(object, stored, naming, &mut verdict);
        embedded::check(&self.schema, object, &Path::Root, &mut verdict);
        list_types::check(&self.schema, object, stored, &mut verdict);
        if verdict.is_accepted() {
            self.rules.check(&self.schema, object, stored, &mut verdict);
        }
        verdict.deduplicated()
    }

    fn decode(&self, object: &mut Value, verdict: &mut Verdict) {
        metadata::decode(object, verdict);
        drop_nulls(&self.schema, object);
        defaulting::apply(&self.schema, object);
    }
}

/// Files mark optional fields as nullable to stand in for this pruning, so all null fields go but
/// those that say `nullable` in Kubernetes' own way.
fn drop_nulls(schema: &Schema, value: &mut Value) {
    match (value, &schema.items) {
        (Value::Map(fields), _) => fields.retain(|name, value| {
            let Some(field) = schema.field(name) else { return true };
            drop_nulls(field, value);
            !value.is_null() || field.nullable
        }),
        (Value::List(items), Some(item_schema)) => {
            items.iter_mut().for_each(|item| drop_nulls(item_schema, item))
        }
        _ => {}
    }
}
