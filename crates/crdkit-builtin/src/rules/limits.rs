//! What a namespace may use: ResourceQuota and LimitRange.

use std::cmp::Ordering;

use crate::rules::resources::*;
use crate::rules::selectors::values_suit_operator;
use crate::vocabulary::*;

#[rustfmt::skip]
const SCOPES: &[&str] = &[
    "Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "PriorityClass",
    "CrossNamespacePodAffinity", "VolumeAttributesClass",
];

pub fn resource_quota(object: At) {
    let spec = object.at("spec");
    let hard = spec.at("hard");
    resource_list(hard, QUOTA_RESOURCE);
    // Only standard resources are tied to scopes, and there are few of them but for huge pages.
    let standard = || hard.entries().map(|(name, _)| name).filter(|name| !name.contains('/'));
    let fits =
        SCOPES.iter().map(|scope| (*scope, standard().all(|name| scope_tracks(scope, name))));
    let unfit: Seen<_> = fits.filter(|(_, fits)| !fits).map(|(scope, _)| scope).collect();
    let scope = |scope: At| {
        scope
            .one_of(SCOPES)
            .must(!unfit.contains(&scope.text()), "apply to every resource in hard");
    };
    let scopes = spec.at("scopes").each(scope);
    no_opposites(scopes, scopes.items().iter());

    let selector = spec.at("scopeSelector");
    let requirements = selector.at("matchExpressions").each(|requirement| {
        let name = requirement.required("scopeName").then(scope);
        let has_values = matches!(name.text(), "PriorityClass" | "VolumeAttributesClass");
        let operators: &[_] =
            if has_values { &["In", "NotIn", "Exists", "DoesNotExist"] } else { &["Exists"] };
        requirement.required("operator").one_of(operators);
        values_suit_operator(&requirement);
    });
    no_opposites(requirements, requirements.items().iter().map(|it| &it["scopeName"]));

    if let Some(stored) = object.stored() {
        let (new, old) = (scopes.items(), stored["spec"]["scopes"].items());
        let has = |list: &[Value], scope: &str| list.iter().any(|it| it.text() == scope);
        if SCOPES.iter().any(|scope| has(new, scope) != has(old, scope)) {
            scopes.cannot_change();
        }
    }
}

fn scope_tracks(scope: &str, resource: &str) -> bool {
    let compute = resource.strip_prefix("requests.").or(resource.strip_prefix("limits."));
    match scope {
        "BestEffort" => resource == "pods",
        "VolumeAttributesClass" => {
            matches!(resource, "persistentvolumeclaims" | "requests.storage")
        }
        _ => resource == "pods" || matches!(compute.unwrap_or(resource), "cpu" | "memory"),
    }
}

fn no_opposites<'a>(list: At, scopes: impl Iterator<Item = &'a Value>) {
    let scopes: Seen<_> = scopes.map(Value::text).collect();
    for (scope, opposite) in [("Terminating", "NotTerminating"), ("BestEffort", "NotBestEffort")] {
        let has_both = scopes.contains(&scope) && scopes.contains(&opposite);
        list.must(!has_both, format_args!("not have both {scope} and {opposite}"));
    }
}

const LIMIT_TYPE: Text =
    Text("Pod, Container, PersistentVolumeClaim or a name with a domain", |name| {
        matches!(name, "Pod" | "Container" | "PersistentVolumeClaim")
            || name.contains('/') && QualifiedName.accepts(name)
    });

const ANY_RESOURCE: Text =
    Text("a standard resource such as storage, or a name with a domain", |name| {
        name == "storage" || QUOTA_RESOURCE.accepts(name)
    });

/// The bounds of a limit range, each of which must not be above the later ones.
const BOUNDS: [&str; 4] = ["min", "defaultRequest", "default", "max"];

pub fn limit_range(object: At) {
    object.at("spec").at("limits").unique_by("type").each(|limit| {
        let subject = limit.required("type").is(LIMIT_TYPE);
        let names = if matches!(subject.text(), "Pod" | "Container") {
            CONTAINER_RESOURCE
        } else {
            ANY_RESOURCE
        };
        for (_, list) in limit.fields() {
            list.fields().for_each(|(name, it)| _ = it.key_is(name, names));
        }
        match subject.text() {
            "Pod" => ["default", "defaultRequest"]
                .iter()
                .for_each(|key| limit.filled(key).forbidden("for a Pod")),
            "PersistentVolumeClaim" => {
                let has_bound =
                    ["min", "max"].iter().any(|key| limit[key].get("storage").is_some());
                limit.must(has_bound, "have a min or max for storage");
            }
            _ => {}
        }
        bounds_are_in_order(limit);
    });
}

fn bounds_are_in_order(limit: At) {
    for (index, lower) in BOUNDS.iter().enumerate() {
        for (name, bound) in limit.at(lower).fields() {
            for upper in &BOUNDS[index + 1..] {
                let is_below = compare(&bound, &limit[upper][name]).is_none_or(Ordering::is_le);
                let (first, second) = (limit.at(lower), limit.at(upper));
                // The server blames the default where there is one.
                let blamed = if *lower == "min" && *upper != "max" { second } else { first };
                blamed.at(name).must(is_below, format_args!("keep {lower} at or below {upper}"));
            }
        }
    }
    for (name, request) in
        limit.at("defaultRequest").fields().filter(|(name, _)| !can_overcommit(name))
    {
        // A container's default limit is its max unless it is given.
        let implied = Some(&limit["max"][name]).filter(|_| limit["type"].text() == "Container");
        let default = limit["default"].get(name).or(implied).and_then(|it| compare(&request, it));
        request
            .must(default.is_none_or(Ordering::is_eq), "equal the default limit for this resource");
    }
    for (name, ratio) in limit.at("maxLimitRequestRatio").fields() {
        let [ratio_value, min, max] = [&*ratio, &limit["min"][name], &limit["max"][name]]
            .map(|it| amount(it).map(|it| it.milli_value() as f64));
        ratio.must(ratio_value >= Some(1000.0), "be at least 1");
        let widest = min.zip(max).map(|(min, max)| max / min * 1000.0);
        let is_too_wide = widest.is_some() && ratio_value > widest;
        ratio.must(!is_too_wide, "not be above max divided by min");
    }
}
