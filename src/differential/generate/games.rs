//! Steered duck chess games.
//!
//! Uniformly random commands are almost all invalid, and uniformly random legal moves rarely
//! block or check. So each command first draws an intent, and then one of the commands that
//! serve it in the current position.

use super::Choices;
use crate::differential::mailbox::{Mailbox, fits, moves_from, path, wrapped};
use crate::duck::{Kind, Move, Piece, Square};
use crate::{differential::Moves, judge::Problem};
use Intent::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    /// Any two squares.
    Noise,
    Quiet,
    /// Any piece but the captain.
    Capture,
    /// Line up on the enemy captain, blocked or not.
    Aim,
    /// Step into the path of a piece that is lined up.
    Interpose,
    /// Leave no check standing, so that the next one shows.
    Calm,
    /// Walk the captain, mostly towards the enemy's.
    Stroll,
    /// With this game's chosen kind of piece; failing that, bring such a piece into play.
    TakeCaptain,
    Blocked,
    OwnTarget,
    WrongSide,
    /// Near a piece, but not its move; from equals to as well.
    Stray,
    /// Step out of such a path, or along it.
    Unblock,
    /// Walk the captain into an enemy car's row or column, or along it.
    Expose,
    /// Send a car anywhere.
    Drive,
    /// Try a move that exactly one piece blocks.
    BlockedOnce,
    /// Send a piece of the chosen kind to any square at all.
    Misshapen,
}

#[rustfmt::skip]
const INTENTS: [Intent; 12] =
    [Noise, Quiet, Capture, Aim, Interpose, Calm, Stroll, TakeCaptain, Blocked, OwnTarget, WrongSide, Stray];

/// How often each style has each intent, in the order of [`INTENTS`].
#[rustfmt::skip]
pub(super) const STYLES: [(&str, [u8; 12]); 6] = [
    ("near-misses", [1, 10, 1,  1, 1,  1, 1, 0, 8, 3, 2, 6]),
    ("checks",      [1,  4, 1, 10, 5, 10, 6, 0, 1, 0, 0, 0]),
    ("crowded",     [1, 20, 0,  2, 2,  4, 2, 0, 4, 1, 1, 1]),
    ("endgame",     [1,  6, 8,  3, 1,  4, 4, 0, 1, 1, 1, 2]),
    ("finish",      [1,  6, 1,  6, 1,  1, 8, 6, 1, 1, 1, 1]),
    ("noise",       [9,  4, 1,  0, 0,  0, 0, 1, 0, 0, 1, 2]),
];

/// Commands after the end all get the same answer, so a few are enough.
const AFTER_THE_END: usize = 12;

pub(super) fn for_statement(choices: &mut Choices<'_>, style: Option<usize>) -> Moves {
    let (_, weights) = STYLES[style.unwrap_or_else(|| choices.below(STYLES.len()))];
    let intents = (0..12).map(|n| vec![INTENTS[n]; weights[n].into()]).collect::<Vec<_>>().concat();
    let most = Problem::Duck.max_cases();
    let lengths = [10 + choices.below(200), 200 + choices.wide() % (most - 200), most];
    // Left to chance, a car would end nearly every game.
    let (length, chosen) = (choices.pick(&lengths), choices.pick(&Kind::ALL));
    let (mut game, mut commands, mut late) = (Mailbox::start(), Vec::new(), 0);
    while commands.len() < length {
        let (intent, choice) = (choices.pick(&intents), choices.wide());
        late += usize::from(game.is_over() && intent != Noise);
        if late > AFTER_THE_END {
            break;
        }
        let mv = pick(&options(&game, intent, chosen), choice);
        game.play(mv);
        commands.push(mv);
    }
    Moves(commands)
}

/// The commands that serve an intent or, failing that, a humbler one.
pub(super) fn options(game: &Mailbox, intent: Intent, chosen: Kind) -> Vec<Move> {
    let is_chosen = |mv: &Move| game.at(mv.from).is_some_and(|piece| piece.kind() == chosen);
    let fallbacks: &[Intent] = match intent {
        Noise => &[],
        TakeCaptain => &[TakeCaptain, Aim, Quiet],
        _ => &[intent, Quiet],
    };
    let mut tries = fallbacks.iter().map(|&fallback| {
        let mut options = candidates(game, fallback, chosen);
        options.retain(|mv| intent != TakeCaptain || is_chosen(mv));
        options
    });
    tries.find(|options| !options.is_empty()).unwrap_or_default()
}

/// Without options, the choice's two bytes are the two squares.
pub(super) fn pick(options: &[Move], choice: usize) -> Move {
    let noise = Move { from: wrapped(choice % 256), to: wrapped(choice / 256) };
    choice.checked_rem(options.len()).map_or(noise, |index| options[index])
}

fn candidates(game: &Mailbox, intent: Intent, chosen: Kind) -> Vec<Move> {
    let shaped = || game.pieces().flat_map(|(from, piece)| moves_from(piece.kind(), from));
    let (Some(own), Some(enemy)) = (game.captain(game.turn), game.captain(!game.turn)) else {
        return shaped().collect();
    };
    let is_own = |square| game.side_at(square) == Some(game.turn);
    let legal = |wanted: &dyn Fn(Move) -> bool| {
        game.legal_moves().filter(|&mv| mv.to != enemy && wanted(mv)).collect()
    };
    let blocked = |wanted: fn(usize) -> bool| {
        let blockers = |mv| path(mv).iter().filter(|&&on| game.at(on).is_some()).count();
        shaped().filter(|&mv| is_own(mv.from) && !is_own(mv.to) && wanted(blockers(mv))).collect()
    };
    let all = |side, kind| game.pieces().filter(move |on| on.1 == Piece::new(side, kind));
    let aims_at = |from, to, like| game.at(like).is_some_and(|p| fits(p.kind(), Move { from, to }));
    let in_line = |to| all(!game.turn, Kind::Car).any(|(car, _)| aims_at(car, to, car));
    let row_gap = |square: Square| square.row().abs_diff(enemy.row());
    match intent {
        Noise => Vec::new(),
        Quiet => legal(&|mv| game.at(mv.to).is_none()),
        Capture => legal(&|mv| game.at(mv.to).is_some()),
        Aim => legal(&|mv| aims_at(mv.to, enemy, mv.from)),
        Interpose | Unblock => {
            let paths: Vec<_> = game.aims().flat_map(path).collect();
            legal(&|mv| paths.contains(&if intent == Unblock { &mv.from } else { &mv.to }))
        }
        Calm => legal(&|mv| game.after(mv).checks().next().is_none()),
        Stroll => legal(&|mv| mv.from == own && row_gap(mv.to) <= row_gap(own).max(1)),
        Expose => legal(&|mv| mv.from == own && in_line(mv.to)),
        Drive => legal(&|mv| game.at(mv.from).map(Piece::kind) == Some(Kind::Car)),
        TakeCaptain => game.checks().filter(|mv| mv.to == enemy).collect(),
        Blocked => blocked(|blockers| blockers > 0),
        BlockedOnce => blocked(|blockers| blockers == 1),
        OwnTarget => shaped().filter(|mv| is_own(mv.from) && is_own(mv.to)).collect(),
        WrongSide => shaped().filter(|mv| !is_own(mv.from)).collect(),
        Misshapen => {
            let anywhere = |(from, _)| Square::all().map(move |to| Move { from, to });
            all(game.turn, chosen).flat_map(anywhere).collect()
        }
        Stray => {
            let strays = game.pieces().filter(|&(on, _)| is_own(on)).flat_map(|(from, piece)| {
                // A step from a true target, with the steps off a row's end wrapping round.
                let targets = moves_from(piece.kind(), from).map(|mv| mv.to).chain([from]);
                let near = |to: Square| [0, 1, 9, 81, 89].map(|step| wrapped(to.index() + step));
                targets.flat_map(near).map(move |to| Move { from, to })
            });
            strays.filter(|&mv| !game.has_shape(mv)).collect()
        }
    }
}
