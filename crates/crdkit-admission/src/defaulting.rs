//! Fills in defaults, for absent fields and for nulls where a schema is not nullable.

use crdkit_tree::Value;

use crate::Schema;

pub(crate) fn apply(schema: &Schema, value: &mut Value) {
    if !schema.within.defaults {
        return;
    }
    if let (Value::Null, false, Some(default)) = (&*value, schema.nullable, &schema.default) {
        *value = default.clone();
    }
    match value {
        Value::Map(fields) => {
            for (name, field) in schema
                .defaulted
                .iter()
                .filter_map(|&position| schema.properties.get_index(position))
            {
                if let (false, Some(default)) = (fields.contains_key(name), &field.default) {
                    fields.insert(name, default.clone());
                }
            }
            for (name, value) in fields.iter_mut().filter(|(_, value)| !value.is_scalar()) {
                if let Some(field) = schema.field(name) {
                    apply(field, value);
                }
            }
        }
        Value::List(items) => {
            if let Some(item_schema) = &schema.items {
                items.iter_mut().for_each(|item| apply(item_schema, item));
            }
        }
        _ => {}
    }
}
