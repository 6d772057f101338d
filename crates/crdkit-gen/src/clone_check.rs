//! What generated DeepCopy code gives a Go API, checked for a Rust one.

use std::any::type_name;
use std::fmt;

use allocation_counter::measure;
use crdkit_tree::Path;
use k8s_openapi::jiff::Timestamp;
use kube_core::{CustomResourceExt, ObjectList};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::kind::decode;
use crate::place::{Place, Step, list, requires, variants};
use crate::probe::{Probe, replaced};
use crate::sample::Fill;
use crate::{Kind, rewrite};

/// How a kind failed [`check_clones`].
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{kind}: {message}")]
pub struct CloneFault {
    /// The kind, or its list.
    pub kind: String,
    /// What went wrong, and at which field if that can be told.
    pub message: String,
}

/// A test that returns an error shows it with `Debug`.
impl fmt::Debug for CloneFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Checks that objects of `K` with every field of its schema filled, and a list of them, decode, are
/// unchanged by a round trip, equal their clones, and share no storage with them.
///
/// The objects are made from `K::crd()` at each call, so a new field is covered at once.
pub fn check_clones<K>() -> Result<(), CloneFault>
where
    K: CustomResourceExt + JsonSchema + Clone + PartialEq + Serialize + DeserializeOwned,
{
    let kind = Kind::of::<K>(type_name::<K>());
    let mut schema = json!(K::crd())["spec"]["versions"][0]["schema"]["openAPIV3Schema"].take();
    rewrite::tidy(&kind, &mut schema, None);
    let (resource, schema) = (&kind.resource, &schema);
    let probe = Probe { kind: &kind, schema };
    let fault = |suffix| {
        let kind = format!("{}{suffix}", resource.kind);
        move |message| CloneFault { kind, message }
    };

    let mut items = Vec::new();
    for place in places_of_variants(schema) {
        let mut item = probe.object(Fill::Every, &place);
        item["metadata"] = metadata();
        check::<K>(&item, K::eq).map_err(fault(""))?;
        if shared_bytes::<K>(&item) > 0 {
            let field =
                find_shared::<K>(&probe).map_or("a field".into(), |place| place.to_string());
            return Err(fault("")(format!(
                "{field} shares storage with the clone, as an `Arc` does"
            )));
        }
        items.push(item);
    }
    // A clone that resets an enum goes unnoticed in a sample that holds its default.
    for (place, node) in Place::all(schema) {
        for value in list(node, "enum") {
            if let Ok(original) = decode::<K>(&probe.with(&place, value.clone())) {
                equals_its_clone(&original, K::eq).map_err(fault(""))?;
            }
        }
    }

    let list = json!({
        "apiVersion": resource.api_version,
        "kind": format!("{}List", resource.kind),
        "metadata": {"resourceVersion": "7", "continue": "token", "remainingItemCount": 7},
        "items": items,
    });
    check::<ObjectList<K>>(&list, |a, b| {
        (&a.types, &a.metadata, &a.items) == (&b.types, &b.metadata, &b.items)
    })
    .map_err(fault("List"))?;
    match shared_bytes::<ObjectList<K>>(&list) {
        ..=0 => Ok(()),
        _ => Err(fault("List")("the list shares storage with its clone".into())),
    }
}

/// The root, and each variant of each enum with data: no one object can hold them all.
fn places_of_variants(schema: &Value) -> Vec<Place> {
    let mut places = vec![Place::default()];
    for (place, node) in Place::all(schema) {
        let names = node["properties"].as_object().into_iter().flat_map(|fields| fields.keys());
        let names = names.filter(|name| variants(node).any(|variant| requires(variant, name)));
        places.extend(names.map(|name| place.join(Step::Field(name.clone()))));
    }
    places
}

fn metadata() -> Value {
    json!({
        "name": "sample",
        "namespace": "samples",
        "uid": "7",
        "resourceVersion": "7",
        "generation": 7,
        "creationTimestamp": "2001-02-03T04:05:06Z",
        "labels": {"key": "text"},
        "annotations": {"key": "text"},
        "finalizers": ["example.com/sample"],
        "ownerReferences": [{"apiVersion": "v1", "kind": "Pod", "name": "owner", "uid": "7"}],
    })
}

fn check<T>(sample: &Value, equal: fn(&T, &T) -> bool) -> Result<(), String>
where
    T: Clone + Serialize + DeserializeOwned,
{
    let original: T = decode(sample)
        .map_err(|error| format!("{} does not decode: {}", error.field, error.cause))?;
    match first_loss(sample, &encode(&original)?, &Path::Root) {
        Some(loss) => Err(format!("a round trip changes {loss}")),
        None => equals_its_clone(&original, equal),
    }
}

fn equals_its_clone<T: Clone + Serialize>(
    original: &T,
    equal: fn(&T, &T) -> bool,
) -> Result<(), String> {
    let clone = original.clone();
    match first_loss(&encode(original)?, &encode(&clone)?, &Path::Root) {
        Some(loss) => Err(format!("a clone changes {loss}")),
        None if equal(original, &clone) => Ok(()),
        None => Err("an object does not equal its clone".into()),
    }
}

fn encode(object: &impl Serialize) -> Result<Value, String> {
    serde_json::to_value(object).map_err(|error| format!("an object does not encode: {error}"))
}

/// The first value in `before` that `after` lacks or has changed.
fn first_loss(before: &Value, after: &Value, path: &Path<'_>) -> Option<String> {
    let instant = |value: &Value| value.as_str()?.parse::<Timestamp>().ok();
    match (before, after) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().find_map(|(name, field)| first_loss(field, &after[name], &path.key(name)))
        }
        // A set keeps one of a sample's equal items.
        (Value::Array(items), Value::Array(others))
            if items.len() == others.len()
                || others.len() == 1 && items.iter().all(|item| *item == others[0]) =>
        {
            let mut pairs = items.iter().zip(others).enumerate();
            pairs.find_map(|(index, (item, other))| first_loss(item, other, &path.index(index)))
        }
        // `MicroTime` writes the same instant with more digits.
        _ if before == after || instant(before).is_some_and(|it| Some(it) == instant(after)) => {
            None
        }
        _ => Some(format!("{path} from {before} to {after}")),
    }
}

/// A clone that outlives its original frees what it allocated, and also whatever the two shared.
/// Counting sees through any wrapper, which looking at types or addresses would not.
fn shared_bytes<T: Clone + DeserializeOwned>(sample: &Value) -> i64 {
    let Ok(original) = decode::<T>(sample) else { return 0 };
    let mut clone = None;
    let allocated = measure(|| clone = Some(original.clone())).bytes_current;
    drop(original);
    let freed = -measure(|| drop(clone)).bytes_current;
    freed - allocated
}

/// A string whose length, or else a field whose presence, changes how much is shared.
fn find_shared<K: Clone + DeserializeOwned>(probe: &Probe<'_>) -> Option<Place> {
    let places: Vec<_> = Place::all(probe.schema).into_iter().map(|(place, _)| place).collect();
    let grows_with_its_text = |place: &&Place| {
        let object = probe.reaching(place);
        let Some(Value::String(text)) = object.pointer(&place.in_sample()) else { return false };
        let longer = replaced(object.clone(), place, format!("{text}{text}").into());
        shared_bytes::<K>(&longer) > shared_bytes::<K>(&object)
    };
    let least = shared_bytes::<K>(&probe.reaching(&Place::default()));
    let adds_to_the_least = |place: &&Place| shared_bytes::<K>(&probe.reaching(place)) > least;
    places
        .iter()
        .find(grows_with_its_text)
        .or_else(|| places.iter().find(adds_to_the_least))
        .cloned()
}
