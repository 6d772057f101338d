//! A document's way, from its text to its result.
#![allow(clippy::unwrap_used)]

mod support;

use crdkit_validator::{Options, SetupError, Subresource, Validator};
use support::{CRD, config_map, folder, judge, outcomes, widget};

#[test]
fn a_broken_document_is_named_and_spares_its_neighbours() {
    let twice = format!("{}  namespace: shop\ndata: {{a: b, a: c}}\n", config_map("twice"));
    let results =
        judge(Options::default(), &["# note\n", &twice, "a: [\n", "null\n", &config_map("last")]);
    assert_eq!(outcomes(&results), ["yaml-parse-error", "yaml-parse-error", "valid"]);
    let identity = results[0].identity.as_ref().unwrap();
    assert_eq!(
        [&identity.kind, &identity.namespace, &identity.name],
        ["ConfigMap", "shop", "twice"]
    );
    assert_eq!(
        (results[0].index, results[0].problems[0].position.unwrap().to_string()),
        (1, "8:14".into())
    );
}

#[test]
fn skip_patterns_come_before_the_name_and_the_name_before_the_schema() {
    let documents =
        ["apiVersion: a.io/v1\nkind: Sealed\n", "metadata: {name: a}\n", &widget("name: a", 1)];
    assert_eq!(
        outcomes(&judge(Options::default(), &documents)),
        ["schema-violation", "schema-violation", "schema-not-found"]
    );
    let lenient = Options { skip_missing_schemas: true, ..Options::default() };
    assert_eq!(outcomes(&judge(lenient, &documents)), ["schema-violation", "skipped", "skipped"]);
    for (pattern, expected) in
        [("Sealed", "skipped"), ("a.io/v1/Sealed", "skipped"), ("v1/Sealed", "schema-violation")]
    {
        let options = Options { skip_kinds: vec![pattern.parse().unwrap()], ..Options::default() };
        assert_eq!(outcomes(&judge(options, &documents[..1])), [expected]);
    }
}

#[test]
fn a_skipped_field_is_removed_only_from_its_kind() {
    let sealed = format!("{}sops: {{}}\n", config_map("a"));
    for (pattern, expected) in
        [("/sops", "valid"), ("v1/ConfigMap:/sops", "valid"), ("Secret:/sops", "schema-violation")]
    {
        let options =
            Options { skip_json_paths: vec![pattern.parse().unwrap()], ..Options::default() };
        assert_eq!(outcomes(&judge(options, &[&sealed])), [expected]);
    }
}

#[test]
fn each_item_of_a_list_has_its_own_result_and_position() {
    let list = "apiVersion: v1\nkind: ConfigMapList\nitems:\n- metadata: {name: a}\n- metadata: {name: B}\n- metadata: {name: c, name: c}\n";
    let results = judge(Options::default(), &[list]);
    assert_eq!(outcomes(&results), ["valid", "schema-violation", "yaml-parse-error"]);
    let problem = &results[1].problems[0];
    assert_eq!(
        (results[1].item, &*problem.path, problem.position.unwrap().line),
        (Some(1), "/metadata/name", 5)
    );
    assert_eq!(results[2].problems[0].path, "/metadata/name");
}

#[test]
fn a_crd_among_the_documents_may_come_last() {
    let results = judge(Options::default(), &[&widget("name: a", 1), &widget("name: b", 10), CRD]);
    assert_eq!(outcomes(&results), ["valid", "schema-violation", "valid"]);
}

#[test]
fn differing_crds_are_an_error_unless_one_is_given() {
    let (loose, object) = (CRD.replace("maximum: 9", "maximum: 99"), widget("name: a", 10));
    assert_eq!(outcomes(&judge(Options::default(), &[&object, CRD, CRD]))[0], "schema-violation");
    assert_eq!(
        outcomes(&judge(Options::default(), &[&object, CRD, &loose]))[0],
        "schema-load-error"
    );
    let given = folder(&[("crd.yaml", &loose)]);
    let options = Options { crds: vec![given.path().into()], ..Options::default() };
    assert_eq!(outcomes(&judge(options, &[&object, CRD, &loose]))[0], "valid");
}

#[test]
fn problems_say_what_was_meant() {
    let cases = [
        (config_map("a").replace("ConfigMap", "Configmap"), "did you mean \"ConfigMap\""),
        (config_map("a").replace("apiVersion", "apiversion"), "is \"apiversion\" misspelt"),
        (config_map("a").replacen(' ', "\u{a0}", 1), "no-break space"),
        (format!("```yaml\n{}```\n", config_map("a")), "Markdown"),
        (config_map("no"), "put it in quotes"),
        (config_map("{{ .Release.Name }}"), "unrendered Helm template"),
        (
            widget("name: a", 1).replace("example", "exmaple"),
            "did you mean the group \"example.com\"",
        ),
        (widget("name: a", 1).replace("v1", "v2"), "it serves v1"),
        (widget("name: a", 1).replace("Widget", "Sprocket"), "--crd"),
    ];
    for (document, advice) in cases {
        let message = &judge(Options::default(), &[&document, CRD])[0].problems[0].message;
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn nothing_of_a_secret_is_repeated() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\ndata: {key: hunter2!}\n";
    let variants = [
        secret.to_owned(),
        secret.replace("Secret", "Secert"),
        secret.replace("kind: Secret\n", "").replace('}', "]"),
        secret.replace("hunter2!", "*hunter2"),
        secret.replace("hunter2!", "hunter2, key: hunter2"),
        "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Pod}, {kind: Secret, data: {a: hunter2}}]}".to_owned(),
    ];
    for document in variants {
        let results = judge(Options::default(), &[&document]);
        assert!(
            !results[0].problems.is_empty() && !format!("{results:?}").contains("hunter2"),
            "{results:?}"
        );
    }
    let other = judge(Options::default(), &[&config_map("A")]);
    assert_eq!(other[0].problems[0].source_line.as_deref(), Some("  name: A"));
}

#[test]
fn an_object_past_the_servers_limit_is_refused() {
    let large = format!("{}other: {}\n", widget("name: a", 1), "x".repeat(3 << 20));
    assert!(judge(Options::default(), &[&large, CRD])[0].problems[0].message.contains("3 MiB"));
}

#[test]
fn a_document_is_an_update_of_the_stored_object_that_it_matches() {
    let stored = [("a, namespace: one", 5), ("a, namespace: two", 1), ("b, namespace: one", 5)];
    let stored = stored.map(|(name, size)| widget(&format!("name: {name}"), size)).join("---\n");
    let old = folder(&[("stored.yaml", &stored)]);
    let documents = ["a, namespace: one", "a, namespace: two", "a, namespace: new", "a", "b"];
    let documents = documents.map(|name| widget(&format!("name: {name}"), 3)).join("---\n");
    let run = |namespace: Option<&str>| {
        let options = Options {
            previous: vec![old.path().into()],
            namespace: namespace.map(Into::into),
            ..Options::default()
        };
        judge(options, &[&documents, CRD])
    };
    assert_eq!(
        outcomes(&run(None))[..5],
        ["cel-violation", "valid", "valid", "source-load-error", "cel-violation"]
    );
    let in_two = run(Some("two"));
    assert_eq!(outcomes(&in_two)[3..5], ["valid", "valid"]);
    assert_eq!(
        in_two.iter().map(|result| result.is_update).collect::<Vec<_>>(),
        [true, true, false, true, false, false]
    );
}

#[test]
fn unusable_options_are_errors() {
    let files = folder(&[
        ("plain.yaml", &config_map("a")),
        ("broken.yaml", "a: ["),
        ("kindless.yaml", "apiVersion: v1"),
    ]);
    let setup = |options| Validator::new(options).unwrap_err();
    let path = |name| vec![files.path().join(name)];
    assert!(matches!(
        setup(Options { crds: path("plain.yaml"), ..Options::default() }),
        SetupError::NoCrds(_)
    ));
    assert!(matches!(
        setup(Options { crds: path("absent.yaml"), ..Options::default() }),
        SetupError::Read(_)
    ));
    assert!(matches!(
        setup(Options { previous: path("broken.yaml"), ..Options::default() }),
        SetupError::Read(_)
    ));
    let kindless = setup(Options { previous: path("kindless.yaml"), ..Options::default() });
    assert!(kindless.to_string().ends_with(":1:1: kind is required"), "{kindless}");
    assert!(matches!(
        setup(Options { skip_files: vec!["[".into()], ..Options::default() }),
        SetupError::Glob { .. }
    ));
    let status = Options { subresource: Some(Subresource::Status), ..Options::default() };
    assert!(matches!(setup(status), SetupError::SubresourceWithoutPrevious));
}
