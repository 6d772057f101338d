//! How Kubernetes spells field names that are not CEL identifiers.

use std::borrow::Cow;

const KEYWORDS: [&str; 21] = [
    "as",
    "break",
    "const",
    "continue",
    "else",
    "false",
    "for",
    "function",
    "if",
    "import",
    "in",
    "let",
    "loop",
    "namespace",
    "null",
    "package",
    "return",
    "true",
    "var",
    "void",
    "while",
];

/// Underscores come first, so that escaping leaves the other escapes alone.
const ESCAPES: [(&str, &str); 4] =
    [("__", "__underscores__"), (".", "__dot__"), ("-", "__dash__"), ("/", "__slash__")];

/// The identifier for the field `name`, if an expression can name that field at all.
///
/// ```
/// assert_eq!(crdkit_cel::escape("x-prop").as_deref(), Some("x__dash__prop"));
/// assert_eq!(crdkit_cel::escape("two words"), None);
/// ```
pub fn escape(name: &str) -> Option<Cow<'_, str>> {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_.-/".contains(&byte);
    if name.bytes().next()?.is_ascii_digit() || !name.bytes().all(is_allowed) {
        return None;
    }
    if is_keyword(name) {
        return Some(format!("__{name}__").into());
    }
    Some(ESCAPES.iter().fold(name.into(), |name, (plain, escaped)| {
        if name.contains(plain) { name.replace(plain, escaped).into() } else { name }
    }))
}

pub(crate) fn is_keyword(name: &str) -> bool {
    KEYWORDS.contains(&name)
}

/// The field that `identifier` stands for, unless it holds an escape that does not exist.
pub(crate) fn unescape(identifier: &str) -> Option<Cow<'_, str>> {
    if !identifier.contains("__") {
        return Some(identifier.into());
    }
    let inner = identifier.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    if let Some(keyword) = inner.filter(|inner| is_keyword(inner)) {
        return Some(keyword.into());
    }
    let (mut name, mut rest) = (String::new(), identifier);
    while let Some(first) = rest.chars().next() {
        let (plain, length) = match leading_escape(rest) {
            Some(found) => (ESCAPES.iter().find(|(_, known)| *known == found)?.0, found.len()),
            None => (&rest[..first.len_utf8()], first.len_utf8()),
        };
        name.push_str(plain);
        rest = &rest[length..];
    }
    Some(name.into())
}

/// The `__word__` that `text` starts with.
fn leading_escape(text: &str) -> Option<&str> {
    let word = text.strip_prefix("__")?.find('_').filter(|length| *length > 0)?;
    text.get(..word + 4).filter(|escape| escape.ends_with("__"))
}

#[test]
fn unescaping_undoes_escaping() {
    let pieces = ["a", "_", "__", "-", ".", "/", "dot", "if"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let name: String =
            (0..random.usize(1..5)).map(|_| random.choice(pieces).unwrap()).collect();
        assert_eq!(unescape(&escape(&name).unwrap()).unwrap(), name);
    }
    assert_eq!(unescape("a__nope__b"), None);
}
