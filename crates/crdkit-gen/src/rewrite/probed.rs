//! Rewrites that first ask the Rust type how it reads and writes a field.

use crdkit_schema::Node;
use serde_json::{Value, json};

use crate::Kind;
use crate::place::{Place, Step, children};
use crate::probe::Probe;
use crate::sample::free_form;

pub(super) fn apply(kind: &Kind, schema: &mut Value) {
    let derived = schema.clone();
    let probe = Probe { kind, schema: &derived };
    for (place, before) in Place::all(&derived) {
        let Some(Value::Object(node)) = schema.pointer_mut(&place.in_schema()) else { continue };
        drop_needless_nullable(&probe, &place, node);
        bound_int_or_string(&probe, &place, node);
        pin_embedded_type(&probe, &place, node);
        if children(before).is_empty() {
            preserve_free_form(&probe, &place, node);
        }
    }
}

/// `nullable: true` goes from an optional field whose `None` is left out when written. Without it the
/// server drops a null, and with it the server stores one.
///
/// It stays if a dropped null would bring back a default. It also stays if the type writes `None` as
/// `null`, which server-side apply would then refuse, except on an enum: there the server refuses
/// any null that it has not dropped.
fn drop_needless_nullable(probe: &Probe<'_>, place: &Place, node: &mut Node) {
    let is_left_out = || {
        probe.echo(&probe.reaching(place), place).is_some()
            && probe.echo(&probe.with(place, Value::Null), place).is_none()
    };
    let is_needless = node.contains_key("nullable")
        && !node.contains_key("default")
        && matches!(place.0.last(), Some(Step::Field(_)))
        && !place.is_required(probe.schema)
        && (node.contains_key("enum") || is_left_out());
    if is_needless {
        node.remove("nullable");
        if let Some(Value::Array(allowed)) = node.get_mut("enum") {
            allowed.retain(|value| !value.is_null());
        }
    }
}

/// `IntOrString` gains the bounds of the `i32` in it. Its schema comes from `k8s-openapi`, where the
/// author of a kind cannot add them.
fn bound_int_or_string(probe: &Probe<'_>, place: &Place, node: &mut Node) {
    let holds = |number: i64| probe.echo(&probe.with(place, json!(number)), place).is_some();
    let (min, max) = (i64::from(i32::MIN), i64::from(i32::MAX));
    if node.contains_key("x-kubernetes-int-or-string") && holds(max) && !holds(max + 1) {
        node.entry("minimum").or_insert(min.into());
        node.entry("maximum").or_insert(max.into());
    }
}

/// The `apiVersion` and `kind` of an embedded `k8s-openapi` resource, such as a PersistentVolumeClaim,
/// gain an `enum` of the one value that it decodes.
fn pin_embedded_type(probe: &Probe<'_>, place: &Place, node: &mut Node) {
    if let [parent @ .., Step::Field(name)] = &place.0[..]
        && (name == "apiVersion" || name == "kind")
        && probe.echo(&probe.reaching(place), place).is_none()
        && let Some(only @ Value::String(_)) =
            probe.echo(&probe.reaching(&Place(parent.into())), place)
    {
        node.entry("enum").or_insert(json!([only]));
    }
}

/// A field that holds any JSON, as `serde_json::Value` and `RawExtension` do, gains
/// `x-kubernetes-preserve-unknown-fields: true`. The server would refuse its schema otherwise, or
/// prune all that it holds.
fn preserve_free_form(probe: &Probe<'_>, place: &Place, node: &mut Node) {
    if node.get("type").is_none_or(|type_| type_ == "object")
        && probe.echo(&probe.with(place, free_form()), place) == Some(free_form())
    {
        node.remove("additionalProperties");
        node.insert("x-kubernetes-preserve-unknown-fields".into(), true.into());
    }
}
