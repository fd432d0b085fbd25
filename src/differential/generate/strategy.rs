//! proptest strategies: `any::<Moves>()` and so on.
//!
//! proptest has no coverage to learn from, so games and mazes come from the steered generators,
//! and a failure goes to the project's own shrinker. Mazes are made and shrunk as rows of text,
//! so a fault in the core's `Maze` fails the property and not the strategy.

use super::profile::Profile;
use super::random::random_bytes;
use crate::differential::inputs::{Moves, OddMazes, Position, ValidMaze};
use crate::differential::model::rows::{MOST_PAIRS_FOR_A_TEST, Rows, pairs_of_cells};
use crate::differential::shrinking::{self, GAME, MAZES, Shrinker};
use crate::duck::Square;
use crate::judge::Problem;
use crate::judge::internal::Command;
use proptest::arbitrary::{Arbitrary, any};
use proptest::collection::vec;
use proptest::strategy::{BoxedStrategy, NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::fmt::Debug;
use std::hash::Hash;

/// The values of a piece's first byte that differ in meaning: two sides by eight for the kind.
const PIECE_VALUES: u8 = 16;
/// More than a position holds, because a piece is left out if its square or its side is full.
const MOST_PIECES_DRAWN: usize = 44;
/// Enough bytes to decode to a few small mazes.
const ODD_MAZE_BYTES: usize = 80;

/// A position is a list of pieces, which proptest can shrink by itself: to fewer pieces, and to
/// simpler kinds on lower squares.
impl Arbitrary for Position {
    type Parameters = ();
    type Strategy = BoxedStrategy<Position>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Position> {
        let turn = 0..2u8;
        let piece_and_square = [0..PIECE_VALUES, 0..Square::ROWS * Square::COLUMNS];
        let pieces = vec(piece_and_square, 0..=MOST_PIECES_DRAWN);
        (turn, pieces)
            .prop_map(|(turn, pieces)| {
                let mut bytes = vec![turn];
                bytes.extend(pieces.as_flattened());
                Position::decode(&bytes)
            })
            .boxed()
    }
}

impl Arbitrary for Moves {
    type Parameters = ();
    type Strategy = BoxedStrategy<Moves>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Moves> {
        Seeded { generate: game, shrinking: GAME }.prop_map(|game| Moves::on_board(&game)).boxed()
    }
}

impl Arbitrary for ValidMaze {
    type Parameters = ();
    type Strategy = BoxedStrategy<ValidMaze>;

    fn arbitrary_with((): ()) -> BoxedStrategy<ValidMaze> {
        Seeded { generate: |seed| vec![valid_maze(seed)], shrinking: MAZES }
            .prop_map(|mut mazes| ValidMaze(mazes.remove(0)))
            .boxed()
    }
}

impl Arbitrary for OddMazes {
    type Parameters = ();
    type Strategy = BoxedStrategy<OddMazes>;

    fn arbitrary_with((): ()) -> BoxedStrategy<OddMazes> {
        Seeded { generate: odd_mazes, shrinking: MAZES }.prop_map(OddMazes).boxed()
    }
}

fn game(seed: u64) -> Vec<Command> {
    Profile::mixed(Problem::Duck).game(seed).coordinates()
}

fn valid_maze(seed: u64) -> Rows {
    Profile::mixed(Problem::Cube).mazes(seed).remove(0)
}

/// A few mazes as a fuzzer would make them, less those that would keep the reference busy.
fn odd_mazes(seed: u64) -> Vec<Rows> {
    let OddMazes(mut mazes) = OddMazes::decode(&random_bytes(seed, ODD_MAZE_BYTES));
    mazes.retain(|rows| pairs_of_cells(rows) <= MOST_PAIRS_FOR_A_TEST);
    mazes
}

/// A strategy for lists, which takes nothing but a seed from proptest.
#[derive(Debug)]
struct Seeded<Item: 'static> {
    generate: fn(u64) -> Vec<Item>,
    shrinking: shrinking::Strategy<Item>,
}

impl<Item: Clone + Debug + Eq + Hash> Strategy for Seeded<Item> {
    type Value = Vec<Item>;
    type Tree = Tree<Item>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let list = (self.generate)(any::<u64>().new_tree(runner)?.current());
        Ok(Tree { shrinker: Shrinker::new(self.shrinking.clone(), list), candidate: None })
    }
}

/// A generated list and, once that has failed, the shrinker's candidates in turn.
struct Tree<Item: 'static> {
    shrinker: Shrinker<Item>,
    candidate: Option<Vec<Item>>,
}

/// proptest tests the current value, and calls `simplify` if that fails or `complicate` if it
/// passes.
impl<Item: Clone + Debug + Eq + Hash> ValueTree for Tree<Item> {
    type Value = Vec<Item>;

    fn current(&self) -> Vec<Item> {
        self.candidate.as_ref().unwrap_or(&self.shrinker.best).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(failing) = self.candidate.take() {
            self.shrinker.keep(failing, None);
        }
        self.complicate()
    }

    fn complicate(&mut self) -> bool {
        self.candidate = self.shrinker.next_candidate();
        self.candidate.is_some()
    }
}
