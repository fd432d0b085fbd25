//! Streams that stall or fail.
//!
//! Both streams here move a few bytes at a time, and every other call on them is interrupted. That
//! must change nothing. Besides, either may break after some number of bytes. Which one does, and
//! where, is drawn from the input, so a stored case replays exactly.
//!
//! A reader has a way out at every word, and a draw would hit each of them only by luck. So a short
//! valid text, which passes them all, is also broken after each of its bytes.

use crate::differential::by_reference;
use crate::differential::oracle::mismatch::{Same, same};
use crate::differential::oracle::text::dice_for;
use crate::judge::{self, Error, Input, Problem, TrailingText};
use crate::reference::text::visible;
use std::cell::Cell;
use std::io::{self, ErrorKind, Read, Write};

/// The message of a broken stream, which an [`Error`] must pass on.
const BROKEN: &str = "the stream broke";

const LARGEST_CHUNK: usize = 64;

/// The most bytes of a short text. That is room for two small mazes, or for a dozen commands.
const SHORT_TEXT: usize = 100;

type Solved = Result<Option<TrailingText>, Error>;

/// `answers` and `solved` are what the bytes give with sound streams.
pub(super) fn same_despite_a_mishap(
    problem: Problem,
    bytes: &[u8],
    is_valid: bool,
    answers: &str,
    solved: &Solved,
) -> Same {
    let [_, _, _, mishap, chunk, high, low, _] = dice_for(bytes);
    let chunk = 1 + usize::from(chunk) % LARGEST_CHUNK;
    let somewhere = usize::from(u16::from_be_bytes([high, low]));
    let break_input = |length| same_with_a_broken_input(problem, bytes, length, chunk, answers);
    if is_valid && bytes.len() <= SHORT_TEXT {
        (0..=bytes.len()).try_for_each(break_input)?;
    }
    match mishap % 3 {
        0 => break_input(somewhere % (bytes.len() + 1)),
        1 if !answers.is_empty() => {
            same_with_a_broken_output(problem, bytes, somewhere % answers.len(), chunk, answers)
        }
        _ => same_with_stalls(problem, bytes, chunk, answers, solved),
    }
}

fn same_with_stalls(
    problem: Problem,
    bytes: &[u8],
    chunk: usize,
    answers: &str,
    solved: &Solved,
) -> Same {
    let log = Log::default();
    let mut output = Sink::new(usize::MAX, chunk, &log);
    let stalled = judge::solve(problem, Source::whole(bytes, chunk, &log), &mut output);
    let got = (format!("{stalled:?}"), output.flushed());
    same("the result with streams that stall", got, (format!("{solved:?}"), answers.into()))?;

    let stalled = judge::validate(problem, Source::whole(bytes, chunk, &log));
    let sound = judge::validate(problem, bytes);
    same("the verdict on a stream that stalls", format!("{stalled:?}"), format!("{sound:?}"))
}

/// The read that fails might as well have waited, so all answers that are due must be out by then.
fn same_with_a_broken_input(
    problem: Problem,
    bytes: &[u8],
    length: usize,
    chunk: usize,
    answers: &str,
) -> Same {
    let arrived = &bytes[..length];
    let due: String = answers.split_inclusive('\n').take(whole_cases(problem, arrived)).collect();

    let log = Log::default();
    let mut output = Sink::new(usize::MAX, chunk, &log);
    let solved = judge::solve(problem, Source::breaking(arrived, chunk, &log), &mut output);
    // A reader that has met an error or trailing text never comes to the break.
    let flushed_in_time = log.flushed_at_break.get().unwrap_or(log.flushed.get());
    let what = format!("the answers, and their bytes flushed in time, after {length} bytes");
    same(what, (output.flushed(), flushed_in_time), (due.clone(), due.len()))?;
    reports_a_break(solved.err(), &log)?;

    let read = Input::read(problem, Source::breaking(arrived, chunk, &log));
    reports_a_break(read.err(), &log)?;
    let verdict = judge::validate(problem, Source::breaking(arrived, chunk, &log));
    reports_a_break(verdict.err(), &log)
}

/// How many cases the start of an input holds. Its last word may go on, so that does not count.
fn whole_cases(problem: Problem, start: &[u8]) -> usize {
    let text = visible(start);
    let whole_words = text.trim_end_matches(|symbol: char| !symbol.is_whitespace());
    by_reference::read(problem, whole_words.as_bytes()).cases.len()
}

fn reports_a_break(error: Option<Error>, log: &Log) -> Same {
    let has_broken = log.flushed_at_break.take().is_some();
    let is_reported = matches!(&error, Some(read @ Error::Read(_)) if tells_of_the_break(read));
    same(format_args!("{error:?} reports a broken input"), is_reported, has_broken)
}

fn same_with_a_broken_output(
    problem: Problem,
    bytes: &[u8],
    room: usize,
    chunk: usize,
    answers: &str,
) -> Same {
    let log = Log::default();
    let mut output = Sink::new(room, chunk, &log);
    let solved = judge::solve(problem, Source::whole(bytes, chunk, &log), &mut output);
    let is_reported = matches!(&solved, Err(write @ Error::Write(_)) if tells_of_the_break(write));
    let got = (is_reported, &*String::from_utf8_lossy(&output.written));
    same("a write error, and the answers before it", got, (true, &answers[..room]))
}

fn tells_of_the_break(error: &Error) -> bool {
    error.to_string().contains(BROKEN)
}

/// What the two streams know of each other.
#[derive(Default)]
struct Log {
    /// How many bytes of the output have been flushed.
    flushed: Cell<usize>,
    /// How many had been when the input broke, if it has.
    flushed_at_break: Cell<Option<usize>>,
}

/// Interrupts every other call.
#[derive(Default)]
struct Stalls {
    has_just_stalled: bool,
}

impl Stalls {
    fn call(&mut self) -> io::Result<()> {
        self.has_just_stalled = !self.has_just_stalled;
        if self.has_just_stalled { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
    }
}

/// An input that breaks after its bytes, or that ends there.
struct Source<'a> {
    bytes: &'a [u8],
    will_end: bool,
    chunk: usize,
    stalls: Stalls,
    log: &'a Log,
}

impl<'a> Source<'a> {
    fn whole(bytes: &'a [u8], chunk: usize, log: &'a Log) -> Source<'a> {
        Source { bytes, will_end: true, chunk, stalls: Stalls::default(), log }
    }

    fn breaking(bytes: &'a [u8], chunk: usize, log: &'a Log) -> Source<'a> {
        Source { will_end: false, ..Source::whole(bytes, chunk, log) }
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stalls.call()?;
        if !self.bytes.is_empty() {
            let size = self.chunk.min(buffer.len());
            return self.bytes.read(&mut buffer[..size]);
        }
        if self.will_end {
            return Ok(0);
        }
        self.log.flushed_at_break.set(Some(self.log.flushed.get()));
        Err(io::Error::other(BROKEN))
    }
}

/// An output that breaks once it has no more room. It then recovers, so that anything written
/// after an error shows.
struct Sink<'a> {
    written: Vec<u8>,
    room: usize,
    chunk: usize,
    stalls: Stalls,
    log: &'a Log,
}

impl<'a> Sink<'a> {
    fn new(room: usize, chunk: usize, log: &'a Log) -> Sink<'a> {
        Sink { written: Vec::new(), room, chunk, stalls: Stalls::default(), log }
    }

    fn flushed(&self) -> String {
        String::from_utf8_lossy(&self.written[..self.log.flushed.get()]).into_owned()
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stalls.call()?;
        if self.room == 0 {
            self.room = usize::MAX;
            return Err(io::Error::other(BROKEN));
        }
        let size = bytes.len().min(self.chunk).min(self.room);
        self.written.extend_from_slice(&bytes[..size]);
        self.room -= size;
        Ok(size)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.log.flushed.set(self.written.len());
        Ok(())
    }
}
