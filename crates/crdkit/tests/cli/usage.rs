//! Help, bad usage, and life in a pipeline.

use std::io;

use insta::assert_snapshot;

use crate::sandbox::{Outcome, Sandbox, config_map};

#[test]
fn help() {
    let pages = ["validate", "extract crd"]
        .map(|command| Sandbox::new().run(&format!("{command} -h")).stdout);
    assert_snapshot!(pages.join("\n").replace(".exe", ""));
}

#[test]
fn what_cannot_run_says_why() {
    let sandbox =
        Sandbox::new().with_file("empty/notes.txt", "").with_file("a.yaml", config_map("a"));
    let errors = [
        "validate",
        "validate empty",
        "validate - -",
        "validate a.yaml --crd a.yaml",
        "validate a.yaml --concurrent 0",
        "validate a.yaml --timeout 5",
        "validate a.yaml --skip-json-path sops",
        "validate a.yaml -strict",
        "validate a.yaml -s {{.kind}}.json",
        "validate a.yaml -s ftp://me:hunter2@localhost",
    ]
    .map(|arguments| format!("$ crdkit {arguments}\n{}\n", sandbox.run(arguments).error()));
    assert_snapshot!(errors.concat());
}

#[test]
fn an_absent_schema_folder_is_passed_over_with_a_warning() {
    let outcome = Sandbox::new().pipe(&config_map("a"), "validate -s shcemas -s builtin");
    assert_eq!(outcome.status, 0);
    assert_eq!(outcome.stderr, "warning: there is no schema folder shcemas/\n");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_never_turns_it_into_a_pass() {
    let many = vec![config_map("a"); 5000].join("---\n");
    let sandbox = Sandbox::new()
        .with_file("good.yaml", config_map("a"))
        .with_file("bad.yaml", config_map("A"))
        .with_file("many.yaml", many);
    for (arguments, status) in [
        ("validate good.yaml", 0),
        ("validate bad.yaml", 1),
        ("validate bad.yaml many.yaml -v", 1),
        ("validate many.yaml bad.yaml -v", 141),
        ("validate many.yaml -o json", 141),
        ("validate many.yaml -o yaml", 141),
        ("completions zsh", 0),
    ] {
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::of(sandbox.command(arguments).stdout(closed));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (status, ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::new().with_file("a.yaml", config_map("a"));
    let full = std::fs::File::create("/dev/full").unwrap();
    let outcome = Outcome::of(sandbox.command("validate a.yaml").stdout(full));
    assert!(outcome.error().starts_with("cannot write the output: "));
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            Sandbox::new().run(&format!("completions {shell}")).stdout.contains("skip-json-path"),
            "{shell}"
        );
    }
}

#[test]
fn the_pre_commit_hook_runs() {
    let hooks = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../.pre-commit-hooks.yaml"
    ));
    let hook = &serde_yaml::from_str::<serde_json::Value>(&hooks.unwrap()).unwrap()[0];
    let entry = hook["entry"].as_str().unwrap().strip_prefix("crdkit ").unwrap();
    let sandbox = Sandbox::new()
        .with_file("app/a.yaml", config_map("a"))
        .with_file("app/kustomization.yaml", "resources: [a.yaml]")
        .with_file(".github/workflows/ci.yml", "on: push");
    let outcome = sandbox.run(&format!("{entry} {}", hook["args"][0].as_str().unwrap()));
    assert_eq!(outcome.ending(), (0, "2 documents in 2 files: 1 valid, 1 skipped."));
}
