//! Capturing what a program writes to a pipe, without trusting it to stop.
//!
//! A pipe holds little, so a thread reads it while the program runs. The thread is never joined:
//! a stray descendant could hold the pipe open for ever, and then we still want what has arrived.

use std::io::Read;
use std::mem;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

/// The most bytes that a program may print, which is hundreds of times the longest right answer.
pub(super) const OUTPUT_LIMIT: usize = 16 << 20;

/// At least this much is kept of the end of a pipe.
const TAIL_BYTES: usize = 1 << 20;

const CHUNK_BYTES: usize = 16 << 10;

/// How long to wait for the rest of a pipe once its writers have been killed.
const LAST_WAIT: Duration = Duration::from_secs(2);

/// Which part of a long stream is kept.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    /// Past [`OUTPUT_LIMIT`] the pipe is closed, and the program's next write usually ends it.
    Start,
    /// The program may write any amount.
    End,
}

/// A pipe that is being read.
pub(super) struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is ever sent here. The thread holds the other end until the pipe closes.
    reader_lives: Receiver<()>,
}

impl Capture {
    pub(super) fn start(pipe: impl Read + Send + 'static, keep: Keep) -> Capture {
        let (sign_of_life, reader_lives) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
            read_until_closed(pipe, keep, &shared);
            drop(sign_of_life);
        });
        Capture { bytes, reader_lives }
    }

    pub(super) fn closes_within(&self, wait: Duration) -> bool {
        self.reader_lives.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected)
    }

    /// Whether so many whole lines have arrived.
    pub(super) fn has_lines(&self, count: usize) -> bool {
        lock(&self.bytes).iter().filter(|&&byte| byte == b'\n').take(count).count() == count
    }

    /// All that was kept.
    pub(super) fn finish(self) -> Vec<u8> {
        self.closes_within(LAST_WAIT);
        mem::take(&mut lock(&self.bytes))
    }
}

fn read_until_closed(mut pipe: impl Read, keep: Keep, bytes: &Mutex<Vec<u8>>) {
    let mut chunk = [0; CHUNK_BYTES];
    while let Ok(count @ 1..) = pipe.read(&mut chunk) {
        let mut bytes = lock(bytes);
        bytes.extend(&chunk[..count]);
        match keep {
            Keep::Start if bytes.len() > OUTPUT_LIMIT => return,
            // Waiting for twice the length spares moving the tail after every chunk.
            Keep::End if bytes.len() > 2 * TAIL_BYTES => {
                let surplus = bytes.len() - TAIL_BYTES;
                bytes.drain(..surplus);
            }
            Keep::Start | Keep::End => {}
        }
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().expect("the reading thread does not panic")
}
