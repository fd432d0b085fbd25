//! Text from outside, made safe to print.

/// At most `limit` characters, with controls escaped.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let safe = |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    let cut = if text.chars().nth(limit).is_some() { "..." } else { "" };
    text.chars().take(limit).map(safe).collect::<String>() + cut
}

#[cfg(feature = "cli")]
pub(crate) fn shown_path(path: &std::path::Path) -> String {
    excerpt(&path.to_string_lossy(), 300)
}
