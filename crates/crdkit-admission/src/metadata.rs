//! `metadata`, which the server treats alike for every kind but for the form of the name.

use std::sync::LazyLock;

use crdkit_formats::NameFormat;
use crdkit_tree::{Map, Path, Value};

use crate::decoding::GoType;
use crate::{Cause, Verdict, wording};

const METADATA: Path<'static> = Path::Key(&Path::Root, "metadata");
const MAX_ANNOTATION_BYTES: usize = 256 << 10;

/// Go's `metav1.ObjectMeta`.
pub static OBJECT_META: LazyLock<GoType> = LazyLock::new(|| {
    let with_strings = |strings: &[&'static str], others: Vec<(&'static str, GoType)>| {
        GoType::structure(strings.iter().map(|&name| (name, GoType::String)).chain(others))
    };
    let owner = with_strings(
        &["apiVersion", "kind", "name", "uid"],
        vec![("controller", GoType::Bool), ("blockOwnerDeletion", GoType::Bool)],
    );
    let manager = with_strings(
        &["apiVersion", "fieldsType", "manager", "operation", "subresource"],
        vec![("fieldsV1", GoType::Any), ("time", GoType::Time)],
    );
    with_strings(
        &["name", "generateName", "namespace", "resourceVersion", "selfLink", "uid"],
        vec![
            ("annotations", GoType::map(GoType::String)),
            ("creationTimestamp", GoType::Time),
            ("deletionGracePeriodSeconds", GoType::Int64),
            ("deletionTimestamp", GoType::Time),
            ("finalizers", GoType::list(GoType::String)),
            ("generation", GoType::Int64),
            ("labels", GoType::map(GoType::String)),
            ("managedFields", GoType::list(manager)),
            ("ownerReferences", GoType::list(owner)),
        ],
    )
});

/// How the objects of a kind are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    /// The form of `metadata.name`.
    pub format: NameFormat,
    /// Whether objects live in a namespace.
    pub namespaced: bool,
}

/// Decodes the `metadata` of an object whose other fields have no Go type.
pub fn decode(object: &mut Value, verdict: &mut Verdict) {
    if let Some(metadata) = object.get_mut("metadata") {
        decode_at(metadata, &METADATA, verdict);
    }
}

pub(crate) fn decode_at(metadata: &mut Value, path: &Path<'_>, verdict: &mut Verdict) {
    OBJECT_META.decode(metadata, path, verdict);
    if let Value::Map(fields) = metadata {
        fields.retain(|_, value| match value {
            Value::String(text) => !text.is_empty(),
            Value::List(items) => !items.is_empty(),
            Value::Map(entries) => !entries.is_empty(),
            _ => true,
        });
    }
}

/// Does to an object's decoded `metadata` what the server does on a create, or on an update of
/// `previous`, and checks it.
///
/// An object with only a `generateName` gets a name such as the server could give it. A
/// cluster-scoped one loses its namespace.
pub fn admit(object: &mut Value, previous: Option<&Value>, naming: Naming, verdict: &mut Verdict) {
    let Some(Value::Map(fields)) = object.get_mut("metadata") else {
        return verdict.refuse(&METADATA.key("name"), Cause::Required, wording::REQUIRED);
    };
    if !naming.namespaced {
        fields.remove("namespace");
    }
    if fields.get("name").is_none_or(|name| name.as_str() == Some("")) {
        generate_name(fields, naming.format, verdict);
    }
    let metadata = &object["metadata"];
    // A stored name has passed its kind's rule already, or predates it.
    check_at(
        metadata,
        if previous.is_some() { NameFormat::PathSegment } else { naming.format },
        &METADATA,
        verdict,
    );
    if let Some(previous) = previous {
        check_update(metadata, &previous["metadata"], verdict);
    }
}

fn generate_name(metadata: &mut Map, format: NameFormat, verdict: &mut Verdict) {
    const SUFFIX: &str = "xxxxx";
    let prefix = metadata.get("generateName").map_or("", Value::text);
    if prefix.is_empty() {
        return verdict.refuse(&METADATA.key("name"), Cause::Required, wording::REQUIRED);
    }
    // A bad prefix is reported by itself, and not again as a name that nobody wrote.
    let prefix = if format.accepts_prefix(prefix) { prefix } else { "" };
    metadata.insert(
        "name",
        [&prefix[..prefix.floor_char_boundary(63 - SUFFIX.len())], SUFFIX].concat(),
    );
}

/// Checks decoded metadata at any place, such as that of an embedded object. It need have no name.
pub fn check_at(metadata: &Value, name_format: NameFormat, path: &Path<'_>, verdict: &mut Verdict) {
    for (field, value) in metadata.entries() {
        let path = &path.key(field);
        let text = value.text();
        match field {
            "name" if !text.is_empty() => check_name(text, name_format, path, verdict),
            "namespace" if !text.is_empty() => {
                check_name(text, NameFormat::DnsLabel, path, verdict)
            }
            "generateName" if !text.is_empty() && !name_format.accepts_prefix(text) => {
                verdict.refuse(
                    path,
                    Cause::Invalid,
                    format!("must start a name that is {}", name_format.description()),
                );
            }
            "labels" => check_labels(value, path, verdict),
            "annotations" => check_annotations(value, path, verdict),
            "finalizers" => check_finalizers(value.items(), path, verdict),
            "ownerReferences" => check_owners(value.items(), path, verdict),
            _ => {}
        }
    }
}

/// Checks that `name` has the given form.
#[inline]
pub fn check_name(name: &str, format: NameFormat, path: &Path<'_>, verdict: &mut Verdict) {
    if !format.accepts(name) {
        verdict.refuse(path, Cause::Invalid, wording::must_be(format.description()));
    }
}

/// Checks the keys and values of a map of labels.
pub fn check_labels(labels: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    for (key, value) in labels.entries() {
        if !NameFormat::QualifiedName.accepts(key) {
            refuse_key(&path.key(key), verdict);
        }
        check_name(value.text(), NameFormat::LabelValue, &path.key(key), verdict);
    }
}

/// Checks the keys and the total size of a map of annotations.
pub fn check_annotations(annotations: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    let mut size = 0;
    for (key, value) in annotations.entries() {
        size += key.len() + value.text().len();
        // Unlike a label's, the prefix may be in either case.
        if !NameFormat::QualifiedName.accepts(key)
            && !NameFormat::QualifiedName.accepts(&key.to_lowercase())
        {
            refuse_key(&path.key(key), verdict);
        }
    }
    if size > MAX_ANNOTATION_BYTES {
        verdict.refuse(
            path,
            Cause::TooLarge,
            format!("must total at most {MAX_ANNOTATION_BYTES} bytes, not {size}"),
        );
    }
}

fn refuse_key(path: &Path<'_>, verdict: &mut Verdict) {
    verdict.refuse(
        path,
        Cause::Invalid,
        format!("the key must be {}", NameFormat::QualifiedName.description()),
    );
}

fn check_finalizers(finalizers: &[Value], path: &Path<'_>, verdict: &mut Verdict) {
    for (index, finalizer) in finalizers.iter().enumerate() {
        check_name(finalizer.text(), NameFormat::QualifiedName, &path.index(index), verdict);
    }
    if ["orphan", "foregroundDeletion"]
        .iter()
        .all(|name| finalizers.iter().any(|finalizer| finalizer.text() == *name))
    {
        verdict.refuse(path, Cause::Invalid, "may hold orphan or foregroundDeletion, but not both");
    }
}

fn check_owners(owners: &[Value], path: &Path<'_>, verdict: &mut Verdict) {
    let mut controller = None;
    for (index, owner) in owners.iter().enumerate() {
        let path = &path.index(index);
        for field in
            ["kind", "name", "uid"].into_iter().filter(|field| owner[field].text().is_empty())
        {
            verdict.refuse(&path.key(field), Cause::Required, wording::REQUIRED);
        }
        let api_version = owner["apiVersion"].text();
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        if version.is_empty() || version.contains('/') {
            verdict.refuse(
                &path.key("apiVersion"),
                Cause::Invalid,
                wording::must_be("a version or group/version"),
            );
        }
        if (group, version, owner["kind"].text()) == ("", "v1", "Event") {
            verdict.refuse(path, Cause::Invalid, "an Event cannot be an owner");
        }
        // The server merges references that are the same in every field.
        if owner["controller"] == Value::Bool(true) && *controller.get_or_insert(owner) != owner {
            verdict.refuse(
                &path.key("controller"),
                Cause::Invalid,
                "only one owner can be the controller",
            );
        }
    }
}

fn check_update(new: &Value, old: &Value, verdict: &mut Verdict) {
    let mut refuse =
        |field, message| verdict.refuse(&METADATA.key(field), Cause::Forbidden, message);
    // Where either side leaves one out, the server knows it and we cannot.
    for field in ["name", "namespace", "uid"] {
        if new.get(field).zip(old.get(field)).is_some_and(|(new, old)| new != old) {
            refuse(field, "differs from that of the stored object");
        }
    }
    if old["deletionTimestamp"].is_null() {
        if !new["deletionTimestamp"].is_null() {
            refuse("deletionTimestamp", "is set by deleting the object, not by updating it");
        }
    } else {
        let known: foldhash::HashSet<_> = old["finalizers"].items().iter().collect();
        if !new["finalizers"].items().iter().all(|finalizer| known.contains(finalizer)) {
            refuse("finalizers", "cannot gain an entry while the object is being deleted");
        }
    }
}
