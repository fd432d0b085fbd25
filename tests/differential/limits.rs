//! The inputs at each documented limit, and beside it.

use super::dial;
use duckcube::differential::{Target, fuzzing};

/// A text in the other forms that editors save: with other line ends, and in UTF-16.
fn other_forms(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ]
}

#[test]
fn core_equals_reference_at_every_limit() {
    for target in [Target::CubeText, Target::DuckText, Target::Fen] {
        // Both problems read their count alike, so the quick tier needs only one's longest texts.
        let (long, short): (Vec<_>, Vec<_>) =
            fuzzing::texts_at_limits(target).into_iter().partition(|text| text.len() > 100_000);
        let long = long.iter().filter(|_| dial(target == Target::DuckText, true));
        for text in short.iter().chain(long) {
            target.check(text.as_bytes()).unwrap();
        }
    }
    // The first few mazes are all different, and the rest are their images.
    for text in fuzzing::texts_at_limits(Target::CubeLarge).iter().take(dial(7, usize::MAX)) {
        Target::CubeLarge.check(&Target::CubeLarge.encode(text.as_bytes()).unwrap()).unwrap();
    }
}

#[test]
fn parsers_equal_the_reference_at_the_limits_in_other_forms() {
    for target in [Target::CubeText, Target::DuckText] {
        let texts = fuzzing::texts_at_limits(target);
        for form in texts.iter().filter(|text| text.len() < 1200).flat_map(|text| other_forms(text))
        {
            target.check(&form).unwrap();
        }
    }
}

#[test]
fn an_error_is_placed_beyond_16_bits() {
    for blank in ["\n", " "] {
        Target::DuckText.check(format!("1{}x", blank.repeat(70_000)).as_bytes()).unwrap();
    }
}
