//! A CRD in one of Kubernetes' own groups must say whether its API was approved.

use crdkit_formats::url::Url;
use crdkit_tree::Value;

use super::{METADATA, Request};
use crate::{Cause, Verdict};

const ANNOTATION: &str = "api-approved.kubernetes.io";

pub(super) fn check(request: Request<'_>, verdict: &mut Verdict) {
    let group = request.crd["spec"]["group"].text();
    let is_protected = ["k8s.io", "kubernetes.io"].iter().any(|domain| {
        group.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    });
    // An update may keep a fault that the stored CRD has.
    let is_new = |cause: &Cause| request.stored.and_then(fault) != Some(*cause);
    if is_protected && let Some(cause) = fault(request.crd).filter(is_new) {
        let message = "must be the URL of the API's approval, or start with \"unapproved\", \
                       as the group is under k8s.io or kubernetes.io";
        verdict.refuse(&METADATA.key("annotations").key(ANNOTATION), cause, message);
    }
}

fn fault(crd: &Value) -> Option<Cause> {
    match crd["metadata"]["annotations"][ANNOTATION].text() {
        "" => Some(Cause::Required),
        text if text.starts_with("unapproved") => None,
        text if Url::parse_request(text).is_some_and(|url| !url.host.is_empty()) => None,
        _ => Some(Cause::Invalid),
    }
}
