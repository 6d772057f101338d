//! Client-side `kubectl apply` keeps a copy of an object in one of its annotations.

use crate::Problem;
use crate::crd::Crd;

/// The server's limit on all of an object's annotations together.
const ANNOTATIONS_LIMIT: usize = 256 * 1024;
const ANNOTATION: &str = "kubectl.kubernetes.io/last-applied-configuration";

const SHORTEN: &str = "shorten descriptions with `Generator::max_description_len`, or call \
    `Generator::allow_large_crds` if your users install with Helm or `kubectl apply --server-side`";

pub(crate) fn problem(crd: &Crd) -> Option<Problem> {
    let copy = crd.json.to_string();
    // Go writes each of these as a six-byte escape.
    let escapes = copy.matches(['<', '>', '&']).count() * 5;
    let own = crd.json["metadata"]["annotations"].to_string().len();
    let size = ANNOTATION.len() + copy.len() + escapes + own;
    (size > ANNOTATIONS_LIMIT).then(|| {
        let message = format!(
            "the CRD takes {size} bytes, and client-side `kubectl apply` allows {ANNOTATIONS_LIMIT}"
        );
        crd.problem(message, SHORTEN)
    })
}
