//! Regions of the core's source: which are reached, and what to call one.

use duckcube::judge::internal::excerpt;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

/// A stretch of source in `cube`, `duck` or `judge`, which runs whole or not at all.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Region {
    /// Such as `src/judge/parser.rs`.
    file: String,
    /// The line and column of its start, and then of its end.
    span: [u32; 4],
    /// Such as `Parser::place_row`.
    function: String,
    kind: Kind,
    /// Its line of source, or the part of that which tells it from the line's other regions.
    quote: String,
}

/// What a region is of the source that it quotes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The code that starts there.
    Code,
    /// The way out through the `?` at its end.
    Failure,
    /// The way past its `if`, which has no `else`.
    Past,
}

impl Region {
    pub(super) fn is_in_function_of(&self, other: &Region) -> bool {
        (&self.file, &self.function) == (&other.file, &other.function)
    }

    /// Its code, its function and its file. There is no line number, since that would move.
    pub(super) fn in_words(&self) -> String {
        const LONGEST_QUOTE: usize = 120;
        let Region { file, function, kind, quote, .. } = self;
        let lead = match kind {
            Kind::Code => "",
            Kind::Failure => "the failure of ",
            Kind::Past => "the way past ",
        };
        format!("{lead}`{}` in {function} ({file})", excerpt(quote, LONGEST_QUOTE))
    }

    /// The same in a few words, to name a case by.
    pub(super) fn title(&self) -> String {
        let file = Path::new(&self.file).file_stem().unwrap_or_default().to_string_lossy();
        let function = self.function.rsplit("::").next().filter(|&function| function != file);
        let link = match self.kind {
            Kind::Code => "",
            Kind::Failure => "fails at",
            Kind::Past => "past",
        };
        let gist = message_in(&self.quote).unwrap_or_else(|| longest_name_in(&self.quote));
        format!("{file} {} {link} {gist}", function.unwrap_or_default())
    }
}

/// The first phrase in a string literal. A long one loses its start, which says least.
fn message_in(code: &str) -> Option<String> {
    const MOST_WORDS: usize = 6;
    let literals = code.split('"').skip(1).step_by(2);
    let phrases = literals.flat_map(|literal| literal.split([',', ';', ':', '(', ')', '{', '}']));
    let mut phrases = phrases.map(|phrase| Vec::from_iter(phrase.split_whitespace()));
    let is_word = |word: &&&str| word.chars().all(char::is_alphabetic);
    let words = phrases.find(|words| words.iter().filter(is_word).count() > 1)?;
    Some(words[words.len().saturating_sub(MOST_WORDS)..].join(" "))
}

/// The longest name is mostly the most particular. Of a path only the end counts, and a name such
/// as `TooLarge` is parted into words.
fn longest_name_in(code: &str) -> String {
    let paths = code.split(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol));
    let names = paths.filter_map(|path| path.rsplit(':').find(|name| !name.is_empty()));
    let mut words = String::new();
    for letter in names.max_by_key(|name| name.len()).unwrap_or_default().chars() {
        if letter.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Region { file, span: [line, ..], .. } = self;
        write!(f, "{file}:{line}: {}", self.in_words())
    }
}

/// Every region, and whether it is reached.
#[derive(Clone, Default)]
pub(crate) struct Reach(BTreeMap<Region, bool>);

impl Reach {
    /// Reads what `fuzz/reach/regions.rs` prints.
    pub(super) fn parse(listing: &str) -> Option<Reach> {
        listing.lines().map(parse_line).collect::<Option<_>>().map(Reach)
    }

    pub(super) fn extend(&mut self, other: Reach) {
        for (region, is_reached) in other.0 {
            *self.0.entry(region).or_default() |= is_reached;
        }
    }

    pub(super) fn has(&self, region: &Region) -> bool {
        self.0.get(region) == Some(&true)
    }

    /// The regions that this reaches and the other does not.
    pub(super) fn beyond(&self, other: &Reach) -> BTreeSet<Region> {
        self.0.keys().filter(|region| self.has(region) && !other.has(region)).cloned().collect()
    }

    pub(crate) fn unreached(&self) -> impl Iterator<Item = &Region> {
        self.0.keys().filter(|region| !self.has(region))
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (all, unreached) = (self.0.len(), self.unreached().count());
        write!(f, "the corpus reaches {} of the core's {all} regions of source", all - unreached)
    }
}

fn parse_line(line: &str) -> Option<(Region, bool)> {
    let [count, file, span, function, kind, quote] = *Vec::from_iter(line.splitn(6, '\t')) else {
        return None;
    };
    let span: Vec<u32> =
        span.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let kind = match kind {
        "code" => Kind::Code,
        "failure" => Kind::Failure,
        "past" => Kind::Past,
        _ => return None,
    };
    let (file, function, quote) = (file.into(), function.into(), quote.into());
    Some((Region { file, span: span.try_into().ok()?, function, kind, quote }, count != "0"))
}

#[cfg(test)]
mod tests {
    use super::{Region, parse_line};
    use crate::corpus::slug;

    fn region(function: &str, kind: &str, quote: &str) -> Region {
        parse_line(&format!("0\tsrc/duck/fen.rs\t7 9 7 20\t{function}\t{kind}\t{quote}")).unwrap().0
    }

    #[test]
    fn a_title_has_the_file_the_function_and_the_gist_of_the_code() {
        for (function, kind, quote, name) in [
            ("Reader::read", "code", "return Err(ReaderError::TooLarge);", "fen-read-too-large"),
            ("read", "code", r#"'\r' => "a carriage return (CR)","#, "fen-read-carriage-return"),
            ("read", "code", r#"format!("{END} ({n} {WRONG_COUNT})")"#, "fen-read-wrong-count"),
            ("read", "failure", "reader.read_end()?", "fen-read-fails-at-read-end"),
            ("Game::fen", "past", "if self.is_over() {", "fen-past-is-over"),
        ] {
            assert_eq!(slug(&region(function, kind, quote).title()), name);
        }
    }

    #[test]
    fn a_note_has_no_line_number() {
        assert_eq!(
            region("Reader::read", "failure", "self.skip()?").in_words(),
            "the failure of `self.skip()?` in Reader::read (src/duck/fen.rs)"
        );
    }
}
