//! The sets of characters that Go's patterns can name.

use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};

/// Scripts whose full name is as short as the four-letter codes, which Go does not take.
const FOUR_LETTER_SCRIPTS: [&str; 8] =
    ["ahom", "cham", "kawi", "lisu", "miao", "newa", "thai", "toto"];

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

/// `\p{name}`: a general category or a script, spelled as loosely as Go allows since 1.25.
pub(super) fn unicode(name: &str) -> Option<ClassUnicode> {
    let name = name.replace(['_', '-', ' '], "").to_ascii_lowercase();
    if matches!(name.as_str(), "cs" | "surrogate") {
        return Some(ClassUnicode::empty());
    }
    // Rust would pass over a leading "is".
    if name.starts_with("is") || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let look_up = |property: &str| regex_syntax::parse(&format!(r"\p{{{property}={name}}}")).ok();
    let is_code = name.len() == 4 && !FOUR_LETTER_SCRIPTS.contains(&name.as_str());
    match look_up("gc").or_else(|| look_up("sc").filter(|_| !is_code))?.into_kind() {
        HirKind::Class(Class::Unicode(class)) => Some(class),
        HirKind::Literal(only) => {
            let only = str::from_utf8(&only.0).ok()?.chars().next()?.into();
            Some(between(only, only))
        }
        _ => None,
    }
}
