//! The kinds of case, and where the files of each belong.
//!
//! A case is two or three files that differ only in their extension: its input, its answer, and
//! perhaps a note.

use crate::judge::Problem;
use std::path::{Path, PathBuf};

/// The extensions of inputs, over all categories.
pub(super) const INPUT_EXTENSIONS: [&str; 2] = ["in", "fen"];
/// The extensions of answers, over all categories.
pub(super) const ANSWER_EXTENSIONS: [&str; 2] = ["ans", "err"];
/// The extension of the line that says what a case is for.
pub(super) const NOTE_EXTENSION: &str = "desc";

/// A kind of case. Whatever a fuzz target finds belongs to one of them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Category {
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
    pub(super) const ALL: [Category; 5] = [
        Category::Valid,
        Category::Lenient,
        Category::Malformed,
        Category::Position,
        Category::MalformedFen,
    ];

    pub(super) fn is_fen(self) -> bool {
        matches!(self, Category::Position | Category::MalformedFen)
    }

    pub(super) fn is_malformed(self) -> bool {
        matches!(self, Category::Malformed | Category::MalformedFen)
    }

    /// Where such cases of a problem are, in the corpus at `dir`.
    pub(super) fn folder(self, dir: &Path, problem: Problem) -> PathBuf {
        let subfolder = match self {
            Category::Valid => "",
            Category::Lenient => "lenient",
            Category::Position => "positions",
            Category::Malformed | Category::MalformedFen => "malformed",
        };
        dir.join(problem.name()).join(subfolder)
    }

    pub(super) fn input_extension(self) -> &'static str {
        if self.is_fen() { "fen" } else { "in" }
    }

    pub(super) fn answer_extension(self) -> &'static str {
        if self.is_malformed() { "err" } else { "ans" }
    }
}
