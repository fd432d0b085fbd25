//! Taking in the inputs under a path that the user names, whoever wrote them.
//!
//! What a file is taken for depends on where it really lies, and never on how it was reached:
//!
//! 1. In a folder such as `duck/lenient` it is a case of ours, which no judge would have.
//! 2. Any other file may be a test, and `test_data` finds its input or its answers. If it is laid
//!    out as a valid case of ours, it is that too.
//! 3. What is left without a partner in the folder of a fuzz target is a fuzzer's file.
//!
//! Every file that is not hidden becomes part of something [`Found`], or enters the [`Account`].

mod account;
mod found;
mod listing;

pub(crate) use account::Account;
pub(crate) use found::{Found, Origin};

use crate::corpus::{Case, Category, Place, looks_like_fen};
use crate::files::{LARGEST_FILE, has_extension, input_name};
use crate::fuzz::{self, FUZZER_HINT};
use crate::test_data::{self, LONGEST_TEST, Part};
use anyhow::{Result, anyhow, bail};
use duckcube::differential::Target;
use duckcube::differential::by_reference::visible;
use duckcube::judge::Problem;
use listing::{Listed, Listing};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// What a command asks for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// If it is given, the other problem's inputs are not used.
    pub(crate) problem: Option<Problem>,
    /// If it is given, every file is taken for the bytes of this fuzz target.
    pub(crate) target: Option<Target>,
    /// A longer test is refused unread, since the reference needs a hundred times its size.
    pub(crate) most_bytes: usize,
}

impl Wanted {
    pub(crate) const ANY: Wanted = Wanted { problem: None, target: None, most_bytes: LONGEST_TEST };

    pub(crate) fn of(problem: Problem) -> Wanted {
        Wanted { problem: Some(problem), ..Wanted::ANY }
    }
}

/// Reads a folder at any depth, or one file, or `-` for standard input.
pub(crate) fn read(root: &Path, wanted: Wanted, account: &mut Account) -> Result<Vec<Found>> {
    let listing = Listing::of(root, account)?;
    let mut intake = Intake { listing: &listing, wanted, account, found: Vec::new() };

    let mut files: Vec<&Listed> = listing.files.iter().collect();
    match wanted.target {
        Some(target) => files.iter().for_each(|file| intake.take_fuzzers(file, target)),
        None => {
            intake.take_cases_for_the_core(&mut files);
            files.retain(|file| intake.may_be_a_test(file));
            intake.take_tests(&files);
        }
    }
    Ok(intake.found)
}

struct Intake<'a> {
    listing: &'a Listing,
    wanted: Wanted,
    account: &'a mut Account,
    found: Vec<Found>,
}

impl Intake<'_> {
    /// Takes the lenient, malformed and position cases out of the files, with their companions.
    fn take_cases_for_the_core(&mut self, files: &mut Vec<&Listed>) {
        let mut taken = HashSet::new();
        for file in files.iter() {
            let Some(place) = file.place().filter(|it| it.category != Category::Valid) else {
                continue;
            };
            let [answer, note] = [place.answer_of(&file.shown), place.note_of(&file.shown)];
            taken.extend([file.shown.clone(), answer.clone(), note.clone()]);

            let found = self.listing.bytes_of(file, LARGEST_FILE).map(|bytes| Found {
                path: file.shown.clone(),
                case: Case { problem: place.problem, category: place.category, bytes },
                origin: Origin::Corpus,
                answers: Vec::from_iter(answer.exists().then_some(answer)),
                note: note.exists().then_some(note),
            });
            self.take(file, found);
        }
        files.retain(|file| !taken.contains(&file.shown));
    }

    /// If it cannot, the file is accounted for.
    fn may_be_a_test(&mut self, file: &Listed) -> bool {
        if test_data::is_bad_on_purpose(&file.real) {
            self.account
                .pass_over("whose folder is for tests that are bad on purpose", &file.shown);
        } else if test_data::is_archive(&file.real) {
            self.refuse(file, "it is an archive, so unpack it first");
        } else {
            return true;
        }
        false
    }

    fn take_tests(&mut self, files: &[&Listed]) {
        let real_paths: Vec<PathBuf> = files.iter().map(|file| file.real.clone()).collect();
        let parts = match &self.listing.real_root {
            Some(root) => test_data::pair_up(root, &real_paths),
            None => vec![Part::Input { answers: Vec::new(), note: None }; files.len()],
        };
        let is_listed: HashSet<&PathBuf> = real_paths.iter().collect();

        for (file, part) in files.iter().zip(parts) {
            let has_partner = match &part {
                Part::Input { answers, .. } => !answers.is_empty(),
                Part::Companion { .. } => true,
                Part::Stray { .. } | Part::NoTest => false,
            };
            if let Some(target) = fuzz::target_of(&file.real).filter(|_| !has_partner) {
                self.take_fuzzers(file, target);
                continue;
            }
            let name = |other: &PathBuf| input_name(&file.spelling_of(other));
            match part {
                Part::Input { answers, note } => {
                    let found = self.test(file, &answers, note);
                    self.take(file, found);
                }
                Part::Companion { input } if is_listed.contains(&input) => {}
                Part::Companion { input } => {
                    self.refuse(file, &format!("it goes with {}, so name that", name(&input)));
                }
                Part::Stray { inputs } if inputs.is_empty() => {
                    self.refuse(file, "it is an answer, and no input goes with it");
                }
                Part::Stray { inputs } => {
                    let inputs = Vec::from_iter(inputs.iter().map(name)).join(" or ");
                    self.refuse(file, &format!("it may answer {inputs}, so rename one"));
                }
                Part::NoTest => self.account.pass_over("that no test needs", &file.shown),
            }
        }
    }

    fn test(&self, file: &Listed, answers: &[PathBuf], note: Option<PathBuf>) -> Result<Found> {
        let bytes = self.listing.bytes_of(file, self.wanted.most_bytes)?;
        let answers: Vec<PathBuf> = answers.iter().map(|real| file.spelling_of(real)).collect();

        // A judge's folder is often named after its problem too, and may hold the other's inputs.
        let by_its_look = test_data::problem_of(&bytes);
        let place = file.place().filter(|place| by_its_look.is_none_or(|it| it == place.problem));
        let is_case = |place: Place| answers.iter().all(|it| *it == place.answer_of(&file.shown));
        let problem = by_its_look.or(place.map(|place| place.problem)).or(self.wanted.problem);

        let case = match has_extension(&file.real, &["fen"]) || looks_like_fen(&visible(&bytes)) {
            true => Case::of_fen(bytes),
            false => Case::of_text(problem.unwrap_or(Problem::Duck), bytes),
        };
        if case.category.is_malformed() && fuzz::ends_in_hash(&file.real) {
            bail!("{}: {FUZZER_HINT}", input_name(&file.shown));
        }
        Ok(Found {
            path: file.shown.clone(),
            case,
            origin: if place.is_some_and(is_case) { Origin::CorpusOrJudge } else { Origin::Judge },
            note: note.map(|real| file.spelling_of(&real)),
            answers,
        })
    }

    fn take_fuzzers(&mut self, file: &Listed, target: Target) {
        let found = self.listing.bytes_of(file, self.wanted.most_bytes).map(|bytes| Found {
            path: file.shown.clone(),
            case: fuzz::case_of(target, &bytes),
            origin: Origin::Fuzzer(target, bytes),
            answers: Vec::new(),
            note: None,
        });
        self.take(file, found);
    }

    /// Keeps an input if it is for the wanted problem. The other problem's inputs are expected in a
    /// folder of that problem's name, as in a corpus, and are reported anywhere else.
    fn take(&mut self, file: &Listed, found: Result<Found>) {
        let Some(found) = self.account.unless_unused(found) else { return };
        let problem = found.case.problem;
        if self.wanted.problem.is_none_or(|wanted| wanted == problem) {
            self.found.push(found);
        } else if file.real.iter().any(|name| name == problem.name()) {
            self.account.pass_over("for the other problem", &file.shown);
        } else if let Origin::Fuzzer(target, _) = found.origin {
            self.refuse(file, &format!("{} is a fuzz target for {problem}", target.name()));
        } else {
            self.refuse(file, &format!("it is an input for {problem}"));
        }
    }

    fn refuse(&mut self, file: &Listed, reason: &str) {
        self.account.unused.push(anyhow!("{}: {reason}", input_name(&file.shown)));
    }
}
