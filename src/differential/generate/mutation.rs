//! A fuzzer's step from one game to the next.
//!
//! Random bytes seldom add a legal move, let alone the one move that puts a blocker between a
//! car and a captain. This adds such moves, and rule coverage keeps the games that got somewhere.

use super::Choices;
use super::games::{Intent::*, options, pick};
use crate::differential::mailbox::{Mailbox, offset};
use crate::differential::{Moves, Rule, rules};
use crate::duck::{Kind, Move, Piece, Side, Square};

/// Trying a command costs far less than a run, which replays the whole game on the reference.
const LOOKAHEAD: usize = 12;

pub(in crate::differential) fn continued(
    moves: &Moves,
    choices: &mut Choices<'_>,
    is_new: impl Fn(Rule) -> bool,
) -> Moves {
    let (mut game, chosen) = (Mailbox::start(), choices.pick(&Kind::ALL));

    // The old game's legal moves, perhaps cut short, mirrored, or with the colours swapped.
    let (mirror, swap) = (choices.below(8) == 0, choices.below(8) == 0);
    let turned = |on: Square| {
        let row = if swap { 9 - on.row() } else { on.row() };
        Square::new(row, if mirror { 8 - on.column() } else { on.column() }).unwrap_or(on)
    };
    let tempo = swap.then(|| pick(&options(&game, Quiet, chosen), choices.wide()));
    let kept = moves.0.len().saturating_sub(choices.pick(&[0, 0, 0, 0, 1, 1, 2, 4]));
    let old = moves.0[..kept].iter().map(|mv| Move { from: turned(mv.from), to: turned(mv.to) });
    let mut commands: Vec<Move> =
        tempo.into_iter().chain(old).filter(|&mv| game.play(mv)).collect();

    // Some rules lie at the far side of the board, so sometimes a piece marches.
    if choices.below(4) == 0 {
        let (side, (x, y)) =
            (choices.pick(&Side::ALL), choices.pick(&[(1, 0), (-1, 0), (0, 1), (0, -1)]));
        let marcher = Some(Piece::new(side, choices.pick(&[Kind::Captain, chosen])));
        let advances = |mv: Move| offset(mv).0 * x + offset(mv).1 * y > 0;
        for _ in 0..2 + choices.below(16) {
            let mut options = options(&game, Quiet, chosen);
            options.retain(|&mv| game.turn != side || game.at(mv.from) == marcher && advances(mv));
            let mv = pick(&options, choices.wide());
            commands.extend(game.play(mv).then_some(mv));
        }
    }

    for _ in 0..=choices.below(6) {
        let checks = [Aim, Aim, Interpose, Interpose, Interpose, Unblock, Unblock, Expose, Expose];
        let others = [
            Stroll,
            Drive,
            Drive,
            Capture,
            TakeCaptain,
            BlockedOnce,
            BlockedOnce,
            Misshapen,
            Misshapen,
            OwnTarget,
        ];
        let (intent, choice) = (choices.pick(&[&checks[..], &others].concat()), choices.wide());
        let options = options(&game, intent, chosen);
        let stride = 1 + options.len() / LOOKAHEAD;
        let shows_news = |&mv: &Move| {
            rules::duck::continuing(game.clone(), &[mv]).iter().any(|seen| is_new(seen.rule))
        };
        let mv = options.iter().copied().skip(choice % stride).step_by(stride).find(shows_news);
        let mv = mv.unwrap_or(pick(&options, choice));
        game.play(mv);
        commands.push(mv);
    }
    Moves(commands)
}
