//! Both ways to install the generated CRDs.

use std::sync::Once;

use crdkit_tests::{in_workspace, read_yaml};
use serde_json::{Value, json};

use crate::cluster::{established, helm, kubectl};

const CRDS: [(&str, &str); 3] = [
    ("nvidia.com", "snapshots"),
    ("nvidia.com", "snapshotcontents"),
    ("yardmaster.dev", "dispatchfindings"),
];

/// Installs our CRDs, once. They are cluster-wide, so Helm has its turn here, before any test uses
/// them.
pub fn crds() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let [chart, kustomization] = ["generated/chart", "generated/crds"].map(in_workspace);
        let [chart, kustomization] = [&chart, &kustomization].map(|path| path.to_str().unwrap());
        helm(&["lint", "--strict", chart]);
        helm(&["install", "crds", chart]);
        helm(&["uninstall", "crds"]);
        // They outlive the release, and so would their objects.
        assert_stored_as_written();

        kubectl(&["delete", "--kustomize", kustomization]);
        kubectl(&["apply", "--kustomize", kustomization]);
        CRDS.iter().for_each(|(group, plural)| established(&format!("{plural}.{group}")));
    });
}

/// A GitOps tool would report any difference as drift.
fn assert_stored_as_written() {
    for (group, plural) in CRDS {
        let mut written: Value = read_yaml(&format!("generated/crds/{group}_{plural}.yaml"));
        written["spec"]["conversion"] = json!({"strategy": "None"});
        let stored = kubectl(&["get", "crd", &format!("{plural}.{group}"), "--output=json"]);
        assert_eq!(serde_json::from_str::<Value>(&stored).unwrap()["spec"], written["spec"]);
    }
}

#[test]
#[ignore = "needs `cargo xtask e2e`"]
fn the_server_stores_the_crds_as_they_are_written() {
    crds();
    assert_stored_as_written();
}

#[test]
#[ignore = "needs `cargo xtask e2e`"]
fn the_examples_apply_and_kubectl_shows_their_columns() {
    crds();
    kubectl(&["create", "namespace", "yardmaster-system"]);
    kubectl(&["create", "namespace", "inference"]);
    kubectl(&["apply", "--filename", in_workspace("examples/manifests").to_str().unwrap()]);
    let status = json!({"status": {"boundSnapshotContentName": "held", "conditions": [{
        "type": "Ready", "status": "True", "reason": "Bound", "message": "",
        "lastTransitionTime": "2026-01-01T00:00:00Z",
    }]}});
    let [snapshot, content] = ["snap/warm-worker", "snapcontent/inference-warm-worker"];
    for object in [snapshot, content] {
        let patch = format!("--patch={status}");
        kubectl(&["patch", object, "-n=inference", "--subresource=status", "--type=merge", &patch]);
    }

    let finding = ["df/checkout-unschedulable", "-n=yardmaster-system"];
    for (args, heading, row) in [
        (finding, "SEVERITY CATEGORY SUBJECT AGE", "warning scheduling checkout"),
        ([snapshot, "-n=inference"], "CHECKPOINTID CONTENT READY AGE", "ckpt-1 held True"),
        ([content, "-n=inference"], "SNAPSHOT NAMESPACE READY AGE", "warm-worker inference True"),
    ] {
        let table = kubectl(&["get", args[0], args[1]]);
        let cells: Vec<Vec<_>> =
            table.lines().map(|line| line.split_whitespace().collect()).collect();
        assert_eq!(cells[0][1..].join(" "), heading);
        assert_eq!(cells[1][1..4].join(" "), row);
    }
}
