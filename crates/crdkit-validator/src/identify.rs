//! What to say of a document that does not tell which object it is.

use crdkit_admission::wording;
use crdkit_tree::Value;

use crate::Problem;

pub(crate) fn missing_type(object: &Value) -> Problem {
    let Value::Map(fields) = object else {
        return Problem::new("", wording::wrong_type("an object with apiVersion and kind", object));
    };
    let name = if object["apiVersion"].text().is_empty() { "apiVersion" } else { "kind" };
    let others = fields.keys().filter(|key| *key != name);
    Problem::new(format!("/{name}"), missing_string(&object[name], wording::nearest(name, others)))
}

pub(crate) fn missing_name(object: &Value) -> Problem {
    let (parent, name) = match object["metadata"] {
        Value::Null => (object, "metadata"),
        Value::Map(_) => (&object["metadata"], "name"),
        ref other => return Problem::new("/metadata", wording::wrong_type("an object", other)),
    };
    let others = parent.entries().map(|(key, _)| key).filter(|key| *key != name);
    Problem::new(
        "/metadata/name",
        missing_string(&object["metadata"]["name"], wording::nearest(name, others)),
    )
}

fn missing_string(found: &Value, misspelling: Option<&str>) -> String {
    match (found, misspelling) {
        (Value::Null, Some(key)) => format!("{}; is {key:?} misspelt?", wording::REQUIRED),
        (Value::Null | Value::String(_), _) => wording::REQUIRED.to_owned(),
        _ => wording::wrong_type("a string", found),
    }
}
