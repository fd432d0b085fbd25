//! Text from outside, made safe to print.
//!
//! Messages quote inputs, file names and other programs' output. Any of those may be huge, or hold
//! control characters that a terminal would obey.

/// The first `limit` characters, with the unprintable ones escaped, and `...` if there are more.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        if index == limit {
            shown.push_str("...");
            break;
        }
        match character {
            // These are harmless, and a Windows path would be hard to read with them escaped.
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn only_a_longer_text_is_cut() {
        assert_eq!(excerpt("鸭棋", 2), "鸭棋");
        assert_eq!(excerpt("鸭棋", 1), "鸭...");
    }

    #[test]
    fn controls_are_escaped_and_quotes_are_not() {
        assert_eq!(excerpt("\x1b[2J\n\"a\\b\"", 20), r#"\u{1b}[2J\n"a\b""#);
    }
}
