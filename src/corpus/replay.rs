//! Replaying many stored cases, for `corpus check` and for `cargo test`.

use super::error::CorpusError;
use super::stored::Stored;
use crate::printable::shown_path;
use crate::progress::Progress;

/// What became of some cases.
pub(crate) struct Replayed<'a> {
    pub(crate) passed: usize,
    /// The shortest case first, since that one points most plainly at a fault.
    pub(crate) failures: Vec<(&'a Stored, CorpusError)>,
    /// A hang ends the replay, because each further one would take as long.
    pub(crate) not_reached: usize,
}

/// Holds the core to each case's stored answer, and to the reference.
pub(crate) fn replay<'a>(cases: &'a [Stored], progress: &dyn Progress) -> Replayed<'a> {
    let mut by_length: Vec<&Stored> = cases.iter().collect();
    by_length.sort_by_key(|stored| stored.case.bytes.len());

    let mut replayed = Replayed { passed: 0, failures: Vec::new(), not_reached: cases.len() };
    progress.begin("replaying", cases.len() as u64);
    for (done, stored) in (0..).zip(by_length) {
        progress.advance(done, &shown_path(&stored.path));
        replayed.not_reached -= 1;
        let Err(error) = stored.replay() else {
            replayed.passed += 1;
            continue;
        };
        let is_hang = error.is_hang();
        replayed.failures.push((stored, error));
        if is_hang {
            break;
        }
    }
    replayed
}

/// These are the project's regression tests. They stand among the unit tests because `cargo test`
/// runs those first, and goes no further if one fails.
#[cfg(test)]
mod tests {
    use super::{Replayed, replay};
    use crate::corpus::{load, strays};
    use crate::judge::Problem;
    use crate::progress::Unshown;
    use std::fs;
    use std::path::Path;

    /// The shortest few failures with their inputs. A case that was shrunk is among those.
    fn report(Replayed { failures, .. }: &Replayed<'_>) -> String {
        const MOST_CASES: usize = 4;
        const MOST_LINES: usize = 20;

        let mut report = String::new();
        for (stored, error) in failures.iter().take(MOST_CASES) {
            report += &format!("{error}\n");
            let mut lines = stored.case.bytes.trim_ascii_end().split(|&byte| byte == b'\n');
            for line in lines.by_ref().take(MOST_LINES) {
                report += &format!("    {}\n", line.escape_ascii());
            }
            if lines.next().is_some() {
                report += "    ...\n";
            }
        }
        if failures.len() > MOST_CASES {
            let more = failures.len() - MOST_CASES;
            report +=
                &format!("and {more} longer cases, which `cargo run -- corpus check` lists\n");
        }
        report
    }

    fn assert_passes(problem: Problem) {
        let cases = load(Path::new("corpus"), problem).unwrap();
        assert!(cases.len() > 30);
        let replayed = replay(&cases, &Unshown);
        assert!(replayed.failures.is_empty(), "{}", report(&replayed));
    }

    #[test]
    fn the_core_passes_each_stored_duck_case() {
        assert_passes(Problem::Duck);
    }

    #[test]
    fn the_core_passes_each_stored_cube_case() {
        assert_passes(Problem::Cube);
    }

    #[test]
    fn no_stored_case_is_out_of_place() {
        let corpus = Path::new("corpus");
        let cases = Problem::ALL.into_iter().flat_map(|problem| load(corpus, problem).unwrap());
        let known = cases.flat_map(|stored| stored.files()).collect();
        for stray in strays(corpus, &known).unwrap() {
            assert!(!stray.looks_like_case, "{} is not replayed", stray.path.display());
        }
    }

    #[test]
    fn a_failure_shows_the_case_its_input_and_the_line_that_differs() {
        let dir = tempfile::tempdir().unwrap();
        let folder = dir.path().join("duck");
        fs::create_dir(&folder).unwrap();
        for (name, input) in [("long", "2\n0 0 1 0\n0 0 1 0\n"), ("short", "1\n0 0 1 0\n")] {
            fs::write(folder.join(format!("{name}.in")), input).unwrap();
            fs::write(folder.join(format!("{name}.ans")), "planted\n").unwrap();
        }

        let cases = load(dir.path(), Problem::Duck).unwrap();
        let expected = "\
[..]short.in: answer line 1: \"planted\" is stored, the core gives \"red car;NA;no;no\"
    1
    0 0 1 0
[..]long.in: answer line 1: [..]
...
";
        snapbox::assert_data_eq!(report(&replay(&cases, &Unshown)), expected);
    }
}
