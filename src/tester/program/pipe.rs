//! Capturing what a program writes to a pipe, without trusting it to stop.
//!
//! A pipe holds little, so a thread reads it while the program runs. The thread hands over chunks
//! and is never joined: a stray descendant could hold the pipe open for ever, and then we still
//! want what has arrived.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// The most bytes that a program may print, which is hundreds of times the longest right answer.
pub(super) const OUTPUT_LIMIT: usize = 16 << 20;

const CHUNK_BYTES: usize = 16 << 10;

/// How long to wait for more from a pipe that some process still holds open.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

/// What becomes of a pipe once the program has written more than the limit.
pub(super) enum PastTheLimit {
    /// The program's next write fails, which usually ends it.
    Close,
    /// The program carries on, and the rest is thrown away.
    Discard,
}

/// A pipe that is being read.
pub(super) struct Capture {
    chunks: Receiver<Vec<u8>>,
}

impl Capture {
    pub(super) fn start(mut pipe: impl Read + Send + 'static, then: PastTheLimit) -> Capture {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            // One byte more than the limit shows that it was exceeded.
            send_chunks(pipe.by_ref().take(OUTPUT_LIMIT as u64 + 1), &sender);
            match then {
                PastTheLimit::Close => drop(pipe),
                PastTheLimit::Discard => {
                    let _ = io::copy(&mut pipe, &mut io::sink());
                }
            }
        });
        Capture { chunks }
    }

    /// All that was kept, once the pipe has closed or fallen silent.
    pub(super) fn finish(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        while let Ok(chunk) = self.chunks.recv_timeout(LONGEST_SILENCE) {
            bytes.extend(chunk);
        }
        bytes
    }
}

fn send_chunks(mut pipe: impl Read, sender: &Sender<Vec<u8>>) {
    let mut buffer = [0; CHUNK_BYTES];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        // This fails only if `finish` has given up waiting.
        let _ = sender.send(buffer[..count].to_vec());
    }
}
