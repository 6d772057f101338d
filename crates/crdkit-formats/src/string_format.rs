use std::net::Ipv6Addr;

use crate::url::Url;
use crate::{NameFormat, bytes, duration, email, net, time};

/// A `format` of OpenAPI strings, with the server's test for it.
#[derive(Clone, Copy, Debug)]
pub struct StringFormat {
    name: &'static str,
    description: &'static str,
    test: fn(&str) -> bool,
}

const fn format(
    name: &'static str,
    description: &'static str,
    test: fn(&str) -> bool,
) -> StringFormat {
    StringFormat { name, description, test }
}

impl StringFormat {
    /// Every format. Which of them a CRD's schema enforces depends on the Kubernetes version.
    pub const ALL: &[Self] = &[
        format("bsonobjectid", "24 hexadecimal digits", |text| text.len() == 24 && is_hex(text)),
        format("byte", "base64", bytes::is_byte_format),
        format("cidr", "a network such as 10.0.0.0/8", |text| {
            net::parse_cidr_sloppy(text).is_some()
        }),
        format("creditcard", "a credit card number", is_credit_card),
        format("date", "a date such as 2026-01-31", |text| time::parse_date(text).is_some()),
        format("date-time", "a time such as 2026-01-31T12:00:00Z", time::is_date_time_format),
        format("duration", "a duration such as 90s, 1h30m or 3d", |text| {
            duration::parse_duration(text).is_some()
        }),
        format("email", "an email address", email::is_email),
        format("hexcolor", "a colour such as #00ff7f", is_hex_color),
        format("hostname", "a host name", net::is_hostname),
        format("ipv4", "an IPv4 address", |text| {
            text.contains('.') && net::parse_ip_sloppy(text).is_some()
        }),
        format("ipv6", "an IPv6 address", |text| text.parse::<Ipv6Addr>().is_ok()),
        format("isbn", "an ISBN", |text| is_isbn(text, 10) || is_isbn(text, 13)),
        format("isbn10", "an ISBN of 10 digits", |text| is_isbn(text, 10)),
        format("isbn13", "an ISBN of 13 digits", |text| is_isbn(text, 13)),
        format("k8s-long-name", "a lower-case DNS name", |text| {
            NameFormat::DnsSubdomain.accepts(text)
        }),
        format("k8s-short-name", "a lower-case DNS label", |text| {
            NameFormat::DnsLabel.accepts(text)
        }),
        format("mac", "a MAC address", net::is_mac),
        format("password", "a string", |_| true),
        format("rgbcolor", "a colour such as rgb(0,255,127)", is_rgb_color),
        format("ssn", "a social security number such as 123-45-6789", is_ssn),
        format("time", "a time of day such as 12:00:00Z", time::is_time_format),
        format("uri", "an absolute URL or path", |text| Url::parse_request(text).is_some()),
        format("uuid", "a UUID", |text| uuid_marks(text).is_some()),
        format("uuid3", "a UUID of version 3", |text| matches!(uuid_marks(text), Some((3, _)))),
        format("uuid4", "a UUID of version 4", |text| {
            matches!(uuid_marks(text), Some((4, 8..=11)))
        }),
        format("uuid5", "a UUID of version 5", |text| {
            matches!(uuid_marks(text), Some((5, 8..=11)))
        }),
    ];

    /// The format of that name. Dashes do not count, so `datetime` is `date-time`.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name| str::bytes(name).filter(|&byte| byte != b'-');
        Self::ALL.iter().find(|format| letters(format.name).eq(letters(name))).copied()
    }

    /// The format's usual name.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The format in words that complete "must be …".
    pub fn description(self) -> &'static str {
        self.description
    }

    /// Whether `text` has this format.
    pub fn accepts(self, text: &str) -> bool {
        (self.test)(text)
    }
}

fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The digits that mark a UUID's version and variant. Each of its dashes is optional.
fn uuid_marks(text: &str) -> Option<(u32, u32)> {
    let mut rest = text;
    let mut firsts = [0; 5];
    for (position, width) in [8, 4, 4, 4, 12].into_iter().enumerate() {
        let start = rest.strip_prefix('-').filter(|_| position > 0).unwrap_or(rest);
        let (group, after) = start.split_at_checked(width).filter(|(group, _)| is_hex(group))?;
        (firsts[position], rest) = (group.chars().next()?.to_digit(16)?, after);
    }
    rest.is_empty().then_some((firsts[2], firsts[3]))
}

fn is_hex_color(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or(text);
    matches!(digits.len(), 3 | 6) && is_hex(digits)
}

fn is_rgb_color(text: &str) -> bool {
    let Some(levels) = text.strip_prefix("rgb(").and_then(|rest| rest.strip_suffix(')')) else {
        return false;
    };
    let is_level =
        |level: &str| level.parse::<u8>().is_ok_and(|number| number.to_string() == level);
    levels.split(',').count() == 3 && levels.split(',').map(str::trim_ascii).all(is_level)
}

fn is_ssn(text: &str) -> bool {
    text.split(['-', ' ']).map(str::len).eq([3, 2, 4])
        && text.bytes().filter(u8::is_ascii_digit).count() == 9
}

fn is_isbn(text: &str, length: usize) -> bool {
    let symbols = text.chars().filter(|symbol| !symbol.is_ascii_whitespace() && *symbol != '-');
    let digits: Option<Vec<u32>> = symbols
        .enumerate()
        .map(|(position, symbol)| {
            symbol.to_digit(10).or(((length, position, symbol) == (10, 9, 'X')).then_some(10))
        })
        .collect();
    digits.filter(|digits| digits.len() == length).is_some_and(|digits| match length {
        10 => digits.iter().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11 == 0,
        _ => {
            digits
                .iter()
                .zip([1, 3].iter().cycle())
                .map(|(digit, weight)| digit * weight)
                .sum::<u32>()
                % 10
                == 0
        }
    })
}

/// A number of a known issuer with a right Luhn check digit. All but digits is passed over.
fn is_credit_card(text: &str) -> bool {
    let digits: Vec<u32> = text.chars().filter_map(|symbol| symbol.to_digit(10)).collect();
    let issued = matches!(
        (digits.len(), digits.as_slice()),
        (13, [4, ..])
            | (14, [3, 0, 0..=5, ..] | [3, 6 | 8, ..])
            | (15, [3, 4 | 7, ..] | [2, 1, 3, 1, ..] | [1, 8, 0, 0, ..])
            | (16, [4, ..] | [5, 1..=5, ..] | [6, 0, 1, 1, ..] | [6, 5, ..] | [3, 5, ..])
    );
    let weighted =
        digits.iter().rev().zip([1, 2].iter().cycle()).map(|(digit, weight)| digit * weight);
    issued && weighted.map(|product| product / 10 + product % 10).sum::<u32>() % 10 == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLES: &[(&str, &str, &str)] = &[
        ("bsonobjectid", "507f1f77bcf86cd799439011", "507f"),
        ("byte", "aGk=", ""),
        ("cidr", "10.0.0.1/8", "10.0.0.1"),
        ("creditcard", "4111 1111 1111 1111", "4111 1111 1111 1112"),
        ("date", "2024-02-29", "2026-02-29"),
        ("datetime", "2026-01-31T12:00:00.5+01:00", "2026-01-31"),
        ("duration", "2w", "2"),
        ("email", "Ops <ops@example.com>", "ops@"),
        ("email", "\"a b\"@example.com (night)", "a..b@example.com"),
        ("hexcolor", "#0f0", "#0f00"),
        ("hostname", "web-1.example.com", "web-1"),
        ("hostname", "bücher.de", "example.c0m"),
        ("ipv4", "010.0.0.1", "::1"),
        ("ipv6", "::ffff:10.0.0.1", "10.0.0.1"),
        ("isbn10", "0-8044-2957-X", "0-8044-2957-1"),
        ("isbn", "978-0-306-40615-7", "978-0-306-40615-8"),
        ("k8s-short-name", "a-b", "a.b"),
        ("mac", "0000.5e00.5301", "00:00:5e:00:53"),
        ("rgbcolor", "rgb(0, 255,7)", "rgb(0,256,7)"),
        ("ssn", "123-45 6789", "123456789"),
        ("time", "23:59:59Z", "24:00:00Z"),
        ("uri", "/path", "path"),
        ("uuid", "123E4567e89b-12d3-a456-426614174000", "123e4567"),
        ("uuid4", "123e4567-e89b-42d3-a456-426614174000", "123e4567-e89b-42d3-c456-426614174000"),
    ];

    #[test]
    fn each_format_accepts_and_refuses() {
        for (name, good, bad) in EXAMPLES {
            let format = StringFormat::named(name).unwrap();
            assert!(format.accepts(good), "{name} {good}");
            assert!(!format.accepts(bad), "{name} {bad}");
        }
    }

    #[test]
    fn a_control_character_anywhere_spoils_an_example_and_nothing_panics() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let (name, good, _) = rng.choice(EXAMPLES).unwrap();
            let mut symbols: Vec<char> = good.chars().collect();
            symbols.insert(
                rng.usize(..=symbols.len()),
                rng.choice(['é', '-', ':', '.', '9', '%', 'T']).unwrap(),
            );
            symbols.insert(rng.usize(..=symbols.len()), '\u{1}');
            let text = String::from_iter(symbols);
            let accepting: Vec<_> =
                StringFormat::ALL.iter().filter(|format| format.accepts(&text)).collect();
            let ignores_noise =
                ["creditcard", "duration", "datetime", "time", "email"].contains(name);
            assert!(
                ignores_noise || accepting.iter().all(|format| format.name() != *name),
                "{name} {text:?}"
            );
        }
    }
}
