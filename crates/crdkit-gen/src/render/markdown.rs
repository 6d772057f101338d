//! Puts text into Markdown so that it stays text.

/// Prose on one line. Its `code spans` are kept, and all other markup is escaped.
pub(super) fn prose(text: &str) -> String {
    let text = one_line(text);
    let has_plain_spans = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    if !has_plain_spans {
        return escaped(&text);
    }
    let parts = text.split('`').zip([false, true].into_iter().cycle());
    parts.map(|(part, is_code)| if is_code { code(part) } else { escaped(part) }).collect()
}

/// A code span that no backtick in `text` can end.
pub(super) fn code(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 { " " } else { "" };
    format!("{fence}{padding}{}{padding}{fence}", one_line(text))
}

/// A table of cells that are already Markdown.
pub(super) fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    // A pipe ends a cell even inside a code span.
    let line = |cells: [String; N]| {
        format!("| {} |", cells.map(|cell| cell.replace('|', r"\|")).join(" | "))
    };
    let head = [line(headings.map(String::from)), "|---".repeat(N) + "|"];
    head.into_iter().chain(rows.into_iter().map(line)).collect::<Vec<_>>().join("\n")
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if r"\`*_[]<>&#~$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_outside_code_spans() {
        assert_eq!(prose("<b>*a*</b>\n`<x>`"), r"\<b\>\*a\*\</b\> `<x>`");
        assert_eq!(prose("one ` <b>"), r"one \` \<b\>");
        assert_eq!(code("a`b"), "`` a`b ``");
    }

    #[test]
    fn a_pipe_stays_in_its_cell() {
        assert_eq!(table(["A"], [[code("x || y")]]), "| A |\n|---|\n| `x \\|\\| y` |");
    }
}
