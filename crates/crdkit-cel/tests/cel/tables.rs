//! The tables in `cases/`, whose every entry is kube-apiserver 1.34.3's answer.
//!
//! A line has an outcome, the estimated cost, the cost of the run, and a rule about the fixture.
//! The outcome is `true`, `false`, `error` at run time, or `refused` by the compiler. A cost is `-`
//! where the rule does not get that far, and `∞` where it rests on an unknown size.

use crate::fixture::run;

fn observe(rule: &str) -> [String; 3] {
    let Ok(run) = run(rule) else { return ["refused", "-", "-"].map(String::from) };
    let estimate = if run.estimate > 1 << 50 { "∞".to_owned() } else { run.estimate.to_string() };
    match run.result {
        Ok(flag) => [flag.to_string(), estimate, run.cost.to_string()],
        Err(_) => ["error".to_owned(), estimate, "-".to_owned()],
    }
}

fn check(table: &str) {
    let mut wrong = String::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let rule = line.split_once(" | ").unwrap().1;
        let [outcome, estimate, cost] = observe(rule);
        let observed = format!("{outcome:<7} {estimate:>5} {cost:>4} | {rule}");
        if observed != line {
            wrong += &format!("expected {line}\n     got {observed}\n");
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn the_language() {
    check(include_str!("cases/language.txt"));
}

#[test]
fn values_of_the_document() {
    check(include_str!("cases/document.txt"));
}

#[test]
fn the_libraries_of_cel() {
    check(include_str!("cases/cel_libraries.txt"));
}

#[test]
fn the_libraries_of_kubernetes() {
    check(include_str!("cases/kubernetes_libraries.txt"));
}

#[test]
fn sizes_in_estimates() {
    check(include_str!("cases/estimates.txt"));
}
