//! Reading a program's output as it comes, so that the program never blocks on a pipe.

use process_wrap::std::ChildWrapper;
use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Hundreds of times the longest right answer.
pub(super) const OUTPUT_LIMIT: usize = 16 << 20;
const STDERR_KEPT: usize = 64 << 10;
/// How long to wait for a pipe that some process beyond our reach still holds open.
const GRACE: Duration = Duration::from_secs(2);

enum Chunk {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

pub(super) struct Capture {
    chunks: Receiver<Chunk>,
    pub(super) stdout: Vec<u8>,
    /// Only its end.
    pub(super) stderr: Vec<u8>,
}

impl Capture {
    pub(super) fn start(child: &mut dyn ChildWrapper) -> Capture {
        let (sender, chunks) = mpsc::sync_channel(8);
        forward(child.stdout().take().expect("it is piped"), Chunk::Out, sender.clone());
        forward(child.stderr().take().expect("it is piped"), Chunk::Err, sender);
        Capture { chunks, stdout: Vec::new(), stderr: Vec::new() }
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.stdout.len() > OUTPUT_LIMIT
    }

    /// Waits a moment for more, and says whether a pipe is still open.
    pub(super) fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(Duration::from_millis(10)) {
            Ok(Chunk::Out(bytes)) if !self.is_flooded() => self.stdout.extend(bytes),
            Ok(Chunk::Err(bytes)) => self.stderr.extend(bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            _ => {}
        }
        self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
        true
    }

    pub(super) fn finish(&mut self) {
        let started = Instant::now();
        while self.receive() && started.elapsed() < GRACE {}
    }
}

fn forward(mut pipe: impl Read + Send + 'static, tag: fn(Vec<u8>) -> Chunk, to: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut bytes = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut bytes)
            && to.send(tag(bytes[..count].into())).is_ok()
        {}
    });
}
