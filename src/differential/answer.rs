//! A solution's output, taken apart into lines and fields, and compared as its judges compare it.
//!
//! The output may come from a wrong program, so nothing here assumes that a line is well formed.

use crate::judge::Problem;

/// The lines of an output as judges compare them: without carriage returns, or blank lines at the
/// end. Luogu and LibreOJ also overlook blanks at the end of a line, and HDU does not.
pub fn lines(problem: Problem, output: &str) -> impl Iterator<Item = &str> {
    let count = output.trim_ascii_end().lines().count();
    output.lines().take(count).map(move |line| match problem {
        Problem::Cube => line.trim_end_matches('\r'),
        Problem::Duck => line.trim_ascii_end(),
    })
}

/// The index of the first line that differs, or that only one of the outputs has.
pub fn first_different_line(problem: Problem, expected: &str, printed: &str) -> Option<usize> {
    if lines(problem, expected).eq(lines(problem, printed)) {
        return None;
    }
    let pairs = lines(problem, expected).zip(lines(problem, printed));
    Some(pairs.take_while(|(expected, printed)| expected == printed).count())
}

/// A part of the answer to a legal duck chess move, such as `red car;NA;yes;no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The piece that moved. A line without a semicolon, such as the answer to a maze or to an
    /// invalid command, has only this field.
    Moved,
    Captured,
    Check,
    Over,
}

impl Field {
    /// The first field in which two lines differ, or that one of them lacks.
    pub fn first_different(line: &str, other: &str) -> Option<Field> {
        let all = [Field::Moved, Field::Captured, Field::Check, Field::Over];
        all.into_iter().find(|&field| field.of(line) != field.of(other))
    }

    fn of(self, line: &str) -> Option<&str> {
        line.split(';').nth(self as usize)
    }
}
