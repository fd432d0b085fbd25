//! Raw bytes as judge text. The reference's own reader decides what they are.

use super::{Compared, Same, guarded, same};
use crate::judge::{Error, FIRST_BUFFER, LARGEST_BUFFER, Problem, TrailingText};
use crate::reference::text::{self, Ending, Reading};
use crate::reference::{cube, duck};
use std::{hash::BuildHasher, io, io::Read};

pub(crate) fn naive_reading(problem: Problem, bytes: &[u8]) -> Reading {
    if problem == Problem::Cube { text::read_cube(bytes) } else { text::read_duck(bytes) }
}

/// The reference's answers to clean judge text.
pub(crate) fn reference_answers(problem: Problem, text: &str) -> String {
    let is_cube = problem == Problem::Cube;
    if is_cube { cube::solve(text) } else { duck::solve(text) }.expect("the text is clean")
}

/// Checks a lenient solver such as [`judge::solve`](crate::judge::solve()): what it accepts
/// and refuses, its answers up to any error, and that neither depends on how the bytes arrive.
///
/// They arrive whole, one by one, in chunks, and often behind enough blanks to lie across the
/// edge of a buffer. The sizes are drawn from the bytes, so a stored case replays exactly.
pub fn reader(
    problem: Problem,
    bytes: &[u8],
    solve: impl Fn(&mut dyn Read, &mut Vec<u8>) -> Result<Option<TrailingText>, Error>,
) -> Compared {
    let run = |bytes: &[u8], sizes: &[usize]| {
        let mut answers = Vec::new();
        let end = solve(&mut Chunks { bytes, sizes: sizes.iter().cycle() }, &mut answers);
        let (ending, message) = match end {
            Ok(None) => (Ending::Complete, String::new()),
            Ok(Some(warning)) => (Ending::TrailingText, warning.to_string()),
            Err(error) => (Ending::Malformed, error.to_string()),
        };
        ((ending, String::from_utf8_lossy(&answers).into_owned()), message)
    };
    let compared = guarded(|| {
        let naive = naive_reading(problem, bytes);
        let expected = (naive.ending, reference_answers(problem, &naive.clean_text()));
        let whole = run(bytes, &[usize::MAX]);
        same("how it ends, and the answers", &whole.0, &expected)?;
        is_safe_to_print(&whole.1)?;

        let drawn = rustc_hash::FxBuildHasher.hash_one(bytes).to_le_bytes().map(usize::from);
        for sizes in [&[1][..], &drawn.map(|size| 1 + size % 48)] {
            same(&format!("the result, read in chunks of {sizes:?}"), &run(bytes, sizes), &whole)?;
        }
        let edge = match drawn[0] {
            _ if matches!(bytes, [0xFE | 0xFF, ..]) => return Ok(()), // UTF-16 takes no padding.
            0..4 => FIRST_BUFFER + LARGEST_BUFFER,
            4..64 => FIRST_BUFFER,
            _ => return Ok(()),
        };
        let blanks = edge - (drawn[1] * 256 + drawn[2]) % bytes.len().clamp(1, edge);
        let padded = run(&[&vec![b' '; blanks], bytes].concat(), &[usize::MAX]);
        same(&format!("the result behind {blanks} blanks"), padded.0, expected)
    });
    compared.map_err(|difference| difference.on_bytes(bytes))
}

/// Checks a strict validator such as [`judge::validate`](crate::judge::validate()).
pub fn validator<F>(problem: Problem, bytes: &[u8], validate: F) -> Compared
where
    F: FnOnce(&[u8]) -> Result<(), Error>,
{
    let compared = guarded(|| {
        let verdict = validate(bytes);
        same("the statement allows it", verdict.is_ok(), naive_reading(problem, bytes).is_strict)?;
        verdict.or_else(|error| is_safe_to_print(&error.to_string()))
    });
    compared.map_err(|difference| difference.on_bytes(bytes))
}

fn is_safe_to_print(message: &str) -> Same {
    same("a control character in the message", message.chars().find(|c| c.is_control()), None)
}

/// Gives at most the next size in each read.
struct Chunks<'a, I> {
    bytes: &'a [u8],
    sizes: I,
}

impl<'a, I: Iterator<Item = &'a usize>> Read for Chunks<'a, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.sizes.next().map_or(0, |&size| size.min(buffer.len()));
        self.bytes.read(&mut buffer[..size])
    }
}
