//! Long inputs from short ones.
//!
//! A fuzzer's inputs stop at 4,096 bytes. The statements allow twelve times that, and a counter of
//! 16 bits needs more still. So a text may be *stretched*, by repeating a part of it. Whether and
//! how that happens depends on the bytes alone, so the short text reproduces whatever the long one
//! shows.
//!
//! - Any character or line may be repeated any number of times. The reference reads the result.
//! - If a text announces more cases than it holds, its last case is repeated until the count is
//!   true. The reference need not solve that. A maze has the same answer each time. A command that
//!   is repeated is invalid, because its source is empty now or because it was invalid before.

use super::messages::{same_complaint, same_violation};
use super::same_output;
use crate::differential::by_reference;
use crate::differential::oracle::mismatch::Same;
use crate::differential::oracle::text::dice_for;
use crate::judge::{Input, Problem};
use crate::reference::strict;
use crate::reference::text::{Found, Reading};
use std::ops::RangeInclusive;

/// The counts that are worth the time: a little beyond the statements' limits, and around 16 bits.
const COUNTS: [RangeInclusive<usize>; 2] = [2..=1100, 65_535..=65_600];

/// This leaves room for the largest of those counts with the shortest of cases.
const LONGEST_TEXT: usize = 750_000;

/// A text that would be `n` times this long is stretched one time in `n`, so that on average long
/// texts take no more time than short ones.
const AVERAGE_BYTES: usize = 1000;

pub(super) fn same_when_stretched(problem: Problem, bytes: &[u8], naive: &Reading) -> Same {
    same_with_a_part_repeated(problem, bytes)?;
    same_with_all_its_cases(problem, bytes, naive)
}

fn same_with_a_part_repeated(problem: Problem, bytes: &[u8]) -> Same {
    let [form, size, place_high, place_low, ..] = dice_for(bytes);
    let parts: Vec<&[u8]> = match form % 2 {
        0 => bytes.chunks(1).collect(),
        _ => bytes.split_inclusive(|&byte| byte == b'\n').collect(),
    };
    let place = usize::from(u16::from_be_bytes([place_high, place_low])) % parts.len().max(1);
    let Some(part) = parts.get(place) else { return Ok(()) };
    // These lie just beyond where 8, 16 and 17 bits run out.
    let times = [300, 70_000, 70_000, 140_000][usize::from(size) % 4];
    if !is_chosen(bytes, times * part.len()) {
        return Ok(());
    }

    let text = [parts[..place].concat(), part.repeat(times), parts[place..].concat()].concat();
    same_complaints(problem, &text).map_err(|difference| {
        format!("with \"{}\" repeated {times} times, {difference}", part.escape_ascii())
    })
}

/// Compares what the lenient reader and the strict one object to.
fn same_complaints(problem: Problem, text: &[u8]) -> Same {
    let warning = Input::read(problem, text).map(|(_, warning)| warning);
    same_complaint(problem, &warning, &by_reference::read(problem, text))?;
    same_violation(problem, text)
}

fn same_with_all_its_cases(problem: Problem, bytes: &[u8], naive: &Reading) -> Same {
    let ends_early = naive.flaw.as_ref().is_some_and(|flaw| flaw.found == Found::End);
    let Some(last_case) = naive.cases.last() else { return Ok(()) };
    let is_worth_the_time = starts_a_full_input(problem, bytes)
        || COUNTS.iter().any(|counts| counts.contains(&naive.announced))
            && is_chosen(bytes, naive.announced * (last_case.len() + 1));
    if !ends_early || !is_worth_the_time {
        return Ok(());
    }

    // Blank lines make the longest input that the statement allows.
    let repeat = match problem {
        Problem::Cube => format!("\n{last_case}"),
        Problem::Duck => last_case.clone(),
    };
    let missing = naive.announced - naive.cases.len();
    let text = format!("{}\n{}{}", naive.announced, naive.cases.concat(), repeat.repeat(missing));
    let answer_to_a_repeat = match problem {
        Problem::Cube => by_reference::answers(problem, &format!("1\n{last_case}")),
        Problem::Duck => "Invalid command\n".to_string(),
    };
    let answers =
        by_reference::answers(problem, &naive.clean_text()) + &answer_to_a_repeat.repeat(missing);

    same_on_a_long_text(problem, &text, &answers)
        .map_err(|difference| format!("with the last case repeated up to the count, {difference}"))
}

/// Whether the text is the start of a valid input with the most cases allowed. Such texts are rare
/// and matter most, so they are not left to chance.
fn starts_a_full_input(problem: Problem, bytes: &[u8]) -> bool {
    let violation = match problem {
        Problem::Cube if bytes.starts_with(b"100\n") => strict::cube_violation(bytes),
        Problem::Duck if bytes.starts_with(b"1000\n") => strict::duck_violation(bytes),
        _ => None,
    };
    violation.is_some_and(|violation| violation.found == Found::End)
}

fn is_chosen(bytes: &[u8], length: usize) -> bool {
    if length > LONGEST_TEXT {
        return false;
    }
    let [.., high, low] = dice_for(bytes);
    usize::from(u16::from_be_bytes([high, low])).is_multiple_of(length.div_ceil(AVERAGE_BYTES))
}

fn same_on_a_long_text(problem: Problem, text: &str, answers: &str) -> Same {
    same_output(problem, text, answers)?;
    same_violation(problem, text.as_bytes())?;

    // A byte more, or the last word cut short, must be noticed in the right place.
    same_complaints(problem, format!("{text}?").as_bytes())?;
    same_complaints(problem, &text.as_bytes()[..text.len() - 2])
}
