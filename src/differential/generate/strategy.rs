//! proptest strategies: `any::<Moves>()` and so on.
//!
//! proptest has no coverage to learn from, so games and mazes come from the steered generators,
//! and a failure goes to the project's own shrinkers. Mazes are made and shrunk as rows of text,
//! so a fault in the core's `Maze` fails the property and not the strategy.

use super::profile::Profile;
use super::random::random_bytes;
use super::shrink_tree::Seeded;
use crate::differential::inputs::{Moves, OddMazes, Position, ValidMaze};
use crate::differential::shrink::{shrink_game, shrink_mazes};
use crate::duck::Square;
use crate::judge::{Command, Input, Problem};
use crate::model::rows::{Rows, inside};
use proptest::arbitrary::Arbitrary;
use proptest::collection::vec;
use proptest::strategy::{BoxedStrategy, Strategy};

/// The values of a piece's first byte that differ in meaning: two sides by eight for the kind.
const PIECE_VALUES: u8 = 16;
/// More than a position holds, because a piece is left out if its square or its side is full.
const MOST_PIECES_DRAWN: usize = 44;
/// Enough bytes to decode to a few small mazes.
const ODD_MAZE_BYTES: usize = 40;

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
        Seeded { generate: game, shrink: shrink_game }
            .prop_map(|commands| {
                Moves::of(&Input::Duck(commands)).expect("the shrinker keeps a game valid")
            })
            .boxed()
    }
}

impl Arbitrary for ValidMaze {
    type Parameters = ();
    type Strategy = BoxedStrategy<ValidMaze>;

    fn arbitrary_with((): ()) -> BoxedStrategy<ValidMaze> {
        Seeded { generate: |seed| vec![valid_maze(seed)], shrink: shrink_mazes }
            .prop_map(|mut mazes| ValidMaze(mazes.remove(0)))
            .boxed()
    }
}

impl Arbitrary for OddMazes {
    type Parameters = ();
    type Strategy = BoxedStrategy<OddMazes>;

    fn arbitrary_with((): ()) -> BoxedStrategy<OddMazes> {
        Seeded { generate: odd_mazes, shrink: shrink_mazes }.prop_map(OddMazes).boxed()
    }
}

fn game(seed: u64) -> Vec<Command> {
    let moves = Profile::mixed(Problem::Duck).game(seed);
    moves.commands().iter().map(|mv| mv.coordinates()).collect()
}

fn valid_maze(seed: u64) -> Rows {
    Profile::mixed(Problem::Cube).mazes(seed).remove(0)
}

/// A few mazes as a fuzzer would make them, and then a steered one without its border.
fn odd_mazes(seed: u64) -> Vec<Rows> {
    let OddMazes(mut mazes) = OddMazes::decode(&random_bytes(seed, ODD_MAZE_BYTES));
    mazes.push(inside(&valid_maze(seed)).expect("a valid maze has a border"));
    mazes
}
