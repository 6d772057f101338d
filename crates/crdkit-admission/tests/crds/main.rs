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

#[test]
fn a_rule_that_is_refused_comes_with_advice() {
    let text = value!({"type": "string"});
    let names = value!({"type": "array", "items": text});
    let short = value!({"type": "string", "maxLength": 100_000});
    for (rule, expected) in [
        (
            "self.names.all(a, a.contains(a))",
            "add maxItems to f.names, and maxLength to f.names[*]",
        ),
        (
            "self.short.contains(self.short)",
            "cost of 1600000004, over the limit of 10000000; lower maxLength of f.short",
        ),
        ("self.?short.orValue('').matches('a')", "a value whose size the server cannot tell"),
        ("has(self.nmaes)", "there is no field `nmaes`; did you mean `names`?"),
        ("self.names.reverse() == []", "`reverse` needs Kubernetes 1.35 or later"),
    ] {
        let field = value!({
            "type": "object",
            "properties": {"names": names, "short": short},
            "x-kubernetes-validations": [{"rule": rule}],
        });
        let mut crd = cases::build(&value!({"field": field})).0;
        let verdict = check_crd(&mut crd, Operation::Create, KubernetesVersion::V1_34);
        assert!(verdict.violations[0].message.contains(expected), "{verdict:?}");
    }
}

#[test]
fn estimates_follow_the_version_of_kubernetes() {
    let rule = |rule| value!([{"rule": rule}]);
    let ips = value!({"type": "array", "maxItems": 100, "items": {"type": "string", "x-kubernetes-validations": rule("isIP(self)")}});
    let port = value!({"x-kubernetes-int-or-string": true, "maxLength": 9, "x-kubernetes-validations": rule("self.contains(self)")});
    let named = value!({"x-kubernetes-validations": rule("self.metadata.name.contains(self.metadata.name)")});
    for (changes, accepting) in [
        (value!({"field": ips}), 33..=33),
        (value!({"field": port}), 34..=37),
        (value!({"root": named}), 37..=37),
    ] {
        for version in KubernetesVersion::all() {
            let verdict = check_crd(&mut cases::build(&changes).0, Operation::Create, version);
            assert_eq!(
                verdict.is_accepted(),
                accepting.contains(&version.minor()),
                "{version} {changes}"
            );
        }
    }
}
