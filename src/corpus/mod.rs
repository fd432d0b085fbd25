//! The regression corpus: cases on disk, as text. `docs/testing.md` describes the format.

mod add;
mod case;
mod error;
mod export;
mod seed;
#[cfg(test)]
mod tests;

pub(crate) use add::add;
pub(crate) use case::{Case, Category};
pub(crate) use error::CorpusError;
pub(crate) use export::export;
pub(crate) use seed::seed;

use crate::judge::{Input, Problem};
use error::cannot;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The judge inputs that were in `corpus/` at build time, the shortest first.
pub(crate) fn built_in(problem: Problem) -> Vec<(Input, &'static str)> {
    let texts: &[&str] = match problem {
        Problem::Cube => include!(concat!(env!("OUT_DIR"), "/cube.rs")),
        Problem::Duck => include!(concat!(env!("OUT_DIR"), "/duck.rs")),
    };
    let read = |text: &'static str| Some((Input::read(problem, text.as_bytes()).ok()?.0, text));
    let mut cases: Vec<_> = texts.iter().copied().filter_map(read).collect();
    cases.sort_by_key(|(_, text)| text.len());
    cases
}

/// A case on disk.
pub(crate) struct Stored {
    pub(crate) path: PathBuf,
    pub(crate) case: Case,
}

impl Stored {
    /// Checks core and reference against the stored answer, and against each other.
    pub(crate) fn replay(&self) -> Result<(), CorpusError> {
        let path = self.path.with_extension(self.case.category.answer_extension());
        self.case.replay(&fs::read(&path).map_err(cannot("read", &path))?)
    }
}

/// Every case of a problem under a corpus folder, in the order of their paths.
pub(crate) fn load(dir: &Path, problem: Problem) -> Result<Vec<Stored>, CorpusError> {
    let mut cases = Vec::new();
    for category in Category::ALL {
        let folder = category.folder(dir, problem);
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            entries => entries.map_err(cannot("read", &folder))?,
        };
        for entry in entries {
            let path = entry.map_err(cannot("read", &folder))?.path();
            if path.extension().is_some_and(|extension| extension == category.input_extension()) {
                let bytes = fs::read(&path).map_err(cannot("read", &path))?;
                cases.push(Stored { path, case: Case { problem, category, bytes } });
            }
        }
    }
    cases.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(cases)
}
