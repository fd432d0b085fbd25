//! The harness, measured against the modelled faults.
//!
//! The corpus must expose every fault. The shrinker, the proptest strategies and `check_solution`
//! must each boil a fault down to a small *witness*, which is an input that exposes it. And a
//! diagnosis must never name a fault that is not there. The limits here are the figures of
//! `docs/testing.md`.

use crate::diagnosis::{Diagnosis, Recorder};
use crate::faults::{self, Fault};
use crate::progress::Bar;
use duckcube::differential::check_solution;
use duckcube::differential::shrinking::{Trial, shrink_input};
use duckcube::differential::tester::{Run, Series, Solution, Test, built_in, find_failure};
use duckcube::judge::{self, Input, Problem};
use std::collections::BTreeSet;

/// The sizes of some witnesses, or the most that those may be. A median alone would hide that the
/// long ones have doubled.
#[derive(Clone, Copy, Debug)]
struct Sizes {
    median: usize,
    ninth_decile: usize,
}

const MOST_COMMANDS: Sizes = Sizes { median: 8, ninth_decile: 16 };
const MOST_CELLS: Sizes = Sizes { median: 36, ninth_decile: 400 };

impl Sizes {
    fn of(sizes: &[usize]) -> Sizes {
        let mut sorted = sizes.to_vec();
        sorted.sort();
        Sizes { median: sorted[sorted.len() / 2], ninth_decile: sorted[sorted.len() * 9 / 10] }
    }

    #[track_caller]
    fn assert_within(self, most: Sizes) {
        println!("{self:?}");
        assert!(self.median <= most.median && self.ninth_decile <= most.ninth_decile, "{self:?}");
    }
}

fn first_wrong_line(fault: &Fault, input: &Input) -> Option<usize> {
    let answer = judge::solve_to_string(input.problem(), input.to_string()).unwrap();
    faults::first_difference(&[fault], input, &answer)
}

fn output(faults: &[&Fault], input: &Input) -> String {
    faults::answers(faults, input).map(|line| line + "\n").collect()
}

/// Otherwise a fault would be exposed by accident.
#[test]
fn without_a_fault_the_models_answer_the_corpus() {
    for test in Problem::ALL.into_iter().flat_map(built_in) {
        assert_eq!(output(&[], &test.input), test.answer, "{:?}", test.file);
    }
}

#[test]
fn the_corpus_exposes_every_fault() {
    for (problem, fault_count) in [(Problem::Cube, 41), (Problem::Duck, 2065)] {
        let catalogue = Fault::catalogue(problem);
        let names: BTreeSet<&str> = catalogue.iter().map(|fault| fault.name.as_str()).collect();
        assert_eq!(names.len(), fault_count);

        let passing = faults::passing(&catalogue, &built_in(problem), &Bar::hidden());
        assert_eq!(Vec::from_iter(passing.iter().map(|fault| &fault.name)), [""; 0]);
    }
}

/// Shrinks the first case of the corpus that exposes a fault, and counts the trials.
fn shrunk_witness(fault: &Fault, corpus: &[Test]) -> (Input, usize) {
    let exposure = |test: &Test| faults::first_difference(&[fault], &test.input, &test.answer);
    let test = corpus.iter().find(|test| exposure(test).is_some()).unwrap();

    let mut trials = 0;
    let witness = shrink_input(&test.input, exposure(test), &mut |candidate| {
        trials += 1;
        judge::validate(candidate.problem(), candidate.to_string().as_bytes()).unwrap();
        match first_wrong_line(fault, candidate) {
            Some(line) => Trial::Fails { wrong_case: Some(line) },
            None => Trial::Passes,
        }
    });
    assert!(first_wrong_line(fault, &witness).is_some(), "{} passes its witness", fault.name);
    (witness, trials)
}

fn assert_witnesses_are_small(problem: Problem, step: usize, most: Sizes) {
    let corpus = built_in(problem);
    let measure = |fault| match shrunk_witness(fault, &corpus) {
        (Input::Cube(mazes), trials) => {
            (mazes.iter().map(|maze| maze.rows() * maze.columns()).sum(), trials)
        }
        (Input::Duck(commands), trials) => (commands.len(), trials),
    };
    let catalogue = Fault::catalogue(problem);
    let (sizes, trials): (Vec<usize>, Vec<usize>) =
        catalogue.iter().step_by(step).map(measure).unzip();

    let largest = sizes.iter().max().unwrap();
    println!("{problem}: the largest is {largest}, and the trials are {:?}", Sizes::of(&trials));
    Sizes::of(&sizes).assert_within(most);
}

#[test]
#[ignore = "slow"]
fn nine_in_ten_faults_of_cube_shrink_to_a_small_witness() {
    assert_witnesses_are_small(Problem::Cube, 1, MOST_CELLS);
}

#[test]
#[ignore = "slow"]
fn nine_in_ten_sampled_faults_of_duck_shrink_to_a_small_witness() {
    assert_witnesses_are_small(Problem::Duck, 13, MOST_COMMANDS);
}

#[test]
#[cfg(feature = "proptest")]
#[ignore = "slow"]
fn a_failing_property_shrinks_to_a_small_game() {
    use duckcube::differential::Moves;
    use proptest::test_runner::{Config, TestError, TestRng, TestRunner};

    /// A slip in one entry of a table may take far more than the usual 256 games to show.
    const MOST_CASES: u32 = 20_000;

    let commands_in_witness = |fault: &Fault| {
        let config = Config { cases: MOST_CASES, failure_persistence: None, ..Config::default() };
        let random = TestRng::deterministic_rng(config.rng_algorithm);
        let result = TestRunner::new_with_rng(config, random).run(
            &proptest::arbitrary::any::<Moves>(),
            |moves| {
                proptest::prop_assert_eq!(first_wrong_line(fault, &Input::from(&moves)), None);
                Ok(())
            },
        );
        match result {
            Err(TestError::Fail(_, moves)) => moves.commands().len(),
            _ => panic!("proptest misses that {}", fault.name),
        }
    };
    let catalogue = Fault::catalogue(Problem::Duck);
    let sizes: Vec<usize> = catalogue.iter().step_by(149).map(commands_in_witness).collect();
    // A random game fails later than the corpus's shortest, with more pieces away from home.
    Sizes::of(&sizes).assert_within(Sizes { ninth_decile: 18, ..MOST_COMMANDS });
}

#[test]
#[ignore = "slow"]
fn check_solution_finds_sampled_faults_in_short_games() {
    let commands_in_witness = |fault: &Fault| {
        let solution =
            |text: &str| output(&[fault], &Input::read(Problem::Duck, text.as_bytes()).unwrap().0);
        let mismatch = check_solution(Problem::Duck, solution).expect_err(&fault.name);
        // The first line holds the count.
        mismatch.reproducer().lines().count() - 1
    };
    let catalogue = Fault::catalogue(Problem::Duck);
    let sizes: Vec<usize> = catalogue.iter().step_by(67).map(commands_in_witness).collect();
    Sizes::of(&sizes).assert_within(MOST_COMMANDS);
}

/// A solution with these faults, which is tried on the stored tests alone.
struct Planted<'a>(Vec<&'a Fault>);

impl Solution for Planted<'_> {
    fn run(&mut self, test: &Test) -> Option<Run> {
        Some(Run { stdout: output(&self.0, &test.input), ..Run::default() })
    }

    fn next_test(&mut self, series: &Series, untried: usize) -> Option<usize> {
        (untried < series.stored.len()).then_some(untried)
    }
}

/// Diagnoses each of these solutions, and returns how many got a cause.
fn count_true_causes(problem: Problem, solutions: &[Vec<&Fault>]) -> usize {
    let series = Series { problem, stored: built_in(problem), seed: 0 };
    let suspects = Fault::suspects(problem);
    let has_cause = |faults: &&Vec<&Fault>| {
        let mut solution = Recorder::new(Planted(faults.to_vec()));
        let finding = find_failure(&mut solution, &series).unwrap().unwrap();
        let Some(cause) = Diagnosis::new(finding, &mut solution).cause else { return false };
        // Two names may stand for one behaviour, as when a piece never gets to where they differ.
        let named = suspects.iter().find(|suspect| suspect.name == cause).unwrap();
        let behaves_alike = |planted: &&Fault| {
            let mut inputs = (0..series.stored.len() + 20).map(|index| series.get(index).input);
            inputs.all(|input| output(&[named], &input) == output(&[planted], &input))
        };
        let is_true = faults.iter().any(|it| it.name == cause) || faults.iter().any(behaves_alike);
        assert!(is_true, "{cause:?} is named for {:?}", faults[0].name);
        true
    };
    solutions.iter().filter(has_cause).count()
}

#[test]
#[ignore = "slow"]
fn most_causes_are_named_and_none_falsely() {
    let [cube, duck] = Problem::ALL.map(Fault::catalogue);
    let alone = |fault| vec![fault];
    let in_pairs = duck.iter().step_by(194).zip(duck.iter().skip(1).step_by(26));
    for (problem, solutions) in [
        (Problem::Cube, Vec::from_iter(cube.iter().step_by(4).map(alone))),
        (Problem::Duck, Vec::from_iter(duck.iter().step_by(101).map(alone))),
        (Problem::Duck, Vec::from_iter(in_pairs.map(|(first, second)| vec![first, second]))),
    ] {
        let named = count_true_causes(problem, &solutions);
        println!("{problem}: {named} of {} causes are named", solutions.len());
        assert!(3 * named >= 2 * solutions.len());
    }
}
