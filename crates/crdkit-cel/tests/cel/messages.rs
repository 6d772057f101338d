//! What users read, and what depends on the version of Kubernetes.

use crdkit_cel::{Compiler, Evaluator, Signature};

use crate::fixture::{new, run, shape};

#[test]
fn a_compile_error_says_what_is_wrong() {
    for (rule, expected) in [
        ("self.txet == ''", "there is no field `txet`"),
        ("self.count == '7'", "`==` does not take (int, string)"),
        ("self.words.length() > 0", "`length` is not defined"),
        ("self.count + 1", "the result must be bool, but is int"),
        ("[1, 'a'] == []", "each item of this list must be int like the first, but is string"),
        ("duration('1d') > self.wait", "`duration` always fails here: a string is not a duration"),
        (
            "true &&\n  1 ≥ 2",
            "a character outside ASCII is not within quotes, at line 2, column 5 of the expression",
        ),
    ] {
        assert_eq!(run(rule).unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_run_time_error_names_the_field_and_quotes_no_value() {
    assert_eq!(
        run("self.absent == ''").unwrap().result.unwrap_err(),
        "it reads `absent`, which is absent"
    );
    for rule in ["int(self.text) > 0", "self.labels[self.text] == ''", "ip(self.text) == ip('::')"]
    {
        assert!(!run(rule).unwrap().result.unwrap_err().contains("wörld"), "{rule}");
    }
}

#[test]
fn a_new_rule_may_use_a_library_one_version_after_a_stored_rule() {
    let shape = shape();
    for (rule, since) in
        [("isSemver('')", 33), ("[1].sortBy(x, x) == []", 34), ("[1].includes(1)", 37)]
    {
        for version in crdkit_formats::KubernetesVersion::all() {
            let compiles =
                |compiler: Compiler| compiler.compile(rule, Signature::rule(&shape)).is_ok();
            assert_eq!(
                compiles(Compiler::for_stored_rules(version)),
                version.minor() >= since,
                "{rule}"
            );
            assert_eq!(
                compiles(Compiler::for_new_rules(version)),
                version.minor() > since,
                "{rule}"
            );
        }
    }
}

#[test]
fn an_optional_old_self_is_empty_without_an_old_value_except_in_a_message() {
    let (shape, new, mut evaluator) = (shape(), new(), Evaluator::new());
    let signature = Signature::rule(&shape).optional_old_self(true);
    let compiler = Compiler::for_new_rules(Default::default());
    let rule = compiler.compile("oldSelf.hasValue()", signature).unwrap();
    assert_eq!(evaluator.test(&rule, &new, None).result, Ok(false));
    assert_eq!(evaluator.test(&rule, &new, Some(&new)).result, Ok(true));
    let message = compiler.compile("oldSelf.?text.orValue('none')", signature.message()).unwrap();
    assert!(evaluator.text(&message, &new, None).result.is_err());
    assert_eq!(evaluator.text(&message, &new, Some(&new)).result, Ok("héllo wörld"));
}
