//! Which bytes are judge text, leniently and strictly. `docs/formats.md` has it in prose.

use super::cube::Maze;

/// How a lenient reading ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Complete,
    TrailingText,
    Malformed,
}

/// The cases up to the first error, each as clean text.
pub(crate) struct Reading {
    cases: Vec<String>,
    pub(crate) ending: Ending,
    /// Whether the statement allows the very bytes.
    pub(crate) is_strict: bool,
}

impl Reading {
    pub(crate) fn clean_text(&self) -> String {
        format!("{}\n{}", self.cases.len(), self.cases.concat())
    }
}

/// Zero-width characters and the byte order mark, which a reader passes over.
pub(crate) const INVISIBLE: [char; 5] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];

/// The text as it looks.
pub(crate) fn visible(bytes: &[u8]) -> String {
    decode(bytes).replace(INVISIBLE, "").replace('\x1a', " ")
}

/// The characters that the bytes stand for, after a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = rest.as_chunks();
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units) + if matches!(odd, [] | [0x1A]) { "" } else { "\u{fffd}" }
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}

type Words<'a> = std::str::SplitWhitespace<'a>;
/// A case as clean text, and whether the statement allows it; `None` if it is malformed.
type Parsed = Option<(String, bool)>;

fn number(words: &mut Words<'_>) -> Option<i32> {
    words.next().filter(|word| word.len() <= 64)?.parse().ok()
}

fn command(words: &mut Words<'_>) -> Parsed {
    let [xs, ys, xt, yt] = [number(words)?, number(words)?, number(words)?, number(words)?];
    let on_board = |x, y| (0..10).contains(&x) && (0..9).contains(&y);
    Some((format!("{xs} {ys} {xt} {yt}\n"), on_board(xs, ys) && on_board(xt, yt)))
}

fn maze(words: &mut Words<'_>) -> Parsed {
    let mut side = || number(words).filter(|side| (1..=32).contains(side));
    let (height, width) = (side()? as usize, side()? as usize);
    let text = words.take(height).collect::<Vec<_>>().join("\n").to_ascii_uppercase();
    let rows: Vec<&str> = text.lines().collect();
    Maze::parse(&rows).filter(|_| rows.len() == height && rows[0].len() == width)?;
    let lids = [rows[0], rows[height - 1]] == ["*".repeat(width).as_str(); 2];
    let sides = rows.iter().all(|row| row.starts_with('*') && row.ends_with('*'));
    Some((format!("{height} {width}\n{text}\n"), lids && sides && height <= 22 && width <= 22))
}

pub(crate) fn read_cube(bytes: &[u8]) -> Reading {
    read(bytes, maze, 100, "\n")
}

pub(crate) fn read_duck(bytes: &[u8]) -> Reading {
    read(bytes, command, 1000, "")
}

/// The statement allows `most` cases, and a `gap` between any two.
fn read(bytes: &[u8], case: fn(&mut Words<'_>) -> Parsed, most: usize, gap: &str) -> Reading {
    let text = visible(bytes);
    let mut words = text.split_whitespace();
    let count = number(&mut words).and_then(|count| usize::try_from(count).ok());
    let found = (0..count.unwrap_or(0)).map_while(|_| case(&mut words));
    let (cases, allowed): (Vec<String>, Vec<bool>) = found.unzip();
    let ending = match words.next() {
        _ if count != Some(cases.len()) => Ending::Malformed,
        Some(_) => Ending::TrailingText,
        None => Ending::Complete,
    };

    let mut rest = bytes.strip_prefix(format!("{}\n", cases.len()).as_bytes());
    for (index, case) in cases.iter().enumerate() {
        let gap = if index > 0 { gap.as_bytes() } else { b"" };
        rest = rest.map(|rest| rest.strip_prefix(gap).unwrap_or(rest));
        rest = rest.and_then(|rest| rest.strip_prefix(case.as_bytes()));
    }
    let is_strict = rest == Some(b"") && cases.len() <= most && !allowed.contains(&false);
    Reading { cases, ending, is_strict }
}
