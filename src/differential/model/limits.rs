//! The numbers and characters at which a reader's code changes course.
//!
//! They are spelled out as the documentation gives them, and not taken from the code that they
//! test. Whatever aims at a limit takes it from here: the listed texts, the mutators and the
//! oracle.

/// The statements' limits on the count of cases, and where 8 and 16 bits run out.
pub const COUNTS: [usize; 15] =
    [0, 1, 2, 99, 100, 101, 255, 256, 257, 999, 1000, 1001, 65_535, 65_536, 65_537];

/// The smallest side of a maze, the statement's largest, and the core's.
pub const SIDES: [usize; 10] = [0, 1, 2, 3, 21, 22, 23, 31, 32, 33];

/// The edges of the board and of 32 bits, and numbers that fall on the board if they are cut short.
pub const COORDINATES: [i64; 21] = [
    -1,
    0,
    1,
    7,
    8,
    9,
    10,
    16,
    255,
    256,
    257,
    65_536,
    65_537,
    i32::MAX as i64 - 1,
    i32::MAX as i64,
    i32::MAX as i64 + 1,
    i32::MIN as i64 + 1,
    i32::MIN as i64,
    i32::MIN as i64 - 1,
    1 << 32,
    (1 << 32) + 1,
];

/// The longest word that is read, and its neighbours.
pub const WORD_LENGTHS: [usize; 4] = [63, 64, 65, 66];

/// The characters that a reader treats in some special way, and those beside the edges of each such
/// range.
pub const SPECIAL_CHARACTERS: &str = "\0\t\n\x0b\x0c\r\x19\x1a\x1b \x7f#*+-./09:BHbh\u{85}\u{a0}\
    \u{1680}\u{200a}\u{200b}\u{200c}\u{200d}\u{200e}\u{2028}\u{202e}\u{2060}\u{2061}\u{3000}。\
    \u{feff}\u{ff00}！１～\u{ff5f}\u{fffd}🦆";

/// What may stand in the place of an LF.
pub const LINE_ENDS: [&str; 7] = ["\r\n", "\r", "\n\n", "\n\r", "\r\r\n", " \n", " "];
