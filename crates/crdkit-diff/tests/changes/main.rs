//! Each kind of change, each way.

#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

mod cases;
mod objects;
mod reports;
mod soundness;

use crdkit_diff::{Comparison, DiffError, Report};
use crdkit_tree::{Value, value};

fn outcome(report: &Report) -> String {
    match report.changes.first() {
        None => "none".to_owned(),
        _ if report.changes.iter().any(|change| change.witness.is_some()) => "witnessed".to_owned(),
        Some(worst) => worst.class.to_string(),
    }
}

/// The snapshots hold each reason and witness, so that a larger witness shows in review.
#[test]
fn each_change_has_its_class_each_way() {
    let mut wrong = Vec::new();
    for (name, cases) in cases::all() {
        let mut lines = Vec::new();
        for case in cases {
            let report = case.report();
            let text = report.to_text();
            if outcome(&report) != case.outcome {
                wrong.push(format!(
                    "not {}: {}\n{text}",
                    case.outcome, case.new["spec"]["versions"]
                ));
            }
            let text = text.replace(r#""apiVersion":"example.com/v1","kind":"Widget","#, "");
            lines
                .extend(text.lines().filter_map(|line| line.strip_prefix("  ")).map(str::to_owned));
        }
        if wrong.is_empty() {
            insta::assert_snapshot!(name, lines.join("\n"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn compare<const OLD: usize, const NEW: usize>(
    old: [&Value; OLD],
    new: [&Value; NEW],
) -> Result<Comparison, DiffError> {
    Comparison::new(old.map(Value::clone), new.map(Value::clone), Default::default())
}

#[test]
fn a_kind_may_come_but_not_go() {
    let crd = cases::with_field("spec", &value!({"type": "string"}));
    let other = value!({"apiVersion": "v1", "kind": "ConfigMap"});
    assert_eq!(outcome(&compare([&crd], [&other]).unwrap().report()), "breaking");
    assert_eq!(outcome(&compare([], [&crd]).unwrap().report()), "safe");
    assert_eq!(outcome(&compare([&crd, &crd], [&crd]).unwrap().report()), "none");
}

#[test]
fn a_former_storage_version_must_stay() {
    let new = cases::with_field("spec", &value!({"type": "string"}));
    let mut old = new.clone();
    let Some(Value::List(versions)) = old.pointer_mut("/spec/versions") else { panic!() };
    versions.push(value!({"name": "v0", "schema": versions[0]["schema"]}));
    assert_eq!(outcome(&compare([&old], [&new]).unwrap().report()), "safe");
    old.as_map_mut().unwrap().insert("status", value!({"storedVersions": ["v0", "v1"]}));
    assert_eq!(outcome(&compare([&old], [&new]).unwrap().report()), "breaking");
}

#[test]
fn two_crds_of_one_name_are_an_error() {
    let [first, second] =
        ["spec", "data"].map(|name| cases::with_field(name, &value!({"type": "string"})));
    let error = compare([&first], [&first, &second]).unwrap_err();
    assert_eq!(error, DiffError::Conflict { side: "new", name: "widgets.example.com".into() });
}
