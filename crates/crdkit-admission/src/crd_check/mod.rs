//! The server's verdict on a CRD as the object that is sent.

mod approval;
mod conversion;
mod decoding;
mod names;
mod schema;
mod selectable_fields;
mod update;
mod versions;

use crdkit_formats::{KubernetesVersion, NameFormat};
use crdkit_tree::{Path, Value};

use crate::metadata::{self, Naming};
use crate::{Cause, Operation, Verdict, wording};

const METADATA: Path<'static> = Path::Key(&Path::Root, "metadata");
const SPEC: Path<'static> = Path::Key(&Path::Root, "spec");
const VERSIONS: Path<'static> = Path::Key(&SPEC, "versions");

/// Gives the server's verdict on a CustomResourceDefinition of `apiextensions.k8s.io/v1`, and leaves
/// `crd` as the server decodes it, with its defaults. Paths point into the CRD as it was written.
///
/// ```
/// use crdkit_admission::{Operation, check_crd};
/// use crdkit_tree::value;
///
/// let schema = value!({"type": "object", "properties": {"size": {"minimum": 1}}});
/// let mut crd = value!({
///     "metadata": {"name": "widgets.example.com"},
///     "spec": {
///         "group": "example.com",
///         "names": {"kind": "Widget", "plural": "widgets"},
///         "scope": "Namespaced",
///         "versions": [{"name": "v1", "storage": true, "schema": {"openAPIV3Schema": schema}}],
///     },
/// });
/// let verdict = check_crd(&mut crd, Operation::Create, Default::default());
/// assert_eq!(verdict.violations[0].path, "/spec/versions/0/schema/openAPIV3Schema/properties/size/type");
/// ```
pub fn check_crd(
    crd: &mut Value,
    operation: Operation<'_>,
    kubernetes_version: KubernetesVersion,
) -> Verdict {
    let mut verdict = Verdict::default();
    decoding::decode(crd, kubernetes_version, &mut verdict);
    if verdict.violations.iter().any(|violation| violation.cause == Cause::WrongType) {
        return verdict;
    }
    let stored = operation.previous().map(|previous| {
        let mut stored = previous.clone();
        decoding::decode(&mut stored, kubernetes_version, &mut Verdict::default());
        stored
    });
    let stored = stored.as_ref();
    if stored.is_none() {
        names::check_object_name(crd, &mut verdict);
    }
    let naming = Naming { format: NameFormat::DnsSubdomain, namespaced: false };
    metadata::admit(crd, stored, naming, &mut verdict);

    if let Operation::UpdateStatus(_) = operation {
        let path = Path::Root.key("status");
        names::check_forms(
            &crd["status"]["acceptedNames"],
            &path.key("acceptedNames"),
            &mut verdict,
        );
        return verdict;
    }
    let request = Request { crd, stored, kubernetes_version };
    names::check(&crd["spec"], &mut verdict);
    approval::check(request, &mut verdict);
    versions::check(&crd["spec"], &mut verdict);
    schema::check(request, &mut verdict);
    selectable_fields::check(request, &mut verdict);
    conversion::check(request, &mut verdict);
    update::check(request, &mut verdict);
    verdict.deduplicated()
}

/// A decoded CRD, and on an update the one that it replaces.
#[derive(Clone, Copy)]
struct Request<'a> {
    crd: &'a Value,
    stored: Option<&'a Value>,
    kubernetes_version: KubernetesVersion,
}

impl<'a> Request<'a> {
    /// The stored CRD's version of the same name as `version`.
    fn stored_version(self, version: &Value) -> Option<&'a Value> {
        versions_of(self.stored?).iter().find(|stored| stored["name"] == version["name"])
    }
}

fn versions_of(crd: &Value) -> &[Value] {
    crd["spec"]["versions"].items()
}

/// Whether all versions agree on `field`. The server then keeps it once, for the whole CRD.
fn is_shared(versions: &[Value], field: &str) -> bool {
    versions.array_windows().all(|[first, second]| first[field] == second[field])
}

fn is_true(value: &Value) -> bool {
    *value == Value::Bool(true)
}

/// The string `field` of `object`, which is refused if it is absent or empty.
fn required<'a>(
    object: &'a Value,
    field: &str,
    path: &Path<'_>,
    verdict: &mut Verdict,
) -> Option<&'a str> {
    let text = Some(object[field].text()).filter(|text| !text.is_empty());
    if text.is_none() {
        verdict.refuse(&path.key(field), Cause::Required, wording::REQUIRED);
    }
    text
}

fn check_one_of(found: &str, allowed: &[&str], path: &Path<'_>, verdict: &mut Verdict) {
    if !allowed.contains(&found) {
        let allowed: Vec<Value> = allowed.iter().map(|&name| name.into()).collect();
        verdict.refuse(path, Cause::NotSupported, wording::not_one_of(&allowed, &found.into()));
    }
}

/// Refuses each of `keys` that repeats an earlier one, at the path of its item.
fn check_distinct<'a>(
    keys: impl IntoIterator<Item = &'a Value>,
    path: &Path<'_>,
    verdict: &mut Verdict,
) {
    let mut firsts = foldhash::HashMap::default();
    for (index, key) in keys.into_iter().enumerate() {
        let first = *firsts.entry(key).or_insert(index);
        if first != index {
            verdict.refuse(&path.index(index), Cause::Duplicate, format!("repeats item {first}"));
        }
    }
}
