//! Whatever is called safe must leave every accepted object accepted, and whole.

use crdkit_admission::{Definition, Operation, Settings};
use crdkit_tree::{Map, Value, value};
use fastrand::Rng;

use crate::{cases, compare};

/// For each type: the choices for each keyword, and values to try.
fn universe() -> Value {
    let bounds = value!({
        "minimum": [-1.5, 0, 1, 1.5], "maximum": [0.5, 1, 2], "exclusiveMinimum": [true], "exclusiveMaximum": [true],
        "multipleOf": [1, 2, 4], "enum": [[1], [1, 2], [0, 1, 4]], "default": [1], "nullable": [true],
    });
    let numbers = value!([-2, -1, 0, 0.5, 1, 1.25, 1.5, 2, 4]);
    let text = value!({"type": "string"});
    value!([
        {"base": {"type": "integer"}, "keywords": bounds, "values": numbers},
        {"base": {"type": "number"}, "keywords": bounds, "values": numbers},
        {
            "base": text,
            "keywords": {
                "minLength": [0, 1, 2], "maxLength": [1, 2, 9], "pattern": ["^a", "^a?$"], "nullable": [true],
                "enum": [["a"], ["a", "bb"]], "format": ["ipv6", "password"], "anyOf": [[{"minLength": 2}]],
            },
            "values": ["", "a", "b", "aa", "bb", "abc", "::1"],
        },
        {
            "base": {"type": "array", "items": text},
            "keywords": {
                "minItems": [0, 1, 2], "maxItems": [1, 2], "x-kubernetes-list-type": ["atomic", "set"],
                "items": [{"type": "string", "nullable": true}, {"type": "string", "default": "a"}],
            },
            "values": [[], ["a"], [null], ["a", "a"], ["a", "b", "c"]],
        },
        {
            "base": {"type": "object"},
            "keywords": {
                "properties": [
                    {"a": text}, {"a": text, "b": text}, {"a": {"type": "string", "nullable": true}},
                    {"a": text, "b": {"type": "string", "default": "b"}},
                ],
                "additionalProperties": [true, text, {"type": "string", "nullable": true}],
                "required": [["a"], ["b"]], "maxProperties": [0, 1], "minProperties": [1],
                "x-kubernetes-preserve-unknown-fields": [true], "not": [{"required": ["a"]}, {"required": ["b"]}],
            },
            "values": [{}, {"a": "a"}, {"a": null}, {"b": 1}, {"b": "a"}, {"a": "a", "b": "b"}, {"c": {"d": 1}}],
        },
    ])
}

fn toggle(schema: &mut Map, keywords: &Value, rng: &mut Rng) {
    let (keyword, choices) = rng.choice(keywords.as_map().unwrap().iter()).unwrap();
    if keyword == "items" || schema.remove(keyword).is_none() || rng.bool() {
        schema.insert(keyword, rng.choice(choices.items()).unwrap().clone());
    }
}

/// No witness is looked for in a version that is not served, which keeps this test quick.
fn unserved(crd: &Value) -> Value {
    let mut crd = crd.clone();
    *crd.pointer_mut("/spec/versions/0/served").unwrap() = false.into();
    crd
}

fn stored(crd: &Value, spec: &Value) -> Option<Value> {
    let mut object = value!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}, "spec": spec});
    let definition = Definition::new(crd.clone(), Settings::default()).unwrap();
    let verdict = definition.resource("v1").unwrap().admit(&mut object, Operation::Create);
    verdict.is_accepted().then(|| object["spec"].clone())
}

#[test]
fn a_safe_change_harms_no_object() {
    let (universe, mut rng) = (universe(), Rng::with_seed(1));
    let mut safe_count = 0;
    for _ in 0..2000 {
        let family = rng.choice(universe.items()).unwrap();
        let mut schema = family["base"].as_map().unwrap().clone();
        let [old, new] = [rng.u8(..6), rng.u8(1..3)].map(|toggles| {
            (0..toggles).for_each(|_| toggle(&mut schema, &family["keywords"], &mut rng));
            cases::with_field("spec", &schema.clone().into())
        });
        let report = compare([&unserved(&old)], [&unserved(&new)]).unwrap().report();
        if !report.is_safe() {
            continue;
        }
        safe_count += 1;
        for spec in family["values"].items().iter().chain([&Value::Null]) {
            let Some(before) = stored(&old, spec) else { continue };
            let is_whole = |after: Value| match before.as_map() {
                Some(fields) => fields.iter().all(|(name, value)| after.get(name) == Some(value)),
                None => after == before,
            };
            let versions = [&old, &new].map(|crd| crd["spec"]["versions"].to_string());
            assert!(
                stored(&new, spec).is_some_and(is_whole),
                "{spec} in {versions:#?}\n{}",
                report.to_text()
            );
        }
    }
    assert!(safe_count > 300, "only {safe_count} changes were safe");
}
