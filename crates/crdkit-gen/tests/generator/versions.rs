//! Several versions of one kind.

use crdkit_gen::kinds;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{crd, generator, problems};

widget!(alike, "v1beta1", (storage = false, deprecated), {
    /// Only the description differs.
    size: i32,
});
widget!(stored, "v1", (), { size: i32 });
widget!(wider, "v2", (storage = false), { size: i32, colour: Option<String> });
widget!(also_stored, "v3", (), { size: i32 });
widget!(namespaced, "v4", (storage = false, namespaced), { size: i32 });

#[test]
fn versions_merge_whatever_their_order() {
    let forward = generator(kinds![alike::Widget, stored::Widget, wider::Widget]);
    let backward = generator(kinds![wider::Widget, stored::Widget, alike::Widget]);
    assert_eq!(forward.render().unwrap(), backward.render().unwrap());

    let crd = crd(&forward);
    let versions = crd["spec"]["versions"].as_array().unwrap().iter();
    let storage: Vec<_> = versions.map(|version| [&version["name"], &version["storage"]]).collect();
    assert_eq!(json!(storage), json!([["v1", true], ["v1beta1", false], ["v2", false]]));
    assert!(forward.render().unwrap().files.contains_key("schemas/example.com/widget_v2.json"));
}

#[test]
fn differing_schemas_are_pointed_out_unless_a_webhook_converts() {
    let all = || generator(kinds![alike::Widget, stored::Widget, wider::Widget]);
    let [warning] = &all().render().unwrap().warnings[..] else { panic!("one warning") };
    assert_eq!((&*warning.kind, &*warning.field), ("Widget v2", "spec.colour"));

    let converted = all().patch(|crd| {
        let conversion = json!({"strategy": "Webhook", "webhook": {
            "conversionReviewVersions": ["v1"],
            "clientConfig": {"service": {"namespace": "widgets", "name": "convert"}},
        }});
        crd.spec.conversion = serde_json::from_value(conversion).unwrap();
    });
    assert_eq!(converted.render().unwrap().warnings, []);
}

#[test]
fn versions_must_agree_and_exactly_one_be_stored() {
    for (kinds, message) in [
        (kinds![stored::Widget, also_stored::Widget], "exactly one version must be stored, not 2"),
        (kinds![alike::Widget, wider::Widget], "exactly one version must be stored, not 0"),
        (kinds![stored::Widget, namespaced::Widget], "scope"),
    ] {
        let [problem] = &problems(&generator(kinds))[..] else { panic!("one problem") };
        assert!(problem.message.contains(message), "{problem}");
    }
}
