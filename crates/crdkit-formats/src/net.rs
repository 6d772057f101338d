//! Network addresses and host names.

use std::net::IpAddr;
use std::sync::LazyLock;

use regex::Regex;

/// Reads an IP address as older Go did, and as Kubernetes still does for most fields: a number may
/// have leading zeros, and is decimal all the same.
pub fn parse_ip_sloppy(text: &str) -> Option<IpAddr> {
    text.parse().ok().or_else(|| {
        let numbers = text.split_inclusive(['.', ':']).map(|mut number| {
            while matches!(number.as_bytes(), [b'0', next, ..] if next.is_ascii_hexdigit()) {
                number = &number[1..];
            }
            number
        });
        numbers.collect::<String>().parse().ok()
    })
}

/// Reads `address/length` with the leniency of [`parse_ip_sloppy`]. Bits past the prefix may be set.
pub fn parse_cidr_sloppy(text: &str) -> Option<(IpAddr, u8)> {
    let (address, length) = text.split_once('/').filter(|(_, length)| !length.starts_with('+'))?;
    let (address, length) = (parse_ip_sloppy(address)?, length.parse().ok()?);
    (length <= if address.is_ipv4() { 32 } else { 128 }).then_some((address, length))
}

/// A hardware address of 6, 8 or 20 bytes: `00:1b:…`, `00-1b-…` or `001b.…`.
pub(crate) fn is_mac(text: &str) -> bool {
    [(':', 2), ('-', 2), ('.', 4)].into_iter().any(|(separator, width)| {
        text.split(separator)
            .all(|group| group.len() == width && group.bytes().all(|byte| byte.is_ascii_hexdigit()))
            && matches!(text.split(separator).count() * width / 2, 6 | 8 | 20)
    })
}

/// OpenAPI's `hostname` format. It allows Unicode letters and symbols, wants a last label of
/// letters only, and in a lone label allows a dash only as the second character.
pub(crate) fn is_hostname(text: &str) -> bool {
    static HOSTNAME: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let plain = r"[0-9\p{S}\p{L}]";
        Regex::new(&format!(r"^(?:{plain}-?{plain}*|(?:{plain}(?:-*{plain})*\.)+\p{{L}}\p{{L}}+)$"))
            .ok()
    });
    text.len() <= 255
        && text.split('.').all(|label| label.len() <= 63)
        && HOSTNAME.as_ref().is_some_and(|hostname| hostname.is_match(text))
}

#[test]
fn leading_zeros_are_decimal() {
    assert_eq!(parse_ip_sloppy("010.000.0.01"), "10.0.0.1".parse().ok());
    assert_eq!(parse_ip_sloppy("00001::ffff:1.2.3.04"), "1::ffff:1.2.3.4".parse().ok());
    assert_eq!(parse_ip_sloppy("1.2.3.256"), None);
    assert_eq!(parse_cidr_sloppy("10.0.0.1/08").map(|(_, length)| length), Some(8));
    assert_eq!(parse_cidr_sloppy("10.0.0.0/33"), None);
}
