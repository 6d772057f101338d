//! The JSONPath of a rule's `fieldPath` and of a selectable field: `.spec.labels['app.io/name']`.

/// The field names along `path`, or `None` where it is malformed.
pub(crate) fn steps(path: &str) -> Option<Vec<String>> {
    let mut rest = path;
    let mut tokens = std::iter::from_fn(|| {
        let token;
        (token, rest) = rest.split_at(token_length(rest)?);
        Some(token)
    });
    let mut steps = Vec::new();
    while let Some(opening) = tokens.next() {
        let name = tokens.next()?;
        steps.push(match opening {
            "." => name.to_owned(),
            "[" if tokens.next() == Some("]") => unquote(name)?,
            _ => return None,
        });
    }
    Some(steps)
}

/// A token is a delimiter, a quoted string, or the text up to the next delimiter.
fn token_length(text: &str) -> Option<usize> {
    let end = match text.as_bytes() {
        [] => return None,
        [b'\'', ..] => {
            let mut pairs = text.as_bytes().windows(2);
            pairs.position(|pair| pair[0] != b'\\' && pair[1] == b'\'').map(|before| before + 2)
        }
        _ => text.find(['.', '[', ']']).map(|delimiter| delimiter.max(1)),
    };
    Some(end.unwrap_or(text.len()))
}

fn unquote(quoted: &str) -> Option<String> {
    let mut characters = quoted.strip_prefix('\'')?.strip_suffix('\'')?.chars();
    let mut name = String::new();
    while let Some(character) = characters.next() {
        name.push(match (character == '\\').then(|| characters.next()).flatten() {
            None => character,
            Some('a') => '\x07',
            Some('b') => '\x08',
            Some('f') => '\x0c',
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            Some('v') => '\x0b',
            Some(literal @ ('\'' | '\\')) => literal,
            Some(_) => return None,
        });
    }
    Some(name)
}

#[test]
fn names_follow_dots_or_stand_quoted_in_brackets() {
    assert_eq!(steps(r".a['b.c']['it\'s'].é").unwrap(), ["a", "b.c", "it's", "é"]);
    for path in ["a", ".", ".a.", ".a[0]", ".a['b'", ".a['b]", r".a['\x']", ".a]", "['"] {
        assert_eq!(steps(path), None, "{path}");
    }
}
