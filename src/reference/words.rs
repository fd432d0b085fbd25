//! Bytes as characters, and characters as words that know where they stand.
//!
//! The whole text is decoded at once. Each character is then given its line and column, and the
//! words are what stands between blanks.

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Zero-width characters and the byte order mark, which a reader passes over.
const INVISIBLE: [char; 5] = ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', BYTE_ORDER_MARK];

const CTRL_Z: u8 = 0x1A;

/// Both numbers count from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

/// What stands between blanks, less its invisible characters.
#[derive(Default)]
pub(super) struct Word {
    pub(super) text: String,
    /// The place of each character of `text`.
    pub(super) places: Vec<Place>,
}

/// All the words of an input, and the place at which it ends.
pub(super) fn split(bytes: &[u8]) -> (Vec<Word>, Place) {
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let mut words = Vec::new();
    let mut word = Word::default();
    let mut place = Place { line: 1, column: 1 };
    for character in text.chars() {
        if character.is_whitespace() || character == char::from(CTRL_Z) {
            words.push(word);
            word = Word::default();
        } else if !INVISIBLE.contains(&character) {
            word.text.push(character);
            word.places.push(place);
        }

        if character == '\n' {
            place = Place { line: place.line + 1, column: 1 };
        } else if character != BYTE_ORDER_MARK {
            place.column += 1;
        }
    }
    words.push(word);
    words.retain(|word| !word.text.is_empty());
    (words, place)
}

/// The text as it looks: without invisible characters, and with a space for each Ctrl-Z.
pub fn visible(bytes: &[u8]) -> String {
    decode(bytes).replace(INVISIBLE, "").replace(char::from(CTRL_Z), " ")
}

/// The characters that the bytes stand for. A byte order mark at the start chooses the encoding
/// and is dropped; without one the text is UTF-8. What cannot be decoded becomes U+FFFD.
fn decode(bytes: &[u8]) -> String {
    match bytes {
        // It takes three bytes to look for a mark.
        [_, _] => String::from_utf8_lossy(bytes).into_owned(),
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn decode_utf16(bytes: &[u8], code_unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, left_over) = bytes.as_chunks::<2>();
    let code_units: Vec<u16> = pairs.iter().map(|&pair| code_unit(pair)).collect();
    let mut text = String::from_utf16_lossy(&code_units);
    if !left_over.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}
