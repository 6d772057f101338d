//! Regular expressions in Go's syntax, which is what `pattern` and CEL's `matches` take.

mod class;
mod syntax;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use regex_automata::Input;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson::pikevm::PikeVM;
use regex_automata::nfa::thompson::{Compiler, NFA, WhichCaptures};
use regex_syntax::hir::Hir;
use thread_local::ThreadLocal;

pub use syntax::PatternError;

/// How many patterns [`Pattern::new`] remembers before it starts afresh.
const REMEMBERED: usize = 4096;

/// A valid regular expression. Clones share one automaton, which the first match builds.
///
/// ```
/// use crdkit_formats::Pattern;
///
/// let pattern = Pattern::new(r"^\d+$")?;
/// assert!(pattern.is_match("42"));
/// assert!(!pattern.is_match("٤٢"));
/// # Ok::<(), crdkit_formats::PatternError>(())
/// ```
#[derive(Clone)]
pub struct Pattern(Arc<Parsed>);

struct Parsed {
    source: Box<str>,
    tree: Hir,
    automaton: OnceLock<Option<Automaton>>,
}

impl Pattern {
    /// Checks `source`. Equal patterns share their automaton across the process.
    pub fn new(source: &str) -> Result<Self, PatternError> {
        static KNOWN: LazyLock<Mutex<HashMap<Box<str>, Pattern>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pattern) = known.get(source) {
            return Ok(pattern.clone());
        }
        let pattern = Self::unshared(source)?;
        if known.len() == REMEMBERED {
            known.clear();
        }
        known.insert(source.into(), pattern.clone());
        Ok(pattern)
    }

    /// Like [`Pattern::new`], for a pattern that comes from a document and is not worth keeping.
    pub fn unshared(source: &str) -> Result<Self, PatternError> {
        let tree = syntax::parse(source)?;
        Ok(Self(Arc::new(Parsed { source: source.into(), tree, automaton: OnceLock::new() })))
    }

    /// The pattern as it was written.
    pub fn as_str(&self) -> &str {
        &self.0.source
    }

    /// The parsed pattern, for reasoning about what it matches.
    pub fn syntax(&self) -> &Hir {
        &self.0.tree
    }

    /// Whether the pattern matches anywhere in `text`.
    pub fn is_match(&self, text: &str) -> bool {
        self.automaton().is_some_and(|Automaton { dfa, caches }| {
            let cache = caches.get_or(|| Box::new(dfa.create_cache().into()));
            let found =
                dfa.try_search_fwd(&mut cache.borrow_mut(), &Input::new(text).earliest(true));
            matches!(found, Ok(Some(_)))
        })
    }

    /// The first `limit` matches in `text` that do not overlap, from the left.
    pub fn find_all<'t>(&self, text: &'t str, limit: usize) -> Vec<&'t str> {
        let nfa = self.automaton().map(|automaton| automaton.dfa.get_nfa().clone());
        let Some(Ok(machine)) = nfa.map(PikeVM::new_from_nfa) else { return Vec::new() };
        let mut cache = machine.create_cache();
        let matches = machine.find_iter(&mut cache, text).take(limit);
        matches.filter_map(|found| text.get(found.range())).collect()
    }

    /// Always there: building fails only on sizes and features that the parser refuses.
    fn automaton(&self) -> Option<&Automaton> {
        self.0.automaton.get_or_init(|| Automaton::new(&self.0.tree)).as_ref()
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Pattern").field(&self.as_str()).finish()
    }
}

/// A forward lazy DFA alone. The `regex` crate would also build a reverse automaton and
/// prefilters, which take longer than they save on the short strings of a manifest.
struct Automaton {
    dfa: DFA,
    /// Boxed, so that two threads never write to one cache line.
    caches: ThreadLocal<Box<RefCell<Cache>>>,
}

impl Automaton {
    fn new(tree: &Hir) -> Option<Self> {
        thread_local! {
            // A compiler's tables for UTF-8 take longer to allocate than most patterns to compile.
            static COMPILER: Compiler = {
                let mut compiler = NFA::compiler();
                compiler.configure(NFA::config().which_captures(WhichCaptures::Implicit));
                compiler
            };
        }
        let nfa = COMPILER.with(|compiler| compiler.build_from_hir(tree).ok())?;
        let config = DFA::config().skip_cache_capacity_check(true);
        let dfa = DFA::builder().configure(config).build_from_nfa(nfa).ok()?;
        Some(Self { dfa, caches: ThreadLocal::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_mean_what_they_mean_in_go() {
        for (source, matching, other) in [
            (r"^\d\w\s$", "1_ ", "١é\u{a0}"),
            (r"^\S$", "\x0b", "\x0c"),
            (r"a\b", "aé", "ab"),
            (r"^\Qa.*\E+$", "a.**", "ab"),
            (r"^a{$", "a{", "a"),
            (r"^a{,2}b{01}$", "a{,2}b{01}", "ab"),
            (r"^[[]$", "[", "]"),
            (r"^[]a-]+$", "]-a", "b"),
            (r"^[a&&b~~]+$", "a&~", "c"),
            (r"^[\d-z]$", "-", "a"),
            (r"^[[:^alpha:][:upper:]]$", "A", "a"),
            (r"^\<\_\101\0\x41\x{1F600}$", "<_A\0A😀", ""),
            (r"^(a(?i)b|c)d$", "Cd", "cD"),
            (r"(?i)^[^k]$", "x", "\u{212a}"),
            (r"^\p{greek}\P{Letter}\p{^Lu}$", "α1a", "α1A"),
            (r"^a$", "a", "a\n"),
            (r"(?ms)^a.b$", "x\na\nb\n", "ab"),
            (r"^(?P<n>a)(?<n>b){2,}$", "abb", "ab"),
        ] {
            let pattern = Pattern::new(source).unwrap();
            assert!(pattern.is_match(matching), "{source} on {matching:?}");
            assert!(!pattern.is_match(other), "{source} on {other:?}");
        }
    }

    #[test]
    fn what_go_refuses_is_refused() {
        let sources = r"( ) [a [] [z-a] [a-\d] [[:nope:]] * a** a{2}{3} a|+ a{1001} a{2,1}
            (a{100}){11} a{99999999999} \ \1 \8 \e \Z \C \u0041 \xZ \x{110000} \é [\b] (?=a) (?!a)
            (?<=a) (?x)a (?u)a (?i-)a (?P<>a) (?P<a-b>a) \p{Grek} \p{IsGreek} \p{Emoji} \p{sc=Han}";
        for source in sources.split_whitespace() {
            assert!(Pattern::new(source).is_err(), "{source}");
        }
        let nested = |depth| "(".repeat(depth) + "a" + &")*".repeat(depth);
        assert!(Pattern::new(&nested(syntax::MAX_DEPTH)).unwrap().is_match("a"));
        assert_eq!(Pattern::new(&nested(100_000)).unwrap_err(), PatternError::TooLarge);
    }

    #[test]
    fn matches_are_found_from_the_left() {
        let find_all = |source, text| Pattern::new(source).unwrap().find_all(text, usize::MAX);
        assert_eq!(find_all("a|ab", "abab"), ["a", "a"]);
        assert_eq!(find_all("a*", "baaé"), ["", "aa", ""]);
        assert_eq!(find_all("(?U)a+", "aa"), ["a", "a"]);
    }

    #[test]
    fn random_patterns_build_and_both_engines_agree() {
        let pieces: Vec<_> =
            r"a b é . * + ? | ( ) (?i) [ ] ^ $ - { } 2 , \ \b \B \d \Q \E".split(' ').collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let source: String =
                (0..random.usize(..7)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let Ok(pattern) = Pattern::unshared(&source) else { continue };
            assert!(pattern.automaton().is_some(), "{source}");
            for text in ["", "ab2", "é-A"] {
                assert_eq!(
                    pattern.is_match(text),
                    pattern.find_all(text, 1).len() == 1,
                    "{source}"
                );
            }
        }
    }
}
