//! How text becomes documents and trees.
#![allow(clippy::unwrap_used)]

use crdkit_reader::{Document, Documents, MAX_DEPTH, MAX_DOCUMENT_BYTES, Parsed, Position};
use crdkit_tree::{Value, value};

fn documents(bytes: impl AsRef<[u8]>) -> Vec<Document> {
    Documents::new(bytes.as_ref()).map(Result::unwrap).collect()
}

fn parse(text: &str) -> Parsed {
    documents(text)[0].parse()
}

fn clean(text: &str) -> Value {
    let parsed = parse(text);
    assert_eq!(parsed.faults, [], "{text}");
    parsed.value
}

#[test]
fn scalars_follow_yaml_1_1() {
    let text = "[no, On, yEs, ~, 0644, 0o17, 089, -0x1F, 0b11, 1_000, _1, 1e3, 1.10, .5, 1e999, 1.2.3, 2001-12-14, 1:30, +inf]";
    let expected = value!([
        false,
        true,
        "yEs",
        null,
        420,
        15,
        89,
        -31,
        3,
        1000,
        "_1",
        1000,
        1.1,
        0.5,
        "1e999",
        "1.2.3",
        "2001-12-14",
        "1:30",
        "+inf"
    ]);
    assert_eq!(clean(text), expected);
    assert_eq!(
        clean("['no', !!str 1, !!int '2', !Ref 3, !!binary aGk=]"),
        value!(["no", "1", 2, "3", "hi"])
    );
    assert_eq!(clean("on: 1\n0x10: 2\n1.5: 3"), value!({"true": 1, "16": 2, "1.5": 3}));
}

#[test]
fn what_only_kubernetes_allows_is_read() {
    assert_eq!(
        clean(r#"{a: "it\'s \\/", b: [c:, d:]}"#),
        value!({"a": r"it's \/", "b": ["c:", "d:"]})
    );
    assert_eq!(clean("a: []\nb: http://c?d")["b"].text(), "http://c?d");
}

#[test]
fn what_is_written_later_wins_a_merge() {
    let merged =
        clean("a: &a {x: 1, w: 1}\nb: &b {x: 2, v: 2, z: 2}\nc: {v: 0, <<: [*a, *b], z: 3}");
    assert_eq!(merged["c"], value!({"v": 2, "w": 1, "x": 1, "z": 3}));
    assert_eq!(clean("'<<': 1"), value!({"<<": 1}));
}

#[test]
fn a_duplicate_key_fails_but_the_object_is_still_named() {
    for text in
        ["a:\n  k: 1\n  k: 2\nkind: Pod", "{\"a\": {\n\"k\": 1,\n  \"k\": 2}, \"kind\": \"Pod\"}"]
    {
        let parsed = parse(text);
        assert_eq!(parsed.value["kind"].text(), "Pod");
        assert_eq!(
            (&*parsed.faults[0].path, parsed.faults[0].position),
            ("/a/k", Position { line: 3, column: 3 })
        );
    }
    assert_eq!(parse("<<: {a: 1}\nb: 1\nb: 2").faults[0].path, "/b");
}

#[test]
fn faults_say_where_and_what_to_do() {
    let cases = [
        ("kind: Pod\na:\n\tb: 1", 3, "spaces, not tabs"),
        ("kind: Pod\na: b: c", 2, "quote a value"),
        ("kind: Pod\na: *hunter2", 2, "no anchor"),
        ("kind: Pod\na: .inf", 2, "no infinity"),
        ("kind: Pod\na: {{ x }}", 2, "a key cannot be"),
        ("kind: Pod\na: [!prod, dev]", 2, "in quotes"),
        ("kind: Pod\na: \"open\n\nb: 1", 2, "end of stream"),
        ("kind: Pod\na: [http://b?c]", 2, "no bare ?"),
        ("kind: Pod\na: \"s\\/b\"", 2, "drop the backslash"),
        ("kind: Pod\r---\rkind: Job\r", 1, "carriage return"),
        ("--- {kind: Pod}", 1, "only a comment"),
    ];
    for (text, line, advice) in cases {
        let Parsed { value, faults, .. } = parse(text);
        assert_eq!((value["kind"].text(), faults[0].position.line), ("Pod", line), "{text}");
        assert!(
            faults[0].message.contains(advice) && !faults[0].message.contains("hunter2"),
            "{faults:?}"
        );
    }
    assert_eq!(parse("a: 1\nb: \u{1b}").faults[0].position, Position { line: 2, column: 4 });
    assert_eq!(clean("a: '!x, y'"), value!({"a": "!x, y"}));
}

#[test]
fn streams_split_at_separators_and_between_json_objects() {
    let stream =
        "# note\n---\na: |\n  ---\n--- # next\n\n---\r\n{\"b\": 1}{\"c\": 2}\n---\n{d: 3}\n---";
    let found: Vec<_> = documents(stream)
        .iter()
        .map(|each| (each.index(), each.first_line(), each.parse().value))
        .collect();
    let values = [value!({"a": "---\n"}), value!({"b": 1}), value!({"c": 2}), value!({"d": 3})];
    assert_eq!(
        found,
        (1..)
            .zip([3, 8, 8, 10])
            .zip(values)
            .map(|((index, line), value)| (index, line, value))
            .collect::<Vec<_>>()
    );
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = "\u{feff}a: é\r\n---\r\n\u{feff}b: |\r\n  x";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        let values: Vec<_> =
            documents(bytes).iter().map(|document| document.parse().value).collect();
        assert_eq!(values, [value!({"a": "é"}), value!({"b": "x\n"})]);
    }
}

#[test]
fn what_kubectl_would_silently_lose_gets_a_warning() {
    assert!(documents(b"a: caf\xe9")[0].parse().warnings[0].contains("not UTF-8"));
    assert!(parse("a: 1\n...\nb: 2").warnings[0].contains("ignores the text"));
    assert_eq!(parse("a: 1\n...\n# bye").warnings, [""; 0]);
}

#[test]
fn limits_refuse_just_past_their_value() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
        let nested = |depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
        clean(&nested(MAX_DEPTH));
        assert!(parse(&nested(MAX_DEPTH + 1)).faults[0].message.contains("nested deeper"));
    }
    let doubling = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
    assert!(
        parse(&format!("a0: &a0 x\n{}", doubling.collect::<String>())).faults[0]
            .message
            .contains("aliases add")
    );
    let deepening = (1..=MAX_DEPTH).map(|level| format!("a{level}: &a{level} [*a{}]\n", level - 1));
    assert!(
        parse(&format!("a0: &a0 x\n{}", deepening.collect::<String>())).faults[0]
            .message
            .contains("nested deeper")
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "reads 256 MiB, which is slow without optimization")]
fn an_endless_document_is_refused() {
    let error = Documents::new(std::io::repeat(b'x')).next().unwrap().unwrap_err();
    assert!(error.to_string().contains(&format!("{} MiB", MAX_DOCUMENT_BYTES >> 20)));
}

#[test]
fn pointers_lead_to_keys_and_items_or_the_nearest_above() {
    let document =
        &documents("---\n# note\nspec:\n  ports:\n  - name: a\n  - on: b\n    a/b: c\n")[0];
    let found = document.locate(&[
        "",
        "/spec/ports/1/true",
        "/spec/ports/1/a~1b",
        "/spec/ports/0/missing/deeper",
    ]);
    assert_eq!(
        found.iter().map(Position::to_string).collect::<Vec<_>>(),
        ["3:1", "6:5", "7:5", "5:5"]
    );
}

#[test]
fn a_head_ends_at_the_given_key() {
    let document = &documents("spec:\n  group: a\n  versions: [1]\nlater: 1")[0];
    assert_eq!(document.parse_before("/spec/versions"), value!({"spec": {"group": "a"}}));
    let document = &documents(r#"{"spec": {"group": "a", "versions": [1]}}"#)[0];
    assert_eq!(document.parse_before("/spec/versions"), value!({"spec": {"group": "a"}}));
}

#[test]
fn looking_ahead_uses_nothing_up() {
    let stream = "a: 1\n---\n".repeat(2000);
    let mut documents = Documents::new(stream.as_bytes());
    documents.next();
    let mut seen = Vec::new();
    documents.look_ahead(tempfile::tempfile, |document| seen.push(document.first_line())).unwrap();
    assert_eq!(seen, (1..2000).map(|index| 2 * index + 1).collect::<Vec<_>>());
    assert_eq!(documents.map(|document| document.unwrap().first_line()).collect::<Vec<_>>(), seen);
}
