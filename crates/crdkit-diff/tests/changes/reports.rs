use crdkit_tree::value;

use crate::{cases, compare};

#[test]
fn each_form_shows_changes_witnesses_and_objects() {
    let old = value!({
        "color": {"type": "string", "enum": ["red", "<b>\u{1b}[31m"]},
        "name": {"type": "string", "pattern": "^[a-z]+$"},
        "size": {"type": "integer"},
    });
    let immutable = value!([{"rule": "self == oldSelf", "message": "is immutable"}]);
    let new = value!({
        "color": {"type": "string", "enum": ["red", "blue"]},
        "name": {"type": "string", "pattern": "^[a-z0-9]+$"},
        "size": {"type": "integer", "x-kubernetes-validations": immutable},
    });
    let [old, new] = [old, new]
        .map(|fields| cases::with_field("spec", &value!({"type": "object", "properties": fields})));
    let comparison = compare([&old], [&new]).unwrap();
    let mut objects = comparison.check_objects();
    let spec = value!({"color": "<b>\u{1b}[31m"});
    let widget = value!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"}, "spec": spec});
    objects.add("stored.yaml:1", &widget);
    let mut report = comparison.report();
    report.objects = Some(objects.finish());
    insta::assert_snapshot!("text", report.to_text());
    insta::assert_snapshot!("markdown", report.to_markdown());
    insta::assert_snapshot!("json", report.to_json());
}
