//! The cases in `objects/`, whose verdicts are kube-apiserver 1.34.3's.
//!
//! A document has the `properties` of a kind's root, optionally `subresources`, and `cases`. A case has
//! the object's fields in `new` and, for an update, `old` (`status: true` sends it to that subresource).
//! It expects the paths in `refused`, or else acceptance, and optionally the fields as `stored`.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use crdkit_admission::{Definition, Operation, Settings};
use crdkit_formats::KubernetesVersion;
use crdkit_reader::Documents;
use crdkit_tree::{Value, value};

fn definition(version: Value, kubernetes_version: &str) -> Definition {
    let spec = value!({"group": "example.com", "names": {"kind": "Widget"}, "scope": "Namespaced", "versions": [version]});
    let settings =
        Settings { kubernetes_version: kubernetes_version.parse().unwrap(), skip_rules: false };
    Definition::new(value!({"spec": spec}), settings).unwrap()
}

fn version(properties: &Value, subresources: &Value) -> Value {
    let schema = value!({"openAPIV3Schema": {"type": "object", "properties": properties}});
    value!({"name": "v1", "served": true, "schema": schema, "subresources": subresources})
}

fn widget(fields: &Value) -> Value {
    let rest =
        value!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}});
    Value::Map(
        fields.entries().chain(rest.entries()).map(|(name, value)| (name, value.clone())).collect(),
    )
}

fn run(cases: &str) {
    for document in Documents::new(cases.as_bytes()) {
        let parsed = document.unwrap().parse();
        let group = parsed.value;
        assert!(
            parsed.faults.is_empty() && !group["cases"].items().is_empty(),
            "{:?}",
            parsed.faults
        );
        let definition = definition(
            version(&group["properties"], &group["subresources"]),
            &KubernetesVersion::V1_34.to_string(),
        );
        for case in group["cases"].items() {
            let (mut object, old) = (widget(&case["new"]), widget(&case["old"]));
            let operation = match (case.get("old"), case.get("status")) {
                (None, _) => Operation::Create,
                (Some(_), None) => Operation::Update(&old),
                (Some(_), Some(_)) => Operation::UpdateStatus(&old),
            };
            let verdict = definition.resource("v1").unwrap().admit(&mut object, operation);
            let refused: BTreeSet<_> =
                verdict.violations.iter().map(|violation| violation.path.as_str()).collect();
            assert_eq!(
                refused,
                case["refused"].items().iter().map(Value::text).collect(),
                "{case}\n{verdict:?}"
            );
            for (name, expected) in case["stored"].entries() {
                assert_eq!(&object[name], expected, "{case}");
            }
        }
    }
}

#[test]
fn pruning_and_defaults() {
    run(include_str!("objects/pruning.yaml"));
}

#[test]
fn keywords() {
    run(include_str!("objects/keywords.yaml"));
}

#[test]
fn metadata() {
    run(include_str!("objects/metadata.yaml"));
}

#[test]
fn updates() {
    run(include_str!("objects/updates.yaml"));
}

#[test]
fn rules() {
    run(include_str!("objects/rules.yaml"));
}

#[test]
fn a_failed_rule_says_what_its_author_wrote() {
    for (rule, expected) in [
        (value!({"rule": "self  >\n 1"}), "fails the rule `self > 1`"),
        (
            value!({"rule": "false", "message": "no", "reason": "FieldValueForbidden"}),
            "forbidden: no",
        ),
        (
            value!({"rule": "false", "message": "no", "messageExpression": "'not ' + string(self)"}),
            "not 0",
        ),
        (value!({"rule": "false", "message": "no", "messageExpression": "string(1 / self)"}), "no"),
        (value!({"rule": "false", "message": "no", "messageExpression": "'a\\nb'"}), "no"),
        (
            value!({"rule": "1 / self > 0", "message": "no"}),
            "the rule \"no\" cannot be evaluated: it divides by zero",
        ),
        (
            value!({"rule": "self"}),
            "the schema's rule `self` does not compile: the result must be bool, but is int",
        ),
    ] {
        let properties = value!({"n": {"type": "integer", "x-kubernetes-validations": [rule]}});
        let definition = definition(version(&properties, &Value::Null), "1.34");
        let verdict = definition
            .resource("v1")
            .unwrap()
            .admit(&mut widget(&value!({"n": 0})), Operation::Create);
        assert_eq!(verdict.violations[0].message, expected);
    }
}

#[test]
fn the_rules_of_one_object_share_a_budget() {
    // Each run costs just under the limit for one expression.
    let text =
        value!({"type": "string", "x-kubernetes-validations": [{"rule": "self.contains(self)"}]});
    let properties = value!({"texts": {"type": "array", "items": text}});
    let definition = definition(version(&properties, &Value::Null), "1.34");
    for (count, refused) in [(10, None), (12, Some("/texts/10"))] {
        let mut object = widget(&value!({"texts": vec!["a".repeat(9990); count]}));
        let verdict = definition.resource("v1").unwrap().admit(&mut object, Operation::Create);
        assert!(
            verdict.violations.iter().map(|violation| &violation.path).eq(refused),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_default_meets_its_rules_and_the_budget_each_time() {
    for (rule, count, refused) in [
        ("self.contains(self)", 10, vec![]),
        ("self.contains(self)", 12, vec!["/items/10/text"]),
        ("self == ''", 2, vec!["/items/0/text", "/items/1/text"]),
    ] {
        let text = value!({"type": "string", "default": "a".repeat(9990), "x-kubernetes-validations": [{"rule": rule}]});
        let item = value!({"type": "object", "properties": {"text": text}});
        let properties = value!({"items": {"type": "array", "items": item}});
        let definition = definition(version(&properties, &Value::Null), "1.34");
        let mut object = widget(&value!({"items": vec![value!({}); count]}));
        let verdict = definition.resource("v1").unwrap().admit(&mut object, Operation::Create);
        assert!(verdict.violations.iter().map(|it| &it.path).eq(refused), "{verdict:?}");
    }
}

#[test]
fn a_default_that_fails_its_keywords_is_refused_each_time() {
    let properties = value!({"n": {"type": "integer", "default": 0, "minimum": 1}});
    let definition = definition(version(&properties, &Value::Null), "1.34");
    for _ in 0..2 {
        let verdict =
            definition.resource("v1").unwrap().admit(&mut widget(&Value::Null), Operation::Create);
        assert_eq!(verdict.violations[0].message, "must be at least 1");
    }
}

#[test]
fn later_versions_enforce_more_formats() {
    let properties = value!({"n": {"type": "integer", "format": "int32"}, "s": {"type": "string", "format": "k8s-short-name"}});
    for (kubernetes_version, count) in [("1.34", 0), ("1.35", 1), ("1.36", 2)] {
        let definition = definition(version(&properties, &Value::Null), kubernetes_version);
        let mut object = widget(&value!({"n": 1_i64 << 31, "s": "A"}));
        assert_eq!(
            definition
                .resource("v1")
                .unwrap()
                .admit(&mut object, Operation::Create)
                .violations
                .len(),
            count
        );
    }
}

#[test]
fn a_deprecated_version_gives_its_warning() {
    let mut version = version(&value!({}), &Value::Null);
    version.as_map_mut().unwrap().insert("deprecated", true);
    for expected in ["example.com/v1 Widget is deprecated", "use v2"] {
        let verdict = definition(version.clone(), "1.34")
            .resource("v1")
            .unwrap()
            .admit(&mut widget(&Value::Null), Operation::Create);
        assert_eq!(verdict.warnings, [expected]);
        version.as_map_mut().unwrap().insert("deprecationWarning", "use v2");
    }
}

#[test]
fn each_of_many_nested_branches_is_tried_once() {
    let nested = (0..60).fold(value!({"minimum": 1}), |inner, _| value!({"anyOf": [inner]}));
    let definition = definition(version(&value!({"n": nested}), &Value::Null), "1.34");
    let verdict =
        definition.resource("v1").unwrap().admit(&mut widget(&value!({"n": 0})), Operation::Create);
    assert_eq!(verdict.violations[1].message, "must be at least 1");
}
