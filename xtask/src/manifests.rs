//! `cargo xtask manifests`: everything in `generated/`.

use std::process::ExitCode;

use crdkit_gen::{Args, Generator, KubernetesVersion, kinds};

pub fn run(args: &Args) -> ExitCode {
    let kinds = kinds![
        dynamo_snapshot_api::v1alpha1::Snapshot,
        dynamo_snapshot_api::v1alpha1::SnapshotContent,
        yardmaster_api::v1alpha1::DispatchFinding,
    ];
    Generator::new("crdkit-crds", env!("CARGO_PKG_VERSION"), kinds)
        .kubernetes_version(KubernetesVersion::OLDEST)
        .run(args)
        .print()
}
