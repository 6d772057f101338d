use crdkit_diff::{Harm, StoredObjects};
use crdkit_tree::{Value, value};

use crate::{cases, compare};

fn check(old: &Value, new: &Value, statuses: &[Value]) -> StoredObjects {
    let mut check = compare([old], [new]).unwrap().check_objects();
    check.add("other.yaml", &value!({"apiVersion": "v1", "kind": "Pod"}));
    for status in statuses {
        let metadata = value!({"name": "a", "uid": "1", "resourceVersion": "2"});
        let object = value!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": metadata, "status": status});
        check.add("widgets.yaml", &object);
    }
    check.finish()
}

#[test]
fn only_new_faults_and_losses_are_listed() {
    let [old, new] = [
        value!({"size": {"type": "integer", "minimum": 0}, "note": {"type": "string"}}),
        value!({"size": {"type": "integer", "minimum": 0, "maximum": 5}}),
    ]
    .map(|fields| cases::with_field("status", &value!({"type": "object", "properties": fields})));
    let statuses =
        [value!({"size": 5}), value!({"size": -1, "never": 1}), value!({"size": 6, "note": "a"})];
    let outcome = check(&old, &new, &statuses);
    assert_eq!((outcome.checked, outcome.skipped, outcome.affected.len()), (3, 1, 1));
    assert_eq!(
        outcome.affected[0].harms,
        [
            Harm::Refused { path: "/status/size".into(), message: "must be at most 5".into() },
            Harm::Lost { path: "/status/note".into() },
        ]
    );
}

#[test]
fn an_object_whose_version_is_gone_is_listed() {
    let old = cases::with_field("status", &value!({"type": "integer"}));
    let mut new = old.clone();
    *new.pointer_mut("/spec/versions/0/name").unwrap() = "v2".into();
    let harms = &check(&old, &new, &[value!(1)]).affected[0].harms;
    assert_eq!(
        harms[0].to_string(),
        "refused at /apiVersion: the CRD does not serve v1; it serves v2"
    );
}
