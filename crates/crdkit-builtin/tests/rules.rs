//! The cases in `cases/`, whose verdicts are those of kube-apiserver 1.34.3 unless they name a version.
//!
//! A document has a valid `object`, and lists of cases under `create` and `update`. A case is a patch
//! of that object, from JSON Pointers to values, where null removes. If the result is refused, the
//! start of the message follows, with the place in front of it unless that is one which was patched.
//! An update replaces `stored`, or else the object itself.

#![allow(clippy::unwrap_used, clippy::panic)]

use std::fs::{self, File};

use crdkit_admission::{Operation, Verdict};
use crdkit_builtin::Catalog;
use crdkit_formats::KubernetesVersion;
use crdkit_reader::Documents;
use crdkit_tree::{Value, pointer_steps, value};

fn suites() -> Vec<Value> {
    let mut paths: Vec<_> =
        fs::read_dir("tests/cases").unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let documents = paths.iter().flat_map(|path| Documents::new(File::open(path).unwrap()));
    let suites: Vec<_> = documents.map(|document| document.unwrap().parse().value).collect();
    assert!(suites.iter().all(|suite| suite.get("object").is_some()), "a case file is not YAML");
    suites
}

fn admit(object: &Value, operation: Operation<'_>, version: KubernetesVersion) -> Verdict {
    let kind = Catalog::new(version).get(object["apiVersion"].text(), object["kind"].text());
    kind.unwrap().admit(&mut object.clone(), operation)
}

fn version_of(suite: &Value) -> KubernetesVersion {
    suite["version"].as_str().map_or(KubernetesVersion::V1_34, |text| text.parse().unwrap())
}

fn patched(object: &Value, patch: &Value) -> Value {
    let mut object = object.clone();
    for (pointer, value) in patch.entries() {
        let (parent, _) = pointer.rsplit_once('/').unwrap();
        let key = pointer_steps(pointer).last().unwrap();
        match object.pointer_mut(parent).unwrap() {
            Value::Map(fields) if value.is_null() => _ = fields.remove(&key),
            Value::Map(fields) => _ = fields.insert(key, value.clone()),
            list => *list.pointer_mut(&format!("/{key}")).unwrap() = value.clone(),
        }
    }
    object
}

#[test]
fn every_case_gets_its_verdict() {
    let mut failures = Vec::new();
    for suite in suites() {
        let (object, version) = (&suite["object"], version_of(&suite));
        let update = Operation::Update(suite.get("stored").unwrap_or(object));
        for (list, operation) in [("create", Operation::Create), ("update", update)] {
            for case in suite[list].items().iter().chain([&value!([{}])]) {
                let (patch, expected) = case.items().split_first().unwrap();
                let found = admit(&patched(object, patch), operation, version).violations;
                let holds =
                    expected.first().map(Value::text).map_or(found.is_empty(), |expected| {
                        found.iter().any(|it| {
                            it.to_string().starts_with(expected)
                                || patch.get(&it.path).is_some() && it.message.starts_with(expected)
                        })
                    });
                if !holds {
                    failures.push(format!("{list} {} {case}: {found:?}", object["kind"]));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Replaces a random node below the root with a random one of `values`.
fn spoil(node: &mut Value, values: &[Value], rng: &mut fastrand::Rng) {
    let child = match node {
        Value::Map(fields) => {
            let free = fields.iter_mut().filter(|(key, _)| !matches!(*key, "apiVersion" | "kind"));
            rng.choice(free.map(|(_, child)| child).collect::<Vec<_>>())
        }
        Value::List(items) => rng.choice(items),
        _ => None,
    };
    match child {
        Some(child @ (Value::Map(_) | Value::List(_))) if rng.u8(..8) > 0 => {
            spoil(child, values, rng)
        }
        Some(child) => *child = rng.choice(values).unwrap().clone(),
        None => {}
    }
}

#[test]
fn nothing_panics_and_what_can_be_created_can_be_applied_again() {
    let values = value!([
        null,
        "",
        "é",
        "0%",
        "1e99",
        "-",
        0,
        -1,
        i32::MAX,
        i64::MAX,
        i64::MIN,
        1e300,
        true,
        [],
        [null],
        {}
    ]);
    let mut rng = fastrand::Rng::with_seed(7);
    for suite in suites() {
        for version in
            KubernetesVersion::all().filter(|version| *version >= KubernetesVersion::V1_34)
        {
            for _ in 0..6 {
                let mut object = suite["object"].clone();
                spoil(&mut object, values.items(), &mut rng);
                admit(&object, Operation::Update(&suite["object"]), version);
                admit(&suite["object"], Operation::Update(&object), version);
                if admit(&object, Operation::Create, version).is_accepted() {
                    let again = admit(&object, Operation::Update(&object), version);
                    assert_eq!(again.violations, [], "{object}");
                }
            }
        }
    }
}

#[test]
fn a_secret_is_limited_in_size_and_never_quoted() {
    let messages = |repeats| {
        let secret = value!({
            "apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"},
            "type": "kubernetes.io/dockercfg", "stringData": {".dockercfg": "hunter2".repeat(repeats)},
        });
        let verdict = admit(&secret, Operation::Create, KubernetesVersion::NEWEST);
        verdict.violations.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(messages(1), ["/stringData/.dockercfg: must hold a JSON object"]);
    assert_eq!(messages(150_000)[0], "/data: must total at most 1048576 bytes");
}

#[test]
fn what_is_off_by_default_earns_a_warning() {
    let mut class = value!({
        "apiVersion": "resource.k8s.io/v1beta2", "kind": "DeviceClass", "metadata": {"name": "a"},
    });
    let warnings =
        |object: &Value| admit(object, Operation::Create, KubernetesVersion::V1_34).warnings;
    assert_eq!(warnings(&class), ["resource.k8s.io/v1beta2 is off by default in Kubernetes 1.34"]);
    class = patched(&class, &value!({"/apiVersion": "resource.k8s.io/v1"}));
    assert_eq!(warnings(&class), [""; 0]);

    let pod = value!({"apiVersion": "v1", "kind": "Pod", "spec": {"hostnameOverride": "a"}});
    assert!(
        warnings(&pod)[0].starts_with("/spec/hostnameOverride is dropped: the HostnameOverride")
    );
}

#[test]
fn only_types_count_in_a_status_update() {
    let stored = value!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"}});
    let paths = |patch| {
        let verdict = admit(
            &patched(&stored, &patch),
            Operation::UpdateStatus(&stored),
            KubernetesVersion::NEWEST,
        );
        verdict.violations.into_iter().map(|it| it.path).collect::<Vec<_>>()
    };
    assert_eq!(paths(value!({"/status": {"replicas": 1}})), [""; 0]);
    assert_eq!(paths(value!({"/status": {"replicas": "one"}})), ["/status/replicas"]);
    assert_eq!(paths(value!({"/apiVersion": "v1", "/kind": "Secret"})), [""]);
}
