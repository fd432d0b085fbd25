//! Where format 1 keeps a case. The folder and the extension of its input say what it is.

use super::case::{Case, Category};
use crate::files::{self, has_extension};
use anyhow::Result;
use duckcube::judge::Problem;
use std::path::{Path, PathBuf};

/// The corpus within a corpus. Its cases say much about this core and little about anyone's
/// solution, so they are replayed and not built in.
pub(crate) const FUZZED: &str = "fuzzed";

/// For each category: the folder within the problem's, and the extensions of input and answer.
const LAYOUT: [(Category, &str, &str, &str); 5] = [
    (Category::Valid, "", "in", "ans"),
    (Category::Lenient, "lenient", "in", "ans"),
    (Category::Malformed, "malformed", "in", "err"),
    (Category::Position, "positions", "fen", "ans"),
    (Category::MalformedFen, "malformed", "fen", "err"),
];

/// The part of a corpus that holds one kind of case.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) problem: Problem,
    pub(crate) category: Category,
}

impl Place {
    pub(super) fn of(case: &Case) -> Place {
        Place { problem: case.problem, category: case.category }
    }

    /// The place that an input has if it is a case. The path must name its folders.
    pub(crate) fn of_input(path: &Path) -> Option<Place> {
        let folder = path.parent()?;
        Problem::ALL.into_iter().flat_map(Place::all).find(|place| {
            folder.ends_with(place.folder()) && has_extension(path, &[place.input_extension()])
        })
    }

    fn all(problem: Problem) -> impl Iterator<Item = Place> {
        LAYOUT.into_iter().map(move |(category, ..)| Place { problem, category })
    }

    /// It is relative to the corpus.
    pub(super) fn folder(self) -> PathBuf {
        let (_, within_problem, ..) = LAYOUT[self.category as usize];
        [self.problem.name(), within_problem].into_iter().filter(|it| !it.is_empty()).collect()
    }

    pub(super) fn input_extension(self) -> &'static str {
        let (_, _, extension, _) = LAYOUT[self.category as usize];
        extension
    }

    pub(crate) fn answer_of(self, input: &Path) -> PathBuf {
        let (.., extension) = LAYOUT[self.category as usize];
        input.with_extension(extension)
    }

    pub(crate) fn note_of(self, input: &Path) -> PathBuf {
        input.with_extension("desc")
    }
}

/// A case on disk.
pub(crate) struct Stored {
    /// The file of its input.
    pub(crate) path: PathBuf,
    pub(crate) case: Case,
}

impl Stored {
    pub(super) fn has_answer(&self) -> bool {
        Place::of(&self.case).answer_of(&self.path).exists()
    }

    /// It is empty if there is none.
    pub(crate) fn note(&self) -> String {
        let bytes = files::read(&Place::of(&self.case).note_of(&self.path)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Both problems' cases in the corpus at `dir`, with those of [`FUZZED`].
pub(crate) fn all_cases_in(dir: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for problem in Problem::ALL {
        for corpus in [dir, &dir.join(FUZZED)] {
            cases.extend(stored_in(corpus, problem)?.into_iter().map(|stored| stored.case));
        }
    }
    Ok(cases)
}

/// A problem's cases in the corpus at `dir`, without those of [`FUZZED`].
pub(crate) fn stored_in(dir: &Path, problem: Problem) -> Result<Vec<Stored>> {
    let mut all = Vec::new();
    for place in Place::all(problem).filter(|place| dir.join(place.folder()).is_dir()) {
        for path in files::visible_in(&dir.join(place.folder()))? {
            if has_extension(&path, &[place.input_extension()]) && path.is_file() {
                let case = Case { problem, category: place.category, bytes: files::read(&path)? };
                all.push(Stored { path, case });
            }
        }
    }
    Ok(all)
}
