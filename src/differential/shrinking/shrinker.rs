//! The one loop over candidates, and the passes that suit any list.

use rustc_hash::FxHashSet;
use std::hash::Hash;
use std::iter;

/// The most candidates that are tried.
const MOST_TRIALS: usize = 1500;

/// What became of a candidate.
#[derive(Clone, Copy)]
pub enum Trial {
    /// It passes, or fails in another way than the original.
    Passes,
    Fails {
        /// The first case with a wrong answer, counted from 0. A crash or a time-out names none.
        wrong_case: Option<usize>,
    },
    /// The time is up, or the user has had enough.
    Stop,
}

impl Trial {
    /// The trial of a test that says only whether a candidate fails.
    pub fn of(is_failing: bool) -> Trial {
        if is_failing { Trial::Fails { wrong_case: None } } else { Trial::Passes }
    }
}

/// Candidates, each of which is made only when it is asked for.
pub(super) type Candidates<Item> = Box<dyn Iterator<Item = Vec<Item>>>;

/// Proposes candidates for a list that fails, the most promising first.
pub(super) type Pass<Item> = fn(Vec<Item>) -> Candidates<Item>;

/// How one kind of list is shrunk.
#[derive(Clone, Debug)]
pub struct Strategy<Item: 'static> {
    /// The measure to reduce.
    pub(super) size: fn(&[Item]) -> usize,
    pub(super) passes: &'static [Pass<Item>],
}

impl<Item: Clone + Eq + Hash> Strategy<Item> {
    /// Only leaves items out.
    pub const DELETING: Strategy<Item> =
        Strategy { size: <[Item]>::len, passes: &[without_chunks] };

    /// The smallest list that is seen to fail, which may be `items` itself. `wrong_case` is its
    /// first wrongly answered item, if known.
    pub fn shrink(
        self,
        items: &[Item],
        wrong_case: Option<usize>,
        test: &mut dyn FnMut(&[Item]) -> Trial,
    ) -> Vec<Item> {
        let mut shrinker = Shrinker::new(self, items.to_vec());
        shrinker.cut_after(wrong_case);
        while let Some(candidate) = shrinker.next_candidate() {
            match test(&candidate) {
                Trial::Passes => {}
                Trial::Fails { wrong_case } => shrinker.keep(candidate, wrong_case),
                Trial::Stop => break,
            }
        }
        shrinker.best
    }
}

/// Shrinking in progress. The caller asks for a candidate, tests it, and hands it back if it fails.
pub struct Shrinker<Item: 'static> {
    strategy: Strategy<Item>,
    /// The smallest list that has failed.
    pub best: Vec<Item>,
    /// The index of the current pass, what is left of its candidates, and how many came before
    /// those.
    pass: usize,
    candidates: Candidates<Item>,
    position: usize,
    /// How many passes have begun since the last gain. After a whole round, none can gain any more.
    idle_passes: usize,
    /// A candidate that comes before any other.
    cut: Option<Vec<Item>>,
    /// Passes repeat many of their candidates, and a trial may mean starting a process.
    tried: FxHashSet<Vec<Item>>,
}

impl<Item: Clone + Eq + Hash> Shrinker<Item> {
    pub fn new(strategy: Strategy<Item>, failing: Vec<Item>) -> Shrinker<Item> {
        Shrinker {
            // The first call finds this pass at its end, and begins the next.
            pass: strategy.passes.len() - 1,
            candidates: Box::new(iter::empty()),
            position: 0,
            idle_passes: 0,
            strategy,
            best: failing,
            cut: None,
            tried: FxHashSet::default(),
        }
    }

    /// A list that is smaller than the best, has not been tried, and is not empty.
    pub fn next_candidate(&mut self) -> Option<Vec<Item>> {
        let size = self.strategy.size;
        while self.tried.len() < MOST_TRIALS {
            let candidate = self.cut.take().or_else(|| self.next_of_any_pass())?;
            let is_smaller = !candidate.is_empty() && size(&candidate) < size(&self.best);
            if is_smaller && self.tried.insert(candidate.clone()) {
                return Some(candidate);
            }
        }
        None
    }

    /// Takes a candidate that has failed as the best.
    pub fn keep(&mut self, candidate: Vec<Item>, wrong_case: Option<usize>) {
        self.best = candidate;
        self.idle_passes = 0;
        self.cut_after(wrong_case);

        // The earlier candidates have just passed, so the pass goes on from the same position.
        self.position = self.position.saturating_sub(1);
        let candidates = self.strategy.passes[self.pass](self.best.clone());
        self.candidates = Box::new(candidates.skip(self.position));
    }

    /// Whatever follows a wrong answer can probably go. A program that prints too many lines is
    /// wrong on a case that does not exist, and then there is nothing to cut.
    fn cut_after(&mut self, wrong_case: Option<usize>) {
        self.cut = wrong_case.and_then(|last| self.best.get(..=last)).map(<[Item]>::to_vec);
    }

    fn next_of_any_pass(&mut self) -> Option<Vec<Item>> {
        let passes = self.strategy.passes;
        loop {
            if let Some(candidate) = self.candidates.next() {
                self.position += 1;
                return Some(candidate);
            }
            if self.idle_passes == passes.len() {
                return None;
            }
            self.idle_passes += 1;
            self.pass = (self.pass + 1) % passes.len();
            self.candidates = passes[self.pass](self.best.clone());
            self.position = 0;
        }
    }
}

/// A search for the shortest prefix that fails, which then ends in the case that goes wrong. The
/// length is doubled until one fails, and then lowered by ever smaller steps. The short ones come
/// first because a candidate that hangs is slow to test.
pub(super) fn prefixes<Item: Clone + 'static>(items: Vec<Item>) -> Candidates<Item> {
    // There are equally many for any list, so that the pass can go on where it was after a gain.
    let powers = (0..u16::BITS).map(|power| 1 << power);
    let count = items.len();
    let lengths = powers.clone().chain(powers.rev().map(move |step| count.saturating_sub(step)));
    Box::new(lengths.map(move |length| items[..length.min(count)].to_vec()))
}

/// The list without each of its halves, then without each quarter, and so on down to single items,
/// as in delta debugging.
pub(super) fn without_chunks<Item: Clone + 'static>(items: Vec<Item>) -> Candidates<Item> {
    let count = items.len();
    let lengths = (0..=count.max(1).ilog2()).rev().map(|power| 1 << power);
    let chunks = lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    });
    Box::new(chunks.map(move |chunk| [&items[..chunk.start], &items[chunk.end..]].concat()))
}

#[cfg(test)]
mod tests {
    use super::{MOST_TRIALS, Strategy, Trial};

    /// Shrinks the numbers below `count`, and also returns how many trials that took.
    fn shrunk(count: usize, mut test: impl FnMut(&[usize]) -> Trial) -> (Vec<usize>, usize) {
        let mut trials = 0;
        let small = Strategy::DELETING.shrink(&Vec::from_iter(0..count), None, &mut |items| {
            trials += 1;
            test(items)
        });
        (small, trials)
    }

    #[test]
    fn only_what_the_failure_needs_is_left() {
        let needs_two = |items: &[usize]| Trial::of(items.contains(&17) && items.contains(&99));
        assert_eq!(shrunk(100, needs_two).0, [17, 99]);
        assert_eq!(shrunk(100, |_| Trial::of(true)).0.len(), 1);
        assert_eq!(shrunk(0, |_| Trial::of(true)), (vec![], 0));
    }

    #[test]
    fn a_list_that_will_not_shrink_is_given_up() {
        assert_eq!(shrunk(MOST_TRIALS, |_| Trial::Passes).1, MOST_TRIALS);
    }

    #[test]
    fn a_stop_keeps_the_best_so_far() {
        let once = |items: &[usize]| if items.len() == 36 { Trial::of(true) } else { Trial::Stop };
        assert_eq!(shrunk(100, once), (Vec::from_iter(64..100), 2));
    }
}
