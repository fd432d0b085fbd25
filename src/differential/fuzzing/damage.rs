//! Valid texts with one flaw somewhere.
//!
//! A reader has fast paths for plain lines, and state that it carries from each line to the next.
//! Their bugs show only if something odd stands amid plain text, perhaps hundreds of lines in. A
//! fuzzer that grows short texts byte by byte never spells that, so it is made here, for the
//! fuzzers and the properties alike.

use crate::differential::generate::random_bytes;
use crate::differential::inputs::Choices;
use crate::differential::model::limits::{LINE_ENDS, SPECIAL_CHARACTERS};

/// One line end in so many is changed. They range from all of them to hardly any.
const ODDS_OF_ANOTHER_LINE_END: [usize; 6] = [1, 2, 4, 16, 128, 1 << 16];

/// How a text is spoilt in one place.
#[derive(Clone, Copy)]
enum Flaw {
    InsertCharacter,
    ReplaceByCharacter,
    ReplaceByAnyByte,
    Delete,
    CutOff,
    /// Mixed line ends may be all that is odd.
    None,
}

/// The text with some of its line ends changed, and then with a flaw in any place.
///
/// A seed puts the flaw equally far through any text, so a text can be shrunk beneath it.
pub fn damage(text: &[u8], seed: u64) -> Vec<u8> {
    /// A line end takes three of these, and the flaw fewer than the rest.
    const SPARE_BYTES: usize = 16;
    let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let dice = random_bytes(seed, 3 * lines.len() + SPARE_BYTES);
    let (for_flaw, for_line_ends) = dice.split_at(SPARE_BYTES / 2);

    let mixed = with_mixed_line_ends(&lines, &mut Choices::new(for_line_ends));
    with_a_flaw(&mixed, &mut Choices::new(for_flaw))
}

fn with_mixed_line_ends(lines: &[&[u8]], choices: &mut Choices<'_>) -> Vec<u8> {
    let odds = choices.pick(&ODDS_OF_ANOTHER_LINE_END);
    let mut text = Vec::new();
    for &line in lines {
        let (is_changed, line_end) =
            (choices.wide().is_multiple_of(odds), choices.pick(&LINE_ENDS));
        match line.strip_suffix(b"\n") {
            Some(words) if is_changed => text.extend([words, line_end.as_bytes()].concat()),
            _ => text.extend(line),
        }
    }
    text
}

fn with_a_flaw(text: &[u8], choices: &mut Choices<'_>) -> Vec<u8> {
    use Flaw::{CutOff, Delete, InsertCharacter, ReplaceByAnyByte, ReplaceByCharacter};
    let flaw = choices.pick(&[
        InsertCharacter,
        InsertCharacter,
        ReplaceByCharacter,
        ReplaceByCharacter,
        ReplaceByAnyByte,
        Delete,
        CutOff,
        Flaw::None,
    ]);
    let (front, back) = text.split_at((choices.wide() * (text.len() + 1)) >> u16::BITS);
    let after_one_byte = back.get(1..).unwrap_or_default();
    let character = choices.pick(&Vec::from_iter(SPECIAL_CHARACTERS.chars())).to_string();
    match flaw {
        InsertCharacter => [front, character.as_bytes(), back].concat(),
        ReplaceByCharacter => [front, character.as_bytes(), after_one_byte].concat(),
        ReplaceByAnyByte => [front, &[choices.byte()], after_one_byte].concat(),
        Delete => [front, after_one_byte].concat(),
        CutOff => front.to_vec(),
        Flaw::None => text.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::damage;
    use crate::differential::by_reference;
    use crate::judge::Problem;
    use std::collections::BTreeSet;

    #[test]
    fn a_flaw_lands_in_any_part_of_a_long_text_among_mixed_line_ends() {
        let text = format!("1000\n{}", "0 0 1 0\n".repeat(1000));
        let damaged = Vec::from_iter((0..200).map(|seed| damage(text.as_bytes(), seed)));

        let readings = damaged.iter().map(|text| by_reference::read(Problem::Duck, text));
        let tenths =
            BTreeSet::from_iter(readings.filter_map(|it| Some((it.flaw?.case? - 1) / 100)));
        assert_eq!(tenths, (0..10).collect());

        let has = |text: &[u8], part: &[u8]| text.windows(part.len()).any(|window| window == part);
        assert!(damaged.iter().any(|text| has(text, b"0\r0 0 1 0\n\n0")));
    }
}
