//! Storing a case: whole or not at all, and never over another.

use super::{Case, CorpusError, cannot, listing, load};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// What a case is to be called.
#[derive(Default)]
pub(crate) struct Label {
    /// Taken as it is, or refused.
    pub(crate) name: Option<String>,
    /// Without a name: any words to make a free one from.
    pub(crate) hint: String,
    pub(crate) note: Option<String>,
}

pub(crate) struct Added {
    pub(crate) path: PathBuf,
    /// Set if the core is wrong on this case. The reference's answer is stored all the same.
    pub(crate) disagreement: Option<CorpusError>,
    /// Files of that name that had no input, and are now called this.
    pub(crate) set_aside: Vec<PathBuf>,
}

pub(crate) fn add(dir: &Path, case: &Case, label: &Label) -> Result<Added, CorpusError> {
    if let Some(name) = label.name.as_ref().filter(|&name| file_name(name) != *name) {
        return Err(CorpusError::BadName(name.clone()));
    }
    if label.note.as_ref().is_some_and(|note| note.contains(['\n', '\r'])) {
        return Err(CorpusError::BadNote);
    }
    let (answer, folder) = (case.answer(), case.category.folder(dir, case.problem));
    let disagreement = case.confirm(answer.as_bytes()).and_then(|_| case.cross_check()).err();

    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    // Held to the end, and let go by the system if we are killed. Windows cannot lock a folder.
    let lock = if cfg!(windows) { File::create(folder.join(".lock")) } else { File::open(&folder) };
    let mut lock = fd_lock::RwLock::new(lock.map_err(cannot("lock", &folder))?);
    let _held = lock.write().map_err(cannot("lock", &folder))?;

    let is_twin = |old: &Case| old.category == case.category && old.bytes == case.bytes;
    if let Some(twin) = load(dir, case.problem)?.into_iter().find(|stored| is_twin(&stored.case)) {
        return Err(CorpusError::Duplicate(twin.path));
    }
    let name = free_name(&folder, label)?;
    let file = |extension: &str| folder.join(format!("{name}.{extension}"));
    let (path, mut set_aside) = (file(case.category.input_extension()), Vec::new());
    let note = label.note.as_ref().map(|note| format!("{note}\n"));
    for (extension, text) in [(case.category.answer_extension(), Some(answer)), ("desc", note)] {
        // An add that was killed leaves these behind, but so might a person.
        if fs::read(file(extension))
            .is_ok_and(|old| Some(&*old) != text.as_ref().map(String::as_bytes))
        {
            let names = (1u64..).map(|number| file(&format!("{extension}.old-{number}")));
            let aside = names.into_iter().find(|path| !path.exists()).expect("the names never end");
            fs::rename(file(extension), &aside).map_err(cannot("write", &aside))?;
            set_aside.push(aside);
        }
        text.map_or(Ok(()), |text| write_whole(&file(extension), text.as_bytes()))?;
    }
    // The input goes last: a case does not exist until it does.
    write_whole(&path, &case.bytes)?;
    Ok(Added { path, disagreement, set_aside })
}

/// Windows and macOS ignore case, so names that differ only so count as the same.
fn free_name(folder: &Path, label: &Label) -> Result<String, CorpusError> {
    let files = listing(folder)?;
    let is_free = |name: &String| {
        files.iter().all(|path| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let is_leftover = stem == **name
                && path.extension().is_some_and(|e| e == "ans" || e == "err" || e == "desc");
            is_leftover || path.extension().is_none() || stem.to_lowercase() != name.to_lowercase()
        })
    };
    if let Some(name) = &label.name {
        return Some(name.clone())
            .filter(is_free)
            .ok_or(CorpusError::NameTaken(name.clone(), folder.into()));
    }
    let stem = file_name(&label.hint);
    let numbered = (2u64..).map(|number| format!("{stem}-{number}"));
    Ok([stem.clone()].into_iter().chain(numbered).find(is_free).expect("the names never end"))
}

/// What is left of a text once it is safe as a file name on every system.
fn file_name(text: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '-' };
    let name: String =
        text.chars().skip_while(|c| !c.is_alphanumeric()).map(safe).take(60).collect();
    // Windows keeps these for devices, whatever extension follows.
    match &name.split('.').next().unwrap_or_default().to_uppercase().chars().collect::<Vec<_>>()[..]
    {
        [] => "case".into(),
        ['C', 'O', 'N'] | ['P', 'R', 'N'] | ['A', 'U', 'X'] | ['N', 'U', 'L'] => {
            format!("case-{name}")
        }
        ['C', 'O', 'M', n] | ['L', 'P', 'T', n] if n.is_numeric() => format!("case-{name}"),
        _ => name,
    }
}

/// Writes a hidden draft and renames it, so that a kill leaves no half of a file.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), CorpusError> {
    let draft = path.with_file_name(".draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(cannot("write", path))
}
