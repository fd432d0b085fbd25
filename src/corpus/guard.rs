//! Calling a core that may be broken.
//!
//! A case often exists because the core fails on it, and a panic or a hang is such a failure. So
//! the core runs on a thread of its own, and the caller waits for it only so long.
//!
//! A thread cannot be stopped. After a hang it spins until the process ends, so the caller should
//! finish soon. Shrinking cannot, and therefore uses `isolated`.

use super::error::{CorpusError, Result};
use crate::differential::panics::catch_quietly;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// How long to wait for a comparison on a text. It includes the reference, which takes about a
/// millisecond for each byte of the hardest mazes. The rest is a margin for a busy machine.
pub(super) fn patience_for(text: &[u8]) -> Duration {
    const AT_LEAST: Duration = Duration::from_secs(20);
    const FOR_EACH_BYTE: Duration = Duration::from_millis(20);
    AT_LEAST + FOR_EACH_BYTE * u32::try_from(text.len()).unwrap_or(u32::MAX)
}

/// Runs `work`, and makes an error of a panic or of a wait that outlasts the patience.
pub(super) fn guarded<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .spawn(move || {
            // This fails only if the caller has given up waiting.
            let _ = sender.send(catch_quietly(work));
        })
        .map_err(|error| CorpusError::System { action: "start a thread", error })?;

    match receiver.recv_timeout(patience) {
        Ok(result) => result.map_err(CorpusError::Panic),
        Err(_) => Err(CorpusError::Hang(patience)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_a_panic_and_a_hang_are_told_apart() {
        assert_eq!(guarded(Duration::MAX, || 7).unwrap(), 7);

        let panic = guarded(Duration::MAX, || panic!("planted")).map(|()| 0).unwrap_err();
        assert!(panic.to_string().starts_with("the core ends in a panic: planted (at "), "{panic}");

        let (_never_sends, receiver) = mpsc::channel::<()>();
        assert!(guarded(Duration::ZERO, move || receiver.recv()).unwrap_err().is_hang());
    }
}
