//! CRDs as the object sent. Each verdict is that of kube-apiserver 1.34.3.

mod cases;

use crdkit_admission::{Operation, check_crd};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::value;

#[test]
fn each_case_gets_the_verdict_of_the_server() {
    let mut wrong = Vec::new();
    for mut case in cases::all() {
        let operation = case.stored.as_ref().map_or(Operation::Create, Operation::Update);
        let verdict = check_crd(&mut case.crd, operation, KubernetesVersion::V1_34);
        let is_right = match &case.refused {
            Some(path) => verdict.violations.iter().any(|violation| violation.path == *path),
            None => verdict.is_accepted(),
        };
        if !is_right {
            wrong.push(format!("{}\n  {:?}", case.source, verdict.violations));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_the_server_passes_over_gets_a_warning() {
    let items = value!({"type": "string", "format": "semver", "maxLenght": 9});
    let mut crd = cases::build(&value!({"field": {"type": "array", "items": items}})).0;
    let verdict = check_crd(&mut crd, Operation::Create, KubernetesVersion::V1_34);
    assert_eq!(verdict.violations, []);
    assert_eq!(
        verdict.warnings,
        [
            "the server ignores /spec/versions/0/schema/openAPIV3Schema/properties/f/items/maxLenght: \
             unknown field; did you mean \"maxLength\"?",
            "the server does not check the format \"semver\"",
        ]
    );
}
