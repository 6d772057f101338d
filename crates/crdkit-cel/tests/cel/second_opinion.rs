//! Random expressions, in the part of CEL that the `cel` crate's interpreter has too.

use fastrand::Rng;

use crate::fixture::{new, run};

/// For each type: its letter, its leaves, and its forms, in which `$` and a letter is an operand.
/// `x` is always an `int`, since every expression stands within a macro that binds it.
const GRAMMAR: [(char, &[&str], &[&str]); 7] = [
    (
        'b',
        &["true", "false", "has(self.text)", "has(self.absent)", "has(self.labels.z)"],
        &[
            "!$b",
            "$b && $b",
            "$b || $b",
            "$b == $b",
            "$i == $i",
            "$i < $i",
            "$u >= $u",
            "$d <= $d",
            "$i > $d",
            "$s != $s",
            "$s < $s",
            "$l == $l",
            "$m == $m",
            "$i in $l",
            "$s in $m",
            "$s.contains($s)",
            "$s.startsWith($s)",
            "$s.endsWith($s)",
            "$l.all(x, $b)",
            "$l.exists(x, $b)",
            "$l.exists_one(x, $b)",
        ],
    ),
    (
        'i',
        &["0", "1", "2", "(-3)", "x", "self.count", "self.huge"],
        &[
            "$i + $i",
            "$i - $i",
            "$i * $i",
            "$i / $i",
            "$i % $i",
            "-$i",
            "size($l)",
            "$m.size()",
            "$l[$i]",
            "$m[$s]",
            "int($u)",
            "int(string($i))",
            "$b ? $i : $i",
        ],
    ),
    (
        'u',
        &["0u", "5u", "18446744073709551615u"],
        &["$u + $u", "$u - $u", "$u * $u", "$u / $u", "uint($i)"],
    ),
    ('d', &["0.5", "(-2.0)", "1e10"], &["$d + $d", "$d * $d", "$d - $d", "double($i)"]),
    (
        's',
        &["''", "'a'", "'é'", "self.text", "self.absent"],
        &["$s + $s", "string($i)", "$b ? $s : $s"],
    ),
    (
        'l',
        &["[0]", "[1, 2]", "self.numbers"],
        &["$l + $l", "[$i, $i]", "$l.map(x, $i)", "$l.filter(x, $b)"],
    ),
    ('m', &["{'a': 1, '': 2}"], &["{$s: $i}"]),
];

fn expression(letter: char, depth: usize, random: &mut Rng) -> String {
    let (_, leaves, forms) = GRAMMAR.iter().find(|(own, ..)| *own == letter).unwrap();
    if depth == 0 || random.u8(..5) == 0 {
        return random.choice(*leaves).unwrap().to_string();
    }
    let mut parts = random.choice(*forms).unwrap().split('$');
    let start = parts.next().unwrap().to_owned();
    let whole = parts.fold(start, |text, part| {
        text + &expression(part.chars().next().unwrap(), depth - 1, random) + &part[1..]
    });
    format!("({whole})")
}

#[test]
fn the_cel_crate_agrees_on_results_and_on_errors() {
    let mut context = cel::Context::default();
    context.add_variable("self", new()).unwrap();
    let parser = cel::parser::PrattParser::new();
    let (mut random, mut counts) = (Rng::with_seed(1), [0; 3]);
    for _ in 0..3000 {
        let rule = format!("[4].all(x, {})", expression('b', 4, &mut random));
        // A conversion of a constant can fail as it compiles, which that crate has no stage for.
        let Ok(ours) = run(&rule) else { continue };
        let theirs = cel::Value::resolve(&parser.clone().parse(&rule).unwrap(), &context);
        let outcome = ours.result.ok();
        assert_eq!(outcome.map(cel::Value::Bool), theirs.ok(), "{rule}");
        counts[outcome.map_or(2, usize::from)] += 1;
    }
    assert!(counts.iter().all(|count| *count > 200), "{counts:?}");
}
