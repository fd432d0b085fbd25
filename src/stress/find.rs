//! Looking for a failing input, on all cores.

use super::program::{Halt, Program};
use super::verdict::{Failure, Sample, Verdict};
use crate::corpus;
use crate::differential::Profile;
use crate::judge::Problem;
use indicatif::ProgressBar;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

pub(super) fn corpus_cases(problem: Problem) -> Vec<Sample> {
    let cases = corpus::built_in(problem).into_iter();
    cases.map(|(input, text)| Sample { input, spaced: text.contains("\n\n") }).collect()
}

/// Cases are numbered, the whole corpus first, and the lowest-numbered failure is returned.
/// So the result depends on the seed, and not on which thread is quicker.
pub(super) fn first_failure(
    problem: Problem,
    program: &Program,
    seed: u64,
    time: Duration,
    progress: &ProgressBar,
) -> Result<Option<Failure>, Halt> {
    let (corpus, started) = (corpus_cases(problem), Instant::now());
    let case = |number: usize| match number.checked_sub(corpus.len()) {
        None => corpus[number].clone(),
        Some(generated) => {
            let input = Profile::mixed(problem).generate(seed.rotate_left(32) ^ generated as u64);
            Sample { input, spaced: generated % 2 == 1 }
        }
    };
    let next = AtomicUsize::new(0);
    loop {
        // A round ends at the first suspect. Every number taken is run, so none is skipped.
        let suspected = AtomicBool::new(false);
        let work = || {
            while !suspected.load(Relaxed)
                && (next.load(Relaxed) < corpus.len() || started.elapsed() < time)
            {
                let number = next.fetch_add(1, Relaxed);
                progress.set_position(started.elapsed().as_millis() as u64);
                progress.set_message(format!("seed {seed}, {} runs", program.runs()));
                if let Some(suspect) = case(number).judge(program).transpose() {
                    suspected.store(true, Relaxed);
                    return Some((number, suspect));
                }
            }
            None
        };
        let mut suspects: Vec<_> = thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .filter_map(|worker| worker.join().expect("a worker panicked"))
                .collect()
        });
        if suspects.is_empty() {
            return Ok(None);
        }
        // After Ctrl-C, a failure already found still counts.
        suspects.sort_by_key(|(number, suspect)| (suspect.is_err(), *number));
        for (_, suspect) in suspects {
            let confirmed = match suspect? {
                // Perhaps it only lost its core to a neighbour: run it alone.
                slow if slow.verdict() == Verdict::TimeLimit => slow.case.judge(program)?,
                failure => Some(failure),
            };
            if confirmed.is_some() {
                return Ok(confirmed);
            }
        }
    }
}
