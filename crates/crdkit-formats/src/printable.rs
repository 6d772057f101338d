//! Text that is safe to show.

use std::fmt;

/// Users' text on one line, with an escape such as `\u{1b}` for each character that a terminal
/// would act on or that XML cannot hold.
#[derive(Clone, Copy)]
pub struct Printable<'a>(pub &'a str);

/// Controls, line separators, the marks that reorder text, and non-characters.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Whether `text` is sure to need no escape. Most text is, and this test is vectorised.
pub fn is_plain_ascii(text: &str) -> bool {
    text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'))
}

impl fmt::Display for Printable<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if is_plain_ascii(self.0) {
            return formatter.write_str(self.0);
        }
        self.0.chars().try_for_each(|character| match is_unprintable(character) {
            true => character.escape_default().fmt(formatter),
            false => character.fmt(formatter),
        })
    }
}

#[test]
fn only_what_would_act_is_escaped() {
    let shown = Printable("é\\ \u{1b}[2J\r\n\u{9b}\u{202e}").to_string();
    assert_eq!(shown, r"é\ \u{1b}[2J\r\n\u{9b}\u{202e}");
}
