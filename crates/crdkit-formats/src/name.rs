/// The forms that Kubernetes requires of names, label keys and label values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameFormat {
    /// An RFC 1123 label, as for a namespace: `web-1`.
    DnsLabel,
    /// An RFC 1035 label, which starts with a letter.
    Dns1035Label,
    /// An RFC 1123 subdomain, as for most objects: `web-1.example.com`.
    DnsSubdomain,
    /// Anything that is one segment of a URL's path, as for RBAC objects: `system:viewer`.
    PathSegment,
    /// A label key: `name` or `example.com/name`.
    QualifiedName,
    /// A label value, which may be empty.
    LabelValue,
}

impl NameFormat {
    /// Whether `name` has this form.
    pub fn accepts(self, name: &str) -> bool {
        match self {
            Self::DnsLabel => name.len() <= 63 && is_label(name.as_bytes()),
            Self::Dns1035Label => {
                name.starts_with(char::is_lowercase) && Self::DnsLabel.accepts(name)
            }
            Self::DnsSubdomain => {
                name.len() <= 253 && name.as_bytes().split(|&byte| byte == b'.').all(is_label)
            }
            Self::PathSegment => {
                !matches!(name, "." | "..") && !name.bytes().any(|byte| matches!(byte, b'/' | b'%'))
            }
            Self::QualifiedName => match name.split_once('/') {
                Some((prefix, rest)) => Self::DnsSubdomain.accepts(prefix) && is_word(rest),
                None => is_word(name),
            },
            Self::LabelValue => name.is_empty() || is_word(name),
        }
    }

    /// Whether `prefix` will do as a `generateName`, to which the server appends characters.
    pub fn accepts_prefix(self, prefix: &str) -> bool {
        match (self, prefix.as_bytes()) {
            (Self::PathSegment, b"." | b"..") => true,
            (Self::PathSegment, _) => self.accepts(prefix),
            // The server's maskTrailingDash also drops the character before the dash.
            (_, [stem @ .., _, b'-']) => {
                str::from_utf8(stem).is_ok_and(|stem| self.accepts(&format!("{stem}a")))
            }
            _ => self.accepts(prefix),
        }
    }

    /// The form in words that complete "must be …".
    pub fn description(self) -> &'static str {
        match self {
            Self::DnsLabel => {
                "1 to 63 lower-case letters, digits and '-', with a letter or digit at both ends"
            }
            Self::Dns1035Label => {
                "1 to 63 lower-case letters, digits and '-', starting with a letter and not ending with '-'"
            }
            Self::DnsSubdomain => {
                "1 to 253 lower-case letters, digits, '-' and '.', with a letter or digit at both ends and beside each '.'"
            }
            Self::PathSegment => "free of '/' and '%', and neither '.' nor '..'",
            Self::QualifiedName => {
                "1 to 63 letters, digits, '-', '_' and '.', with a letter or digit at both ends, \
                 after an optional prefix such as 'example.com/'"
            }
            Self::LabelValue => {
                "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at both ends"
            }
        }
    }
}

fn is_label(label: &[u8]) -> bool {
    !matches!(label, [] | [b'-', ..] | [.., b'-'])
        && label.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

fn is_word(word: &str) -> bool {
    let bytes = word.as_bytes();
    bytes.len() <= 63
        && [bytes.first(), bytes.last()]
            .iter()
            .all(|end| end.is_some_and(u8::is_ascii_alphanumeric))
        && bytes
            .iter()
            .all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.'))
}

#[cfg(test)]
mod tests {
    use super::NameFormat::*;

    #[test]
    fn each_format_accepts_and_refuses() {
        let long = "a".repeat(64);
        let cases = [
            (DnsLabel, ["a", "1-a"], ["", "a.b", "a-", &long]),
            (Dns1035Label, ["a", "a-1"], ["1a", "A", "é", ""]),
            (DnsSubdomain, ["a.b-c", &long], ["a..b", "a.-b", "a_b", ""]),
            (PathSegment, ["system:a b", "..."], [".", "..", "a/b", "a%"]),
            (QualifiedName, ["A_b.c", "a.io/B"], ["/a", "a/", "a/b/c", "A.io/b"]),
            (LabelValue, ["", "A_1"], ["-a", "a b", "a/b", &long]),
        ];
        for (format, good, bad) in cases {
            assert!(good.iter().all(|name| format.accepts(name)), "{format:?}");
            assert!(bad.iter().all(|name| !format.accepts(name)), "{format:?}");
        }
    }

    #[test]
    fn a_prefix_may_end_in_a_dash() {
        assert!(DnsSubdomain.accepts_prefix("web-"));
        assert!(!DnsSubdomain.accepts_prefix("-"));
        assert!(!DnsSubdomain.accepts_prefix("web."));
        assert!(!DnsSubdomain.accepts_prefix("é-"));
    }
}
