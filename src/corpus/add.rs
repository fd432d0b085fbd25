//! Storing a case: whole or not at all, and never over another.

use super::{Case, Category, CorpusError, cannot, load};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub(crate) struct Added {
    pub(crate) path: PathBuf,
    /// Set if the core is wrong on this case. The reference's answer is stored all the same.
    pub(crate) disagreement: Option<CorpusError>,
}

/// Stores a case under `name`, or else under a free name made from `hint`.
pub(crate) fn add(
    dir: &Path,
    case: &Case,
    name: Option<&str>,
    hint: &str,
    note: Option<&str>,
) -> Result<Added, CorpusError> {
    if let Some(name) = name.filter(|name| name.is_empty() || file_name(name) != *name) {
        return Err(CorpusError::BadName(name.into()));
    }
    if note.is_some_and(|note| note.contains(['\n', '\r'])) {
        return Err(CorpusError::BadNote);
    }
    if let Some(twin) =
        load(dir, case.problem)?.iter().find(|stored| is_duplicate(case, &stored.case))
    {
        return Err(CorpusError::Duplicate(twin.path.clone()));
    }

    let folder = case.category.folder(dir, case.problem);
    let file = |name: &str, extension: &str| folder.join(format!("{name}.{extension}"));
    let is_free = |name: &String| {
        ["in", "fen", "ans", "err", "desc"]
            .iter()
            .all(|e| file(name, e).symlink_metadata().is_err())
    };
    let name = match name {
        Some(name) => Some(name.to_string())
            .filter(is_free)
            .ok_or_else(|| CorpusError::NameTaken(name.into(), folder.clone()))?,
        None => {
            let stem =
                Some(file_name(hint)).filter(|stem| !stem.is_empty()).unwrap_or("case".into());
            let numbered = (2u64..).map(|number| format!("{stem}-{number}"));
            [stem.clone()].into_iter().chain(numbered).find(is_free).expect("the names never end")
        }
    };

    let (answer, disagreement) = match (case.reference_answer(), case.core_answer()) {
        (Some(answer), _) | (None, Ok(answer)) => {
            (answer.clone(), case.replay(answer.as_bytes()).err())
        }
        (None, Err(panic)) => (format!("{panic}\n"), Some(panic)),
    };
    let path = file(&name, case.category.input_extension());
    let mut files = vec![(file(&name, case.category.answer_extension()), answer.into_bytes())];
    files.extend(note.map(|note| (file(&name, "desc"), format!("{note}\n").into_bytes())));
    // The input goes last: a case does not exist until it does.
    files.push((path.clone(), case.bytes.clone()));
    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    write_all_or_none(&folder, &files)?;
    Ok(Added { path, disagreement })
}

/// What is left of a text once it is safe as a file name.
fn file_name(text: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '-' };
    text.chars().skip_while(|c| !c.is_alphanumeric()).map(safe).take(60).collect()
}

/// Judge inputs are the same if their cases are; elsewhere the very bytes are the point.
fn is_duplicate(new: &Case, old: &Case) -> bool {
    let same_cases = || new.category == Category::Judge && new.input().ok() == old.input().ok();
    new.category == old.category && (new.bytes == old.bytes || same_cases())
}

pub(super) fn write_all_or_none(
    folder: &Path,
    files: &[(PathBuf, Vec<u8>)],
) -> Result<(), CorpusError> {
    for (done, (path, bytes)) in files.iter().enumerate() {
        // Created the ordinary way, so that its permissions follow the umask.
        let draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path));
        let written = draft.and_then(|mut draft| {
            draft.write_all(bytes)?;
            draft.persist_noclobber(path).map_err(|failure| failure.error)
        });
        if let Err(error) = written {
            for (path, _) in &files[..done] {
                // The first error is the one to report.
                let _ = fs::remove_file(path);
            }
            return Err(cannot("write", path)(error));
        }
    }
    Ok(())
}
