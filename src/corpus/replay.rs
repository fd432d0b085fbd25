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

    /// The shortest failure with its input, and the names of the next few.
    fn report(Replayed { failures, .. }: &Replayed<'_>) -> Option<String> {
        const MOST_LINES: usize = 40;
        const MOST_NAMES: usize = 10;

        let ((shortest, error), others) = failures.split_first()?;
        let mut report = format!("{error}\n\nIts input:\n");
        let lines =
            Vec::from_iter(shortest.case.bytes.trim_ascii_end().split(|&byte| byte == b'\n'));
        for line in lines.iter().take(MOST_LINES) {
            report += &format!("{}\n", line.escape_ascii());
        }
        if lines.len() > MOST_LINES {
            report += "...\n";
        }

        if !others.is_empty() {
            report += &format!("\nLonger cases that fail too: {}\n", others.len());
        }
        for (other, _) in others.iter().take(MOST_NAMES) {
            report += &format!("  {}\n", other.path.display());
        }
        Some(report)
    }

    fn assert_passes(problem: Problem) {
        let cases = load(Path::new("corpus"), problem).unwrap();
        assert!(cases.len() > 30);
        if let Some(report) = report(&replay(&cases, &Unshown)) {
            panic!("{report}");
        }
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
    fn a_failure_shows_the_shortest_case_its_input_and_the_line() {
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

Its input:
1
0 0 1 0

Longer cases that fail too: 1
  [..]long.in
";
        snapbox::assert_data_eq!(report(&replay(&cases, &Unshown)).unwrap(), expected);
    }
}
