//! No expression makes the compiler or the evaluator panic, overflow its stack or run on.

use crdkit_cel::CompileError;

use crate::fixture::run;

/// Ways to nest: what repeats before a core, the core, what repeats after it, and an ending.
const NESTINGS: [[&str; 4]; 10] = [
    ["(", "true", ")", ""],
    ["!(", "true", ")", ""],
    ["bool(", "true", ")", ""],
    ["[", "", "]", ".size() > 0"],
    ["[1].all(x, ", "true", ")", ""],
    ["false ? true : ", "true", "", ""],
    ["", "1", " + self.count", " > 0"],
    ["", "'a'", ".trim()", " == 'a'"],
    ["", "self.?text", ".optMap(x, x)", ".hasValue()"],
    ["", "dyn(self)", "[0]", " == 1"],
];

#[test]
fn deep_expressions_fit_a_test_threads_stack_or_are_refused() {
    for [before, core, after, ending] in NESTINGS {
        let nested =
            |depth| format!("{}{core}{}{ending}", before.repeat(depth), after.repeat(depth));
        assert!(run(&nested(240)).is_ok(), "{before}{after}");
        for depth in [300, 5000] {
            assert_eq!(run(&nested(depth)).unwrap_err(), CompileError::TooLarge, "{before}{after}");
        }
    }
    assert_eq!(run(&["self.count > 0"; 5000].join(" && ")).unwrap().result, Ok(true));
    assert_eq!(
        run(&format!("'{}' != ''", "a".repeat(100_000))).unwrap_err(),
        CompileError::TooLarge
    );
}

#[test]
fn a_type_that_doubles_at_each_step_is_refused() {
    let rule = format!("[1]{}.size() > 0", ".map(x, {x: x})".repeat(100));
    assert_eq!(run(&rule).unwrap_err(), CompileError::TooLarge);
}

#[test]
fn a_runaway_rule_ends_and_no_operator_hides_that() {
    let wide = format!("'{}'", "a".repeat(20_000));
    for (rule, expected) in [
        ("lists.range(2000).all(a, lists.range(2000).all(b, true))".to_owned(), "costs more"),
        ("lists.range(self.huge).size() > 0".to_owned(), "costs more"),
        (format!("{wide}.replace('a', {wide}) != ''"), "256 MiB"),
    ] {
        let error = run(&format!("{rule} || true")).unwrap().result.unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn any_soup_of_tokens_gets_an_answer() {
    let tokens: Vec<_> = r"self oldSelf x . ? : , ( ) [ ] { } ! - + == < && || in has all map optMap
        existsOne sortBy format dyn size .text .words .port 'a' '%s' b'\xff' ' \ ` 0 1u .5 0x é // null"
        .split_whitespace()
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..5000 {
        let soup: String =
            (0..random.usize(1..9)).map(|_| *random.choice(&tokens).unwrap()).collect();
        refused += usize::from(run(&format!("dyn({soup}) == 1")).is_err());
    }
    assert!((1000..4950).contains(&refused), "{refused}");
}
