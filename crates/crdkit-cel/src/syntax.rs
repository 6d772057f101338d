//! Text to a syntax tree, with the `cel` crate's Pratt parser.
//!
//! That parser is some twenty times as fast as the crate's default one, but it bounds only the
//! nesting of brackets and not chains of operators, and it takes a few spellings that the server
//! refuses. So we screen its tokens first.

use cel::IdedExpr;
use cel::parser::PrattParser;
use cel::parser::pratt_parser::{Lexer, TokenKind};

use crate::CompileError;

/// The server's limit on the characters of an expression.
const MAX_LENGTH: usize = 100_000;
/// The server's limit on nested brackets, and on nested operators.
pub(crate) const MAX_NESTING: u16 = 250;
/// Our limit on the height that [`screen`] finds, which is twice the true one for `a.b + a.b + …`.
const MAX_HEIGHT: usize = 520;

pub(crate) fn parse(source: &str) -> Result<IdedExpr, CompileError> {
    if source.chars().count() > MAX_LENGTH || screen(source)? > MAX_HEIGHT {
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
struct Level<'s> {
    /// The token before the opening bracket.
    callee: &'s str,
    commas: usize,
    /// Conditionals since the last comma. Each holds all that follows it.
    conditionals: usize,
    /// Operators since the last `,`, `&&` or `||`, whose operands sit side by side in the tree.
    operators: usize,
    /// The tallest bracketed part among those operators.
    tallest_part: usize,
    height: usize,
}

/// Refuses what the parser should not see, and gives about the most that the tree's height can be.
fn screen(source: &str) -> Result<usize, CompileError> {
    use TokenKind::*;

    let mut lexer = Lexer::new(source);
    let (mut level, mut outer, mut previous) = (Level::default(), Vec::<Level<'_>>::new(), "");
    loop {
        let token = lexer.lex();
        let refuse = |problem| syntax_error(problem, source.get(..token.start).unwrap_or_default());
        // The lexer cuts such a character in two, on which the parser would panic.
        let text = source.get(token.start..token.end);
        let text = text.ok_or_else(|| refuse("a character outside ASCII is not within quotes"))?;
        match token.kind {
            // Brackets that are never closed count too, since the parser recovers from that.
            TokEnd => return Ok(outer.iter().fold(level.height, |sum, open| sum + open.height)),
            TokWhitespace | TokComment => continue,
            TokInt | TokUint if text.starts_with("0X") => return Err(refuse("write 0x for 0X")),
            TokBytes if text.starts_with(['r', 'R']) => return Err(refuse("write br for rb")),
            TokLeftParen | TokLeftBracket | TokLeftBrace => {
                let starts_list = previous.is_empty() || previous.ends_with(['(', '[', ',']);
                level.operators += usize::from(token.kind == TokLeftBracket && !starts_list);
                outer.push(std::mem::replace(
                    &mut level,
                    Level { callee: previous, ..Level::default() },
                ));
                if outer.len() >= MAX_NESTING.into() {
                    return Err(CompileError::TooLarge);
                }
            }
            TokRightParen if (level.callee, level.commas) == ("existsOne", 1) => {
                return Err(refuse("with one variable, existsOne is spelled exists_one"));
            }
            TokRightParen | TokRightBracket | TokRightBrace => {
                let part = std::mem::replace(&mut level, outer.pop().unwrap_or_default());
                level.tallest_part = level.tallest_part.max(part.height + 1);
            }
            TokComma => {
                level.commas += 1;
                (level.conditionals, level.operators, level.tallest_part) = (0, 0, 0);
            }
            TokLogicalAnd | TokLogicalOr => (level.operators, level.tallest_part) = (0, 0),
            TokQuestion if !matches!(previous, "." | "[") => level.conditionals += 1,
            TokDot | TokPlus | TokMinus | TokAsterisk | TokSlash | TokPercent | TokIn | TokLess
            | TokLessEqual | TokGreater | TokGreaterEqual | TokEqualEqual | TokExclamationEqual => {
                level.operators += 1;
            }
            _ => {}
        }
        level.height = level.height.max(level.conditionals + level.operators + level.tallest_part);
        previous = text;
    }
}

fn syntax_error(problem: &str, before: &str) -> CompileError {
    CompileError::Syntax {
        problem: problem.to_owned(),
        line: before.split('\n').count(),
        column: before.chars().rev().take_while(|character| *character != '\n').count() + 1,
    }
}
