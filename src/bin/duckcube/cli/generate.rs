//! `duckcube gen`: prints the input that a profile makes of a seed.

use super::args::profile_names;
use super::streams::{Status, note, print};
use anyhow::{Result, bail};
use duckcube::differential::Profile;
use duckcube::judge::Problem;
use duckcube::judge::internal::excerpt;
use std::hash::{BuildHasher, RandomState};

pub(super) fn run(problem: Problem, seed: Option<u64>, profile_name: &str) -> Result<Status> {
    let Some(profile) = Profile::all(problem).find(|profile| profile.name() == profile_name) else {
        let unknown = excerpt(profile_name, 40);
        bail!("{problem} has no profile \"{unknown}\"; it has {}", profile_names(problem));
    };
    let seed = match seed {
        Some(seed) => seed,
        None => {
            let seed = random_seed();
            note(format!("seed {seed}"));
            seed
        }
    };
    print(profile.generate(seed))
}

/// A seed that is short enough to type again, and exact as a JSON number.
pub(super) fn random_seed() -> u64 {
    // The standard library keys its hashers at random, so the hash of anything is a random number.
    RandomState::new().hash_one(0) % 1_000_000
}
