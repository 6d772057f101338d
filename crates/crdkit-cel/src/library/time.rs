//! Timestamps and durations.

use std::ops::RangeInclusive;

use crdkit_formats::duration::parse_go_duration;
use crdkit_formats::time::{Moment, parse_rfc3339};
use jiff::SignedDuration;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::overload::{Run, global, method};
use super::{A, Call, Overload};
use crate::EvalError;
use crate::check::Type::{Duration, Int, String, Timestamp};
use crate::value::{Result, Value};

const SECOND: i64 = 1_000_000_000;
/// The years 1 to 9999, in seconds since the Unix epoch.
pub(super) const SECONDS: RangeInclusive<i64> = -62_135_596_800..=253_402_300_799;

pub(super) static OVERLOADS: &[Overload] = &[
    global("duration", &[A], Duration, to_duration).over(&[Duration, Int, String]),
    global("timestamp", &[A], Timestamp, to_timestamp).over(&[Timestamp, Int, String]),
    method("getHours", &[Duration], Int, |call| whole_units(call, 3600 * SECOND)),
    method("getMinutes", &[Duration], Int, |call| whole_units(call, 60 * SECOND)),
    method("getSeconds", &[Duration], Int, |call| whole_units(call, SECOND)),
    method("getMilliseconds", &[Duration], Int, |call| whole_units(call, SECOND / 1000)),
];

pub(super) static PARTS: [[Overload; 2]; 10] = [
    part("getFullYear", |call| {
        local(call).map(|(time, years)| (i64::from(time.year()) + years).into())
    }),
    part("getMonth", |call| read(call, |time| time.month() - 1)),
    part("getDayOfYear", |call| read(call, |time| time.day_of_year() - 1)),
    part("getDayOfMonth", |call| read(call, |time| time.day() - 1)),
    part("getDate", |call| read(call, DateTime::day)),
    part("getDayOfWeek", |call| read(call, |time| time.weekday().to_sunday_zero_offset())),
    part("getHours", |call| read(call, DateTime::hour)),
    part("getMinutes", |call| read(call, DateTime::minute)),
    part("getSeconds", |call| read(call, DateTime::second)),
    part("getMilliseconds", |call| read(call, DateTime::millisecond)),
];

/// A part of a timestamp, in UTC or in a given zone.
const fn part(name: &'static str, run: Run) -> [Overload; 2] {
    [method(name, &[Timestamp], Int, run), method(name, &[Timestamp, String], Int, run)]
}

fn read<'a, N: Into<i64>>(call: &Call<'a>, part: fn(DateTime) -> N) -> Result<'a> {
    Ok(part(local(call)?.0).into().into())
}

/// The time on the zone's clocks, and the years to add to it. jiff ends with the year 9999, which
/// a zone can pass, so a late time is moved back by one turn of the calendar.
fn local<'a>(call: &Call<'a>) -> Result<'a, (DateTime, i64)> {
    const YEARS: i64 = 400;
    const TURN: i64 = 146_097 * 86_400;
    let mut moment = call[0].timestamp()?;
    let turns = i64::from(moment.seconds > SECONDS.end() - TURN);
    moment.seconds -= turns * TURN;
    let offset = offset(call.get(1).map_or(Ok("UTC"), Value::text)?, moment);
    let offset = offset.ok_or(&EvalError::Refused("a string is not a time zone"))?;
    Ok((civil(moment, offset)?, turns * YEARS))
}

/// Seconds east of UTC, for a zone such as `Europe/Paris` or `-08:00`.
fn offset(zone: &str, moment: Moment) -> Option<i64> {
    if let Some((hours, minutes)) = zone.split_once(':') {
        let [hours, minutes] = [hours.parse::<i32>().ok()?, minutes.parse().ok()?].map(i64::from);
        return Some((hours * 60 + if zone.starts_with('-') { -minutes } else { minutes }) * 60);
    }
    if matches!(zone, "" | "UTC" | "Local") {
        return Some(0);
    }
    // Go minds the case of a name, and jiff does not.
    let zone = TimeZone::get(zone).ok().filter(|found| found.iana_name() == Some(zone))?;
    Some(zone.to_offset(jiff::Timestamp::from_second(moment.seconds).ok()?).seconds().into())
}

fn civil(moment: Moment, offset: i64) -> Result<'static, DateTime> {
    let elapsed = SignedDuration::new(moment.seconds + offset, moment.nanoseconds.cast_signed());
    DateTime::constant(1970, 1, 1, 0, 0, 0, 0)
        .checked_add(elapsed)
        .map_err(|_| &EvalError::OVERFLOW)
}

fn whole_units<'a>(call: &Call<'a>, unit: i64) -> Result<'a> {
    Ok((call[0].duration()? / unit).into())
}

/// The server declares `duration(int)`, but cannot run it.
fn to_duration<'a>(call: &Call<'a>) -> Result<'a> {
    let nanoseconds = match call[0] {
        Value::String(text) => {
            parse_go_duration(text).ok_or(&EvalError::Refused("a string is not a duration"))
        }
        other => other.duration(),
    };
    nanoseconds.map(Value::Duration)
}

fn to_timestamp<'a>(call: &Call<'a>) -> Result<'a> {
    within_range(match call[0] {
        Value::String(text) => {
            parse_rfc3339(text).ok_or(&EvalError::Refused("a string is not an RFC 3339 time"))?
        }
        Value::Int(seconds) => Moment { seconds, nanoseconds: 0, offset: 0 },
        other => return other.timestamp().map(Value::Timestamp),
    })
}

fn within_range<'a>(moment: Moment) -> Result<'a> {
    SECONDS
        .contains(&moment.seconds)
        .then_some(Value::Timestamp(moment))
        .ok_or(&EvalError::OVERFLOW)
}

pub(super) fn since_epoch(moment: Moment) -> i128 {
    i128::from(moment.seconds) * i128::from(SECOND) + i128::from(moment.nanoseconds)
}

pub(super) fn shift<'a>(moment: Moment, nanoseconds: i128) -> Result<'a> {
    let total = since_epoch(moment) + nanoseconds;
    let (seconds, nanoseconds) = (total.div_euclid(SECOND.into()), total.rem_euclid(SECOND.into()));
    within_range(Moment { seconds: seconds as i64, nanoseconds: nanoseconds as u32, ..moment })
}

pub(super) fn span<'a>(nanoseconds: i128) -> Result<'a> {
    nanoseconds.try_into().map(Value::Duration).map_err(|_| &EvalError::OVERFLOW)
}

pub(super) fn duration_text(nanoseconds: i64) -> std::string::String {
    format!("{}s", (nanoseconds / SECOND) as f64 + (nanoseconds % SECOND) as f64 / 1e9)
}

/// RFC 3339, at the offset that the moment was written in.
pub(super) fn timestamp_text(moment: Moment) -> Result<'static, std::string::String> {
    let time = civil(moment, moment.offset.into())?;
    let (sign, minutes) = (if moment.offset < 0 { '-' } else { '+' }, moment.offset.abs() / 60);
    Ok(match minutes {
        0 => format!("{time}Z"),
        _ => format!("{time}{sign}{:02}:{:02}", minutes / 60, minutes % 60),
    })
}
