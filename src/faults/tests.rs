//! The planted faults measure the corpus and the shrinkers.

use super::cube::CubeFault;
use super::duck::{Scope, TableFault};
use super::{Fault, Model};
use crate::differential::shrink::{Trial, shrink_input};
use crate::differential::{Target, check_solution};
use crate::judge::{self, Input, Problem};
use crate::tester::samples::built_in;
use std::collections::BTreeSet;
use std::path::Path;

/// The core's answers, which `tests/cli/corpus.rs` holds equal to the reference's.
fn answers(input: &Input) -> String {
    judge::solve_to_string(input.problem(), input.to_string()).unwrap()
}

fn answered_corpus(problem: Problem) -> Vec<(String, Input)> {
    built_in(problem).into_iter().map(|sample| (answers(&sample.input), sample.input)).collect()
}

/// The first case that exposes a fault, and its first wrong line.
fn exposer<'a>(fault: &Fault, corpus: &'a [(String, Input)]) -> Option<(&'a Input, usize)> {
    corpus
        .iter()
        .find_map(|(answers, input)| Some((input, fault.first_difference(input, answers)?)))
}

#[test]
fn without_a_fault_the_models_answer_the_corpus() {
    // Neither fault can show: no answer is that long, and no scope has an offset.
    let nowhere = Scope { offsets: Some(vec![]), ..Scope::default() };
    for (problem, model) in [
        (Problem::Cube, Model::Cube(CubeFault::DepthBelow(usize::MAX))),
        (Problem::Duck, Model::DuckTable(nowhere, TableFault::Missing)),
    ] {
        let none = Fault { name: String::new(), is_narrow: false, model };
        assert_eq!(exposer(&none, &answered_corpus(problem)), None);
    }
}

/// The names of the faults that no case exposes.
fn hidden_faults(problem: Problem, mut cases: Vec<(String, Input)>) -> Vec<String> {
    let hidden = Fault::catalogue(problem).into_iter().filter(|fault| {
        let found = cases
            .iter()
            .position(|(answers, input)| fault.first_difference(input, answers).is_some());
        // Neighbours in the catalogue tend to show in the same case, so try it first.
        found.inspect(|&index| cases[..=index].rotate_right(1)).is_none()
    });
    hidden.map(|fault| fault.name).collect()
}

#[test]
fn the_corpus_exposes_every_fault() {
    for (problem, size) in [(Problem::Cube, 41), (Problem::Duck, 2064)] {
        let names: BTreeSet<_> = Fault::catalogue(problem).into_iter().map(|f| f.name).collect();
        assert_eq!((names.len(), hidden_faults(problem, answered_corpus(problem))), (size, vec![]));
    }
}

/// Shrinks the corpus's witness for each of these faults, and checks the sizes: commands
/// for duck, cells for cube.
fn check_shrinking(problem: Problem, faults: impl IntoIterator<Item = Fault>) {
    let corpus = answered_corpus(problem);
    let mut sizes = Vec::new();
    for fault in faults {
        let (input, wrong) = exposer(&fault, &corpus).unwrap();
        let first_wrong = |input: &Input| fault.first_difference(input, &answers(input));
        let small = shrink_input(input, Some(wrong), &mut |candidate| {
            judge::validate(problem, candidate.to_string().as_bytes()).unwrap();
            first_wrong(candidate)
                .map_or(Trial::Passes, |line| Trial::Fails { wrong_case: Some(line) })
        });
        assert!(first_wrong(&small).is_some(), "{} passes its witness", fault.name);
        sizes.push(match small {
            Input::Cube(mazes) => mazes.iter().map(|maze| maze.rows() * maze.columns()).sum(),
            Input::Duck(commands) => commands.len(),
        });
    }
    sizes.sort();
    let (median, largest) = (sizes[sizes.len() / 2], sizes[sizes.len() - 1]);
    println!("{problem}: {} faults, median {median}, largest {largest}", sizes.len());
    match problem {
        Problem::Cube => assert!(median <= 36),
        Problem::Duck => assert!(median <= 16 && largest <= 60),
    }
}

#[test]
fn sampled_faults_shrink_to_small_witnesses() {
    // Cube's later faults need large mazes, which take long.
    check_shrinking(Problem::Cube, Fault::catalogue(Problem::Cube).into_iter().take(14));
    check_shrinking(Problem::Duck, Fault::catalogue(Problem::Duck).into_iter().step_by(149));
}

#[test]
#[ignore = "slow"]
fn every_fault_shrinks_to_a_small_witness() {
    for problem in Problem::ALL {
        check_shrinking(problem, Fault::catalogue(problem));
    }
}

/// A crash names no line, and this one depends on the length alone.
#[test]
fn shrinking_finds_the_shortest_prefix_and_can_be_stopped() {
    let long = Input::Duck(vec![[0; 4]; 1000]);
    let crash = |input: &Input| {
        if input.case_count() >= 37 { Trial::Fails { wrong_case: None } } else { Trial::Passes }
    };
    assert_eq!(shrink_input(&long, None, &mut |input| crash(input)).case_count(), 37);
    let mut runs = 0;
    let partly = shrink_input(&long, None, &mut |input| {
        runs += 1;
        if runs > 7 { Trial::Stop } else { crash(input) }
    });
    assert_eq!((runs, partly.case_count()), (8, 64));
}

/// What `fuzz/figures.py` prints for a fuzzer's folder, `FUZZ_CORPUS/TARGET`.
#[test]
#[ignore = "a measurement"]
fn faults_that_a_fuzzers_folder_exposes() {
    let [Ok(root), Ok(name)] = ["FUZZ_CORPUS", "FUZZ_TARGET"].map(std::env::var) else { return };
    let target = Target::ALL.iter().find(|target| target.name() == name).unwrap();
    let (problem, files) = (target.problem(), std::fs::read_dir(Path::new(&root).join(name)));
    let texts =
        files.unwrap().map(|file| target.decode(&std::fs::read(file.unwrap().path()).unwrap()));
    let valid = texts.filter(|text| judge::validate(problem, &**text).is_ok());
    let inputs = valid.map(|text| Input::read(problem, &*text).unwrap().0);
    let hidden = hidden_faults(problem, inputs.map(|input| (answers(&input), input)).collect());
    let all = Fault::catalogue(problem).len();
    println!("exposed {} of {all}; hidden: {hidden:?}", all - hidden.len());
    assert!(hidden.len() < all);
}

#[test]
#[cfg(feature = "proptest")]
fn a_failing_property_shrinks_to_a_small_game() {
    use proptest::test_runner::{Config, TestError, TestRng, TestRunner};
    let shrunk = |fault: Fault| {
        let config = Config { failure_persistence: None, ..Config::default() };
        let random = TestRng::deterministic_rng(config.rng_algorithm);
        let result = TestRunner::new_with_rng(config, random).run(
            &proptest::arbitrary::any::<crate::differential::Moves>(),
            |moves| {
                let input = Input::from(&moves);
                proptest::prop_assert_eq!(fault.first_difference(&input, &answers(&input)), None);
                Ok(())
            },
        );
        if let Err(TestError::Fail(_, moves)) = result {
            Some(moves.commands().len())
        } else {
            None
        }
    };
    let mut sizes: Vec<_> =
        Fault::catalogue(Problem::Duck).into_iter().step_by(149).filter_map(shrunk).collect();
    sizes.sort();
    println!("{sizes:?}");
    assert!(sizes.len() >= 10 && sizes[sizes.len() / 2] <= 15, "{sizes:?}");
}

/// The number of commands that `check_solution` needs to show a fault.
fn commands_to_show(fault: Fault) -> usize {
    let solution = |text: &str| {
        let Ok((Input::Duck(commands), _)) = Input::read(Problem::Duck, text.as_bytes()) else {
            panic!("no game: {text}")
        };
        super::duck::answers(&[&fault], &commands).map(|line| line + "\n").collect()
    };
    let mismatch = check_solution(Problem::Duck, solution).expect_err(&fault.name);
    mismatch.reproducer().lines().count() - 1
}

#[test]
fn check_solution_finds_sampled_faults_in_short_games() {
    let sample = Fault::catalogue(Problem::Duck).into_iter().step_by(67);
    let mut sizes: Vec<_> = sample.map(commands_to_show).collect();
    sizes.sort();
    println!("{sizes:?}");
    assert!(sizes[sizes.len() / 2] <= 10, "{sizes:?}");
}

#[test]
fn a_check_after_the_end_takes_few_commands_whoever_wins() {
    let mut endings = Fault::suspects(Problem::Duck);
    endings.retain(|fault| fault.name.ends_with(" wins"));
    assert_eq!(endings.len(), 2 + 7);
    for fault in endings {
        // A given kind of piece may have far to walk.
        let most = if fault.name.contains("when the ") { 20 } else { 8 };
        assert!(commands_to_show(fault) <= most);
    }
}
