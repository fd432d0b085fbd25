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
        .says(1, "not used: corpus/duck/x.in is no regular file")
        .says(1, "not used: corpus/y.in is no regular file");
    for (arguments, status) in [
        ("corpus add duck corpus --dir copy", 2),
        ("corpus coverage duck corpus", 2),
        ("corpus export duck out --dir corpus", 2),
        ("corpus grow corpus", 2),
        ("corpus seed", 2),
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
fn no_command_writes_over_a_file_of_the_users_or_through_its_link() {
    let dir = tempdir().unwrap();
    let precious = dir.path().join("precious");
    fs::write(&precious, "mine").unwrap();
    for (name, arguments) in [
        ("corpus/duck/.draft", "corpus add duck"),
        ("out/.draft", "corpus export duck out --dir corpus"),
        ("seeds/duck_moves/corpus-1", "corpus seed seeds"),
    ] {
        let link = dir.path().join(name);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(&precious, &link).unwrap();
        run_in(dir.path(), arguments, GAME).fine();
        assert_eq!([text(&precious), text(&link)], ["mine"; 2]);
    }
}
