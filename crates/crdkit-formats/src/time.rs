//! Dates and times.

use jiff::civil::Date;

/// A moment, with the offset that it was written in. Unlike a library's timestamp, it holds all of
/// the years 0 to 9999 at any offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Whole seconds since the Unix epoch.
    pub seconds: i64,
    /// Nanoseconds past that second.
    pub nanoseconds: u32,
    /// Seconds east of UTC.
    pub offset: i32,
}

/// Reads `2006-01-02`, as midnight UTC.
pub fn parse_date(text: &str) -> Option<Moment> {
    let [century @ .., y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else { return None };
    let year = i16::from(two_digits(century)?) * 100 + i16::from(two_digits(&[*y3, *y4])?);
    let date = Date::new(year, two_digits(&[*m1, *m2])?, two_digits(&[*d1, *d2])?).ok()?;
    Some(Moment {
        seconds: date.duration_since(Date::constant(1970, 1, 1)).as_secs(),
        nanoseconds: 0,
        offset: 0,
    })
}

/// Reads RFC 3339 as Go's `time.Parse` does: `T` and `Z` in upper case and no leap second, but a
/// one-digit hour, a comma before the fraction and an offset up to 24:60 all pass.
pub fn parse_rfc3339(text: &str) -> Option<Moment> {
    let (date, rest) = text.split_once('T')?;
    let (time, zone) = rest.split_at(rest.find(['Z', '+', '-'])?);
    let (clock, nanoseconds) = match time.split_once(['.', ',']) {
        Some((clock, fraction)) => (clock, fraction_nanoseconds(fraction)?),
        None => (time, 0),
    };
    let clock = if clock.len() == 7 {
        clock_seconds(format!("0{clock}").as_bytes())
    } else {
        clock_seconds(clock.as_bytes())
    };
    let offset = match zone_parts(zone.as_bytes()) {
        _ if zone == "Z" => 0,
        Some((sign, hours @ ..=24, minutes @ ..=60)) => sign * (hours * 3600 + minutes * 60),
        _ => return None,
    };
    Some(Moment {
        seconds: parse_date(date)?.seconds + i64::from(clock? - offset),
        nanoseconds,
        offset,
    })
}

/// OpenAPI's `date-time` format. The server looks no further than a second `T`.
pub(crate) fn is_date_time_format(text: &str) -> bool {
    let mut parts = text.split(['t', 'T']);
    parts.next().and_then(parse_date).is_some() && parts.next().is_some_and(is_time_format)
}

/// OpenAPI's `time` format. The server lets any character introduce the fraction.
pub(crate) fn is_time_format(text: &str) -> bool {
    let local = text.strip_suffix(['z', 'Z']).or_else(|| {
        let (local, zone) = text.split_at_checked(text.len().checked_sub(6)?)?;
        zone_parts(zone.as_bytes()).map(|_| local)
    });
    let Some((clock, fraction)) = local.and_then(|local| local.split_at_checked(8)) else {
        return false;
    };
    let digits = fraction.strip_prefix(|separator| separator != '\n');
    clock_seconds(clock.as_bytes()).is_some()
        && (fraction.is_empty() || digits.and_then(fraction_nanoseconds).is_some())
}

fn two_digits(bytes: &[u8]) -> Option<i8> {
    let [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] = bytes else { return None };
    i8::try_from((tens - b'0') * 10 + (ones - b'0')).ok()
}

fn clock_seconds(clock: &[u8]) -> Option<i32> {
    let [h1, h2, b':', m1, m2, b':', s1, s2] = *clock else { return None };
    let [hours, minutes, seconds] =
        [two_digits(&[h1, h2])?, two_digits(&[m1, m2])?, two_digits(&[s1, s2])?].map(i32::from);
    (hours < 24 && minutes < 60 && seconds < 60).then_some(hours * 3600 + minutes * 60 + seconds)
}

/// The sign, hours and minutes of `+01:00`.
fn zone_parts(zone: &[u8]) -> Option<(i32, i32, i32)> {
    let [sign @ (b'+' | b'-'), h1, h2, b':', m1, m2] = *zone else { return None };
    Some((
        if sign == b'+' { 1 } else { -1 },
        two_digits(&[h1, h2])?.into(),
        two_digits(&[m1, m2])?.into(),
    ))
}

fn fraction_nanoseconds(digits: &str) -> Option<u32> {
    let padded = digits.bytes().chain(std::iter::repeat(b'0')).take(9);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| padded.fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_jiff_on_random_moments() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (seconds, nanoseconds) = (rng.i64(0..200_000_000_000), rng.i32(0..1_000_000_000));
            let offset = rng.i32(-1400..1400) * 60;
            let timestamp = jiff::Timestamp::new(seconds, nanoseconds).unwrap();
            let text = timestamp
                .display_with_offset(jiff::tz::Offset::from_seconds(offset).unwrap())
                .to_string();
            assert_eq!(
                parse_rfc3339(&text),
                Some(Moment { seconds, nanoseconds: nanoseconds as u32, offset })
            );
            assert!(is_date_time_format(&text), "{text}");
        }
    }

    #[test]
    fn go_and_the_schema_format_are_lenient_in_different_ways() {
        let cases = [
            ("2026-01-02t03:04:05z", false, true),
            ("2026-01-02T3:04:05Z", true, false),
            ("2026-01-02T03:04:05+99:00", false, true),
            ("2026-01-02T03:04:05,5Z", true, true),
            ("2026-02-30T03:04:05Z", false, false),
            ("2026-01-02T03:04:60Z", false, false),
            ("2026-01-02T03:04:05", false, false),
        ];
        for (text, go, format) in cases {
            assert_eq!(
                (parse_rfc3339(text).is_some(), is_date_time_format(text)),
                (go, format),
                "{text}"
            );
        }
    }
}
