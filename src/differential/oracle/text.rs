//! The oracles for judge text, which take any bytes at all.
//!
//! The reference has a reader of its own, which holds the whole text in memory and so has no
//! buffers to get wrong. It decides what the bytes are. A streaming reader must agree with it
//! however the bytes arrive, so [`reader`] delivers them in several ways.

use super::mismatch::{Compared, Mismatch, Same, guarded, same};
use crate::differential::by_reference;
use crate::judge::{Capacities, Error, Problem, TrailingText};
use crate::reference::text::Ending;
use std::hash::BuildHasher;
use std::io::{self, Read};

/// Checks a lenient solver such as [`judge::solve`](crate::judge::solve()): what it accepts
/// and refuses, its answers up to any error, and that neither depends on how the bytes arrive.
///
/// They arrive whole, one by one, in chunks, and often behind enough blanks to lie across the
/// edge of a buffer. The sizes are drawn from the bytes, so a stored case replays exactly.
///
/// ```
/// use duckcube::differential::oracle;
/// use duckcube::judge::{self, Problem::Duck};
///
/// let cut_short = b"2\r\n0 0 1 0\r\n9 4";
/// oracle::reader(Duck, cut_short, |input, output| judge::solve(Duck, input, output))?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn reader(
    problem: Problem,
    bytes: &[u8],
    solve: impl Fn(&mut dyn Read, &mut Vec<u8>) -> Result<Option<TrailingText>, Error>,
) -> Compared {
    let compared = guarded(|| same_however_it_arrives(problem, bytes, &solve));
    compared.map_err(|difference| Mismatch::on_bytes(difference, bytes))
}

/// Checks a strict validator such as [`judge::validate`](crate::judge::validate()).
///
/// ```
/// use duckcube::differential::oracle;
/// use duckcube::judge::{self, Problem::Duck};
///
/// let off_the_board = b"1\n0 0 10 0\n";
/// oracle::validator(Duck, off_the_board, |input| judge::validate(Duck, input))?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn validator<F>(problem: Problem, bytes: &[u8], validate: F) -> Compared
where
    F: FnOnce(&[u8]) -> Result<(), Error>,
{
    let compared = guarded(|| {
        let verdict = validate(bytes);
        same(
            "the statement allows it",
            verdict.is_ok(),
            by_reference::read(problem, bytes).is_strict,
        )?;
        match verdict {
            Ok(()) => Ok(()),
            Err(error) => is_safe_to_print(&error.to_string()),
        }
    });
    compared.map_err(|difference| Mismatch::on_bytes(difference, bytes))
}

type Solve<'a> = dyn Fn(&mut dyn Read, &mut Vec<u8>) -> Result<Option<TrailingText>, Error> + 'a;

const WHOLE: &[usize] = &[usize::MAX];
const BYTE_BY_BYTE: &[usize] = &[1];
const LARGEST_CHUNK: usize = 48;

fn same_however_it_arrives(problem: Problem, bytes: &[u8], solve: &Solve<'_>) -> Same {
    let naive = by_reference::read(problem, bytes);
    let answers = by_reference::answers(problem, &naive.clean_text());
    let expected = (naive.ending, answers.as_str());

    let whole = Solved::by(solve, bytes, WHOLE);
    same("how it ends, and the answers", whole.ending_and_answers(), expected)?;
    is_safe_to_print(&whole.message)?;

    let dice = dice_for(bytes);
    let uneven = dice.map(|die| 1 + usize::from(die) % LARGEST_CHUNK);
    for sizes in [BYTE_BY_BYTE, &uneven] {
        let chunked = Solved::by(solve, bytes, sizes);
        same(format_args!("the result, read in chunks of {sizes:?}"), &chunked, &whole)?;
    }

    if let Some(blanks) = blanks_to_reach_an_edge(bytes, dice) {
        let padded = [&vec![b' '; blanks], bytes].concat();
        let late = Solved::by(solve, &padded, WHOLE);
        same(
            format_args!("the result behind {blanks} blanks"),
            late.ending_and_answers(),
            expected,
        )?;
    }
    Ok(())
}

/// Bytes that look random, and are always the same for one input.
pub(super) fn dice_for(bytes: &[u8]) -> [u8; 8] {
    rustc_hash::FxBuildHasher.hash_one(bytes).to_le_bytes()
}

/// How many blanks put the edge of one of the scanner's buffers somewhere inside the text. Blanks
/// take long to read, so most texts get none, and only a few get enough for the second edge.
fn blanks_to_reach_an_edge(bytes: &[u8], dice: [u8; 8]) -> Option<usize> {
    // A UTF-16 byte order mark only counts at the very start.
    if matches!(bytes, [0xFE | 0xFF, ..]) {
        return None;
    }
    let Capacities { first_buffer, largest_buffer, .. } = Capacities::TUNED;
    let [chance, high, low, ..] = dice;
    let edge = if chance.is_multiple_of(64) {
        first_buffer + largest_buffer
    } else if chance.is_multiple_of(4) {
        first_buffer
    } else {
        return None;
    };
    let before_the_edge = usize::from(u16::from_be_bytes([high, low])) % bytes.len().clamp(1, edge);
    Some(edge - before_the_edge)
}

fn is_safe_to_print(message: &str) -> Same {
    same("a control character in the message", message.chars().find(|c| c.is_control()), None)
}

/// All that a solver made of some bytes.
#[derive(Debug, PartialEq)]
struct Solved {
    ending: Ending,
    answers: String,
    /// The error or the warning, if there is one.
    message: String,
}

impl Solved {
    fn by(solve: &Solve<'_>, bytes: &[u8], chunk_sizes: &[usize]) -> Solved {
        let mut input = Chunks { bytes, sizes: chunk_sizes, reads: 0 };
        let mut output = Vec::new();
        let (ending, message) = match solve(&mut input, &mut output) {
            Ok(None) => (Ending::Complete, String::new()),
            Ok(Some(warning)) => (Ending::TrailingText, warning.to_string()),
            Err(error) => (Ending::Malformed, error.to_string()),
        };
        Solved { ending, answers: String::from_utf8_lossy(&output).into_owned(), message }
    }

    fn ending_and_answers(&self) -> (Ending, &str) {
        (self.ending, &self.answers)
    }
}

/// A stream that gives at most the next of its sizes in each read, and then starts them again.
struct Chunks<'a> {
    bytes: &'a [u8],
    sizes: &'a [usize],
    reads: usize,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.sizes[self.reads % self.sizes.len()].min(buffer.len());
        self.reads += 1;
        self.bytes.read(&mut buffer[..size])
    }
}
