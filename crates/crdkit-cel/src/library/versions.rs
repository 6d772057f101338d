//! Semantic versions.

use std::cmp::Ordering;

use semver::Version;

use super::overload::{Run, global, method};
use super::{Call, Overload};
use crate::EvalError;
use crate::check::Type::{self, Bool, Int, Semver};
use crate::cost::Cost::Parse;
use crate::value::{Result, Value};

const SINCE: u8 = 33;
const IS_VERSION: Run = |call| Ok(parse(text(call)?).is_ok().into());
const TO_VERSION: Run = |call| text(call).and_then(|text| parse(text).map(|_| Value::Semver(text)));

pub(super) static OVERLOADS: &[Overload] = &[
    global("isSemver", &[Type::String], Bool, IS_VERSION).costs(Parse(1)).since(SINCE),
    global("isSemver", &[Type::String, Bool], Bool, IS_VERSION).costs(Parse(1)).since(SINCE),
    global("semver", &[Type::String], Semver, TO_VERSION).costs(Parse(1)).since(SINCE),
    global("semver", &[Type::String, Bool], Semver, TO_VERSION).costs(Parse(1)).since(SINCE),
    method("major", &[Semver], Int, |call| {
        Ok(parse(call[0].semver()?)?.major.cast_signed().into())
    }),
    method("minor", &[Semver], Int, |call| {
        Ok(parse(call[0].semver()?)?.minor.cast_signed().into())
    }),
    method("patch", &[Semver], Int, |call| {
        Ok(parse(call[0].semver()?)?.patch.cast_signed().into())
    }),
    method("isLessThan", &[Semver, Semver], Bool, |call| Ok(order(call)?.is_lt().into())),
    method("isGreaterThan", &[Semver, Semver], Bool, |call| Ok(order(call)?.is_gt().into())),
    method("compareTo", &[Semver, Semver], Int, |call| Ok(Value::Int(order(call)? as i64))),
];

/// The first argument, normalized if the second asks for that.
fn text<'a>(call: &Call<'a>) -> Result<'a, &'a str> {
    let normalizes = call.get(1).map_or(Ok(false), Value::bool)?;
    if normalizes { call.arena.str(&normalize(call[0].text()?)) } else { call[0].text() }
}

/// Drops a `v` and leading zeros, and fills in a missing minor or patch number.
fn normalize(text: &str) -> String {
    let mut parts = text.strip_prefix('v').unwrap_or(text).splitn(3, '.');
    let parts = [(); 3].map(|()| {
        let part = parts.next().unwrap_or("0");
        match part.trim_start_matches('0') {
            _ if part.len() < 2 => part.to_owned(),
            rest if rest.starts_with(|first: char| first.is_ascii_digit()) => rest.to_owned(),
            rest => format!("0{rest}"),
        }
    });
    parts.join(".")
}

/// The server holds each number of a pre-release in 64 bits too.
fn parse(text: &str) -> Result<'static, Version> {
    let fits =
        |part: &str| !part.bytes().all(|byte| byte.is_ascii_digit()) || part.parse::<u64>().is_ok();
    let version =
        Version::parse(text).ok().filter(|version| version.pre.split_terminator('.').all(fits));
    version.ok_or(&EvalError::Refused("a string is not a semantic version"))
}

pub(crate) fn compare_versions(left: &str, right: &str) -> Result<'static, Ordering> {
    Ok(parse(left)?.cmp_precedence(&parse(right)?))
}

fn order<'a>(call: &Call<'a>) -> Result<'a, Ordering> {
    compare_versions(call[0].semver()?, call[1].semver()?)
}
