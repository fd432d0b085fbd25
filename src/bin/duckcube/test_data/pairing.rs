//! Which answers belong to which input.
//!
//! An answer belongs to the nearest input that is named like it. So no input takes an answer that
//! has a nearer one of its own.

use super::neighbours::neighbours;
use super::role::role_of;
use super::words::{Role, shared_words, stem};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// What has become of one file.
#[derive(Clone)]
pub(crate) enum Part {
    /// It usually has one answer. If it has two, a judge might take either.
    Input {
        answers: Vec<PathBuf>,
        note: Option<PathBuf>,
    },
    /// It is an answer or a note that goes with this input.
    Companion {
        input: PathBuf,
    },
    /// It is an answer that has no input, or that has these inputs equally near.
    Stray {
        inputs: Vec<PathBuf>,
    },
    NoTest,
}

impl Part {
    fn lacks_answer(&self) -> bool {
        matches!(self, Part::Input { answers, .. } if answers.is_empty())
    }
}

/// The part of each of `files`, which are those under `root`. All paths are absolute. A root that
/// is itself a file is an input, whatever it looks like.
pub(crate) fn pair_up(root: &Path, files: &[PathBuf]) -> Vec<Part> {
    let paths = [files, &neighbours(root, files)].concat();
    let role = |path: &PathBuf| if path == root { Some(Role::Input) } else { role_of(path) };
    let roles: Vec<Option<Role>> = paths.iter().map(role).collect();
    let with_role = |role| (0..paths.len()).filter(|&it| roles[it] == Some(role)).collect();
    let [inputs, answers, notes]: [Vec<usize>; 3] =
        [Role::Input, Role::Answer, Role::Note].map(with_role);

    let mut parts = vec![Part::NoTest; paths.len()];
    for &input in &inputs {
        parts[input] = Part::Input { answers: Vec::new(), note: None };
    }
    let inputs = Inputs::new(&paths, &inputs);
    let mut companions =
        Vec::from_iter(answers.into_iter().chain(notes).map(|it| (inputs.nearest_to(it), it)));
    companions.sort();

    for ((_, mut owners), companion) in companions {
        // Nearer answers have been given out by now, so a tie goes to an input that still lacks
        // one.
        let lacks_answer = |&owner: &usize| parts[owner].lacks_answer();
        if owners.iter().any(lacks_answer) {
            owners.retain(lacks_answer);
        }

        let is_note = roles[companion] == Some(Role::Note);
        if let [owner] = owners[..]
            && let Part::Input { answers, note } = &mut parts[owner]
        {
            match is_note {
                true => *note = Some(paths[companion].clone()),
                false => answers.push(paths[companion].clone()),
            }
            parts[companion] = Part::Companion { input: paths[owner].clone() };
        } else if !is_note {
            let inputs = owners.into_iter().map(|owner| paths[owner].clone()).collect();
            parts[companion] = Part::Stray { inputs };
        }
    }
    parts.truncate(files.len());
    parts
}

/// How far apart two files are that are named alike. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// The folders that one leaves or enters on the way.
    steps: usize,
    differ_beyond_case: bool,
    differ_in_stem: bool,
}

impl Distance {
    fn between(first: &Path, second: &Path) -> Distance {
        let [from, to] = [first, second].map(|path| path.parent().unwrap_or(path));
        let shared = from.iter().zip(to).take_while(|(first, second)| first == second).count();
        let [first, second] = [first, second].map(stem);
        Distance {
            steps: from.iter().count() + to.iter().count() - 2 * shared,
            differ_beyond_case: first.to_lowercase() != second.to_lowercase(),
            differ_in_stem: first != second,
        }
    }
}

/// The indices of the inputs among some paths, by the two ways of being named alike.
struct Inputs<'a> {
    paths: &'a [PathBuf],
    by_stem: HashMap<String, Vec<usize>>,
    by_words: HashMap<Vec<String>, Vec<usize>>,
}

impl<'a> Inputs<'a> {
    fn new(paths: &'a [PathBuf], indices: &[usize]) -> Inputs<'a> {
        let mut inputs = Inputs { paths, by_stem: HashMap::new(), by_words: HashMap::new() };
        for &index in indices {
            inputs.by_stem.entry(stem(&paths[index]).to_lowercase()).or_default().push(index);
            inputs.by_words.entry(shared_words(&paths[index])).or_default().push(index);
        }
        inputs
    }

    /// The least distance from a file to an input that is named like it, and all that are so near.
    fn nearest_to(&self, index: usize) -> (Option<Distance>, Vec<usize>) {
        let path = &self.paths[index];
        let lists =
            [self.by_stem.get(&stem(path).to_lowercase()), self.by_words.get(&shared_words(path))];
        let alike: BTreeSet<usize> = lists.into_iter().flatten().flatten().copied().collect();

        let distance = |&input: &usize| Distance::between(path, &self.paths[input]);
        let least = alike.iter().map(distance).min();
        (least, alike.into_iter().filter(|input| Some(distance(input)) == least).collect())
    }
}
