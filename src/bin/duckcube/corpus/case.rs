//! One case in memory: its category, its clean form, and its answer.
//!
//! A case often exists because the core is wrong on it. So the reference reads it and answers it,
//! and the core is called with a guard against panics and hangs.

use super::guard::{CoreFailure, guarded};
use crate::progress::Bar;
use anyhow::{Result, bail};
use duckcube::differential::by_reference::{self, Ending};
use duckcube::differential::coverage;
use duckcube::differential::tester::{Test, has_blank_lines, laid_out};
use duckcube::duck::Game;
use duckcube::judge::{self, Input, Problem};

/// What is stored beside a malformed case in place of an error that the core cannot give.
pub(super) const REFUSED: &str = "refused\n";

/// A kind of case. Whatever a fuzz target finds belongs to one of them. Of two kinds of judge text,
/// or of FEN, the earlier is of use to more people.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Category {
    /// Judge text that the statement allows, and so `validate` accepts.
    Valid,
    /// Judge text that only `solve` accepts.
    Lenient,
    /// Judge text that even `solve` refuses.
    Malformed,
    /// A duck chess position, as a FEN.
    Position,
    /// A FEN that is refused.
    MalformedFen,
}

impl Category {
    pub(crate) fn is_fen(self) -> bool {
        matches!(self, Category::Position | Category::MalformedFen)
    }

    pub(crate) fn is_malformed(self) -> bool {
        matches!(self, Category::Malformed | Category::MalformedFen)
    }
}

/// An input of any category, without its answer.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub(crate) problem: Problem,
    pub(crate) category: Category,
    pub(crate) bytes: Vec<u8>,
}

impl Case {
    /// The case for exactly these bytes, taken as judge text.
    pub(crate) fn of_text(problem: Problem, bytes: Vec<u8>) -> Case {
        let reading = by_reference::read(problem, &bytes);
        let category = match reading.ending {
            _ if reading.is_strict => Category::Valid,
            Ending::Malformed => Category::Malformed,
            Ending::Complete | Ending::TrailingText => Category::Lenient,
        };
        Case { problem, category, bytes }
    }

    /// The case for exactly these bytes, taken as a FEN.
    pub(crate) fn of_fen(bytes: Vec<u8>) -> Case {
        let category = match by_reference::moves_and_checks(&String::from_utf8_lossy(&bytes)) {
            Some(_) => Category::Position,
            None => Category::MalformedFen,
        };
        Case { problem: Problem::Duck, category, bytes }
    }

    /// The case as it was meant, if a person typed or saved it. A valid input keeps its very bytes,
    /// and any other is laid out afresh. One that cannot be read, or would lose text, is refused.
    pub(crate) fn cleaned(&self) -> Result<Case> {
        let text = by_reference::visible(&self.bytes);
        if self.category.is_fen() {
            return Ok(Case::of_fen(format!("{}\n", text.parse::<Game>()?).into()));
        }
        let reading = by_reference::read(self.problem, &self.bytes);
        if reading.is_strict {
            return Ok(Case { category: Category::Valid, ..self.clone() });
        }
        if reading.ending != Ending::Complete {
            // The reference has decided. The core only puts the flaw into words.
            let (_, trailing) = Input::read(self.problem, self.bytes.as_slice())?;
            let place = trailing.map_or(String::new(), |text| format!("line {}: ", text.line()));
            let noun = self.problem.case_noun();
            bail!(
                "{place}text follows the last announced {noun}; the first line must give the \
                 number of {noun}s, and nothing may come after them"
            );
        }
        let input = by_reference::input(self.problem, &reading);
        Ok(Case::of_text(self.problem, laid_out(&input, has_blank_lines(&text)).into()))
    }

    /// The clean form, if the statement allows that.
    pub(crate) fn allowed(&self) -> Result<Case> {
        if self.category.is_fen() {
            bail!("it is a position, and a solution takes only whole games");
        }
        let clean = self.cleaned()?;
        if clean.category == Category::Valid {
            return Ok(clean);
        }
        let mut flaw = String::new();
        if let Err(judge::Error::Input(error)) = judge::validate(self.problem, &*clean.bytes) {
            // The line and the column are those of the clean form, and need not be the file's.
            let place = format!("line {}, column {}", error.line(), error.column());
            flaw = error.to_string().replacen(&place, "", 1);
        }
        bail!("the statement does not allow this input{flaw}")
    }

    /// Its mazes or commands, if it is judge text that can be read.
    pub(crate) fn input(&self) -> Option<Input> {
        let reading = by_reference::read(self.problem, &self.bytes);
        let is_readable = !self.category.is_fen() && reading.ending != Ending::Malformed;
        is_readable.then(|| by_reference::input(self.problem, &reading))
    }

    /// The clean form with this answer, or else with the right one, if the statement allows it.
    pub(crate) fn test(&self, answer: Option<String>) -> Result<Test> {
        let clean = self.allowed()?;
        let input = clean.input().expect("a valid input can be read");
        let text = String::from_utf8(clean.bytes)?;
        Ok(match answer {
            Some(answer) => Test { input, text, answer, file: None },
            None => Test { text, ..Test::new(input, false) },
        })
    }

    /// What is most telling about it: why it is refused, or a rule that it shows.
    pub(crate) fn in_words(&self) -> String {
        if let Ok(Err(refusal)) = self.ask_core() {
            // A refusal reads `PLACE: expected THING (LIMITS), found TEXT`.
            let cause = refusal.split_once(": ").map_or(&*refusal, |(_, cause)| cause);
            return cause.split([',', '(']).next().unwrap_or(cause).trim().into();
        }
        let valid_input = self.input().filter(|_| self.category == Category::Valid);
        match valid_input.and_then(|input| coverage::most_telling(&input)) {
            Some(rule) => rule.to_string(),
            None if self.category.is_fen() => "a position".into(),
            None => "a text that is accepted".into(),
        }
    }

    /// The answer to store beside it.
    pub(super) fn answer(&self, bar: &Bar) -> String {
        if self.category.is_malformed() {
            // Only the core can say where a malformed case goes wrong.
            let refusal = self.ask_core().ok().and_then(Result::err);
            return refusal.map_or(REFUSED.into(), |error| error + "\n");
        }
        if let Some(counts) = by_reference::moves_and_checks(&String::from_utf8_lossy(&self.bytes))
        {
            return position_answer(counts);
        }

        let reading = by_reference::read(self.problem, &self.bytes);
        match self.problem {
            Problem::Duck => by_reference::answers(Problem::Duck, &reading.clean_text()),
            // The reference can take a second on a maze, so it answers them one by one.
            Problem::Cube => bar
                .over("asking the reference", &reading.cases)
                .map(|maze| by_reference::answers(Problem::Cube, &format!("1\n{maze}")))
                .collect(),
        }
    }

    /// The core's answer, or the message with which it refuses the input.
    pub(super) fn ask_core(&self) -> Result<Result<String, String>, CoreFailure> {
        let Case { problem, category, bytes } = self.clone();
        guarded(&self.bytes, move || {
            if !category.is_fen() {
                return judge::solve_to_string(problem, bytes).map_err(|error| error.to_string());
            }
            match String::from_utf8_lossy(&bytes).parse::<Game>() {
                Ok(game) => {
                    Ok(position_answer((game.legal_moves().count(), game.checks().count())))
                }
                Err(error) => Err(error.to_string()),
            }
        })
    }
}

/// No judge asks about a position, so its answer is a form of our own.
fn position_answer((legal_moves, checks): (usize, usize)) -> String {
    format!("moves {legal_moves}\nchecks {checks}\n")
}

pub(crate) fn looks_like_fen(text: &str) -> bool {
    /// A FEN has nine, but one that lacks some rows should still be refused as a FEN.
    const FEWEST_SLASHES: usize = 4;
    let first_word = text.split_whitespace().next().unwrap_or_default();
    first_word.matches('/').count() >= FEWEST_SLASHES && !first_word.contains("//")
}
