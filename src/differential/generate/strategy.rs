//! proptest strategies: `any::<Moves>()` and so on.
//!
//! proptest has no coverage to learn from, so games and mazes come from the steered generators,
//! and a failure goes to the project's own shrinkers.

use crate::differential::generate::{Profile, random_bytes};
use crate::differential::inputs::maze::to_input;
use crate::differential::shrink::{Trial, shrink};
use crate::differential::{Moves, OddMazes, Position, ValidMaze};
use crate::judge::{Input, Problem};
use crate::model::rows::{inside, rows_of};
use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::{collection::vec, test_runner::TestRunner};
use std::sync::mpsc::{self, Receiver, Sender};

macro_rules! strategies {
    ($($name:ident: $strategy:expr,)*) => {$(
        impl Arbitrary for $name {
            type Parameters = ();
            type Strategy = BoxedStrategy<$name>;

            fn arbitrary_with((): ()) -> BoxedStrategy<$name> {
                $strategy.boxed()
            }
        }
    )*};
}

strategies! {
    // A list of pieces, which shrinks to fewer, and to simpler kinds on lower squares.
    Position: (0..2u8, vec([0..16u8, 0..90u8], 0..45))
        .prop_map(|(turn, pieces)| Position::decode(&[&[turn], pieces.as_flattened()].concat())),
    Moves: Seeded(|seed| Profile::mixed(Problem::Duck).generate(seed))
        .prop_map(|input| Moves::of(&input).expect("the shrinker keeps a game valid")),
    ValidMaze: Seeded(|seed| to_input(&[one_maze(seed)]))
        .prop_map(|input| ValidMaze(mazes(&input).remove(0))),
    OddMazes: Seeded(|seed| {
        let bare = inside(&one_maze(seed)).into_iter().collect();
        to_input(&[OddMazes::decode(&random_bytes(seed, 40)).0, bare].concat())
    }).prop_map(|input| OddMazes(mazes(&input))),
}

fn mazes(input: &Input) -> Vec<Vec<String>> {
    if let Input::Cube(mazes) = input { mazes.iter().map(rows_of).collect() } else { Vec::new() }
}

fn one_maze(seed: u64) -> Vec<String> {
    mazes(&Profile::mixed(Problem::Cube).generate(seed)).remove(0)
}

#[derive(Debug)]
struct Seeded(fn(u64) -> Input);

impl Strategy for Seeded {
    type Value = Input;
    type Tree = ShrinkTree;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        Ok(ShrinkTree { current: self.0(runner.rng().next_u64()), shrinker: None })
    }
}

/// proptest asks for candidates one by one, while a shrinker wants to call the test. So the
/// shrinker gets a thread, and each of its calls becomes the next candidate.
struct ShrinkTree {
    current: Input,
    shrinker: Option<(Sender<Trial>, Receiver<Input>)>,
}

impl ValueTree for ShrinkTree {
    type Value = Input;

    fn current(&self) -> Input {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        if self.shrinker.is_some() {
            return self.advance(Some(Trial::Fails(None)));
        }
        let ((report, trials), (offer, candidates)) = (mpsc::channel(), mpsc::channel());
        let input = self.current();
        std::thread::spawn(move || {
            let ask = |it: &Input| offer.send(it.clone()).ok().and_then(|()| trials.recv().ok());
            offer.send(shrink(&input, None, &mut |it| ask(it).unwrap_or(Trial::Stop)))
        });
        self.shrinker = Some((report, candidates));
        self.advance(None)
    }

    fn complicate(&mut self) -> bool {
        self.advance(Some(Trial::Passes))
    }
}

impl ShrinkTree {
    /// Reports on the current candidate and takes the next, until the shrinker has ended.
    fn advance(&mut self, trial: Option<Trial>) -> bool {
        let Some((trials, candidates)) = &self.shrinker else { return false };
        let _ = trial.map(|trial| trials.send(trial));
        candidates.recv().map(|input| self.current = input).is_ok()
    }
}
