//! Saying which input a function is stuck on.
//!
//! A solution need not be `Send`, so it runs on the caller's thread, where nothing can stop it. The
//! *watchdog* is a second thread that is told of each call. If one outlasts its *patience*, it
//! writes a notice that shows the input, and the call goes on.
//!
//! A solution may be merely slow, and hang only on a later input. So the watch goes on too, and
//! each notice doubles the patience: a slow solution gets few, and a hang always gets the last.

use super::series::Test;
use std::convert::Infallible;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, process, thread};

/// Of a longer input a notice shows this many lines, and says where the whole is.
const MOST_LINES: usize = 30;

/// The caller's end of the watch. The thread ends once this is dropped.
pub(super) struct Watchdog {
    calls: Sender<Call>,
}

/// A call of the solution that has begun.
struct Call {
    test: Test,
    /// Nothing is ever sent. The channel closes when the call ends.
    end: Receiver<Infallible>,
}

impl Watchdog {
    pub(super) fn new(patience: Duration, sink: impl Write + Send + 'static) -> Watchdog {
        let (calls, received) = mpsc::channel();
        // A system without threads still gets its test, unwatched. The thread is never joined,
        // since it may be waiting for a lock on standard error that the caller holds.
        let _ = thread::Builder::new().spawn(move || keep_watch(&received, patience, sink));
        Watchdog { calls }
    }

    /// Runs `work`, which gives this test to the solution.
    pub(super) fn watch<T>(&self, test: &Test, work: impl FnOnce() -> T) -> T {
        let (_open_until_the_end, end) = mpsc::channel();
        let _ = self.calls.send(Call { test: test.clone(), end });
        work()
    }
}

fn keep_watch(calls: &Receiver<Call>, mut patience: Duration, mut sink: impl Write) {
    for Call { test, end } in calls {
        if end.recv_timeout(patience) != Err(RecvTimeoutError::Timeout) {
            continue;
        }
        let Shown { text, file } = Shown::of(&test);
        let seconds = patience.as_secs();
        let notice = format!(
            "\nduckcube: the solution has run for {seconds} s on one input, and may hang. {text}"
        );
        // There is nowhere left to report a failure to write.
        let _ = sink.write_all(notice.as_bytes());

        // A call that ends was only slow, and should leave nothing behind.
        let _ = end.recv();
        if let Some(file) = file {
            let _ = fs::remove_file(file);
        }
        patience = patience.saturating_mul(2);
    }
}

/// An input as a notice shows it.
struct Shown {
    text: String,
    /// The file that was written to hold it, if it needed one.
    file: Option<PathBuf>,
}

impl Shown {
    fn of(test: &Test) -> Shown {
        let start: String = test.text.split_inclusive('\n').take(MOST_LINES).collect();
        let is_long = start.len() < test.text.len();

        if is_long && let Some(file) = &test.file {
            let text = format!("It is {file}, which starts:\n{start}...\n");
            return Shown { text, file: None };
        }
        if is_long && let Ok(file) = saved(&test.text) {
            let path = file.display();
            let text = format!("It is in {path} until it is answered, and starts:\n{start}...\n");
            return Shown { text, file: Some(file) };
        }
        Shown { text: format!("It is:\n{}", test.text), file: None }
    }
}

/// Writes a new file in the system's temporary folder.
fn saved(text: &str) -> io::Result<PathBuf> {
    // The tests of one process run side by side, and several may hang.
    static FILES_SAVED: AtomicUsize = AtomicUsize::new(0);
    let number = FILES_SAVED.fetch_add(1, Ordering::Relaxed);

    let path = env::temp_dir().join(format!("duckcube-{}-{number}.in", process::id()));
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}

/// A watchdog and its notices, which end when its thread does. A call can wait for its notice, so
/// no test depends on how long anything takes.
#[cfg(test)]
pub(super) fn overheard(patience: Duration) -> (Watchdog, Receiver<String>) {
    struct Sink(Sender<String>);

    impl Write for Sink {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let _ = self.0.send(String::from_utf8_lossy(bytes).into_owned());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let (sink, notices) = mpsc::channel();
    (Watchdog::new(patience, Sink(sink)), notices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Input;

    fn game_of(commands: usize) -> Test {
        Test::new(Input::Duck(vec![[0, 0, 1, 0]; commands]), false)
    }

    #[test]
    fn each_stuck_call_gets_one_notice() {
        let (watchdog, notices) = overheard(Duration::ZERO);
        for test in [game_of(1), game_of(MOST_LINES - 1)] {
            let notice = watchdog.watch(&test, || notices.recv().unwrap());
            assert!(notice.ends_with(&format!("may hang. It is:\n{}", test.text)), "{notice}");
        }
        drop(watchdog);
        assert_eq!(notices.iter().count(), 0);
    }

    #[test]
    fn a_call_that_ends_in_time_gets_none() {
        let (watchdog, notices) = overheard(Duration::MAX);
        watchdog.watch(&game_of(1), || {});
        drop(watchdog);
        assert_eq!(notices.iter().count(), 0);
    }

    #[test]
    fn a_long_case_of_the_corpus_is_named() {
        let longest = Test { file: Some("corpus/duck/long.in".into()), ..game_of(MOST_LINES) };
        let (watchdog, notices) = overheard(Duration::ZERO);
        let notice = watchdog.watch(&longest, || notices.recv().unwrap());
        assert!(notice.contains("It is corpus/duck/long.in, which starts:\n30\n"), "{notice}");
    }

    #[test]
    fn any_other_long_input_is_in_a_file_while_the_call_lasts() {
        let test = game_of(MOST_LINES);
        let (watchdog, notices) = overheard(Duration::ZERO);
        let file = watchdog.watch(&test, || {
            let notice = notices.recv().unwrap();
            let (_, rest) = notice.split_once("It is in ").unwrap();
            let (file, _) = rest.split_once(" until ").unwrap();
            assert_eq!(fs::read_to_string(file).unwrap(), test.text);
            PathBuf::from(file)
        });
        drop(watchdog);
        assert_eq!(notices.iter().count(), 0);
        assert!(!file.exists());
    }
}
