//! The forms of text that several kinds ask for.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use crdkit_formats::NameFormat::{self, *};
use crdkit_formats::net::{parse_cidr_sloppy, parse_ip_sloppy};

pub const PORTS: RangeInclusive<i64> = 1..=65535;
pub const PROTOCOLS: &[&str] = &["TCP", "UDP", "SCTP"];

/// A form of text.
pub trait Form: Copy {
    fn accepts(self, text: &str) -> bool;
    /// Words that complete "must be …".
    fn description(self) -> &'static str;
}

impl Form for NameFormat {
    fn accepts(self, text: &str) -> bool {
        NameFormat::accepts(self, text)
    }

    fn description(self) -> &'static str {
        NameFormat::description(self)
    }
}

/// A form given by its description and its test.
#[derive(Clone, Copy)]
pub struct Text(pub &'static str, pub fn(&str) -> bool);

impl Form for Text {
    fn accepts(self, text: &str) -> bool {
        self.1(text)
    }

    fn description(self) -> &'static str {
        self.0
    }
}

pub const PORT_NAME: Text = Text(
    "a port name: at most 15 lower-case letters, digits and single inner '-', with a letter among them",
    |name| {
        name.len() <= 15
            && DnsLabel.accepts(name)
            && name.bytes().any(|byte| byte.is_ascii_lowercase())
            && !name.as_bytes().windows(2).any(|pair| pair == b"--")
    },
);

pub const PERCENT: Text =
    Text("a number without quotes, or a percentage such as 25%", |text| percent(text).is_some());

/// The 25 of `25%`.
pub fn percent(text: &str) -> Option<u64> {
    let digits = text.strip_suffix('%').filter(|digits| made_of(digits, u8::is_ascii_digit, ""))?;
    Some(digits.parse().unwrap_or(u64::MAX))
}

/// A key of a ConfigMap or Secret, which becomes a file's name.
pub const DATA_KEY: Text =
    Text("1 to 253 letters, digits, '-', '_' and '.', neither '.' nor starting with '..'", |key| {
        key.len() <= 253
            && made_of(key, u8::is_ascii_alphanumeric, "-_.")
            && key != "."
            && !key.starts_with("..")
    });

pub const NO_BACKSTEPS: Text =
    Text("a path with no '..' in it", |path| path.split('/').all(|step| step != ".."));

pub const RELATIVE_PATH: Text = Text("a relative path with no '..' in it", |path| {
    !path.starts_with('/') && NO_BACKSTEPS.accepts(path)
});

pub const ABSOLUTE_PATH: Text = Text("a path that starts with '/'", |path| path.starts_with('/'));

pub const UNPADDED: Text = Text("free of white space at both ends", |text| text.trim() == text);

/// The name of a controller.
pub const DOMAIN_AND_PATH: Text =
    Text("a domain and a path, such as example.com/controller", |text| {
        text.split_once('/').is_some_and(|(domain, path)| {
            DnsSubdomain.accepts(domain)
                && made_of(path, u8::is_ascii_alphanumeric, "/-._~%!$&'()*+,;=:")
        })
    });

pub const CSI_DRIVER: Text = Text("a domain name of at most 63 characters", |name| {
    name.len() <= 63 && (DnsSubdomain.accepts(name) || DnsSubdomain.accepts(&name.to_lowercase()))
});

pub const IP: Text = Text("an IP address", |text| parse_ip_sloppy(text).is_some());

pub const STRICT_IP: Text =
    Text("an IP address, without leading zeros and not IPv4-mapped", |text| {
        text.parse::<IpAddr>().is_ok_and(|ip| ip == ip.to_canonical())
    });

pub const CIDR: Text =
    Text("an address range such as 10.0.0.0/8", |text| parse_cidr_sloppy(text).is_some());

pub const STRICT_CIDR: Text = Text(
    "an address range such as 10.0.0.0/8, without leading zeros or bits past the prefix",
    |text| {
        let is_plain = |(ip, length): (&str, &str)| {
            STRICT_IP.accepts(ip) && (length == "0" || !length.starts_with('0'))
        };
        text.split_once('/').is_some_and(is_plain)
            && parse_cidr_sloppy(text).is_some_and(|(ip, length)| {
                leading_bits(ip).checked_shl(length.into()).unwrap_or(0) == 0
            })
    },
);

/// What other machines can send to. Text that is no address at all is for [`IP`] to refuse.
pub const REACHABLE_IP: Text = Text("neither unspecified, loopback nor link-local", |text| {
    parse_ip_sloppy(text).is_none_or(|ip| {
        let ip = ip.to_canonical();
        let is_link_local = match ip {
            IpAddr::V4(ip) => ip.is_link_local() || ip.octets().starts_with(&[224, 0, 0]),
            IpAddr::V6(ip) => ip.is_unicast_link_local() || ip.segments()[0] & 0xff0f == 0xff02,
        };
        !(ip.is_unspecified() || ip.is_loopback() || is_link_local)
    })
});

/// An address as a number whose highest bit is the address's first.
pub fn leading_bits(ip: IpAddr) -> u128 {
    match ip {
        IpAddr::V4(ip) => u128::from(ip.to_bits()) << 96,
        IpAddr::V6(ip) => ip.to_bits(),
    }
}

/// `IPv4` or `IPv6`, if this is an address.
pub fn ip_family(text: &str) -> Option<&'static str> {
    parse_ip_sloppy(text).map(|ip| if ip.to_canonical().is_ipv4() { "IPv4" } else { "IPv6" })
}

/// Whether `text` is not empty, and has only bytes of `class` and `others`.
pub fn made_of(text: &str, class: impl Fn(&u8) -> bool, others: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| class(&byte) || others.as_bytes().contains(&byte))
}

pub fn is_lower_or_digit(byte: &u8) -> bool {
    byte.is_ascii_lowercase() || byte.is_ascii_digit()
}
