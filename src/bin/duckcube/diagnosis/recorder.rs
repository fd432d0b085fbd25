//! Remembering what a program did, as evidence for a diagnosis.

use duckcube::differential::tester::{Run, Series, Solution, Stage, Test};
use std::collections::BTreeMap;

/// An output is remembered up to this many characters. No right answer is as long.
const LONGEST_OUTPUT: usize = 64 << 10;

/// A solution whose runs are remembered, apart from the endless generated ones of the search.
pub(crate) struct Recorder<S> {
    pub(crate) solution: S,
    /// By the length and the text of the input.
    runs: BTreeMap<(usize, String), (Test, Run)>,
    stage: Stage,
}

/// A test, and what a program printed for it.
#[derive(Clone, Copy)]
pub(super) struct Printed<'a> {
    pub(super) test: &'a Test,
    pub(super) output: &'a str,
}

impl<S: Solution> Recorder<S> {
    pub(crate) fn new(solution: S) -> Recorder<S> {
        Recorder { solution, runs: BTreeMap::new(), stage: Stage::Searching }
    }

    /// Runs the tests that have not been run, and says whether there was time for them all.
    pub(super) fn run_all(&mut self, tests: &[Test]) -> bool {
        tests.iter().all(|test| self.runs.contains_key(&key(test)) || self.run(test).is_some())
    }

    /// The last run on each input, the shortest input first.
    pub(super) fn runs(&self) -> impl Iterator<Item = &(Test, Run)> {
        self.runs.values()
    }

    /// Those of them that came to a normal end.
    pub(super) fn finished_runs(&self) -> Vec<Printed<'_>> {
        let finished = self.runs().filter(|(_, run)| run.abort.is_none());
        finished.map(|(test, run)| Printed { test, output: &run.stdout }).collect()
    }
}

fn key(test: &Test) -> (usize, String) {
    (test.text.len(), test.text.clone())
}

impl<S: Solution> Solution for Recorder<S> {
    fn run(&mut self, test: &Test) -> Option<Run> {
        let run = self.solution.run(test)?;
        if self.stage != Stage::Searching || test.file.is_some() {
            let stdout = run.stdout.chars().take(LONGEST_OUTPUT).collect();
            let kept = Run { stdout, stderr: String::new(), abort: run.abort.clone() };
            self.runs.insert(key(test), (test.clone(), kept));
        }
        Some(run)
    }

    fn next_test(&mut self, series: &Series, untried: usize) -> Option<usize> {
        self.solution.next_test(series, untried)
    }

    fn begin(&mut self, stage: Stage) {
        self.stage = stage;
        self.solution.begin(stage);
    }
}
