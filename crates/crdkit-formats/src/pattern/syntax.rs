//! Go's grammar of regular expressions, read into the tree that the automata are built from.
//!
//! Rust's own grammar differs in too many corners, in both directions, to be reached by rewriting.

mod characters;

use regex_syntax::hir::{Class, ClassUnicode, Dot, Hir, Look, Repetition};

use super::class;

/// How deep groups may nest.
pub(super) const MAX_DEPTH: usize = 100;
/// Go's limit on a count, and on the product of nested counts.
const MAX_COPIES: u32 = 1000;
/// Go's limit on the instructions of a program. Each range of a class counts as one here.
const MAX_SIZE: usize = (128 << 20) / 40;

/// Why Go refuses a regular expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    /// A `(` or `)` has no partner.
    #[error("its parentheses do not pair up")]
    Parenthesis,
    /// A `[` has no partner.
    #[error("a `[` is never closed")]
    Bracket,
    /// `(?` starts something that Go lacks.
    #[error("`(?` can start only flags or a named group; Go has no lookahead or lookbehind")]
    Group,
    /// A backslash starts something that Go lacks.
    #[error("a backslash starts an escape that Go does not have")]
    Escape,
    /// A range runs backwards, or a class has an unknown name.
    #[error("a range of characters runs backwards, or a class has an unknown name")]
    Class,
    /// A repetition follows nothing, or another repetition.
    #[error("a repetition follows nothing that it could repeat")]
    Repetition,
    /// The counts of a repetition are out of order or too high.
    #[error("the counts of a repetition are out of order, or come to more than {MAX_COPIES}")]
    Count,
    /// The pattern is too large or too deep.
    #[error("it is too large, or nests more than {MAX_DEPTH} groups")]
    TooLarge,
}

type Result<T> = std::result::Result<T, PatternError>;

pub(super) fn parse(source: &str) -> Result<Hir> {
    let mut parser = Parser { rest: source, flags: Flags::default(), ranges: 0 };
    let whole = parser.alternatives(0)?;
    if parser.rest.is_empty() { Ok(whole.tree) } else { Err(PatternError::Parenthesis) }
}

#[derive(Clone, Copy, Default)]
struct Flags {
    ignore_case: bool,
    multi_line: bool,
    dot_all: bool,
    ungreedy: bool,
}

/// A part of a pattern, with the measures that Go limits.
struct Piece {
    tree: Hir,
    copies: u32,
    size: usize,
}

impl Piece {
    fn atom(tree: Hir) -> Self {
        Self { tree, copies: 1, size: 1 }
    }

    fn join(pieces: Vec<Self>, combine: fn(Vec<Hir>) -> Hir) -> Result<Self> {
        let copies = pieces.iter().map(|piece| piece.copies).max().unwrap_or(1);
        let size = pieces.iter().fold(0, |size, piece| piece.size.saturating_add(size));
        if size > MAX_SIZE {
            return Err(PatternError::TooLarge);
        }
        Ok(Self {
            tree: combine(pieces.into_iter().map(|piece| piece.tree).collect()),
            copies,
            size,
        })
    }

    fn repeat(self, min: u32, max: Option<u32>, greedy: bool) -> Result<Self> {
        let count = max.unwrap_or(min.max(1));
        let copies = self.copies.saturating_mul(count).max(1);
        if copies > MAX_COPIES || min > count {
            return Err(PatternError::Count);
        }
        let tree = Hir::repetition(Repetition { min, max, greedy, sub: Box::new(self.tree) });
        Ok(Self { tree, copies, size: self.size.saturating_mul(count as usize) })
    }
}

struct Parser<'a> {
    rest: &'a str,
    flags: Flags,
    /// The ranges in all classes so far, which bounds the memory of the tree itself.
    ranges: usize,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// The text before the next `end`, which is skipped too.
    fn until(&mut self, end: &str) -> Option<&'a str> {
        let (before, after) = self.rest.split_once(end)?;
        self.rest = after;
        Some(before)
    }

    fn alternatives(&mut self, depth: usize) -> Result<Piece> {
        let mut branches = vec![self.sequence(depth)?];
        while self.eat("|") {
            branches.push(self.sequence(depth)?);
        }
        Piece::join(branches, Hir::alternation)
    }

    fn sequence(&mut self, depth: usize) -> Result<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut just_repeated = false;
        // `a*(?i)*` repeats a repetition, which deepens the tree as a group does.
        let mut stacked = depth;
        while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
            if let Some((min, max)) = self.repetition() {
                let greedy = self.eat("?") == self.flags.ungreedy;
                let operand = pieces.pop().filter(|_| !just_repeated);
                pieces.push(operand.ok_or(PatternError::Repetition)?.repeat(min, max, greedy)?);
                just_repeated = true;
                continue;
            }
            let before = pieces.len();
            self.atoms(depth, &mut pieces)?;
            stacked += usize::from(just_repeated && pieces.len() == before);
            if stacked > MAX_DEPTH || self.ranges > MAX_SIZE {
                return Err(PatternError::TooLarge);
            }
            just_repeated = false;
        }
        Piece::join(pieces, Hir::concat)
    }

    /// The bounds of a repetition operator. A `{` that starts none is an ordinary character.
    fn repetition(&mut self) -> Option<(u32, Option<u32>)> {
        fn count(text: &str) -> Option<(u32, &str)> {
            let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
            let digits = text.strip_suffix(rest)?;
            let canonical = digits == "0" || !(digits.is_empty() || digits.starts_with('0'));
            canonical.then(|| (digits.parse().unwrap_or(u32::MAX), rest))
        }
        for (operator, min, max) in [("*", 0, None), ("+", 1, None), ("?", 0, Some(1))] {
            if self.eat(operator) {
                return Some((min, max));
            }
        }
        let (min, rest) = count(self.rest.strip_prefix('{')?)?;
        let (max, rest) = match rest.strip_prefix(',') {
            Some(rest) => count(rest).map_or((None, rest), |(max, rest)| (Some(max), rest)),
            None => (Some(min), rest),
        };
        self.rest = rest.strip_prefix('}')?;
        Some((min, max))
    }

    /// Reads one construct, which is several atoms if it is quoted text and none if it sets flags.
    fn atoms(&mut self, depth: usize, pieces: &mut Vec<Piece>) -> Result<()> {
        if self.eat("(") {
            pieces.extend(self.group(depth + 1)?);
        } else if self.eat(r"\Q") {
            let quoted = self.until(r"\E").unwrap_or_else(|| std::mem::take(&mut self.rest));
            pieces.extend(quoted.chars().map(|character| self.literal(character.into())));
        } else {
            pieces.push(self.atom()?);
        }
        Ok(())
    }

    fn atom(&mut self) -> Result<Piece> {
        let Flags { multi_line, dot_all, .. } = self.flags;
        for (text, look) in [
            ("^", if multi_line { Look::StartLF } else { Look::Start }),
            ("$", if multi_line { Look::EndLF } else { Look::End }),
            (r"\A", Look::Start),
            (r"\z", Look::End),
            (r"\b", Look::WordAscii),
            (r"\B", Look::WordAsciiNegate),
        ] {
            if self.eat(text) {
                return Ok(Piece::atom(Hir::look(look)));
            }
        }
        if self.eat(".") {
            let dot = if dot_all { Dot::AnyChar } else { Dot::AnyCharExceptLF };
            return Ok(Piece::atom(Hir::dot(dot)));
        }
        let class = if self.eat("[") { Some(self.bracketed()?) } else { self.class_escape()? };
        match class {
            Some(class) => Ok(self.class(class)),
            None => self.code_point().map(|code| self.literal(code)),
        }
    }

    fn group(&mut self, depth: usize) -> Result<Option<Piece>> {
        if depth > MAX_DEPTH {
            return Err(PatternError::TooLarge);
        }
        let outer = self.flags;
        if self.eat("?P<") || self.eat("?<") {
            let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
            let name = self.until(">").filter(|name| !name.is_empty() && name.bytes().all(is_word));
            name.ok_or(PatternError::Group)?;
        } else if self.eat("?") && self.set_flags()? == ')' {
            return Ok(None);
        }
        let inner = self.alternatives(depth)?;
        self.flags = outer;
        if self.eat(")") { Ok(Some(inner)) } else { Err(PatternError::Parenthesis) }
    }

    /// Reads flags such as `i-s`, and returns the `:` or `)` that ends them.
    fn set_flags(&mut self) -> Result<char> {
        let mut on = true;
        loop {
            match self.next() {
                Some('i') => self.flags.ignore_case = on,
                Some('m') => self.flags.multi_line = on,
                Some('s') => self.flags.dot_all = on,
                Some('U') => self.flags.ungreedy = on,
                Some('-') if on && !self.rest.starts_with([':', ')']) => on = false,
                Some(end @ (':' | ')')) => return Ok(end),
                _ => return Err(PatternError::Group),
            }
        }
    }

    fn literal(&mut self, code: u32) -> Piece {
        self.class(self.fold(class::between(code, code)))
    }

    fn class(&mut self, class: ClassUnicode) -> Piece {
        let size = class.ranges().len();
        self.ranges += size;
        Piece { size, ..Piece::atom(Hir::class(Class::Unicode(class))) }
    }

    fn fold(&self, mut class: ClassUnicode) -> ClassUnicode {
        if self.flags.ignore_case {
            class.case_fold_simple();
        }
        class
    }
}
