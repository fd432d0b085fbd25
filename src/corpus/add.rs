//! Storing a case: whole or not at all, and never over another.

use super::{Case, CorpusError, Result, cannot, has_extension, listing, load};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// What a case is to be called.
pub(crate) enum Label {
    /// Taken as it is, or refused.
    Exact(String),
    /// Made safe, and numbered if it is taken.
    Like(String),
}

pub(crate) struct Added {
    pub(crate) path: PathBuf,
    /// Set if the core is wrong on this case. The reference's answer is stored all the same.
    pub(crate) disagreement: Option<CorpusError>,
    /// Files of that name that had no input, and are now called this.
    pub(crate) set_aside: Vec<PathBuf>,
}

pub(crate) fn add(dir: &Path, case: &Case, label: Label, note: Option<&str>) -> Result<Added> {
    match &label {
        Label::Exact(name) if safe_name(name) != *name => Err(CorpusError::BadName(name.clone())),
        _ if note.is_some_and(|note| note.contains(['\n', '\r'])) => Err(CorpusError::BadNote),
        _ => Ok(()),
    }?;
    let (answer, folder) = (case.answer(), case.category.folder(dir, case.problem));
    let disagreement = case.check(answer.as_bytes()).err();

    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    // Held to the end, and let go by the system if we are killed. Windows cannot lock a folder.
    let lock = if cfg!(windows) { File::create(folder.join(".lock")) } else { File::open(&folder) };
    let mut lock = fd_lock::RwLock::new(lock.map_err(cannot("lock", &folder))?);
    let _held = lock.write().map_err(cannot("lock", &folder))?;

    let is_twin = |old: &Case| old.category == case.category && old.bytes == case.bytes;
    if let Some(twin) = load(dir, case.problem)?.into_iter().find(|stored| is_twin(&stored.case)) {
        return Err(CorpusError::Duplicate(twin.path));
    }
    let path = folder.join(format!("{}.{}", free_name(&folder, label)?, case.category.input));
    let (note, mut set_aside) = (note.map(|note| format!("{note}\n")), Vec::new());
    for (extension, text) in [(case.category.answer, Some(answer)), ("desc", note)] {
        let file = path.with_extension(extension);
        // An add that was killed leaves these behind, but so might a person.
        if file.exists() && (text.is_none() || fs::read_to_string(&file).ok() != text) {
            let mut names = (1u64..).map(|n| path.with_extension(format!("{extension}.old-{n}")));
            let aside = names.find(|path| !path.exists()).expect("the names never end");
            fs::rename(&file, &aside).map_err(cannot("write", &aside))?;
            set_aside.push(aside);
        }
        text.map_or(Ok(()), |text| write_whole(&file, text.as_bytes()))?;
    }
    // The input goes last: a case does not exist until it does.
    write_whole(&path, &case.bytes)?;
    Ok(Added { path, disagreement, set_aside })
}

/// Windows and macOS ignore case, so names that differ only so count as the same.
fn free_name(folder: &Path, label: Label) -> Result<String> {
    let files = listing(folder)?;
    let takes = |path: &Path, name: &str| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_leftover = stem == name && !has_extension(path, &["in", "fen"]);
        !is_leftover && stem.to_lowercase() == name.to_lowercase()
    };
    let is_free = |name: &String| !files.iter().any(|path| takes(path, name));
    let stem = match label {
        Label::Exact(name) if is_free(&name) => return Ok(name),
        Label::Exact(name) => return Err(CorpusError::NameTaken(name, folder.into())),
        Label::Like(text) => safe_name(&text),
    };
    let numbered = (2u64..).map(|number| format!("{stem}-{number}"));
    Ok([stem.clone()].into_iter().chain(numbered).find(is_free).expect("the names never end"))
}

/// What is left of a text once it is safe as a file name on every system.
fn safe_name(text: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '-' };
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let name: String = text.chars().map(safe).take(60).collect();
    // Windows keeps these for devices, whatever extension follows.
    let first = name.split('.').next().unwrap_or_default().to_uppercase();
    match (first.as_str(), first.strip_suffix(char::is_numeric)) {
        ("", _) => "case".into(),
        ("CON" | "PRN" | "AUX" | "NUL", _) | (_, Some("COM" | "LPT")) => format!("case-{name}"),
        _ => name,
    }
}

/// Writes a hidden draft and renames it, so that a kill leaves no half of a file.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_file_name(".draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(cannot("write", path))
}
