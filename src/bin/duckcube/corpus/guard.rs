//! Calling a core that may be broken.
//!
//! A case often exists because the core fails on it, and a panic or a hang is such a failure. So
//! the core runs on a thread of its own, and the caller waits for it only so long.
//!
//! A thread cannot be stopped. After a hang it spins until the process ends, so the caller should
//! finish soon. Shrinking cannot, and therefore uses a process of its own.

use duckcube::differential::Mismatch;
use duckcube::differential::panics::{Panic, catch_quietly};
use duckcube::judge::internal::excerpt;
use std::process::ExitStatus;
use std::sync::mpsc;
use std::time::Duration;
use std::{fmt, thread};

/// A way in which the core is wrong on an input.
#[derive(Clone, Debug)]
pub(crate) enum CoreFailure {
    Disagreement(String),
    Panic(Panic),
    Hang(Duration),
    Death(ExitStatus),
}

impl fmt::Display for CoreFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CoreFailure::Disagreement(difference) => {
                write!(f, "core and reference disagree: {}", excerpt(difference, 400))
            }
            CoreFailure::Panic(panic) => write!(f, "the core ends in {panic}"),
            CoreFailure::Hang(time) => write!(f, "the core still runs after {} s", time.as_secs()),
            CoreFailure::Death(status) => write!(
                f,
                "the core ends its process ({status}), as it does when memory or stack runs out"
            ),
        }
    }
}

impl std::error::Error for CoreFailure {}

impl From<Mismatch> for CoreFailure {
    fn from(mismatch: Mismatch) -> CoreFailure {
        CoreFailure::Disagreement(mismatch.difference().into())
    }
}

/// How long to wait for a comparison on a text. It includes the reference, which takes about a
/// millisecond for each byte of the hardest mazes. The rest is a margin for a busy machine.
pub(crate) fn patience_for(text: &[u8]) -> Duration {
    const AT_LEAST: Duration = Duration::from_secs(20);
    const FOR_EACH_BYTE: Duration = Duration::from_millis(20);
    AT_LEAST + FOR_EACH_BYTE * u32::try_from(text.len()).unwrap_or(u32::MAX)
}

/// Runs some work on a text, and makes an error of a panic or of a wait that outlasts the patience.
pub(crate) fn guarded<T: Send + 'static>(
    text: &[u8],
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, CoreFailure> {
    within(patience_for(text), work)
}

fn within<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, CoreFailure> {
    let (sender, receiver) = mpsc::channel();
    // Sending fails only if the caller has given up waiting.
    thread::spawn(move || sender.send(catch_quietly(work)).is_ok());
    match receiver.recv_timeout(patience) {
        Ok(result) => result.map_err(CoreFailure::Panic),
        Err(_) => Err(CoreFailure::Hang(patience)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_a_panic_and_a_hang_are_told_apart() {
        assert_eq!(within(Duration::MAX, || 7).unwrap(), 7);

        let panic = within(Duration::MAX, || panic!("planted")).map(|()| 0).unwrap_err();
        assert!(panic.to_string().starts_with("the core ends in a panic: planted (at "), "{panic}");

        let (_never_sends, receiver) = mpsc::channel::<()>();
        let hang = within(Duration::ZERO, move || receiver.recv());
        assert!(matches!(hang, Err(CoreFailure::Hang(_))));
    }
}
