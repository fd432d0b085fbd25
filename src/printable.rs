//! Text from outside, made safe to print.

/// At most `limit` characters, with controls escaped.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for c in text.chars().take(limit) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(limit).is_some() {
        shown += "...";
    }
    shown
}

#[cfg(feature = "cli")]
pub(crate) fn shown_path(path: &std::path::Path) -> String {
    excerpt(&path.to_string_lossy(), 300)
}
