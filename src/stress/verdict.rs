//! Judging one run.

use super::program::{End, Halt, Program};
use crate::judge::{self, Input};
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    WrongAnswer,
    TimeLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    pub(super) fn code(self) -> &'static str {
        ["WA", "TLE", "RE", "OLE"][self as usize]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            ["wrong answer", "time limit exceeded", "runtime error", "output limit exceeded"];
        write!(f, "{} ({})", self.code(), names[*self as usize])
    }
}

/// An input as a program gets it.
#[derive(Clone)]
pub(super) struct Sample {
    pub(super) input: Input,
    /// Whether blank lines stand between mazes. The statement allows both forms.
    pub(super) spaced: bool,
}

pub(super) struct Failure {
    pub(super) case: Sample,
    pub(super) end: End,
    pub(super) expected: String,
    /// Cut off after [`OUTPUT_KEPT`] bytes.
    pub(super) actual: String,
    pub(super) stderr: String,
    /// For a wrong answer: the first line that differs, from 0.
    pub(super) wrong_line: Option<usize>,
}

impl Failure {
    pub(super) fn verdict(&self) -> Verdict {
        match self.end {
            End::Flooded => Verdict::OutputLimit,
            End::TimedOut => Verdict::TimeLimit,
            End::Exited(status) if status.success() => Verdict::WrongAnswer,
            End::Exited(_) => Verdict::RuntimeError,
        }
    }
}

/// More than any right answer, so the first difference is almost always within.
const OUTPUT_KEPT: usize = 64 * 1024;

impl Sample {
    pub(super) fn text(&self) -> String {
        if self.spaced { format!("{:#}", self.input) } else { self.input.to_string() }
    }

    /// `None` if the program passes.
    pub(super) fn judge(self, program: &Program) -> Result<Option<Failure>, Halt> {
        let text = self.text();
        let run = program.run(&text)?;
        let expected =
            judge::solve_to_string(self.input.problem(), text).expect("it is clean text");
        let lossy = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let wrong_line = match run.end {
            End::Exited(status) if status.success() => {
                match first_difference(&expected, &lossy(&run.stdout)) {
                    None => return Ok(None),
                    line => line,
                }
            }
            _ => None,
        };
        let actual = lossy(&run.stdout[..run.stdout.len().min(OUTPUT_KEPT)]);
        Ok(Some(Failure {
            case: self,
            end: run.end,
            expected,
            actual,
            stderr: lossy(&run.stderr),
            wrong_line,
        }))
    }
}

/// Lines as judges compare them: without trailing spaces, CRs or trailing blank lines.
pub(super) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn first_difference(expected: &str, actual: &str) -> Option<usize> {
    let equal = lines(expected).zip(lines(actual)).take_while(|(a, b)| a == b).count();
    (lines(expected).nth(equal).is_some() || lines(actual).nth(equal).is_some()).then_some(equal)
}
