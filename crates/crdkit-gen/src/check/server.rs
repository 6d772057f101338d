//! kube-apiserver's verdict on a CRD, put in terms of the Rust types.

use crdkit_admission::{Operation, Violation, check_crd};

use crate::crd::Crd;
use crate::place::Place;
use crate::{KubernetesVersion, Problem};

const BOUND_THE_INPUT: &str = "bound the lists, maps and strings that the rule reads or sits in with \
    `#[schemars(length(max = ..))]` (for a map, `extend(\"maxProperties\" = ..)`), or simplify the rule";
const MEND_THE_RULE: &str = "mend the rule's `validation = ..`, using the fields' wire names";
const UNFLATTEN: &str =
    "give the map a field of its own in place of `#[serde(flatten)]`, and string keys";
const MEND_THE_FIELD: &str = "change the field's type or its `#[schemars(..)]` attributes";
const MEND_THE_KIND: &str = "change the kind's `#[kube(..)]` attributes";

pub(crate) fn problems(crd: &Crd<'_>, version: KubernetesVersion) -> Vec<Problem> {
    let verdict = check_crd(&mut crd.json.clone().into(), Operation::Create, version);
    verdict.violations.iter().map(|violation| problem(crd, violation)).collect()
}

fn problem(crd: &Crd<'_>, violation: &Violation) -> Problem {
    let in_a_schema = crd.versions().find_map(|version| {
        let root = format!("/spec/versions/{}/schema/openAPIV3Schema", version.index);
        Some((version.kind, violation.path.strip_prefix(&root)?))
    });
    let Some((kind, pointer)) = in_a_schema else {
        return crd.problem(format!("the server would refuse {violation}"), MEND_THE_KIND);
    };
    // A fault in `additionalProperties` as a whole belongs to the object that has it.
    let place = Place::from_schema_pointer(pointer.trim_end_matches("/additionalProperties"));
    let keyword =
        pointer.strip_prefix(&place.in_schema()).unwrap_or_default().trim_start_matches('/');
    let remedy = match keyword {
        _ if violation.message.contains("cost") => BOUND_THE_INPUT,
        _ if keyword.starts_with("x-kubernetes-validations") => MEND_THE_RULE,
        "additionalProperties" | "patternProperties" => UNFLATTEN,
        _ => MEND_THE_FIELD,
    };
    let part = if keyword.is_empty() { "schema" } else { keyword };
    kind.problem(
        place,
        format!("the server would refuse its {part}: {}", violation.message),
        remedy,
    )
}
