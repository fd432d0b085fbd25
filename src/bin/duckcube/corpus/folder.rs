//! The one reader of folders. It takes a corpus, a judge's test data, a fuzzer's files or one
//! input.
//!
//! Every file that is not hidden ends up in one of three places. It is part of something [`Found`],
//! or it is plainly no test and is *ignored*, or it looks like a test and is *unused*, with a
//! reason. No command reports success while there is an unused file.

use super::case::{Case, Category, looks_like_fen};
use super::role::{self, Guess, Role, shared_stem, shared_words};
use crate::files::{self, has_extension, shown_path};
use anyhow::{Error, Result, anyhow};
use duckcube::differential::Target;
use duckcube::differential::by_reference::visible;
use duckcube::judge::Problem;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub(crate) const FUZZER_HINT: &str = "if a fuzzer wrote it, name its target with --artifact for \
    `corpus add`, or keep it in a folder of the target's name, such as duck_moves";

/// An input, and the files that belong to it.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    pub(crate) case: Case,
    pub(crate) origin: Origin,
    /// There is usually one. If there are two, a judge might take either.
    pub(crate) answers: Vec<PathBuf>,
    pub(crate) note: Option<PathBuf>,
}

/// Who keeps an input, which decides what is asked of it.
#[derive(PartialEq)]
pub(crate) enum Origin {
    /// It is laid out as a case of a corpus, and has the category that its folder says.
    Corpus,
    /// These bytes of a fuzz target stand for it.
    Fuzzer(Target, Vec<u8>),
    /// Anything else is taken for a judge's test data.
    Judge,
}

/// What was found under a path.
#[derive(Default)]
pub(crate) struct Folder {
    pub(crate) found: Vec<Found>,
    pub(crate) ignored: Vec<PathBuf>,
    /// Each names a file, and says why it cannot be used.
    pub(crate) unused: Vec<Error>,
}

/// An input that has not been read yet.
struct Pairing {
    path: PathBuf,
    is_sure: bool,
    target: Option<Target>,
    answers: Vec<PathBuf>,
    note: Option<PathBuf>,
}

impl Folder {
    /// Reads a folder at any depth, or one file, or `-` for standard input. With a `problem`, only
    /// its inputs are wanted. With a `target`, every file is taken for the bytes of that fuzz
    /// target.
    pub(crate) fn read(
        root: &Path,
        problem: Option<Problem>,
        target: Option<Target>,
    ) -> Result<Folder> {
        let mut folder = Folder::default();
        let is_one_file = root == Path::new("-") || !root.is_dir();
        let paths = if is_one_file { vec![root.into()] } else { folder.list(root, usize::MAX) };

        let mut inputs = Vec::new();
        let mut companions = Vec::new();
        for path in paths {
            let target = target.or_else(|| target_of(&path));
            // A file that the user names is an input, whatever it looks like.
            let is_archive = role::role_of_extension(&path) == Some(Role::Archive);
            let guess = match target.is_some() || (is_one_file && !is_archive) {
                true => Some(Guess { role: Role::Input, is_sure: true }),
                false => role::guess(&path),
            };
            match guess {
                None => folder.ignored.push(path),
                Some(Guess { role: Role::Input, is_sure }) => {
                    inputs.push(Pairing { path, is_sure, target, answers: Vec::new(), note: None });
                }
                Some(Guess { role: Role::Archive, .. }) => {
                    folder.refuse(&path, "it is an archive, so unpack it first");
                }
                Some(Guess { role: Role::Artifact, .. }) => folder.refuse(&path, FUZZER_HINT),
                Some(guess) => companions.push((path, guess)),
            }
        }
        folder.pair(&mut inputs, companions, neighbours(root));

        for input in inputs {
            if !input.is_sure && input.answers.is_empty() {
                folder.ignored.push(input.path);
                continue;
            }
            let bytes = match is_one_file {
                true => Ok(files::read_input(root)?),
                false => files::read(&input.path),
            };
            match bytes {
                Ok(bytes) => folder.take(found(input, bytes, root, problem), root, problem),
                Err(error) => folder.unused.push(error),
            }
        }
        folder.ignored.sort();
        Ok(folder)
    }

    fn refuse(&mut self, path: &Path, reason: &str) {
        self.unused.push(anyhow!("{}: {reason}", files::input_name(path)));
    }

    /// The files down to a depth, without hidden ones such as macOS's `._x.in`. Shorter names come
    /// first, so that `2.in` is before `10.in`.
    fn list(&mut self, root: &Path, depth: usize) -> Vec<PathBuf> {
        let is_visible = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(Path::new(".").join(root)).follow_links(true).max_depth(depth);
        let walk =
            walk.sort_by_key(|entry| (entry.file_name().len(), entry.file_name().to_owned()));
        let plain = |path: &Path| path.strip_prefix(".").unwrap_or(path).to_path_buf();

        let mut paths = Vec::new();
        for entry in walk.into_iter().filter_entry(is_visible) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => paths.push(plain(entry.path())),
                Err(error) => {
                    // The only other error is a link back to a folder that is being read anyway.
                    if let Some(cause) = error.io_error() {
                        let path = plain(error.path().unwrap_or(root));
                        self.refuse(&path, &format!("cannot read it: {cause}"));
                    }
                }
            }
        }
        paths
    }

    /// Gives each answer and note to its input. The neighbours, which lie outside the folder, are
    /// looked at only if they are named like one of its inputs.
    fn pair(
        &mut self,
        inputs: &mut [Pairing],
        mut companions: Vec<(PathBuf, Guess)>,
        neighbours: Vec<PathBuf>,
    ) {
        let mut by_stem: HashMap<PathBuf, Vec<usize>> = HashMap::new();
        let mut by_words: HashMap<Vec<String>, Vec<usize>> = HashMap::new();
        for (index, input) in inputs.iter().enumerate().filter(|(_, it)| it.target.is_none()) {
            by_stem.entry(shared_stem(&input.path)).or_default().push(index);
            by_words.entry(shared_words(&input.path)).or_default().push(index);
        }
        for path in neighbours.into_iter().filter(|it| by_words.contains_key(&shared_words(it))) {
            let guess =
                role::guess(&path).filter(|it| matches!(it.role, Role::Answer | Role::Note));
            companions.extend(guess.map(|guess| (path, guess)));
        }

        companions.sort_by_key(|(_, guess)| !guess.is_sure);
        for (path, Guess { role, is_sure }) in companions {
            let alike = by_stem.get(&shared_stem(&path)).or(by_words.get(&shared_words(&path)));
            let mut owners = alike.cloned().unwrap_or_default();
            if owners.iter().any(|&index| inputs[index].is_sure) {
                owners.retain(|&index| inputs[index].is_sure);
            }
            match owners[..] {
                [owner] if role == Role::Note => inputs[owner].note = Some(path),
                [owner] if is_sure || inputs[owner].answers.is_empty() => {
                    inputs[owner].answers.push(path);
                }
                [first, second, ..] if role == Role::Answer => {
                    let [first, second] = [first, second].map(|it| shown_path(&inputs[it].path));
                    self.refuse(
                        &path,
                        &format!("it may answer {first} or {second}, so rename one"),
                    );
                }
                _ if is_sure => self.refuse(&path, "it is an answer, and no input goes with it"),
                _ => self.ignored.push(path),
            }
        }
    }

    /// Keeps an input if it is for the wanted problem. The other problem's inputs are expected in a
    /// folder of that problem's name, as in a corpus, and are reported anywhere else.
    fn take(&mut self, found: Found, root: &Path, wanted: Option<Problem>) {
        let problem = found.case.problem;
        let within_root = found.path.strip_prefix(root).unwrap_or(&found.path);
        if wanted.is_none_or(|wanted| wanted == problem) {
            self.found.push(found);
        } else if within_root.parent().is_some_and(|it| it.iter().any(|it| it == problem.name())) {
            self.ignored.push(found.path);
        } else if let Origin::Fuzzer(target, _) = found.origin {
            self.refuse(&found.path, &format!("{} is a fuzz target for {problem}", target.name()));
        } else {
            self.refuse(&found.path, &format!("it is an input for {problem}"));
        }
    }
}

/// The files outside `root` that may answer an input in it: those beside it if it is a file, and
/// those in a sister folder such as `out` if it is, or is in, a folder such as `in`.
fn neighbours(root: &Path) -> Vec<PathBuf> {
    let list = |folder: &Path, depth| Folder::default().list(folder, depth);
    let role_of = |folder: &Path| role::role_of_name(folder.file_name()?.as_ref());

    let mut paths = Vec::new();
    let mut folder = root;
    if root.is_file() {
        folder = root.parent().unwrap_or(root);
        paths = list(folder, 1);
        paths.retain(|path| path.file_name() != root.file_name());
    }
    if std::path::absolute(Path::new(".").join(folder))
        .is_ok_and(|it| role_of(&it) == Some(Role::Input))
    {
        let parent = folder.parent().filter(|_| folder.file_name().is_some());
        let parent = &parent.map_or(folder.join(".."), PathBuf::from);
        let sisters = Path::new(".").join(parent).read_dir().into_iter().flatten().flatten();
        for sister in sisters.map(|entry| parent.join(entry.file_name())) {
            if sister.is_dir() && role_of(&sister) == Some(Role::Answer) {
                paths.extend(list(&sister, usize::MAX));
            }
        }
    }
    paths
}

/// cargo-fuzz names a folder after its target, and gives the files in it no extension.
fn target_of(path: &Path) -> Option<Target> {
    let absolute = std::path::absolute(path).ok()?;
    let folder =
        absolute.parent().filter(|_| path.extension().is_none() && path != Path::new("-"))?;
    Target::ALL.iter().copied().find(|target| folder.ends_with(target.name()))
}

fn found(input: Pairing, bytes: Vec<u8>, root: &Path, wanted: Option<Problem>) -> Found {
    let (case, origin) = if let Some(target) = input.target {
        (Case::of_artifact(target, &bytes), Origin::Fuzzer(target, bytes))
    } else if let Some((problem, category)) = place_in_corpus(&input, &bytes, root) {
        (Case { problem, category, bytes }, Origin::Corpus)
    } else {
        let text = visible(&bytes);
        let case = match has_extension(&input.path, &["fen"]) || looks_like_fen(&text) {
            true => Case::of_fen(bytes),
            false => Case::of_text(problem_of(&text).or(wanted).unwrap_or(Problem::Duck), bytes),
        };
        (case, Origin::Judge)
    };
    Found { path: input.path, case, origin, answers: input.answers, note: input.note }
}

fn place_in_corpus(input: &Pairing, bytes: &[u8], root: &Path) -> Option<(Problem, Category)> {
    let path = std::path::absolute(&input.path).ok()?;
    let is_directly_in_root =
        input.path == root || path.parent()? == std::path::absolute(root).ok()?;

    // A judge's folder is often named after its problem too.
    let may_be_valid_case = |problem| {
        !is_directly_in_root && problem_of(&visible(bytes)).is_none_or(|it| it == problem)
    };

    let places = Problem::ALL.into_iter().flat_map(|problem| Category::ALL.map(|it| (problem, it)));
    places.into_iter().find(|&(problem, category)| {
        let own_answer = input.path.with_extension(category.answer_extension());
        path.parent().is_some_and(|folder| folder.ends_with(category.folder(problem)))
            && has_extension(&path, &[category.input_extension()])
            && input.answers.iter().all(|answer| answer.file_name() == own_answer.file_name())
            && (category != Category::Valid || may_be_valid_case(problem))
    })
}

/// Goes by the look of a text, so that a broken input is still refused in its own problem's words.
fn problem_of(text: &str) -> Option<Problem> {
    /// The count, and the four numbers of a command.
    const SHORTEST_GAME: usize = 5;
    let words = || text.split_whitespace();
    let numbers = words().take_while(|word| word.parse::<i64>().is_ok());
    if numbers.take(SHORTEST_GAME).count() == SHORTEST_GAME {
        return Some(Problem::Duck);
    }
    words().any(|word| word.chars().all(|tile| "*.BHbh".contains(tile))).then_some(Problem::Cube)
}
