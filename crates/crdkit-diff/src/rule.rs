//! A CEL rule as a list of tokens, which is enough to compare two and to see what one is about.

use std::sync::LazyLock;

use crdkit_formats::Pattern;
use crdkit_tree::Value;

pub(crate) const VALIDATIONS: &str = "x-kubernetes-validations";

static TOKEN: LazyLock<Option<Pattern>> = LazyLock::new(|| {
    let comment = r"//[^\n]*";
    let raw = r#"[rR][bB]?(?:(?s:""".*?"""|'''.*?''')|"[^"]*"|'[^']*')"#;
    let long = r#"(?s:"""(?:\\.|.)*?"""|'''(?:\\.|.)*?''')"#;
    let short = r#""(?:\\.|[^"])*"|'(?:\\.|[^'])*'"#;
    let other = r"\d+\.\d+|\w+|[=!<>]=|&&|\|\||\S";
    Pattern::new(&[comment, raw, long, short, other].join("|")).ok()
});

/// What decides a rule's verdict: neither its messages nor its layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule<'a> {
    pub tokens: Vec<&'a str>,
    pub optional_old_self: bool,
}

impl<'a> Rule<'a> {
    /// Reads an entry of `x-kubernetes-validations`.
    pub fn new(entry: &'a Value) -> Self {
        Self {
            tokens: tokens(entry["rule"].text()),
            optional_old_self: entry["optionalOldSelf"] == Value::Bool(true),
        }
    }

    /// Whether it looks at the stored value.
    pub fn is_transition(&self) -> bool {
        self.tokens.contains(&"oldSelf")
    }
}

pub(crate) fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = TOKEN.as_ref().map_or(vec![text], |token| token.find_all(text, usize::MAX));
    tokens.retain(|token| !token.starts_with("//"));
    tokens
}

/// The text of a string literal. Of the escapes, only those of one character are undone.
pub(crate) fn string_literal(token: &str) -> Option<String> {
    let quoted = token.trim_start_matches(['r', 'R']);
    let text = (["'''", "\"\"\"", "'", "\""].iter())
        .find_map(|quote| quoted.strip_prefix(quote)?.strip_suffix(quote))?;
    if quoted.len() < token.len() {
        return Some(text.to_owned());
    }
    let mut characters = text.chars();
    let unescaped = std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next().map(|escaped| if escaped == 'n' { '\n' } else { escaped }),
        plain => Some(plain),
    });
    Some(unescaped.collect())
}

/// The field that an identifier stands for, where CEL needs its name escaped.
pub(crate) fn field_name(identifier: &str) -> String {
    let escapes =
        [("__dot__", "."), ("__dash__", "-"), ("__slash__", "/"), ("__underscores__", "__")];
    let name = escapes
        .iter()
        .fold(identifier.to_owned(), |name, (escape, text)| name.replace(escape, text));
    let keyword = name.strip_prefix("__").and_then(|name| name.strip_suffix("__"));
    keyword.unwrap_or(&name).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layout_and_comments_do_not_count_but_strings_are_kept_whole() {
        assert_eq!(tokens("self.a>=1.5 // why\n|| x"), ["self", ".", "a", ">=", "1.5", "||", "x"]);
        let strings = [r"'a  \' //'", r"r'\'", r#""""a " b""""#, "'c'"];
        assert_eq!(tokens(&strings.join(" ")), strings);
        assert_eq!(
            strings.map(|token| string_literal(token).unwrap()),
            ["a  ' //", "\\", "a \" b", "c"]
        );
    }

    #[test]
    fn any_text_splits_into_tokens_without_loss() {
        let mut rng = fastrand::Rng::with_seed(1);
        let alphabet: Vec<_> = "ar'\"\\.1é=|".chars().collect();
        for _ in 0..500 {
            let text: String = (0..rng.usize(..12)).filter_map(|_| rng.choice(&alphabet)).collect();
            let tokens = tokens(&text);
            assert_eq!(tokens.concat(), text);
            tokens.iter().for_each(|token| drop(string_literal(token)));
        }
    }
}
