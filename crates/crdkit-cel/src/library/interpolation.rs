//! `format` and `strings.quote`, as in version 2 of CEL's extension for strings.

use crdkit_formats::Pattern;

use super::Call;
use super::conversions::{double_text, split_exponent, text_of};
use crate::EvalError;
use crate::check::Type;
use crate::value::{Arena, Result, Value};

const DEFAULT_PRECISION: usize = 6;
/// A double has no more digits than this after its point.
const MAX_PRECISION: usize = 1100;

enum Piece<'t> {
    Text(&'t str),
    Clause { verb: char, precision: usize },
}

fn pieces(template: &str) -> Result<'static, Vec<Piece<'_>>> {
    const MALFORMED: &EvalError<'_> = &EvalError::Refused(
        "a % in the template is followed by none of s, d, f, e, b, o, x, X and %",
    );
    let (mut pieces, mut rest) = (Vec::new(), template);
    while let Some((text, clause)) = rest.split_once('%') {
        let (precision, clause) = match clause.strip_prefix('.') {
            Some(clause) => {
                let (digits, clause) =
                    clause.split_at(clause.bytes().take_while(u8::is_ascii_digit).count());
                (Some(digits.parse::<usize>().map_err(|_| MALFORMED)?), clause)
            }
            None => (None, clause),
        };
        let piece = match clause.chars().next() {
            Some('%') if precision.is_none() => Piece::Text("%"),
            Some(verb @ ('s' | 'd' | 'f' | 'e' | 'b' | 'o' | 'x' | 'X')) => Piece::Clause {
                verb,
                precision: precision.unwrap_or(DEFAULT_PRECISION).min(MAX_PRECISION),
            },
            _ => return Err(MALFORMED),
        };
        pieces.extend([Piece::Text(text), piece]);
        rest = &clause[1..];
    }
    pieces.push(Piece::Text(rest));
    Ok(pieces)
}

/// The verb of each clause of `template`.
pub(crate) fn verbs(template: &str) -> Result<'static, Vec<char>> {
    let verb = |piece| if let Piece::Clause { verb, .. } = piece { Some(verb) } else { None };
    Ok(pieces(template)?.into_iter().filter_map(verb).collect())
}

/// Whether `verb` may be able to print a value of type `ty`.
pub(crate) fn takes(verb: char, ty: Type<'_>) -> bool {
    match ty {
        Type::Dyn => true,
        Type::Int | Type::Uint => !matches!(verb, 'f' | 'e'),
        Type::Double => matches!(verb, 's' | 'f' | 'e'),
        Type::Bool => matches!(verb, 's' | 'b'),
        Type::String => matches!(verb, 's' | 'f' | 'e' | 'x' | 'X'),
        Type::Bytes => matches!(verb, 's' | 'x' | 'X'),
        Type::Null
        | Type::Duration
        | Type::Timestamp
        | Type::List(_)
        | Type::Map(..)
        | Type::Meta(_) => verb == 's',
        _ => false,
    }
}

pub(super) fn format<'a>(call: &Call<'a>) -> Result<'a> {
    let (mut values, mut output) = (call.list(1)?.iter(), String::new());
    for piece in pieces(call[0].text()?)? {
        call.arena.reserve::<u8>(output.len())?;
        match piece {
            Piece::Text(text) => output += text,
            Piece::Clause { verb, precision } => {
                let value = values.next().unwrap_or(Err(&EvalError::NO_INDEX))?;
                output += &clause(verb, precision, value, call.arena)?;
            }
        }
    }
    call.arena.text(output)
}

fn clause<'a>(
    verb: char,
    precision: usize,
    value: Value<'a>,
    arena: &'a Arena,
) -> Result<'a, String> {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(match (verb, value) {
        _ if !takes(verb, value.ty()) => return Err(&EvalError::WrongType),
        ('X', _) => clause('x', precision, value, arena)?.to_ascii_uppercase(),
        ('s', _) => plain(value, arena)?,
        ('f' | 'e', _) => fractional(verb, precision, value)?,
        (_, Value::String(text)) => hex(text.as_bytes()),
        (_, Value::Bytes(bytes)) => hex(bytes),
        (_, Value::Bool(flag)) => whole(verb, "", flag.into()),
        (_, Value::Uint(number)) => whole(verb, "", number),
        _ => whole(verb, if value.int()? < 0 { "-" } else { "" }, value.int()?.unsigned_abs()),
    })
}

fn whole(verb: char, sign: &str, magnitude: u64) -> String {
    match verb {
        'b' => format!("{sign}{magnitude:b}"),
        'o' => format!("{sign}{magnitude:o}"),
        'x' => format!("{sign}{magnitude:x}"),
        _ => format!("{sign}{magnitude}"),
    }
}

/// `%f` and `%e`, which the server prints for American readers: `1,234.50` and `1.234500×10⁰³`.
fn fractional(verb: char, precision: usize, value: Value<'_>) -> Result<'_, String> {
    let number = match value {
        Value::Double(number) => number,
        Value::String("NaN") => f64::NAN,
        Value::String("Infinity") => f64::INFINITY,
        Value::String("-Infinity") => f64::NEG_INFINITY,
        _ => return Err(&EvalError::WrongType),
    };
    let sign = if number < 0.0 { "-" } else { "" };
    let text = match (verb, number.abs()) {
        _ if number.is_nan() => "NaN".to_owned(),
        (_, f64::INFINITY) => format!("{sign}∞"),
        ('f', magnitude) => sign.to_owned() + &group_thousands(&format!("{magnitude:.precision$}")),
        (_, magnitude) => sign.to_owned() + &scientific(magnitude),
    };
    // The server passes the precision of `%e` on as a width.
    Ok(if verb == 'e' { format!("{text:>precision$}") } else { text })
}

fn group_thousands(number: &str) -> String {
    let mut grouped = number.to_owned();
    let point = number.find('.').unwrap_or(number.len());
    (1..point).rev().skip(2).step_by(3).for_each(|position| grouped.insert(position, ','));
    grouped
}

fn scientific(magnitude: f64) -> String {
    let text = format!("{magnitude:.DEFAULT_PRECISION$e}");
    let (digits, exponent) = split_exponent(&text).unwrap_or_default();
    let raise = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let raised: String = format!("{:02}", exponent.abs()).chars().filter_map(raise).collect();
    format!("{digits}×10{}{raised}", if exponent < 0 { "⁻" } else { "" })
}

/// `%s`.
fn plain<'a>(value: Value<'a>, arena: &'a Arena) -> Result<'a, String> {
    let text = match (value, value.list(arena), value.map(arena)) {
        (Value::Null, ..) => "null".to_owned(),
        (Value::Type(name), ..) => name.to_owned(),
        (_, Ok(list), _) => {
            let items = list.iter().map(|item| nested(item?, arena));
            format!("[{}]", items.collect::<Result<'a, Vec<_>>>()?.join(", "))
        }
        (_, _, Ok(map)) => {
            let entries = map.iter().map(|(key, value)| match key {
                Value::String(_) | Value::Bool(_) | Value::Int(_) | Value::Uint(_) => {
                    Ok((nested(key, arena)?, nested(value?, arena)?))
                }
                _ => Err(&EvalError::WrongType),
            });
            let mut entries = entries.collect::<Result<'a, Vec<_>>>()?;
            entries.sort();
            let entries: Vec<_> =
                entries.iter().map(|(key, value)| format!("{key}:{value}")).collect();
            format!("{{{}}}", entries.join(", "))
        }
        _ => text_of(value)?.into_owned(),
    };
    Ok(text)
}

/// A value within a list or map, which is written much like its literal.
fn nested<'a>(value: Value<'a>, arena: &'a Arena) -> Result<'a, &'a str> {
    arena.visit(1)?;
    arena.str(&match value {
        _ if !takes('s', value.ty()) => return Err(&EvalError::WrongType),
        Value::String(text) => quote_with(text, go_escape),
        Value::Bytes(_) => format!("b{}", quote_with(&text_of(value)?, go_escape)),
        Value::Double(number) if number.is_finite() => format!("{number:.DEFAULT_PRECISION$}"),
        Value::Double(number) => quote(&double_text(number)),
        Value::Duration(_) => format!("duration({})", quote(&text_of(value)?)),
        Value::Timestamp(_) => format!("timestamp({})", quote(&text_of(value)?)),
        _ => plain(value, arena)?,
    })
}

pub(super) fn quote(text: &str) -> String {
    quote_with(text, |_| None)
}

/// `text` in double quotes. `escape` decides on each character that has no short escape.
fn quote_with(text: &str, escape: fn(char) -> Option<String>) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\x07'..='\r' => quoted.extend(['\\', b"abtnvfr"[character as usize - 7].into()]),
            _ => match escape(character) {
                Some(escaped) => quoted += &escaped,
                None => quoted.push(character),
            },
        }
    }
    quoted + "\""
}

/// Go's `%q` also escapes what cannot be seen.
fn go_escape(character: char) -> Option<String> {
    let is_unseen =
        || Pattern::new(r"[\pC\pZ]").is_ok_and(|unseen| unseen.is_match(&character.to_string()));
    match u32::from(character) {
        code @ (..0x20 | 0x7f) => Some(format!("\\x{code:02x}")),
        code if code < 0x80 || !is_unseen() => None,
        code @ ..0x10000 => Some(format!("\\u{code:04x}")),
        code => Some(format!("\\U{code:08x}")),
    }
}
