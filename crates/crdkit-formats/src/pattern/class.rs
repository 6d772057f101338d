//! The sets of characters that Go's patterns can name.

use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};

/// Scripts whose full name is as short as the four-letter codes, which Go does not take.
const FOUR_LETTER_SCRIPTS: [&str; 8] =
    ["Ahom", "Cham", "Kawi", "Lisu", "Miao", "Newa", "Thai", "Toto"];

/// The characters from `low` to `high`, without the surrogates.
pub(super) fn between(low: u32, high: u32) -> ClassUnicode {
    let low = char::from_u32(low).unwrap_or('\u{e000}');
    let high = char::from_u32(high).unwrap_or('\u{d7ff}');
    ClassUnicode::new((low <= high).then(|| ClassUnicodeRange::new(low, high)))
}

pub(super) fn negate_if(negated: bool, mut class: ClassUnicode) -> ClassUnicode {
    if negated {
        class.negate();
    }
    class
}

/// `\d`, `\s` or `\w`, which hold only ASCII.
pub(super) fn perl(letter: u8) -> Option<ClassUnicode> {
    match letter {
        b'd' => posix("digit"),
        b's' => Some(ascii(u8::is_ascii_whitespace)),
        b'w' => posix("word"),
        _ => None,
    }
}

/// `[:name:]`.
pub(super) fn posix(name: &str) -> Option<ClassUnicode> {
    Some(ascii(match name {
        "alnum" => u8::is_ascii_alphanumeric,
        "alpha" => u8::is_ascii_alphabetic,
        "ascii" => u8::is_ascii,
        "blank" => |byte| matches!(byte, b' ' | b'\t'),
        "cntrl" => u8::is_ascii_control,
        "digit" => u8::is_ascii_digit,
        "graph" => u8::is_ascii_graphic,
        "lower" => u8::is_ascii_lowercase,
        "print" => |byte| matches!(byte, b' '..=b'~'),
        "punct" => u8::is_ascii_punctuation,
        "space" => |byte| matches!(byte, b' ' | b'\t'..=b'\r'),
        "upper" => u8::is_ascii_uppercase,
        "word" => |byte| byte.is_ascii_alphanumeric() || *byte == b'_',
        "xdigit" => u8::is_ascii_hexdigit,
        _ => return None,
    }))
}

fn ascii(contains: fn(&u8) -> bool) -> ClassUnicode {
    let members = (0..128).filter(contains).map(char::from);
    ClassUnicode::new(members.map(|member| ClassUnicodeRange::new(member, member)))
}

/// `\p{name}`: a general category by its short name, or a script by its full one.
pub(super) fn unicode(name: &str) -> Option<ClassUnicode> {
    let is_title = |word: &str| match word.as_bytes() {
        [first, rest @ ..] => first.is_ascii_uppercase() && rest.iter().all(u8::is_ascii_lowercase),
        [] => false,
    };
    let query = match name {
        "Any" => return Some(between(0, char::MAX.into())),
        "Cs" => return Some(ClassUnicode::empty()),
        "C" => r"[\p{Cc}\p{Cf}\p{Co}]".to_owned(),
        "Cn" | "Lc" => return None,
        "Yi" | "SignWriting" => format!(r"\p{{sc={name}}}"),
        _ if !name.split('_').all(is_title) => return None,
        _ if name.len() == 4 && !FOUR_LETTER_SCRIPTS.contains(&name) => return None,
        _ if name.len() <= 2 => format!(r"\p{{gc={name}}}"),
        _ => format!(r"\p{{sc={name}}}"),
    };
    match regex_syntax::parse(&query).ok()?.into_kind() {
        HirKind::Class(Class::Unicode(class)) => Some(class),
        HirKind::Literal(only) => {
            let only = str::from_utf8(&only.0).ok()?.chars().next()?.into();
            Some(between(only, only))
        }
        _ => None,
    }
}
