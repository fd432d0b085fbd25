//! Running one of the project's shrinkers under proptest.
//!
//! Each of the two wants to be the caller. A shrinker is a nest of loops that calls a judge for
//! each candidate. proptest has a loop of its own: it tests a [`ValueTree`]'s current value, and
//! calls `simplify` if that fails or `complicate` if it passes, to get the next.
//!
//! Rewriting the shrinkers as state machines would bury their logic. Instead, the shrinker runs on
//! a thread, which serves as a coroutine and keeps its place in the loops. Its judge runs nothing:
//! it sends the candidate to proptest, and waits to hear what became of it.
//!
//! ```text
//! proptest's thread                         the shrinker's thread
//! the input fails: simplify()   ─ starts →  shrink(input)
//! tests current()               ← first ─   judge(first) waits
//! it passes: complicate()       ─ Passes →
//! tests current()               ← second ─  judge(second) waits
//! it fails: simplify()          ─ Fails →
//! tests current()               ← result ─  shrink returns, and the thread ends
//! it fails: simplify() is false
//! ```
//!
//! Only one of the threads runs at a time, so shrinking is deterministic. If the tree is dropped
//! early, the channels close, the judge says [`Trial::Stop`], and the thread ends.

use crate::differential::shrink::{Judge, Trial};
use proptest::arbitrary::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::fmt::Debug;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// `shrink_game` or `shrink_mazes`.
type Shrink<Case> = fn(&[Case], Option<usize>, &mut Judge<'_, [Case]>) -> Vec<Case>;

/// A strategy for lists of cases, which takes nothing but a seed from proptest.
#[derive(Debug)]
pub(super) struct Seeded<Case> {
    pub(super) generate: fn(u64) -> Vec<Case>,
    pub(super) shrink: Shrink<Case>,
}

impl<Case: Clone + Debug + Send + 'static> Strategy for Seeded<Case> {
    type Value = Vec<Case>;
    type Tree = ShrinkTree<Case>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = any::<u64>().new_tree(runner)?.current();
        Ok(ShrinkTree { current: (self.generate)(seed), shrink: self.shrink, thread: None })
    }
}

/// A generated input and, once that has failed, the shrinker's candidates in turn.
pub(super) struct ShrinkTree<Case> {
    current: Vec<Case>,
    shrink: Shrink<Case>,
    /// Most inputs pass, and never need one.
    thread: Option<ShrinkerThread<Case>>,
}

impl<Case: Clone + Debug + Send + 'static> ValueTree for ShrinkTree<Case> {
    type Value = Vec<Case>;

    fn current(&self) -> Vec<Case> {
        self.current.clone()
    }

    /// The current value has failed.
    fn simplify(&mut self) -> bool {
        match &self.thread {
            Some(thread) => thread.report(Trial::Fails { wrong_case: None }),
            None => self.thread = Some(ShrinkerThread::start(self.shrink, self.current())),
        }
        self.take_next_candidate()
    }

    /// The current value has passed.
    fn complicate(&mut self) -> bool {
        if let Some(thread) = &self.thread {
            thread.report(Trial::Passes);
        }
        self.take_next_candidate()
    }
}

impl<Case> ShrinkTree<Case> {
    /// Waits for the shrinker's next candidate, and says whether there was one.
    fn take_next_candidate(&mut self) -> bool {
        let Some(thread) = &self.thread else { return false };
        let Ok(candidate) = thread.candidates.recv() else { return false };
        self.current = candidate;
        true
    }
}

/// proptest's ends of the channels to a running shrinker.
struct ShrinkerThread<Case> {
    candidates: Receiver<Vec<Case>>,
    trials: Sender<Trial>,
}

impl<Case: Clone + Send + 'static> ShrinkerThread<Case> {
    fn start(shrink: Shrink<Case>, failing: Vec<Case>) -> ShrinkerThread<Case> {
        let (candidate_sender, candidate_receiver) = mpsc::channel();
        let (trial_sender, trial_receiver) = mpsc::channel();

        thread::spawn(move || {
            let mut ask_proptest = |candidate: &[Case]| {
                if candidate_sender.send(candidate.to_vec()).is_err() {
                    return Trial::Stop;
                }
                trial_receiver.recv().unwrap_or(Trial::Stop)
            };
            let smallest = shrink(&failing, None, &mut ask_proptest);

            // proptest reports whichever value is current at the end, so the result goes last.
            let _ = candidate_sender.send(smallest);
        });
        ShrinkerThread { candidates: candidate_receiver, trials: trial_sender }
    }

    fn report(&self, trial: Trial) {
        // Nobody listens for the trial of the final result.
        let _ = self.trials.send(trial);
    }
}
