//! What depends on the stored CRD: the fields that cannot change, and the versions that must stay.

use crdkit_tree::Value;
use foldhash::HashSet;

use super::{Request, SPEC, VERSIONS, is_true, versions_of};
use crate::{Cause, Verdict, Violation};

pub(super) fn check(Request { crd, stored, .. }: Request<'_>, verdict: &mut Verdict) {
    let preserves = |crd: &Value| is_true(&crd["spec"]["preserveUnknownFields"]);
    if preserves(crd) && !stored.is_some_and(preserves) {
        let message =
            "can no longer be turned on; use x-kubernetes-preserve-unknown-fields in the schema";
        verdict.refuse(&SPEC.key("preserveUnknownFields"), Cause::Forbidden, message);
    }
    let Some(stored) = stored else { return };

    let once_established = ["/spec/names/kind", "/spec/scope"].into_iter();
    let immutable = ["/spec/group", "/spec/names/plural"]
        .into_iter()
        .chain(once_established.filter(|_| is_established(stored)));
    let changed = immutable.filter(|path| crd.pointer(path) != stored.pointer(path));
    verdict.violations.extend(changed.map(|path| Violation {
        path: path.to_owned(),
        cause: Cause::Forbidden,
        message: "cannot change".to_owned(),
    }));

    let kept: HashSet<_> = versions_of(crd).iter().map(|version| &version["name"]).collect();
    for name in stored_versions(stored).into_iter().filter(|name| !kept.contains(name)) {
        let message = format!(
            "must keep {name}, in which objects may be stored; \
             migrate them, then take it out of status.storedVersions"
        );
        verdict.refuse(&VERSIONS, Cause::Forbidden, message);
    }
}

/// A stored CRD that comes from a file has no conditions, and stands for one that is in use.
pub(super) fn is_established(stored: &Value) -> bool {
    let conditions = stored["status"]["conditions"].items();
    conditions.is_empty()
        || conditions.iter().any(|condition| {
            (condition["type"].text(), condition["status"].text()) == ("Established", "True")
        })
}

fn stored_versions(stored: &Value) -> Vec<&Value> {
    match stored["status"]["storedVersions"].items() {
        [] => {
            let storage = versions_of(stored).iter().filter(|version| is_true(&version["storage"]));
            storage.map(|version| &version["name"]).collect()
        }
        names => names.iter().collect(),
    }
}
