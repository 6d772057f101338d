//! URLs as Go reads them, which is RFC 3986 loosely, and not the WHATWG standard of the `url` crate.

use std::net::Ipv6Addr;

/// The parts of an absolute URL or absolute path, as written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Url<'a> {
    /// What precedes the first `:`; empty for a bare path.
    pub scheme: &'a str,
    /// What precedes the `@` of the authority.
    pub user: Option<&'a str>,
    /// The host with its port.
    pub host: &'a str,
    /// The path; empty for an opaque URL such as `mailto:a@b`.
    pub path: &'a str,
    /// What follows the first `?`.
    pub query: &'a str,
}

impl<'a> Url<'a> {
    /// Reads `text` as Go's `url.ParseRequestURI` does. That knows no fragment: `#` is a plain character.
    pub fn parse_request(text: &'a str) -> Option<Self> {
        if text == "*" {
            return Some(Self { path: text, ..Self::default() });
        }
        if text.bytes().any(|byte| byte.is_ascii_control()) {
            return None;
        }
        let (scheme, rest) =
            text.split_once(':').filter(|(scheme, _)| is_scheme(scheme)).unwrap_or(("", text));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let url = Self { scheme, query, ..Self::default() };
        if !rest.starts_with('/') {
            return (!scheme.is_empty()).then_some(url);
        }
        let (authority, path) = match rest.strip_prefix("//") {
            Some(rest) if !scheme.is_empty() => rest.split_at(rest.find('/').unwrap_or(rest.len())),
            _ => ("", rest),
        };
        let (user, host) =
            authority.rsplit_once('@').map_or((None, authority), |(user, host)| (Some(user), host));
        (user.is_none_or(is_user) && is_host(host) && escapes(path).all(|byte| byte.is_some()))
            .then_some(Self { user, host, path, ..url })
    }
}

fn is_scheme(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic()) && consists_of(text, "+-.")
}

fn is_user(text: &str) -> bool {
    consists_of(text, "-._:~!$&'()*+,;=%@") && escapes(text).all(|byte| byte.is_some())
}

fn is_host(text: &str) -> bool {
    let is_port = |port: &str| port.bytes().all(|byte| byte.is_ascii_digit());
    let is_name = |name: &str| {
        name.split(|character: char| !character.is_ascii())
            .all(|run| consists_of(run, "-._~!$&'()*+,;=:[]<>\"%"))
            && escapes(name).all(|byte| matches!(byte, Some(b'%' | 0x80..)))
    };
    match text.strip_prefix('[').map(|rest| rest.rsplit_once(']')) {
        Some(Some((inside, after))) => {
            let (address, zone) = inside.split_once("%25").unwrap_or((inside, "-"));
            address.parse::<Ipv6Addr>().is_ok()
                && !zone.is_empty()
                && is_name(zone)
                && (after.is_empty() || after.strip_prefix(':').is_some_and(is_port))
        }
        Some(None) => false,
        None => {
            !text.contains('[')
                && is_name(text)
                && text.rsplit_once(':').is_none_or(|(_, port)| is_port(port))
        }
    }
}

fn consists_of(text: &str, punctuation: &str) -> bool {
    text.chars()
        .all(|character| character.is_ascii_alphanumeric() || punctuation.contains(character))
}

/// The byte that each `%` stands for, or `None` where it lacks its two hex digits.
fn escapes(text: &str) -> impl Iterator<Item = Option<u8>> {
    text.split('%')
        .skip(1)
        .map(|rest| u8::from_str_radix(rest.get(..2).filter(|hex| !hex.starts_with('+'))?, 16).ok())
}

#[test]
fn urls_are_absolute_or_rooted() {
    let url =
        Url { scheme: "https", user: Some("a:b"), host: "[::1]:80", path: "/x y", query: "k=%" };
    assert_eq!(Url::parse_request("https://a:b@[::1]:80/x y?k=%"), Some(url));
    for text in ["/a", "//a b", "mailto:a@b", "http://", "http://é"] {
        assert!(Url::parse_request(text).is_some(), "{text}");
    }
    for text in [
        "",
        "a/b",
        ":a",
        "http://a b",
        "http://a:b",
        "http://a#b",
        "/%zz",
        "http://%41",
        "http://[a]",
    ] {
        assert_eq!(Url::parse_request(text), None, "{text}");
    }
}
