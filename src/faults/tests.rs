//! The models must be right apart from their faults, or a fault would be exposed by accident.
//!
//! The tests that measure the harness against the faults are in `tester/yardstick_tests.rs`.

use super::PairedFault;
use super::cube::CubeFault;
use super::duck_faults::{Scope, TableFault};
use super::fault::{Fault, Model};
use crate::differential::Moves;
use crate::judge::{self, Input, Problem, duck_line};
use std::fs;
use std::path::{Path, PathBuf};

/// A fault that no input exposes, because no answer is that long or no entry is in its scope.
fn harmless_fault(problem: Problem) -> Fault {
    let model = match problem {
        Problem::Cube => Model::Cube(CubeFault::DepthBelow(usize::MAX)),
        Problem::Duck => {
            let scope = Scope { offsets: Some(vec![]), ..Scope::default() };
            Model::DuckTable { scope, fault: TableFault::Missing }
        }
    };
    Fault { name: String::new(), is_narrow: false, model }
}

fn corpus_inputs(problem: Problem) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(problem.name());
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "in")).collect()
}

#[test]
fn without_a_fault_the_models_answer_the_corpus() {
    for problem in Problem::ALL {
        let fault = harmless_fault(problem);
        let paths = corpus_inputs(problem);
        assert!(!paths.is_empty());

        for path in paths {
            let text = fs::read(&path).unwrap();
            let (input, _) = Input::read(problem, text.as_slice()).unwrap();
            let answers = judge::solve_to_string(problem, input.to_string()).unwrap();
            assert_eq!(fault.first_difference(&input, &answers), None, "{}", path.display());
        }
    }
}

#[test]
fn without_a_fault_the_model_for_paired_faults_answers_the_corpus() {
    for path in corpus_inputs(Problem::Duck) {
        let moves: Moves = fs::read_to_string(&path).unwrap().parse().unwrap();
        let answers = PairedFault::harmless().answers(moves.commands());
        let output: String = answers.map(|answer| duck_line(answer) + "\n").collect();
        assert_eq!(output, fs::read_to_string(path.with_extension("ans")).unwrap());
    }
}
