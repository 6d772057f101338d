use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube_core::crd::merge_crds;
use serde_json::Value;

use crate::place::{Place, list};
use crate::{Error, Kind, Problem, rewrite};

const ONE_STORAGE_VERSION: &str =
    "list each type once, and put `#[kube(storage = false)]` on all versions but one";
const AGREE: &str = "give every version the same `kind` and `namespaced` in `#[kube(..)]`";
const CONVERT: &str = "keep the schemas alike, or set `spec.conversion` with `Generator::patch`";

/// A finished CRD, and the types of its versions.
pub(crate) struct Crd<'a> {
    pub json: Value,
    pub kinds: &'a [Kind],
}

/// Joins the versions of one kind, with the storage version first.
pub(crate) fn merge(kinds: &[Kind]) -> Result<CustomResourceDefinition, Problem> {
    let crds: Vec<_> = kinds.iter().map(|kind| (kind.crd)()).collect();
    let versions = crds.iter().flat_map(|crd| &crd.spec.versions);
    let stored: Vec<_> = versions.filter(|it| it.storage).map(|it| it.name.clone()).collect();
    let [stored] = &stored[..] else {
        let message = format!("exactly one version must be stored, not {}", stored.len());
        return Err(problem(kinds, message, ONE_STORAGE_VERSION));
    };
    let mut crd =
        merge_crds(crds, stored).map_err(|error| problem(kinds, error.to_string(), AGREE))?;
    crd.spec.versions.sort_by_key(|version| (!version.storage, version.name.clone()));
    let names = &mut crd.spec.names;
    names.list_kind.get_or_insert_with(|| format!("{}List", names.kind));
    Ok(crd)
}

fn problem(kinds: &[Kind], message: String, remedy: &'static str) -> Problem {
    let kind = kinds.first().map(|kind| kind.resource.kind.clone()).unwrap_or_default();
    Problem { kind, field: String::new(), message, remedy }
}

impl<'a> Crd<'a> {
    pub fn tidied(
        crd: &CustomResourceDefinition,
        kinds: &'a [Kind],
        max_description_len: Option<usize>,
    ) -> Result<Self, Error> {
        let mut json = serde_json::to_value(crd)?;
        for (index, version) in crd.spec.versions.iter().enumerate() {
            let kind = kinds.iter().find(|kind| kind.resource.version == version.name);
            let schema =
                json.pointer_mut(&format!("/spec/versions/{index}/schema/openAPIV3Schema"));
            if let (Some(kind), Some(schema)) = (kind, schema) {
                rewrite::tidy(kind, schema, max_description_len);
            }
        }
        // Another crate in the build may have made serde_json keep the order of insertion.
        json.sort_all_objects();
        Ok(Self { json, kinds })
    }

    /// `<group>_<plural>`, as controller-gen names its files.
    pub fn file_stem(&self) -> String {
        let spec = &self.json["spec"];
        format!("{}_{}", text(&spec["group"]), text(&spec["names"]["plural"]))
    }

    /// Each entry of `spec.versions` that a type stands for, with its index.
    pub fn versions(&self) -> impl Iterator<Item = Version<'_>> {
        list(&self.json["spec"], "versions").iter().enumerate().filter_map(|(index, entry)| {
            let kind = self.kinds.iter().find(|kind| entry["name"] == kind.resource.version)?;
            Some(Version { index, kind, entry, schema: &entry["schema"]["openAPIV3Schema"] })
        })
    }

    pub fn problem(&self, message: String, remedy: &'static str) -> Problem {
        problem(self.kinds, message, remedy)
    }

    /// Without a webhook the server converts by changing `apiVersion` and pruning, so a field that
    /// only some versions have is lost. Names the first place where each version differs.
    pub fn conversion_warnings(&self) -> Vec<Problem> {
        let mut versions = self.versions();
        let has_webhook = self.json["spec"]["conversion"]["strategy"] == "Webhook";
        let Some(stored) = versions.next().filter(|_| !has_webhook) else { return Vec::new() };
        let warnings = versions.filter_map(|other| {
            let place = first_difference(stored.schema, other.schema)?;
            let message = format!(
                "differs from the stored version {}, and no webhook converts between them",
                stored.kind.resource.version
            );
            Some(other.kind.problem(place, message, CONVERT))
        });
        warnings.collect()
    }
}

/// One version of a [`Crd`].
pub(crate) struct Version<'a> {
    pub index: usize,
    pub kind: &'a Kind,
    pub entry: &'a Value,
    pub schema: &'a Value,
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The innermost place of the first difference between two schemas, descriptions aside.
fn first_difference(one: &Value, other: &Value) -> Option<Place> {
    let [mut one, mut other] = [one.clone(), other.clone()];
    crdkit_schema::strip_descriptions(&mut one);
    crdkit_schema::strip_descriptions(&mut other);
    let places = [&one, &other].into_iter().flat_map(Place::all).map(|(place, _)| place);
    places
        .filter(|place| one.pointer(&place.in_schema()) != other.pointer(&place.in_schema()))
        .reduce(|outer, next| if next.is_within(&outer) { next } else { outer })
}
