//! proptest strategies: `any::<Moves>()` and so on.
//!
//! Games and mazes are steered towards rare rules as they are made, since proptest has no
//! coverage to learn from, and a failure goes to the project's own shrinkers.

use super::maze::{inside, rows_of, to_input};
use super::{Moves, OddMazes, Position, ValidMaze};
use crate::differential::generate::{Choices, ENOUGH, games, mazes, random_bytes};
use crate::differential::shrink::{Trial, shrink};
use crate::judge::Input;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;
use std::fmt::Debug;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

macro_rules! strategy {
    ($name:ident, $strategy:expr) => {
        impl Arbitrary for $name {
            type Parameters = ();
            type Strategy = BoxedStrategy<$name>;

            fn arbitrary_with((): ()) -> BoxedStrategy<$name> {
                $strategy.boxed()
            }
        }
    };
}

// A list of pieces, which shrinks to fewer, and to simpler kinds on lower squares.
strategy!(
    Position,
    (0..2u8, vec([0..16u8, 0..90u8], 0..45))
        .prop_map(|(turn, pieces)| Position::decode(&[&[turn], pieces.as_flattened()].concat()))
);

strategy!(
    Moves,
    Steered {
        generate: |choices| games::for_statement(choices, None),
        to_input: |moves| moves.into(),
        from_input: |input| Moves::of(input).expect("the shrinker keeps a game valid"),
    }
);

strategy!(
    ValidMaze,
    Steered {
        generate: |choices| ValidMaze(mazes::one(choices)),
        to_input: |maze| to_input(std::slice::from_ref(&maze.0)),
        from_input: |input| ValidMaze(odd_mazes(input).0.remove(0)),
    }
);

strategy!(
    OddMazes,
    Steered {
        generate: |choices| {
            let mut all = OddMazes::decode(&[(); 40].map(|()| choices.below(256) as u8));
            all.0.extend(inside(&mazes::one(choices)));
            all
        },
        to_input: |mazes| to_input(&mazes.0),
        from_input: odd_mazes,
    }
);

fn odd_mazes(input: &Input) -> OddMazes {
    let Input::Cube(mazes) = input else { unreachable!("the shrinker keeps the problem") };
    OddMazes(mazes.iter().map(rows_of).collect())
}

#[derive(Clone, Debug)]
struct Steered<T> {
    generate: fn(&mut Choices<'_>) -> T,
    to_input: fn(&T) -> Input,
    from_input: fn(&Input) -> T,
}

impl<T: Clone + Debug> Strategy for Steered<T> {
    type Value = T;
    type Tree = ShrinkTree<T>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let current =
            (self.generate)(&mut Choices::new(&random_bytes(runner.rng().next_u64(), ENOUGH)));
        Ok(ShrinkTree { current, strategy: self.clone(), shrinker: None })
    }
}

/// proptest asks for candidates one by one, while a shrinker wants to call the test. So the
/// shrinker gets a thread, and each of its calls becomes the next candidate.
struct ShrinkTree<T> {
    current: T,
    strategy: Steered<T>,
    shrinker: Option<(Sender<Trial>, Receiver<Input>)>,
}

impl<T> ShrinkTree<T> {
    /// Reports on the current candidate, and moves to the next if there is one.
    fn advance(&mut self, trial: Trial) -> bool {
        let Some((trials, candidates)) = &self.shrinker else { return false };
        // Once the shrinker has ended, nobody listens and nothing comes.
        let _ = trials.send(trial);
        candidates.recv().map(|input| self.current = (self.strategy.from_input)(&input)).is_ok()
    }
}

impl<T: Clone + Debug> ValueTree for ShrinkTree<T> {
    type Value = T;

    fn current(&self) -> T {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        self.shrinker.get_or_insert_with(|| {
            let ((report, trials), (offer, candidates)) = (mpsc::channel(), mpsc::channel());
            let input = (self.strategy.to_input)(&self.current);
            thread::spawn(move || {
                // The first report is of `input` itself.
                let _ = trials.recv();
                let best = shrink(&input, None, &mut |candidate| {
                    let sent = offer.send(candidate.clone()).ok();
                    sent.and_then(|()| trials.recv().ok()).unwrap_or(Trial::Stop)
                });
                let _ = offer.send(best);
            });
            (report, candidates)
        });
        self.advance(Trial::Fails(None))
    }

    fn complicate(&mut self) -> bool {
        self.advance(Trial::Passes)
    }
}
