//! The harness, measured against the planted faults.
//!
//! The corpus must expose every fault, and the shrinker, the proptest strategies and
//! [`check_solution`] must each boil a fault down to a small *witness*: an input that exposes it.
//! These tests live here because the tester is the lowest module that sees all of those.

use super::check_solution;
use super::samples::built_in;
use crate::differential::shrink::{Trial, shrink_input};
use crate::differential::{Moves, Target};
use crate::duck::{Game, Outcome};
use crate::faults::{Fault, PairedFault, hidden, passing};
use crate::judge::{self, Input, Problem};
use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

/// An input with its right answers.
struct Case {
    input: Input,
    answers: String,
}

impl Case {
    /// The answers are the core's, which `corpus/replay.rs` holds equal to the reference's.
    fn new(input: Input) -> Case {
        let answers = judge::solve_to_string(input.problem(), input.to_string()).unwrap();
        Case { input, answers }
    }

    fn first_wrong_line(&self, fault: &Fault) -> Option<usize> {
        fault.first_difference(&self.input, &self.answers)
    }

    fn exposes(&self, fault: &Fault) -> bool {
        self.first_wrong_line(fault).is_some()
    }
}

/// A duck chess game with its right answers, in the form that a [`PairedFault`] gives them.
struct Played {
    moves: Moves,
    outcomes: Vec<Option<Outcome>>,
}

impl Played {
    fn of(case: &Case) -> Played {
        let moves = Moves::of(&case.input).unwrap();
        let mut game = Game::new();
        let outcomes = moves.commands().iter().map(|&mv| game.play(mv).ok()).collect();
        Played { moves, outcomes }
    }

    fn exposes(&self, fault: &PairedFault) -> bool {
        fault.answers(self.moves.commands()).ne(self.outcomes.iter().copied())
    }
}

fn corpus(problem: Problem) -> Vec<Case> {
    built_in(problem).into_iter().map(|sample| Case::new(sample.input)).collect()
}

/// An even sample of the duck chess catalogue.
fn every_nth_duck_fault(n: usize) -> impl Iterator<Item = Fault> {
    Fault::catalogue(Problem::Duck).into_iter().step_by(n)
}

fn median(sizes: &[usize]) -> usize {
    let mut sorted = sizes.to_vec();
    sorted.sort();
    sorted[sorted.len() / 2]
}

fn hidden_faults(problem: Problem, cases: Vec<Case>) -> Vec<String> {
    let inputs: Vec<Input> = cases.into_iter().map(|case| case.input).collect();
    passing(Fault::catalogue(problem), &inputs).into_iter().map(|fault| fault.name).collect()
}

fn hidden_paired_faults(cases: &[Case]) -> Vec<String> {
    let games = cases.iter().map(Played::of).collect();
    let faults = hidden(PairedFault::catalogue(), games, Played::exposes);
    faults.iter().map(PairedFault::to_string).collect()
}

#[test]
fn the_corpus_exposes_every_fault() {
    for (problem, fault_count) in [(Problem::Cube, 41), (Problem::Duck, 2064)] {
        let names: BTreeSet<String> =
            Fault::catalogue(problem).into_iter().map(|fault| fault.name).collect();
        assert_eq!(names.len(), fault_count);
        assert_eq!(hidden_faults(problem, corpus(problem)), Vec::<String>::new());
    }
}

#[test]
fn the_corpus_exposes_every_fault_that_needs_two_conditions() {
    let names: BTreeSet<String> =
        PairedFault::catalogue().iter().map(PairedFault::to_string).collect();
    assert_eq!(hidden_paired_faults(&corpus(Problem::Duck)), Vec::<String>::new());
    assert_eq!(names.len(), 1293);
}

/// What `fuzz/figures.py` prints for a fuzzer's folder, `$FUZZ_CORPUS/$FUZZ_TARGET`: a line for the
/// catalogue, and for duck chess another for the faults that need two conditions.
///
/// It fails without a folder, so a run of all the ignored tests passes `--skip fuzzers`.
#[test]
#[ignore = "a measurement"]
fn faults_that_a_fuzzers_folder_exposes() {
    let root = env::var("FUZZ_CORPUS").expect("FUZZ_CORPUS should name the fuzzers' folders");
    let name = env::var("FUZZ_TARGET").expect("FUZZ_TARGET should name a fuzz target");
    let target = Target::ALL.iter().find(|target| target.name() == name).unwrap();
    let problem = target.problem();

    let mut cases = Vec::new();
    for entry in fs::read_dir(Path::new(&root).join(name)).unwrap() {
        let text = target.decode(&fs::read(entry.unwrap().path()).unwrap());
        if judge::validate(problem, &*text).is_ok() {
            let (input, _) = Input::read(problem, &*text).unwrap();
            cases.push(Case::new(input));
        }
    }

    let hidden_pairs = (problem == Problem::Duck).then(|| hidden_paired_faults(&cases));
    report(&hidden_faults(problem, cases), Fault::catalogue(problem).len());
    if let Some(hidden) = hidden_pairs {
        report(&hidden, PairedFault::catalogue().len());
    }
}

fn report(hidden: &[String], all: usize) {
    println!("exposed {} of {all}; hidden: {hidden:?}", all - hidden.len());
    assert!(hidden.len() < all);
}

/// Shrinks the first case of the corpus that exposes a fault.
fn shrunk_witness(fault: &Fault, corpus: &[Case]) -> Input {
    let case = corpus.iter().find(|case| case.exposes(fault)).unwrap();
    let witness = shrink_input(&case.input, case.first_wrong_line(fault), &mut |candidate| {
        judge::validate(candidate.problem(), candidate.to_string().as_bytes()).unwrap();
        match Case::new(candidate.clone()).first_wrong_line(fault) {
            Some(line) => Trial::Fails { wrong_case: Some(line) },
            None => Trial::Passes,
        }
    });
    assert!(Case::new(witness.clone()).exposes(fault), "{} passes its witness", fault.name);
    witness
}

fn cells_or_commands(input: &Input) -> usize {
    match input {
        Input::Cube(mazes) => mazes.iter().map(|maze| maze.rows() * maze.columns()).sum(),
        Input::Duck(commands) => commands.len(),
    }
}

fn assert_witnesses_are_small(problem: Problem, faults: impl Iterator<Item = Fault>) {
    let corpus = corpus(problem);
    let sizes: Vec<usize> =
        faults.map(|fault| cells_or_commands(&shrunk_witness(&fault, &corpus))).collect();

    let median = median(&sizes);
    let largest = *sizes.iter().max().unwrap();
    println!("{problem}: {} faults, median {median}, largest {largest}", sizes.len());
    match problem {
        Problem::Cube => assert!(median <= 36),
        Problem::Duck => assert!(median <= 16 && largest <= 60),
    }
}

#[test]
fn sampled_faults_shrink_to_small_witnesses() {
    // Cube's later faults need large mazes, which take long.
    assert_witnesses_are_small(Problem::Cube, Fault::catalogue(Problem::Cube).into_iter().take(14));
    assert_witnesses_are_small(Problem::Duck, every_nth_duck_fault(149));
}

#[test]
#[ignore = "slow"]
fn every_fault_shrinks_to_a_small_witness() {
    for problem in Problem::ALL {
        assert_witnesses_are_small(problem, Fault::catalogue(problem).into_iter());
    }
}

/// The number of commands in the game that proptest ends with, if it exposes the fault at all.
#[cfg(feature = "proptest")]
fn commands_after_proptest(fault: Fault) -> Option<usize> {
    use proptest::test_runner::{Config, TestError, TestRng, TestRunner};

    let config = Config { failure_persistence: None, ..Config::default() };
    let random = TestRng::deterministic_rng(config.rng_algorithm);
    let mut runner = TestRunner::new_with_rng(config, random);
    let result = runner.run(&proptest::arbitrary::any::<Moves>(), |moves| {
        let case = Case::new(Input::from(&moves));
        proptest::prop_assert_eq!(case.first_wrong_line(&fault), None);
        Ok(())
    });
    match result {
        Err(TestError::Fail(_, moves)) => Some(moves.commands().len()),
        _ => None,
    }
}

#[test]
#[cfg(feature = "proptest")]
fn a_failing_property_shrinks_to_a_small_game() {
    let sizes: Vec<usize> = every_nth_duck_fault(149).filter_map(commands_after_proptest).collect();
    println!("{sizes:?}");
    assert!(sizes.len() >= 10 && median(&sizes) <= 15, "{sizes:?}");
}

/// The number of commands in the game with which [`check_solution`] exposes a fault.
fn commands_after_check_solution(fault: Fault) -> usize {
    let solution = |text: &str| {
        let (input, _) = Input::read(Problem::Duck, text.as_bytes()).unwrap();
        fault.answers(&input).map(|line| line + "\n").collect()
    };
    let mismatch = check_solution(Problem::Duck, solution).expect_err(&fault.name);
    // The first line holds the count.
    mismatch.reproducer().lines().count() - 1
}

#[test]
fn check_solution_finds_sampled_faults_in_short_games() {
    let sizes: Vec<usize> = every_nth_duck_fault(67).map(commands_after_check_solution).collect();
    println!("{sizes:?}");
    assert!(median(&sizes) <= 10, "{sizes:?}");
}

#[test]
fn a_check_after_the_end_takes_few_commands_whoever_wins() {
    let mut endings = Fault::suspects(Problem::Duck);
    endings.retain(|fault| fault.name.ends_with(" wins"));
    // There is one for each side, and one for each kind.
    assert_eq!(endings.len(), 2 + 7);

    for fault in endings {
        // A given kind of piece may have far to walk.
        let most = if fault.name.contains("when the ") { 20 } else { 8 };
        assert!(commands_after_check_solution(fault) <= most);
    }
}
