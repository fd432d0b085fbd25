//! The two problems, and the limits that their statements set.

use std::fmt;

/// A duck chess command, `xs ys xt yt`: the row and column of the source, then of the target.
/// Either square may be off the board.
pub type Command = [i32; 4];

/// The most rows, and the most columns, that the statement allows a maze.
pub const STATEMENT_SIDE: usize = 22;

/// One of the two contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Problem {
    /// HDU 3309, Roll The Cube: two balls in a maze.
    Cube,
    /// THUPC 2019, Duck Chess.
    Duck,
}

impl Problem {
    /// Both problems.
    pub const ALL: [Problem; 2] = [Problem::Cube, Problem::Duck];

    /// `cube` or `duck`.
    pub const fn name(self) -> &'static str {
        match self {
            Problem::Cube => "cube",
            Problem::Duck => "duck",
        }
    }

    /// What an input counts on its first line.
    #[doc(hidden)]
    pub const fn case_noun(self) -> &'static str {
        match self {
            Problem::Cube => "maze",
            Problem::Duck => "command",
        }
    }

    /// The statement's limit on the count of cases.
    #[doc(hidden)]
    pub const fn max_cases(self) -> usize {
        match self {
            Problem::Cube => 100,
            Problem::Duck => 1000,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::Problem;

    #[test]
    fn a_problem_prints_as_its_name_and_can_be_padded() {
        assert_eq!(Problem::ALL.map(|problem| format!("{problem:>5}")), [" cube", " duck"]);
    }
}
