//! A fuzzer's step from one game to the next.
//!
//! Random bytes seldom add a legal move, let alone the one move that puts a blocker between a
//! car and a captain. This adds such moves, and rule coverage keeps the games that got somewhere.

use super::games::{Intent::*, options, pick};
use super::{Choices, random_bytes};
use crate::differential::mailbox::{Mailbox, offset};
use crate::differential::{Moves, Rule, coverage};
use crate::duck::{Kind, Move, Piece, Side, Square};

/// Trying a command costs far less than a run, which replays the whole game on the reference.
const LOOKAHEAD: usize = 12;

pub(crate) fn continued(old: &Moves, seed: u64, is_new: impl Fn(Rule) -> bool) -> Moves {
    let random = random_bytes(seed, 128);
    let choices = &mut Choices::new(&random);
    let (mut game, chosen) = (Mailbox::start(), choices.pick(&Kind::ALL));

    // The old game's legal moves, perhaps cut short, mirrored, or with the colours swapped.
    let (mirror, swap) = (choices.below(8) == 0, choices.below(8) == 0);
    let turned = |on: Square| {
        let row = if swap { 9 - on.row() } else { on.row() };
        Square::new(row, if mirror { 8 - on.column() } else { on.column() }).unwrap_or(on)
    };
    let tempo = swap.then(|| pick(&options(&game, Quiet, chosen), choices.wide()));
    let kept = &old.0[..old.0.len().saturating_sub(choices.pick(&[0, 0, 0, 0, 1, 1, 2, 4]))];
    let kept = kept.iter().map(|mv| Move { from: turned(mv.from), to: turned(mv.to) });
    let mut commands: Vec<_> = tempo.into_iter().chain(kept).filter(|&mv| game.play(mv)).collect();

    // Some rules lie at the far side of the board, so sometimes a piece marches.
    if choices.below(4) == 0 {
        let (x, y) = choices.pick(&[(1, 0), (-1, 0), (0, 1), (0, -1)]);
        let side = choices.pick(&Side::ALL);
        let marcher = Some(Piece::new(side, choices.pick(&[Kind::Captain, chosen])));
        let advances = |mv: Move| offset(mv).0 * x + offset(mv).1 * y > 0;
        for _ in 0..2 + choices.below(16) {
            let mut options = options(&game, Quiet, chosen);
            options.retain(|&mv| game.turn != side || game.at(mv.from) == marcher && advances(mv));
            let mv = pick(&options, choices.wide());
            commands.extend(game.play(mv).then_some(mv));
        }
    }

    let checks = [Aim, Aim, Interpose, Interpose, Interpose, Unblock, Unblock, Expose, Expose];
    let refusals = [BlockedOnce, BlockedOnce, Misshapen, Misshapen, OwnTarget];
    let intents = [&checks[..], &refusals, &[Stroll, Drive, Drive, Capture, TakeCaptain]].concat();
    for _ in 0..=choices.below(6) {
        let (options, choice) = (options(&game, choices.pick(&intents), chosen), choices.wide());
        let stride = 1 + options.len() / LOOKAHEAD;
        let shown = |mv| coverage::duck::continuing(game.clone(), &[mv]);
        let mut tried = options.iter().copied().skip(choice % stride).step_by(stride);
        let news = tried.find(|&mv| shown(mv).iter().any(|seen| is_new(seen.rule)));
        let mv = news.unwrap_or(pick(&options, choice));
        game.play(mv);
        commands.push(mv);
    }
    Moves(commands)
}

impl Moves {
    /// A structure-aware mutation of a fuzzer's bytes: the same game, perhaps mirrored, with a
    /// few more commands that line a piece up on a captain, block it, or run into a block.
    /// Among a few such commands it prefers one that shows a rule that `is_new`.
    pub fn mutate(bytes: &[u8], seed: u64, is_new: impl Fn(Rule) -> bool) -> Vec<u8> {
        continued(&Moves::decode(bytes), seed, is_new).encode()
    }
}
