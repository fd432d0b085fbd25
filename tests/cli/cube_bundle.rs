//! The C++ file of `bundle cube` is a second implementation, and is held to the reference as the
//! core is. It runs under AddressSanitizer and UBSan.

use super::corpus::{inputs, text};
use super::small_mazes::{every_maze, walled};
use super::{feed, run};
use duckcube::cube::Maze;
use duckcube::differential::Profile;
use duckcube::judge::{Input, Problem};
use duckcube::reference;
use std::process::Command;
use std::sync::LazyLock;

const FLAGS: &str = "-std=c++98 -pedantic-errors -Wall -Wextra -Werror -O1 \
    -fsanitize=address,undefined -fno-sanitize-recover=all -x c++ - -o";

/// Inputs, each with the reference's answer.
static TESTS: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    let folders = ["corpus/cube", "corpus/cube/lenient"];
    let stored = folders.into_iter().flat_map(inputs).map(|case| {
        let (input, _) = Input::read(Problem::Cube, text(&case).as_bytes()).unwrap();
        [format!("{input:#}").replace('\n', "\r\n"), text(case.with_extension("ans"))]
    });

    let generated =
        Profile::all(Problem::Cube).flat_map(|it| (0..12).map(move |seed| it.generate(seed)));
    let sizes = (1..=9).flat_map(|rows| (1..=9 / rows).map(move |columns| (rows, columns)));
    let small = sizes.map(|(rows, columns)| {
        let with_and_without_border = every_maze(rows, columns).flat_map(|it| [walled(&it), it]);
        Input::Cube(with_and_without_border.map(|rows| Maze::from_rows(&rows).unwrap()).collect())
    });
    let answered = generated.chain(small).map(|input| {
        let text = input.to_string();
        let answer = reference::cube::solve(&text).unwrap();
        [text, answer]
    });
    stored.chain(answered).collect()
});

/// The first input on which a source goes wrong.
fn first_failure(source: &str) -> Option<&'static str> {
    let dir = tempfile::tempdir().unwrap();
    let program = dir.path().join("cube");
    feed(Command::new("g++").args(FLAGS.split(' ')).arg(&program), source).fine();
    let fails = |[input, answer]: &&[String; 2]| {
        // It allocates nothing to leak, and that check needs a right that containers often lack.
        let ran = feed(Command::new(&program).env("ASAN_OPTIONS", "detect_leaks=0"), input);
        (ran.status, &ran.stdout) != (0, answer)
    };
    TESTS.iter().find(fails).map(|[input, _]| input.as_str())
}

#[test]
fn it_is_strict_cpp98_and_equals_the_reference() {
    assert_eq!(first_failure(&run("bundle cube", "").fine()), None);
}

#[test]
#[ignore = "slow"]
fn a_planted_fault_is_caught() {
    let source = run("bundle cube", "").fine();
    for (right, wrong) in [
        ("+ gap) / 2", "+ gap) / 2 + 1"),
        ("    int presses = 0;", "    int presses = 1;"),
        ("char tiles[SIDE + 1]", "char tiles[SIDE]"),
    ] {
        assert_eq!(source.matches(right).count(), 1, "{right}");
        assert!(first_failure(&source.replace(right, wrong)).is_some(), "{wrong}");
    }
}
