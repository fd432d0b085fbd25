//! Pipes and links among the files of a corpus. Each is named and left alone.

use super::corpus::{GAME, text};
use super::run_in;
use std::fs;
use std::os::unix::fs::{FileTypeExt, symlink};
use std::path::Path;
use std::process::Command;
use tempfile::tempdir;

fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn no_command_waits_on_a_pipe_that_is_called_as_an_input_is() {
    let dir = tempdir().unwrap();
    let run = |arguments| run_in(dir.path(), arguments, GAME);
    run("corpus add duck --name a").fine();
    let pipes = ["corpus/duck/x.in", "corpus/y.in"].map(|name| dir.path().join(name));
    pipes.iter().for_each(|pipe| make_pipe(pipe));

    run("corpus check")
        .says(1, "x.in: not checked: it is no regular file")
        .says(1, "y.in: not checked: it is no regular file");
    for (arguments, status) in [
        ("corpus add duck --name b", 2),
        ("corpus add duck corpus --dir copy", 0),
        ("corpus coverage duck corpus", 0),
        ("corpus export duck out --dir corpus", 0),
        ("corpus grow corpus", 0),
        ("corpus seed", 0),
        ("test duck --dir corpus -- false", 1),
    ] {
        run(arguments).says(status, "corpus/duck/x.in is no regular file, so it is left alone");
    }
    assert!(pipes.iter().all(|pipe| fs::metadata(pipe).unwrap().file_type().is_fifo()));
}

#[test]
fn a_pipe_in_the_place_of_an_answer_is_neither_read_nor_replaced() {
    let dir = tempdir().unwrap();
    run_in(dir.path(), "corpus add duck --name a", GAME).fine();
    fs::remove_file(dir.path().join("corpus/duck/a.ans")).unwrap();
    make_pipe(&dir.path().join("corpus/duck/a.ans"));
    make_pipe(&dir.path().join("corpus/duck/b.ans"));

    run_in(dir.path(), "corpus check", "").says(1, "a.ans is no regular file");
    run_in(dir.path(), "corpus add duck --name b", "0\n").says(2, "is taken");
}

#[test]
fn nothing_is_written_through_a_link_that_has_the_drafts_name() {
    let dir = tempdir().unwrap();
    let precious = dir.path().join("precious");
    fs::write(&precious, "mine").unwrap();
    for (folder, arguments) in
        [("corpus/duck", "corpus add duck"), ("out", "corpus export duck out --max 1")]
    {
        let draft = dir.path().join(folder).join(".draft");
        fs::create_dir_all(draft.parent().unwrap()).unwrap();
        symlink(&precious, &draft).unwrap();
        run_in(dir.path(), arguments, GAME).says(2, ".draft is in the way");

        fs::remove_file(&draft).unwrap();
        fs::hard_link(&precious, &draft).unwrap();
        run_in(dir.path(), arguments, GAME).fine();
        assert_eq!(text(&precious), "mine");
    }
}
