use insta::assert_snapshot;

use crate::sandbox::{Outcome, Sandbox, WIDGET_CRD, config_map, widget};

const HEAD: &str = "apiVersion: schema.plugin.fluxcd.io/v1beta1\nkind: Config\n";

fn sandbox(settings: &str) -> Sandbox {
    Sandbox::new()
        .with_file("config.yml", format!("{HEAD}{settings}"))
        .with_file("in/a.yaml", config_map("a"))
}

#[test]
fn flags_win_over_the_file() {
    let sandbox = sandbox(
        "validate: {verbose: yes, skipKind: [ConfigMap], failFast: null}\nexplain: {recursive: true}",
    );
    let run = |flags| sandbox.run(&format!("validate in --config config.yml {flags}")).stdout;
    assert!(run("").contains("skipped: ConfigMap a"));
    assert!(run("--skip-kind Secret").contains("valid: ConfigMap a"));
    assert_eq!(run("--verbose=false"), "1 document in 1 file: 1 skipped.\n");
}

#[test]
fn the_environment_names_a_file_unless_the_flag_does() {
    let sandbox = sandbox("validate: {output: json}").with_file("empty.yml", HEAD);
    let run =
        |arguments| Outcome::of(sandbox.command(arguments).env("FLUX_SCHEMA_CONFIG", "config.yml"));
    assert_eq!(run("validate in").json()["kind"], "Report");
    assert_eq!(run("validate in --config empty.yml").stdout, "1 document in 1 file: 1 valid.\n");
}

#[test]
fn an_empty_skip_file_list_skips_nothing() {
    let sandbox = sandbox("validate: {skipFile: [], crd: [crd.yaml], kubernetesVersion: '1.34'}")
        .with_file("crd.yaml", WIDGET_CRD)
        .with_file("in/.b.yaml", widget("{}"));
    assert_eq!(
        sandbox.run("validate in --config config.yml").ending(),
        (0, "2 documents in 2 files: 2 valid.")
    );
}

#[test]
fn mistakes_are_placed_and_explained() {
    let errors = [
        "validate:\n  skipKinds: [Secret]",
        "validate:\n  skipKind: Secret",
        "validate:\n  skipJSONPath: [/a, sops]",
        "validate:\n  concurrent: 0",
        "validate:\n  output: jsn",
        "validate:\n  kubernetesVersion: 1.34",
        "validate:\n  verbose: true\n  verbose: false",
        "validate: []",
        "verbose: true",
        "---\nvalidate: {}",
    ]
    .map(|settings| sandbox(settings).run("validate in --config config.yml").error().to_owned());
    assert_snapshot!(errors.join("\n"));
    assert_eq!(
        sandbox("").run("validate in --config in/a.yaml").error(),
        "in/a.yaml:1:1: /apiVersion: must be schema.plugin.fluxcd.io/v1beta1"
    );
}
