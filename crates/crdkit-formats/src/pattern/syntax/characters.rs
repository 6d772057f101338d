//! The parts of a pattern that stand for one character: classes, ranges and escapes.

use regex_syntax::hir::ClassUnicode;

use super::{MAX_SIZE, Parser, PatternError, Result};
use crate::pattern::class;

impl<'a> Parser<'a> {
    pub(super) fn bracketed(&mut self) -> Result<ClassUnicode> {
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
    pub(super) fn class_escape(&mut self) -> Result<Option<ClassUnicode>> {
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
    pub(super) fn code_point(&mut self) -> Result<u32> {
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
}
