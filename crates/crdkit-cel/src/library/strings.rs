//! Strings and patterns. Positions count characters, not bytes.

use std::borrow::Cow;

use crdkit_formats::Pattern;

use super::overload::{global, method};
use super::{Call, Overload, interpolation};
use crate::EvalError;
use crate::check::Type::{Bool, Dyn, Int, List, String};
use crate::cost::Cost::{self, Affix, Search, Shrink};
use crate::value::{Result, Value};

pub(super) static OVERLOADS: &[Overload] = &[
    method("contains", &[String, String], Bool, |call| {
        Ok(call[0].text()?.contains(call[1].text()?).into())
    })
    .costs(Cost::Contains),
    method("startsWith", &[String, String], Bool, |call| {
        Ok(call[0].text()?.starts_with(call[1].text()?).into())
    })
    .costs(Affix),
    method("endsWith", &[String, String], Bool, |call| {
        Ok(call[0].text()?.ends_with(call[1].text()?).into())
    })
    .costs(Affix),
    method("matches", &[String, String], Bool, matches).costs(Cost::Matches),
    global("matches", &[String, String], Bool, matches),
    method("find", &[String, String], String, find).costs(Cost::Find),
    method("findAll", &[String, String], List(&String), find_all).costs(Cost::Find),
    method("findAll", &[String, String, Int], List(&String), find_all).costs(Cost::Find),
    method("charAt", &[String, Int], String, char_at),
    method("indexOf", &[String, String], Int, index_of).costs(Search),
    method("indexOf", &[String, String, Int], Int, index_of).costs(Search),
    method("lastIndexOf", &[String, String], Int, last_index_of).costs(Search),
    method("lastIndexOf", &[String, String, Int], Int, last_index_of).costs(Search),
    method("lowerAscii", &[String], String, |call| {
        call.arena.text(call[0].text()?.to_ascii_lowercase())
    })
    .costs(Shrink),
    method("upperAscii", &[String], String, |call| {
        call.arena.text(call[0].text()?.to_ascii_uppercase())
    })
    .costs(Shrink),
    method("trim", &[String], String, |call| Ok(call[0].text()?.trim().into())).costs(Shrink),
    method("substring", &[String, Int], String, substring).costs(Shrink),
    method("substring", &[String, Int, Int], String, substring).costs(Shrink),
    method("replace", &[String, String, String], String, replace).costs(Cost::Replace),
    method("replace", &[String, String, String, Int], String, replace).costs(Cost::Replace),
    method("split", &[String, String], List(&String), split).costs(Cost::Split),
    method("split", &[String, String, Int], List(&String), split).costs(Cost::Split),
    method("join", &[List(&String)], String, join).costs(Cost::Join),
    method("join", &[List(&String), String], String, join).costs(Cost::Join),
    method("format", &[String, List(&Dyn)], String, interpolation::format).costs(Cost::Interpolate),
    global("strings.quote", &[String], String, |call| {
        call.arena.text(interpolation::quote(call[0].text()?))
    })
    .costs(Cost::Encode { times: 2, plus: 2 }),
];

fn pattern<'a>(call: &Call<'a>) -> Result<'a, Cow<'a, Pattern>> {
    match call[1] {
        Value::Pattern(pattern) => Ok(Cow::Borrowed(pattern)),
        other => Pattern::unshared(other.text()?)
            .map(Cow::Owned)
            .map_err(|_| &EvalError::Refused("a string is not a valid pattern")),
    }
}

fn matches<'a>(call: &Call<'a>) -> Result<'a> {
    Ok(pattern(call)?.is_match(call[0].text()?).into())
}

fn find<'a>(call: &Call<'a>) -> Result<'a> {
    Ok(pattern(call)?.find_all(call[0].text()?, 1).pop().unwrap_or_default().into())
}

fn find_all<'a>(call: &Call<'a>) -> Result<'a> {
    call.arena.texts(pattern(call)?.find_all(call[0].text()?, call.limit(2)?))
}

/// `text` cut before the character at `position`, which may be just past the last.
fn cut(text: &str, position: i64) -> Result<'static, (&str, &str)> {
    let mut starts = text.char_indices().map(|(start, _)| start).chain([text.len()]);
    let start = usize::try_from(position).ok().and_then(|position| starts.nth(position));
    Ok(text.split_at(start.ok_or(&EvalError::NO_INDEX)?))
}

fn char_at<'a>(call: &Call<'a>) -> Result<'a> {
    let (_, rest) = cut(call[0].text()?, call[1].int()?)?;
    Ok(cut(rest, 1).map_or("", |(first, _)| first).into())
}

fn substring<'a>(call: &Call<'a>) -> Result<'a> {
    let text = match call.get(2) {
        Some(end) => cut(call[0].text()?, end.int()?)?.0,
        None => call[0].text()?,
    };
    Ok(cut(text, call[1].int()?)?.1.into())
}

/// The position that `search` finds from the byte at which character `from` starts.
fn position<'a>(
    call: &Call<'a>,
    from: i64,
    search: fn(&str, &str, usize) -> Option<usize>,
) -> Result<'a> {
    let (text, part) = (call[0].text()?, call[1].text()?);
    let found = match cut(text, from) {
        _ if part.is_empty() => return Ok(from.into()),
        Err(error) if from < 0 => return Err(error),
        Ok((before, rest)) if !rest.is_empty() => search(text, part, before.len()),
        _ => None,
    };
    Ok(Value::position(found.map(|start| text[..start].chars().count())))
}

fn index_of<'a>(call: &Call<'a>) -> Result<'a> {
    let from = call.get(2).map_or(Ok(0), Value::int)?;
    position(call, from, |text, part, from| Some(from + text[from..].find(part)?))
}

fn last_index_of<'a>(call: &Call<'a>) -> Result<'a> {
    let length = call[0].text()?.chars().count() as i64;
    let end = if call[1].text()?.is_empty() { length } else { (length - 1).max(0) };
    position(call, call.get(2).map_or(Ok(end), Value::int)?, |text, part, from| {
        text[..text.floor_char_boundary(from + part.len())].rfind(part)
    })
}

fn replace<'a>(call: &Call<'a>) -> Result<'a> {
    let (text, old, new, limit) =
        (call[0].text()?, call[1].text()?, call[2].text()?, call.limit(3)?);
    call.arena.reserve::<u8>(text.matches(old).take(limit).count().saturating_mul(new.len()))?;
    call.arena.text(text.replacen(old, new, limit))
}

fn split<'a>(call: &Call<'a>) -> Result<'a> {
    let (text, separator, limit) = (call[0].text()?, call[1].text()?, call.limit(2)?);
    if separator.is_empty() {
        // Rust finds an empty part at both ends too.
        let parts = text.splitn(limit.saturating_add(1), "").skip(1);
        return call.arena.texts(parts.filter(|part| !part.is_empty()));
    }
    call.arena.texts(text.splitn(limit, separator))
}

fn join<'a>(call: &Call<'a>) -> Result<'a> {
    let parts = call.arena.collect(call.list(0)?.iter().map(|item| item?.text()))?;
    call.arena.text(parts.join(call.get(1).map_or(Ok(""), Value::text)?))
}
