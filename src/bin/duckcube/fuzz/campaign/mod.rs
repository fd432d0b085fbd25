//! `cargo campaign`: from fuzzing to a grown corpus, in one command.
//!
//! 1. Try the failures of earlier campaigns again.
//! 2. Seed each target from the corpus, and fuzz it (`schedule.rs`, `turn.rs`, `finds.rs`).
//! 3. Store what is new.
//!
//! The campaign ends at the first step that finds the core wrong, with one regression. Several
//! targets usually meet the same bug, and only fixing it shows whether there is a second.

mod finds;
mod schedule;
mod turn;

pub(crate) use schedule::{Effort, Plan};

use super::bytes::{case_of, is_artifact};
use super::grow::{Grown, Kept, Meter, grow};
use super::regression::{Regression, failure_on};
use super::{build, seed};
use crate::corpus::{Case, all_cases_in};
use crate::files::{self, never_ours};
use anyhow::{Result, ensure};
use duckcube::differential::{Target, targets};
use finds::{ARTIFACTS, FINDS, LOGS};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

const CORPUS: &str = "corpus";

/// The fuzzers, built and ready.
pub(crate) struct Campaign {
    /// The names of the targets to fuzz.
    pub(crate) names: Vec<String>,
    binaries: PathBuf,
    meter: Meter,
}

/// What a campaign has done.
#[derive(Default)]
pub(crate) struct Outcome {
    /// One for each target that was fuzzed.
    pub(crate) efforts: Vec<Effort>,
    /// The artifacts of earlier campaigns on which the core no longer fails.
    pub(crate) fixed: Vec<PathBuf>,
    pub(crate) grown: Grown,
    pub(crate) regression: Option<Regression>,
}

impl Campaign {
    /// Builds these targets, or else all that cargo-fuzz lists.
    pub(crate) fn build(wanted: &[String]) -> Result<Campaign> {
        ensure!(cfg!(unix), "campaigns do not run on Windows; docs/testing.md says what does");
        // `cargo run` says where the checkout is, also from a folder within it.
        env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()))?;

        let mut names = build::fuzzer_names()?;
        if let Some(unknown) = wanted.iter().find(|name| !names.contains(name)) {
            anyhow::bail!("there is no target {unknown:?}; the targets are {}", names.join(", "));
        }
        names.retain(|name| wanted.is_empty() || wanted.contains(name));
        // The library lists the targets of small inputs first, and their failures shrink best.
        names.sort_by_key(|name| Target::ALL.iter().position(|target| target.name() == name));
        let only = names.first().filter(|_| names.len() == 1);

        // Most of the fuzzers' build runs on one core, so the meter's costs little beside it.
        let meter = thread::spawn(Meter::build);
        let binaries = build::fuzzers(only.map(String::as_str));
        let meter = meter.join().expect("a build does not panic");
        Ok(Campaign { names, binaries: binaries?, meter: meter? })
    }

    pub(crate) fn run(&self, plan: &Plan) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        outcome.regression = match Regression::unfixed(CORPUS.as_ref())? {
            None => self.store_best_artifact(&mut outcome.fixed)?,
            unfixed => unfixed,
        };
        if outcome.regression.is_some() {
            return Ok(outcome);
        }

        self.seed()?;
        outcome.efforts = schedule::run(plan, &self.names, &self.binaries)?;
        if outcome.efforts.iter().any(|effort| effort.failure.is_some()) {
            let artifacts = outcome.efforts.iter().flat_map(|it| Some((&it.name, it.artifact()?)));
            outcome.regression = store_best(artifacts.collect())?;
            return Ok(outcome);
        }

        outcome.grown = grow(&mut kept_in(&outcome.efforts), CORPUS.as_ref(), Some(&self.meter))?;
        outcome.regression = outcome.grown.regression.take();
        if let Some(reach) = &outcome.grown.reach {
            let list = String::from_iter(reach.unreached().map(|region| format!("{region}\n")));
            files::write(&Path::new(LOGS).join("unreached.txt"), list.as_bytes(), |_| true)?;
        }
        Ok(outcome)
    }

    /// An artifact stays in its folder after its bug is fixed. It then joins the target's finds, so
    /// that it is called fixed only once.
    fn store_best_artifact(&self, fixed: &mut Vec<PathBuf>) -> Result<Option<Regression>> {
        let mut failing = Vec::new();
        for name in &self.names {
            let (Some(target), folder) = (targets::named(name), Path::new(ARTIFACTS).join(name))
            else {
                continue;
            };
            files::create_folder(&folder)?;
            for path in files::visible_in(&folder)?.into_iter().filter(|path| is_artifact(path)) {
                let bytes = files::read(&path)?;
                if failure_on(&case_of(target, &bytes))?.is_some() {
                    failing.push((name, path));
                    continue;
                }
                let finds = Path::new(FINDS).join(name);
                files::create_folder(&finds)?;
                let file_name = format!("fixed-{:08x}", crc32fast::hash(&bytes));
                files::write(&finds.join(file_name), &bytes, never_ours)?;
                fs::remove_file(&path)?;
                fixed.push(path);
            }
        }
        store_best(failing)
    }

    fn seed(&self) -> Result<()> {
        let cases = all_cases_in(CORPUS.as_ref())?;
        for target in self.names.iter().filter_map(|name| targets::named(name)) {
            seed(&cases, target, &Path::new(FINDS).join(target.name()))?;
        }
        Ok(())
    }
}

/// Makes a regression of one of these artifacts, each of which comes with its target's name. A
/// valid input is preferred, and then a short one.
fn store_best(artifacts: Vec<(&String, PathBuf)>) -> Result<Option<Regression>> {
    let mut cases: Vec<(Case, &String)> = Vec::new();
    for (name, path) in artifacts {
        if let Some(target) = targets::named(name) {
            cases.push((case_of(target, &files::read(&path)?), name));
        }
    }
    cases.sort_by_key(|(case, _)| (case.category, case.bytes.len()));
    let mut regressions =
        cases.iter().map(|(case, name)| Regression::store(case, name, CORPUS.as_ref()));
    regressions.find_map(Result::transpose).transpose()
}

fn kept_in(efforts: &[Effort]) -> Vec<Kept> {
    let mut kept = Vec::new();
    for effort in efforts {
        let Some(target) = targets::named(&effort.name) else { continue };
        let as_kept = |bytes: &Vec<u8>| Kept {
            case: case_of(target, bytes),
            checks: vec![(target, bytes.clone())],
        };
        kept.extend(effort.inputs.iter().map(as_kept));
    }
    kept
}
