//! Go's grammar of regular expressions, read into the tree that the automata are built from.
//!
//! Rust's own grammar differs in too many corners, in both directions, to be reached by rewriting.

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

    fn bracketed(&mut self) -> Result<ClassUnicode> {
        let negated = self.eat("^");
        let mut ranges = Vec::new();
        // Without this, each `[:` of a long class would search the rest of the pattern.
        let mut may_name = true;
        loop {
            let named = may_name && self.rest.starts_with("[:");
            let member =
                match self.rest.get(2..).filter(|_| named).map(|rest| rest.split_once(":]")) {
                    Some(Some((name, rest))) => {
                        self.rest = rest;
                        self.named(name, false, class::posix)?
                    }
                    unnamed => {
                        may_name &= unnamed.is_none();
                        self.class_escape()?.map_or_else(|| self.range(), Ok)?
                    }
                };
            ranges.extend(member.iter());
            if ranges.len() > MAX_SIZE {
                return Err(PatternError::TooLarge);
            }
            if self.eat("]") {
                return Ok(class::negate_if(negated, ClassUnicode::new(ranges)));
            }
        }
    }

    fn range(&mut self) -> Result<ClassUnicode> {
        let low = self.code_point()?;
        let high =
            if !self.rest.starts_with("-]") && self.eat("-") { self.code_point()? } else { low };
        if high < low { Err(PatternError::Class) } else { Ok(self.fold(class::between(low, high))) }
    }

    /// `\d`, `\S`, `\pL`, `\P{Greek}` and their like.
    fn class_escape(&mut self) -> Result<Option<ClassUnicode>> {
        let [b'\\', letter @ (b'd' | b'D' | b's' | b'S' | b'w' | b'W' | b'p' | b'P'), ..] =
            *self.rest.as_bytes()
        else {
            return Ok(None);
        };
        self.rest = &self.rest[2..];
        let negated = letter.is_ascii_uppercase();
        if let Some(class) = class::perl(letter.to_ascii_lowercase()) {
            return Ok(Some(class::negate_if(negated, self.fold(class))));
        }
        let name = if self.eat("{") {
            self.until("}").map(String::from)
        } else {
            self.next().map(String::from)
        };
        self.named(&name.ok_or(PatternError::Class)?, negated, class::unicode).map(Some)
    }

    fn named(
        &self,
        name: &str,
        negated: bool,
        look_up: fn(&str) -> Option<ClassUnicode>,
    ) -> Result<ClassUnicode> {
        let (name, negated) =
            name.strip_prefix('^').map_or((name, negated), |name| (name, !negated));
        Ok(class::negate_if(negated, self.fold(look_up(name).ok_or(PatternError::Class)?)))
    }

    /// One character, plain or escaped. An escape can name a surrogate, which no `char` holds.
    fn code_point(&mut self) -> Result<u32> {
        match self.next().ok_or(PatternError::Bracket)? {
            '\\' => self.escape().ok_or(PatternError::Escape),
            plain => Ok(plain.into()),
        }
    }

    fn escape(&mut self) -> Option<u32> {
        // A lone digit other than 0 would be a back reference.
        let octal =
            self.rest.bytes().take(3).take_while(|byte| matches!(byte, b'0'..=b'7')).count();
        let (digits, radix) = if octal > 1 || self.rest.starts_with('0') {
            (self.take(octal)?, 8)
        } else if self.eat("x") {
            (if self.eat("{") { self.until("}")? } else { self.take(2)? }, 16)
        } else {
            let escaped = self.next()?;
            let control =
                "abtnvfr".find(escaped).filter(|_| escaped != 'b').map(|at| 7 + at as u32);
            let is_punctuation = escaped.is_ascii() && !escaped.is_ascii_alphanumeric();
            return control.or(is_punctuation.then_some(escaped.into()));
        };
        let code = u32::from_str_radix(digits, radix).ok()?;
        (code <= char::MAX.into() && !digits.starts_with('+')).then_some(code)
    }

    fn take(&mut self, bytes: usize) -> Option<&'a str> {
        let (taken, rest) = self.rest.split_at_checked(bytes)?;
        self.rest = rest;
        Some(taken)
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
