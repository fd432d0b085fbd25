//! A rule as a number, and the place where an input shows one.
//!
//! Each problem's list of rules lies elsewhere, and so do the methods of [`Rule`] that read a list.

use crate::duck::Move;
use crate::judge::Problem;

/// One small fact about a problem that a solution could get wrong. It prints as a sentence.
///
/// An input *shows* a rule when one of its answers depends on that rule alone, so that a solution
/// which has the rule wrong prints a wrong line.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use duckcube::differential::{Moves, Rule};
/// use duckcube::judge::Problem;
/// use std::collections::BTreeSet;
///
/// // Any bytes stand for a game. These are one command, for the red car in the corner.
/// let game = Moves::arbitrary_take_rest(Unstructured::new(&[0, 25]))?;
/// assert_eq!(game.to_string(), "1\n0 0 1 0\n");
///
/// let shown: BTreeSet<Rule> = game.rules().into_iter().collect();
/// assert!(shown.iter().any(|rule| rule.to_string() == "a red car moves, going (1,0)"));
///
/// // One command leaves nearly everything untested.
/// let missing = Rule::all(Problem::Duck).filter(|rule| !shown.contains(rule));
/// assert!(missing.count() > 2000);
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule(pub(super) u16);

/// Inside a [`Rule`], cube's rules are numbered from 0 and duck's from here.
const FIRST_DUCK: u16 = 4096;

impl Rule {
    /// The rule at this index of a problem's list.
    pub(super) fn new(problem: Problem, index: usize) -> Rule {
        assert!(index < FIRST_DUCK.into(), "a problem has too many rules");
        match problem {
            Problem::Cube => Rule(index as u16),
            Problem::Duck => Rule(FIRST_DUCK + index as u16),
        }
    }

    pub(super) fn problem(self) -> Problem {
        if self.0 < FIRST_DUCK { Problem::Cube } else { Problem::Duck }
    }

    /// Its number within its problem, below 4,096. Later releases only add numbers.
    pub fn index(self) -> usize {
        (self.0 % FIRST_DUCK).into()
    }
}

/// Where an input shows a rule.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub rule: Rule,
    /// The index of the maze or command.
    pub case: usize,
    /// For a rule of check: from the piece in question to the captain, after the command.
    pub line_to_captain: Option<Move>,
}
