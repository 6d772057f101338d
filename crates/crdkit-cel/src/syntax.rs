//! Text to a syntax tree, with the `cel` crate's Pratt parser.
//!
//! That parser is some twenty times as fast as the crate's default one. It bounds the nesting of
//! brackets but not chains of operators, so we bound those before it sees them.

use cel::IdedExpr;
use cel::parser::PrattParser;
use cel::parser::pratt_parser::{Lexer, TokenKind};

use crate::CompileError;

/// The server's limit on the characters of an expression.
const MAX_LENGTH: usize = 100_000;
/// The server's limit on nested brackets, and on nested operators.
pub(crate) const MAX_NESTING: u16 = 250;
/// Our limit on [`height_bound`], which counts a chain such as `a.b + a.b + …` twice.
const MAX_HEIGHT: usize = 520;

pub(crate) fn parse(source: &str) -> Result<IdedExpr, CompileError> {
    if source.chars().count() > MAX_LENGTH || height_bound(source)? > MAX_HEIGHT {
        return Err(CompileError::TooLarge);
    }
    let parser = PrattParser::new().enable_optional_syntax(true).error_recovery_limit(1);
    parser.max_recursion_depth(MAX_NESTING).parse(source).map_err(|failure| {
        let Some(first) = failure.errors.into_iter().find(|error| error.pos.0 > 0) else {
            return CompileError::TooLarge;
        };
        let problem = first.msg.trim_start_matches("Syntax error: ").to_owned();
        let (line, column) = (first.pos.0.unsigned_abs(), first.pos.1.unsigned_abs());
        CompileError::Syntax { problem, line, column }
    })
}

/// What has been read so far between one pair of brackets.
#[derive(Default)]
struct Level {
    /// Conditionals since the last comma. Each holds all that follows it.
    conditionals: usize,
    /// Operators since the last `,`, `&&` or `||`, whose operands sit side by side in the tree.
    operators: usize,
    /// The tallest bracketed part among those operators.
    tallest_part: usize,
    height: usize,
}

/// About as high as the tree of `source` can be, from its tokens alone.
fn height_bound(source: &str) -> Result<usize, CompileError> {
    use TokenKind::*;

    let mut lexer = Lexer::new(source);
    let (mut level, mut outer) = (Level::default(), Vec::<Level>::new());
    loop {
        let token = lexer.lex();
        match token.kind {
            // Brackets that are never closed count too, since the parser recovers from that.
            TokEnd => return Ok(outer.iter().fold(level.height, |sum, open| sum + open.height)),
            // The parser would cut the text in the middle of the character.
            TokError if !source.is_char_boundary(token.end) => {
                return Err(stray_character(source.get(..token.start).unwrap_or_default()));
            }
            TokLeftParen | TokLeftBracket | TokLeftBrace => {
                level.operators += usize::from(token.kind == TokLeftBracket);
                outer.push(std::mem::take(&mut level));
                if outer.len() >= MAX_NESTING.into() {
                    return Err(CompileError::TooLarge);
                }
            }
            TokRightParen | TokRightBracket | TokRightBrace => {
                let part = std::mem::replace(&mut level, outer.pop().unwrap_or_default());
                level.tallest_part = level.tallest_part.max(part.height + 1);
            }
            TokComma => level = Level { height: level.height, ..Level::default() },
            TokLogicalAnd | TokLogicalOr => (level.operators, level.tallest_part) = (0, 0),
            TokQuestion if !source[..token.start].ends_with(['.', '[']) => level.conditionals += 1,
            TokDot | TokPlus | TokMinus | TokAsterisk | TokSlash | TokPercent | TokIn | TokLess
            | TokLessEqual | TokGreater | TokGreaterEqual | TokEqualEqual | TokExclamationEqual => {
                level.operators += 1;
            }
            _ => continue,
        }
        level.height = level.height.max(level.conditionals + level.operators + level.tallest_part);
    }
}

fn stray_character(before: &str) -> CompileError {
    CompileError::Syntax {
        problem: "a character outside ASCII stands outside any quotes".into(),
        line: before.split('\n').count(),
        column: before.chars().rev().take_while(|character| *character != '\n').count() + 1,
    }
}
