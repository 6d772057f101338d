//! Durations, in nanoseconds.

const SECOND: i64 = 1_000_000_000;
const HOUR: i64 = 3600 * SECOND;

/// Each unit's abbreviations, the stem of its name, and its length.
const UNITS: [(&[&str], &str, i64); 8] = [
    (&["ns"], "nano", 1),
    (&["us", "µs"], "micro", 1000),
    (&["ms"], "milli", 1_000_000),
    (&["s"], "sec", SECOND),
    (&["m"], "min", 60 * SECOND),
    (&["h", "hr"], "hour", HOUR),
    (&["d"], "day", 24 * HOUR),
    (&["w", "wk"], "week", 7 * 24 * HOUR),
];

/// Reads Go's form, such as `1h30m` or `-1.5s`.
pub fn parse_go_duration(text: &str) -> Option<i64> {
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" {
        return Some(0);
    }
    let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
    let mut total = 0_i128;
    loop {
        let (number, after) = split_while(rest, is_numeric);
        let (unit, after) = split_while(after, |character| !is_numeric(character));
        total = total.checked_add(term(number, go_unit(unit)?)?)?;
        if after.is_empty() {
            return i64::try_from(if text.starts_with('-') { -total } else { total }).ok();
        }
        rest = after;
    }
}

/// Reads OpenAPI's `duration` format: Go's form, or else the sum of every `3d` or `2 weeks` found
/// anywhere in the text, whatever lies between them.
pub fn parse_duration(text: &str) -> Option<i64> {
    parse_go_duration(text).or_else(|| {
        let (mut rest, mut total) = (text, None);
        while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
            let (number, after) =
                split_while(&rest[start..], |character| character.is_ascii_digit());
            let (word, after) = split_while(after.trim_ascii_start(), |letter| {
                letter.is_ascii_alphabetic() || letter == 'µ'
            });
            rest = after;
            if word.is_empty() {
                continue;
            }
            let (count, word) = (number.parse::<i64>().ok()?, word.to_ascii_lowercase());
            if let Some((.., length)) = UNITS
                .iter()
                .find(|(short, stem, _)| short.contains(&&*word) || word.starts_with(stem))
            {
                total = Some(count.wrapping_mul(*length).wrapping_add(total.unwrap_or(0)));
            }
        }
        total
    })
}

fn go_unit(unit: &str) -> Option<i64> {
    Some(match unit {
        "ns" => 1,
        // Both the micro sign and the Greek letter.
        "us" | "\u{b5}s" | "\u{3bc}s" => 1000,
        "ms" => 1_000_000,
        "s" => SECOND,
        "m" => 60 * SECOND,
        "h" => HOUR,
        _ => return None,
    })
}

fn term(number: &str, unit: i64) -> Option<i128> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if whole.is_empty() && fraction.is_empty() || fraction.contains('.') {
        return None;
    }
    let digits = |text: &str| {
        if text.is_empty() { Some(0) } else { text.parse::<u64>().ok().map(i128::from) }
    };
    let fraction = &fraction[..fraction.len().min(18)];
    let unit = i128::from(unit);
    Some(digits(whole)? * unit + digits(fraction)? * unit / 10_i128.pow(fraction.len() as u32))
}

fn split_while(text: &str, matches: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !matches(character)).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn go_durations() {
        assert_eq!(parse_go_duration("-1h1.5s"), Some(-HOUR - SECOND * 3 / 2));
        assert_eq!(parse_go_duration("-9223372036854775808ns"), Some(i64::MIN));
        for text in ["", "1", "3d", ".s", "1..2s", "1h 2m", "9223372036854775808ns"] {
            assert_eq!(parse_go_duration(text), None, "{text}");
        }
    }

    #[test]
    fn the_schema_format_also_has_days_weeks_and_words() {
        assert_eq!(parse_duration("2w 3d"), Some(17 * 24 * HOUR));
        assert_eq!(parse_duration("about 5 Minutes"), Some(300 * SECOND));
        assert_eq!(parse_duration("5 years"), None);
    }

    #[test]
    fn random_terms_add_up() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..1000 {
            let (hours, millis) = (rng.i64(0..100_000), rng.i64(0..100_000));
            let text = format!("{hours}h{}.{:03}s", millis / 1000, millis % 1000);
            assert_eq!(parse_duration(&text), Some(hours * HOUR + millis * 1_000_000));
        }
    }
}
