use std::sync::LazyLock;

use regex::Regex;

/// An RFC 5322 mailbox as Go's `mail.ParseAddress` reads one: `a@b`, `a@b (comment)` or `Name <a@b>`.
pub(crate) fn is_email(text: &str) -> bool {
    static MAILBOX: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let letter = r#"[^\x00-\x20\x7f()<>\[\]:;@\\,".]"#;
        let in_quotes = r#"(?:[^\x00-\x08\x0a-\x1f\x7f"\\]|\\[^\x00-\x08\x0a-\x1f\x7f])"#;
        let dotted = format!(r"{letter}+(?:\.{letter}+)*");
        let address =
            format!(r#"[ \t]*(?:{dotted}|"{in_quotes}+")@[ \t]*(?:{dotted}|\[[0-9a-fA-F:.]+\])"#);
        let name = format!(r#"(?:{letter}|[. \t]|"{in_quotes}*")*"#);
        let comments = r"(?:[ \t]|\([^()]*\))*";
        let mailbox = format!("(?:{address}|{name}{comments}<{address}>){comments}");
        Regex::new(&format!("^(?:{mailbox}|{name}:{mailbox};{comments})$")).ok()
    });
    MAILBOX.as_ref().is_some_and(|mailbox| mailbox.is_match(text))
}
