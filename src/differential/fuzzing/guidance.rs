//! Turning rules and magnitudes into code coverage.
//!
//! A *rule* is one small fact of the game, such as "a horse is blocked by an enemy on its leg". An
//! input *shows* it when one of its answers depends on that fact.
//!
//! There is a table of functions that do nothing: one for each rule, and one for each level of each
//! magnitude. `cargo fuzz` instruments them like any other code. So when an input is the first to
//! show a rule, and that rule's function is called, the fuzzer sees new code and keeps the input.

use crate::differential::coverage::Rule;
use crate::differential::magnitudes::Magnitude;
use std::sync::atomic::{AtomicBool, Ordering};

/// Every [`Rule::index`] is below this.
const INDICES: usize = 4096;

/// The functions after those are for the levels of a target's magnitudes.
const MOST_MAGNITUDES: usize = 6;
const LEVELS: usize = 256;

/// By index: whether any run of this process has shown the rule.
static EVER_SHOWN: [AtomicBool; INDICES] = [const { AtomicBool::new(false) }; INDICES];

/// Tells the fuzzer which rules this run's input shows, so that it keeps an input that shows a new
/// one. Call it once in each run, with the `rules()` of a typed input.
///
/// It takes effect in a build with `cfg(fuzzing)`, such as `cargo fuzz` makes, and is harmless in
/// any other. The two problems share their indices, so a target should keep to one of them.
///
/// ```
/// use duckcube::differential::{Moves, fuzzing};
///
/// let moves: Moves = "1\n0 0 1 0\n".parse()?;
/// fuzzing::guide(&moves.rules());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guide(rules: &[Rule]) {
    // A fuzzer also keeps an input that runs old code a new number of times. Showing a rule twice
    // tests nothing more, so each function is called once at most.
    let mut is_marked = [false; INDICES];
    for index in rules.iter().map(|rule| rule.index()) {
        if !is_marked[index] {
            is_marked[index] = true;
            EVER_SHOWN[index].store(true, Ordering::Relaxed);
            mark(index);
        }
    }
}

/// Tells the fuzzer how large this run's input is, so that it keeps one that reaches a new level.
#[doc(hidden)]
pub fn climb(magnitudes: &[Magnitude]) {
    assert!(magnitudes.len() <= MOST_MAGNITUDES);
    for (nth, &(_, count)) in magnitudes.iter().enumerate() {
        mark(INDICES + nth * LEVELS + level(count));
    }
}

/// Each count below 32 is a level of its own. From there on, 16 levels double the count.
fn level(count: usize) -> usize {
    const STEPS: usize = 16;
    let doublings = (count / STEPS).max(1).ilog2() as usize;
    (doublings * STEPS + (count >> doublings)).min(LEVELS - 1)
}

#[cfg(fuzzing)]
fn mark(index: usize) {
    marks::ALL.as_flattened().as_flattened()[index]();
}

#[cfg(not(fuzzing))]
fn mark(_index: usize) {}

/// Whether no run has shown the rule yet. The mutator aims at such rules.
pub(super) fn is_new(rule: Rule) -> bool {
    !EVER_SHOWN[rule.index()].load(Ordering::Relaxed)
}

/// The table takes a few seconds to compile, so only a fuzzer's build has it.
#[cfg(fuzzing)]
mod marks {
    /// Each instance hides a different number from the optimiser, which therefore cannot merge
    /// them.
    #[inline(never)]
    fn mark<const INDEX: usize>() {
        std::hint::black_box(INDEX);
    }

    /// An array of copies of an expression, in which the named constant has each value, or 0 to 15.
    macro_rules! for_each {
        ($digit:ident => $entry:expr) => {
            for_each!($digit in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => $entry)
        };
        ($digit:ident in [$($value:literal)*] => $entry:expr) => {
            [$({ const $digit: usize = $value; $entry }),*]
        };
    }

    /// By the hexadecimal digits of an index.
    pub(super) static ALL: [[[fn(); 16]; 16];
        (super::INDICES + super::MOST_MAGNITUDES * super::LEVELS) / 256] = for_each!(HIGH in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21] =>
            for_each!(MID => for_each!(LOW => mark::<{ 256 * HIGH + 16 * MID + LOW }>)));
}

#[cfg(test)]
mod tests {
    use super::level;

    #[test]
    fn levels_are_fine_at_first_and_never_skip() {
        assert_eq!([0, 31, 32, 33, 34, 127, 128].map(level), [0, 31, 32, 32, 33, 63, 64]);
        assert!((0..1 << 20).all(|count| level(count + 1) - level(count) <= 1));
    }
}
