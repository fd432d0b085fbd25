//! What the binary cannot be made to show.

use super::add::write_all_or_none;
use super::*;
use crate::differential::Target;

#[test]
fn a_failed_write_leaves_no_part_of_a_case() {
    let dir = tempfile::tempdir().unwrap();
    let [answer, input] = ["a.ans", "a.in"].map(|name| dir.path().join(name));
    fs::write(&input, "someone else's").unwrap();
    let error =
        write_all_or_none(dir.path(), &[(answer, b"1\n".into()), (input.clone(), b"x".into())]);
    assert!(error.unwrap_err().to_string().contains("a.in"));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(input).unwrap(), "someone else's");
}

#[test]
fn the_built_in_corpus_is_the_one_on_disk() {
    for problem in Problem::ALL {
        let stored = load(Path::new("corpus"), problem).unwrap();
        let mut on_disk: Vec<_> = stored
            .iter()
            .filter(|s| s.case.category == Category::Judge)
            .map(|s| &*s.case.bytes)
            .collect();
        on_disk.sort_by_key(|bytes| bytes.len());
        assert!(!on_disk.is_empty());
        assert!(built_in(problem).iter().map(|(_, text)| text.as_bytes()).eq(on_disk));
    }
}

#[test]
fn every_case_is_in_the_category_that_add_would_choose() {
    for Stored { path, case } in
        Problem::ALL.into_iter().flat_map(|p| load(Path::new("corpus"), p).unwrap())
    {
        let fresh = match case.category.holds_fen() {
            true => Case::of_artifact(Target::Fen, &case.bytes).unwrap(),
            false => Case::of_text(case.problem, case.bytes),
        };
        assert_eq!(fresh.category, case.category, "{path:?}");
    }
}
