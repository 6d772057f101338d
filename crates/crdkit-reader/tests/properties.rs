//! Seeded fuzzing of the splitter and the tree builders. `CRDKIT_FUZZ_ROUNDS` makes a run longer.
#![allow(clippy::unwrap_used)]

use std::io::{self, Read};

use crdkit_reader::{Documents, Parsed};
use crdkit_tree::Value;
use fastrand::Rng;

const FRAGMENTS: &[&str] = &[
    "\n",
    "\n",
    "\n  ",
    "\r\n",
    "\r",
    " ",
    "\t",
    "---",
    "\n---\n",
    "...",
    "a",
    "b: ",
    ": ",
    ":",
    "- ",
    "? ",
    ",",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    "\\u00",
    "\\x",
    "|",
    ">-",
    "|2",
    "#",
    "&x ",
    "*x",
    "<<: ",
    "!",
    "!!int ",
    "!<a>",
    "!a",
    "%",
    "%41",
    "%YAML 1.1",
    "%TAG ! ",
    "1",
    "0x",
    ".",
    "-",
    "~",
    "é",
    "\u{85}",
    "\u{2028}",
    "\u{feff}",
    "{\"k\": 1}",
];

fn rounds() -> usize {
    std::env::var("CRDKIT_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap())
}

/// Hands out a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.1.usize(1..8).min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

fn read_all(input: impl Read + Send) -> Vec<(usize, usize, Parsed)> {
    let documents = Documents::new(input).map(Result::unwrap);
    documents
        .inspect(|document| assert!(document.locate(&["/a/0/b"])[0].line >= document.first_line()))
        .map(|document| (document.index(), document.first_line(), document.parse()))
        .collect()
}

#[test]
fn any_text_reads_the_same_however_it_arrives() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..rounds() {
        let text: String = (0..rng.usize(..24)).map(|_| *rng.choice(FRAGMENTS).unwrap()).collect();
        let whole = std::panic::catch_unwind(|| read_all(text.as_bytes()))
            .unwrap_or_else(|_| panic!("on {text:?}"));
        assert_eq!(whole, read_all(Trickle(text.as_bytes(), rng.fork())), "{text:?}");
    }
}

fn random_value(rng: &mut Rng, depth: usize) -> Value {
    let text = |rng: &mut Rng| {
        (0..rng.usize(..3)).map(|_| *rng.choice(&FRAGMENTS[..46]).unwrap()).collect::<String>()
    };
    match rng.usize(..if depth == 0 { 5 } else { 7 }) {
        0 => Value::Null,
        1 => rng.bool().into(),
        2 => rng.i64(..).into(),
        3 => Value::number(rng.f64() * 1e3),
        4 => text(rng).into(),
        5 => Value::List((0..rng.usize(..4)).map(|_| random_value(rng, depth - 1)).collect()),
        _ => Value::Map(
            (0..rng.usize(..4)).map(|_| (text(rng), random_value(rng, depth - 1))).collect(),
        ),
    }
}

#[test]
fn a_tree_survives_being_written_and_read_as_json_and_as_yaml() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..rounds() {
        let value = random_value(&mut rng, 3);
        for text in [format!("{{\"root\": {value}}}"), format!("root: {value}")] {
            let (.., parsed) = read_all(text.as_bytes()).remove(0);
            assert_eq!((&parsed.value["root"], parsed.faults), (&value, vec![]), "{text}");
        }
    }
}
