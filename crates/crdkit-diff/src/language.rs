//! Finds a string that some patterns match and others do not, by running their automata together.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crdkit_formats::Pattern;
use foldhash::HashSet;
use regex_automata::Input;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson::{NFA, WhichCaptures};
use regex_syntax::hir::{Class, Hir, HirKind};

/// How many joint states a search may reach.
const MOST_STATES: usize = 50_000;
/// The longest string that is made up.
pub(crate) const LONGEST: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Search {
    Found(String),
    /// There is no such string.
    Impossible,
    GaveUp,
}

impl Search {
    pub fn found(self) -> Option<String> {
        if let Self::Found(text) = self { Some(text) } else { None }
    }
}

/// The shortest string of `length` characters that all of `matching` match and none of `avoiding`.
pub(crate) fn shortest(
    matching: &[&Pattern],
    avoiding: &[&Pattern],
    length: RangeInclusive<usize>,
) -> Search {
    match *length.start() {
        _ if length.is_empty() => Search::Impossible,
        LONGEST.. => Search::GaveUp,
        least if matching.is_empty() && avoiding.is_empty() => Search::Found("a".repeat(least)),
        _ => search(matching, avoiding, length).unwrap_or(Search::GaveUp),
    }
}

fn search(
    matching: &[&Pattern],
    avoiding: &[&Pattern],
    length: RangeInclusive<usize>,
) -> Option<Search> {
    let patterns = [matching, avoiding].concat();
    let mut machines: Vec<_> =
        patterns.iter().map(|pattern| Machine::new(pattern)).collect::<Option<_>>()?;
    let alphabet = alphabet(&patterns, &machines);
    let start: Vec<_> = machines.iter_mut().map(Machine::start).collect::<Option<_>>()?;

    // Each string that is reached is a link to the one before it, and one more character.
    let mut links = vec![(0, ' ')];
    let mut seen = HashSet::default();
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((states, link, size)) = queue.pop_front() {
        let mut is_wanted = length.contains(&size);
        for (position, (machine, &state)) in machines.iter_mut().zip(&states).enumerate() {
            is_wanted = is_wanted && machine.accepts(state)? == (position < matching.len());
        }
        if is_wanted {
            let chain = std::iter::successors(Some(link), |&link| Some(links[link].0));
            let backwards: Vec<_> = chain.take(size).map(|link| links[link].1).collect();
            return Some(Search::Found(backwards.iter().rev().collect()));
        }
        for &letter in alphabet.iter().filter(|_| size < *length.end()) {
            let next: Vec<_> = (machines.iter_mut().zip(&states))
                .map(|(machine, &state)| machine.step(state, letter))
                .collect::<Option<_>>()?;
            let (wanted, unwanted) = next.split_at(matching.len());
            let is_hopeless = wanted.contains(&State::Failed) || unwanted.contains(&State::Matched);
            if !is_hopeless && seen.insert((next.clone(), (size + 1).min(*length.start()))) {
                queue.push_back((next, links.len(), size + 1));
                links.push((link, letter));
            }
        }
        if links.len() > MOST_STATES {
            return None;
        }
    }
    Some(Search::Impossible)
}

/// One character of each kind that the patterns tell apart, the most readable first.
fn alphabet(patterns: &[&Pattern], machines: &[Machine]) -> Vec<char> {
    let ascii = [b'a'..=b'z', b'0'..=b'9', b'A'..=b'Z', b'-'..=b'/', b' '..=b'~', 0..=0x7f];
    let mut kinds = HashSet::default();
    let mut letters: Vec<_> = (ascii.into_iter().flatten())
        .filter(|&byte| {
            let classes = machines.iter().map(|machine| machine.dfa.byte_classes().get(byte));
            kinds.insert(classes.collect::<Vec<_>>())
        })
        .map(char::from)
        .collect();
    let mut edges = vec![0x80, 0xe000];
    patterns.iter().for_each(|pattern| collect_edges(pattern.syntax(), &mut edges));
    edges.sort_unstable();
    edges.dedup();
    letters.push('é');
    letters
        .extend(edges.into_iter().filter_map(char::from_u32).filter(|letter| !letter.is_ascii()));
    letters
}

/// The code points at which a class or a literal starts or stops matching.
fn collect_edges(syntax: &Hir, edges: &mut Vec<u32>) {
    let mut add = |first: char, last: char| edges.extend([first.into(), u32::from(last) + 1]);
    match syntax.kind() {
        HirKind::Literal(literal) => {
            String::from_utf8_lossy(&literal.0).chars().for_each(|letter| add(letter, letter));
        }
        HirKind::Class(Class::Unicode(class)) => {
            class.iter().for_each(|range| add(range.start(), range.end()))
        }
        other => other.subs().iter().for_each(|part| collect_edges(part, edges)),
    }
}

/// A pattern matches anywhere in a string, so one match settles it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Open(LazyStateID),
    Matched,
    Failed,
}

/// A pattern's automaton. Its methods give `None` once it has outgrown its cache.
struct Machine {
    dfa: DFA,
    cache: Cache,
}

impl Machine {
    fn new(pattern: &Pattern) -> Option<Self> {
        let without_captures = NFA::config().which_captures(WhichCaptures::None);
        let nfa =
            NFA::compiler().configure(without_captures).build_from_hir(pattern.syntax()).ok()?;
        // Clearing the cache would renumber the states that the search holds.
        let config = DFA::config().cache_capacity(16 << 20).minimum_cache_clear_count(Some(0));
        let dfa = DFA::builder().configure(config).build_from_nfa(nfa).ok()?;
        Some(Self { cache: dfa.create_cache(), dfa })
    }

    fn start(&mut self) -> Option<State> {
        self.dfa.start_state_forward(&mut self.cache, &Input::new("")).ok().map(State::Open)
    }

    fn step(&mut self, mut state: State, letter: char) -> Option<State> {
        for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
            let State::Open(current) = state else { break };
            state = match self.dfa.next_state(&mut self.cache, current, byte).ok()? {
                next if next.is_match() => State::Matched,
                next if next.is_dead() => State::Failed,
                next => State::Open(next),
            };
        }
        Some(state)
    }

    fn accepts(&mut self, state: State) -> Option<bool> {
        let State::Open(current) = state else { return Some(state == State::Matched) };
        Some(self.dfa.next_eoi_state(&mut self.cache, current).ok()?.is_match())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difference(old: &str, new: &str, length: RangeInclusive<usize>) -> Search {
        shortest(&[&Pattern::new(old).unwrap()], &[&Pattern::new(new).unwrap()], length)
    }

    #[test]
    fn the_shortest_difference_is_found() {
        for (old, new, length, found) in [
            ("^[a-z0-9]+$", "^[a-z]", 0..=9, "0"),
            ("^[a-z]+$", "^[a-z]{1,3}$", 0..=9, "aaaa"),
            ("b", "^b", 3..=9, "aab"),
            ("^[^a]$", "^[^aж]$", 0..=9, "ж"),
        ] {
            assert_eq!(difference(old, new, length), Search::Found(found.into()), "{old} {new}");
        }
        assert_eq!(difference("^[a-z]+$", r"^\w*$", 0..=usize::MAX), Search::Impossible);
        assert_eq!(difference("^[a-z]+$", "^[a-z]{1,3}$", 0..=3), Search::Impossible);
        assert_eq!(difference("^[ab]*a[ab]{40}$", "^[ab]*$", 0..=usize::MAX), Search::GaveUp);
    }

    #[test]
    fn the_search_agrees_with_trying_every_short_string() {
        let mut rng = fastrand::Rng::with_seed(1);
        let parts = ["a", "b*", "é?", "[ab]", "[^a]", "(a|bb)", ".", "^", "$", r"\b"];
        let mut strings = vec![String::new()];
        for shorter in 0..21 {
            strings.extend(
                "abé-"
                    .chars()
                    .map(|letter| format!("{}{letter}", strings[shorter]))
                    .collect::<Vec<_>>(),
            );
        }
        for _ in 0..200 {
            let [old, new] = [(); 2].map(|()| {
                let source: String =
                    (0..rng.usize(1..4)).filter_map(|_| rng.choice(parts)).collect();
                Pattern::new(&source).unwrap()
            });
            let differs = |text: &String| old.is_match(text) && !new.is_match(text);
            match shortest(&[&old], &[&new], 0..=3) {
                Search::Found(text) => assert!(differs(&text), "{old:?} {new:?} {text:?}"),
                _ => assert!(!strings.iter().any(differs), "{old:?} {new:?}"),
            }
        }
    }
}
