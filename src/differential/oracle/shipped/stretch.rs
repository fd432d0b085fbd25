//! Long inputs from short ones.
//!
//! A counter of 16 bits needs a text far longer than any that a fuzzer can hold. So a text may be
//! *stretched*, by repeating a part of it. Whether and how that happens depends on the bytes alone,
//! so the short text reproduces whatever the long one shows.
//!
//! - Any character or line may be repeated any number of times. The reference reads the result.
//! - If a text announces more cases than it holds, its last case is repeated until the count is
//!   true. The reference need not solve that. A maze has the same answer each time. A command that
//!   is repeated is invalid, because its source is empty now or because it was invalid before.

use super::messages::{same_complaint, same_violation};
use super::same_output;
use crate::differential::by_reference;
use crate::differential::inputs::Choices;
use crate::differential::model::limits::COUNTS;
use crate::differential::oracle::mismatch::Same;
use crate::differential::oracle::text::dice_for;
use crate::judge::{Input, Problem};
use crate::reference::flaw::Found;
use crate::reference::strict;
use crate::reference::text::Reading;

/// This leaves room for the largest of the [`COUNTS`] with the shortest of cases.
const LONGEST_TEXT: usize = 750_000;

/// A text that would be `n` times this long is stretched one time in `n`, so that on average long
/// texts take no more time than short ones.
const AVERAGE_BYTES: usize = 1000;

pub(super) fn same_when_stretched(problem: Problem, bytes: &[u8], naive: &Reading) -> Same {
    // A stretched text is another text, so the source that it reaches is no reason to store this
    // one. Only the build that measures that, in `fuzz/reach`, sets the flag.
    if cfg!(measuring_reach) {
        return Ok(());
    }
    same_with_a_part_repeated(problem, bytes)?;
    same_with_all_its_cases(problem, bytes, naive)
}

fn same_with_a_part_repeated(problem: Problem, bytes: &[u8]) -> Same {
    /// These lie just beyond where 8, 16 and 17 bits run out.
    const REPEATS: [usize; 4] = [300, 70_000, 70_000, 140_000];

    let dice = dice_for(bytes);
    let mut choices = Choices::new(&dice);
    let characters = Vec::from_iter(bytes.chunks(1));
    let lines = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n'));
    let parts = choices.pick(&[&characters, &lines]);
    let times = choices.pick(&REPEATS);
    let place = choices.wide() % parts.len().max(1);

    let Some(part) = parts.get(place) else { return Ok(()) };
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
        || (COUNTS.contains(&naive.announced)
            && is_chosen(bytes, naive.announced * (last_case.len() + 1)));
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

/// Whether these bytes are among the few that are stretched to this length.
fn is_chosen(bytes: &[u8], length: usize) -> bool {
    // The first dice are taken for how to stretch.
    let [.., high, low] = dice_for(bytes);
    let lot = usize::from(u16::from_be_bytes([high, low]));
    let odds = length.div_ceil(AVERAGE_BYTES);
    length <= LONGEST_TEXT && lot.is_multiple_of(odds)
}

fn same_on_a_long_text(problem: Problem, text: &str, answers: &str) -> Same {
    same_output(problem, text, answers)?;
    same_violation(problem, text.as_bytes())?;

    // A byte more, or the last word cut short, must be noticed in the right place.
    same_complaints(problem, format!("{text}?").as_bytes())?;
    same_complaints(problem, &text.as_bytes()[..text.len() - 2])
}
