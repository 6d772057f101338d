//! Each form of the report, on one input that has every sort of result.

use insta::assert_snapshot;
use serde_json::Value;

use crate::sandbox::{Outcome, Sandbox, WIDGET_CRD, widget};

fn sandbox() -> Sandbox {
    Sandbox::new()
        .with_file("crd.yaml", WIDGET_CRD)
        .with_file("shop.yaml", include_str!("fixtures/shop.yaml"))
}

/// The report, without what changes from run to run or from system to system.
fn report(flags: &str) -> String {
    let sandbox = sandbox();
    let outcome = sandbox
        .run(&format!("validate ./shop.yaml gone.yaml --crd crd.yaml --skip-kind Service {flags}"));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (2, ""));
    assert!(!outcome.stdout.contains("hunter2"));
    let not_found = std::fs::metadata(sandbox.path("gone.yaml")).unwrap_err().to_string();
    let lines = outcome.stdout.lines().filter(|line| !line.contains("timestamp"));
    let text = lines.collect::<Vec<_>>().join("\n");
    text.replace(env!("CARGO_PKG_VERSION"), "[version]").replace(&not_found, "[not found]")
}

#[test]
fn text() {
    assert_snapshot!(report(""));
}

#[test]
fn verbose_text() {
    assert_snapshot!(report("-v"));
}

#[test]
fn coloured_text_has_source_lines() {
    let text = report("--color always");
    assert!(text.contains("\u{1b}[31merror"));
    assert_snapshot!(anstream::adapter::strip_str(&text));
}

#[test]
fn json() {
    assert_snapshot!(report("-o json"));
}

#[test]
fn yaml() {
    let yaml = report("-o yaml");
    let json: Value = serde_json::from_str(&report("-o json")).unwrap();
    assert_eq!(serde_yaml::from_str::<Value>(&yaml).unwrap(), json);
    assert_snapshot!(yaml);
}

#[test]
fn junit() {
    assert_snapshot!(report("-o junit"));
}

#[test]
fn sarif() {
    assert_snapshot!(report("-o sarif"));
}

#[test]
fn github() {
    assert_snapshot!(report("-o github"));
}

#[test]
fn the_timestamp_is_rfc_3339() {
    let report = sandbox().run("validate crd.yaml -o json").json();
    let timestamp = report["report"]["timestamp"].as_str().unwrap();
    assert!(timestamp.parse::<jiff::Timestamp>().is_ok(), "{timestamp}");
}

#[test]
fn no_color_wins_over_forced_colour_but_not_over_the_flag() {
    let sandbox = sandbox();
    let has_colour = |flags: &str, variables: &[&str]| {
        let mut command = sandbox.command(&format!("validate crd.yaml {flags}"));
        Outcome::of(command.envs(variables.iter().map(|name| (name, "1"))))
            .stdout
            .contains('\u{1b}')
    };
    assert!(has_colour("", &["CLICOLOR_FORCE"]));
    assert!(!has_colour("", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(has_colour("--color always", &["NO_COLOR"]));
}

#[cfg(unix)]
#[test]
fn users_text_stays_text() {
    let key = r#""\e[2J\n::error::<b>&]]>%0A[a](b)""#;
    let sandbox = sandbox().with_file("odd/a:b, <c>\n#%.yaml", widget(&format!("{{{key}: 1}}")));
    let report = |form| sandbox.run(&format!("validate odd --crd crd.yaml -o {form}"));

    assert_snapshot!(report("text").stdout.lines().next().unwrap(), @r"odd/a:b, <c>\n#%.yaml:5:8: error: Widget a: /spec/\u{1b}[2J\n::error::<b>&]]>%0A[a](b): unknown field");
    assert_snapshot!(report("github").stdout.lines().next().unwrap(), @r"::error title=schema-violation,file=odd/a%3Ab%2C <c>%0A#%25.yaml,line=5,col=8::odd/a:b, <c>\n#%25.yaml:5:8: Widget a: /spec/\u{1b}[2J\n::error::<b>&]]>%250A[a](b): unknown field");
    assert_snapshot!(report("junit").stdout.lines().nth(4).unwrap().trim(), @r#"<failure type="schema-violation" message="Widget a: /spec/\u{1b}[2J\n::error::&lt;b&gt;&amp;]]&gt;%0A[a](b): unknown field">odd/a:b, &lt;c&gt;\n#%.yaml:5:8: error: Widget a: /spec/\u{1b}[2J\n::error::&lt;b&gt;&amp;]]&gt;%0A[a](b): unknown field</failure>"#);
    let result = &report("sarif").json()["runs"][0]["results"][0];
    assert_snapshot!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], @r#""odd/a%3Ab%2C%20%3Cc%3E%0A%23%25.yaml""#);
    assert_snapshot!(result["message"]["text"].as_str().unwrap(), @r"Widget a: /spec/\\u{1b}\[2J\\n::error::<b>&\]\]>%0A\[a\](b): unknown field");
    let yaml: Value = serde_yaml::from_str(&report("yaml").stdout).unwrap();
    assert_eq!(yaml["report"]["results"], report("json").json()["report"]["results"]);
}
