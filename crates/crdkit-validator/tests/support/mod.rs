//! Manifests and folders for the tests.
#![allow(dead_code, reason = "each test file uses a part")]

use std::fs;

use crdkit_validator::{DocumentResult, Options, Status, Validator};
use tempfile::TempDir;

pub const CRD: &str = "\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          size: {type: integer, maximum: 9, x-kubernetes-validations: [{rule: self >= oldSelf}]}
";

/// `metadata` is the inside of a flow mapping.
pub fn widget(metadata: &str, size: u32) -> String {
    format!("apiVersion: example.com/v1\nkind: Widget\nmetadata: {{{metadata}}}\nsize: {size}\n")
}

pub fn config_map(name: &str) -> String {
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n")
}

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn judge(options: Options, documents: &[&str]) -> Vec<DocumentResult> {
    Validator::new(options).unwrap().validate_bytes("test", documents.join("---\n").as_bytes())
}

/// `valid`, `skipped`, or the code of the reason for which each result is invalid.
pub fn outcomes(results: &[DocumentResult]) -> Vec<&'static str> {
    let outcome = |result: &DocumentResult| match result.status {
        Status::Valid => "valid",
        Status::Skipped(_) => "skipped",
        Status::Invalid(reason) => reason.code(),
    };
    results.iter().map(outcome).collect()
}
