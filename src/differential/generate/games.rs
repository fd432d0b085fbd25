//! Duck chess games: two bytes for the style, then three a command.
//!
//! Uniformly random commands are almost all invalid, and uniformly random legal moves rarely
//! block or check. So the first byte of a command says what it should try, and the other
//! two choose among the commands that do so in the current position.

use super::Choices;
use crate::differential::Moves;
use crate::differential::mailbox::{Mailbox, fits, moves_from, path};
use crate::duck::{Kind, Move, Piece, Square};
use crate::judge::Problem;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    /// The two bytes are the two squares.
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
const INTENTS: [Intent; 12] = {
    use Intent::*;
    [Noise, Quiet, Capture, Aim, Interpose, Calm, Stroll, TakeCaptain, Blocked, OwnTarget, WrongSide, Stray]
};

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

pub(in crate::differential) fn decode(bytes: &[u8]) -> Moves {
    let mut choices = Choices::new(bytes);
    let style = choices.below(STYLES.len());
    play(&mut choices, style, Problem::Duck.max_cases())
}

/// Every style's first intent is noise, which spells a command out.
pub(in crate::differential) fn encode(moves: &Moves) -> Vec<u8> {
    let commands = moves.0.iter().flat_map(|mv| [0, mv.from.index() as u8, mv.to.index() as u8]);
    [0, 0].into_iter().chain(commands).collect()
}

pub(in crate::differential) fn for_statement(
    choices: &mut Choices<'_>,
    style: Option<usize>,
) -> Moves {
    let style = style.unwrap_or_else(|| choices.below(STYLES.len()));
    let most = Problem::Duck.max_cases();
    let lengths = [10 + choices.below(200), 200 + choices.wide() % (most - 200), most];
    let length = choices.pick(&lengths);
    play(choices, style, length)
}

fn play(choices: &mut Choices<'_>, style: usize, length: usize) -> Moves {
    let weighted = INTENTS.into_iter().zip(STYLES[style].1);
    let intents: Vec<_> =
        weighted.flat_map(|(intent, weight)| vec![intent; weight.into()]).collect();
    // Left to chance, a car would end nearly every game.
    let chosen = choices.pick(&Kind::ALL);
    let (mut game, mut commands, mut late) = (Mailbox::start(), Vec::new(), 0);
    while commands.len() < length && !choices.is_spent() {
        let (intent, choice) = (choices.pick(&intents), choices.wide());
        late += usize::from(game.is_over() && intent != Intent::Noise);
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
        Intent::Noise => &[],
        Intent::TakeCaptain => &[Intent::TakeCaptain, Intent::Aim, Intent::Quiet],
        _ => &[intent, Intent::Quiet],
    };
    let mut tries = fallbacks.iter().map(|&fallback| {
        let mut options = candidates(game, fallback, chosen);
        options.retain(|mv| intent != Intent::TakeCaptain || is_chosen(mv));
        options
    });
    tries.find(|options| !options.is_empty()).unwrap_or_default()
}

/// Without options, the choice spells a command out.
pub(super) fn pick(options: &[Move], choice: usize) -> Move {
    match options.len() {
        0 => Move {
            from: Square::from_index(choice % 256 % Square::COUNT),
            to: Square::from_index(choice / 256 % Square::COUNT),
        },
        count => options[choice % count],
    }
}

fn candidates(game: &Mailbox, intent: Intent, chosen: Kind) -> Vec<Move> {
    let shaped = || game.pieces().flat_map(|(from, piece)| moves_from(piece.kind(), from));
    let is_own = |square| game.side_at(square) == Some(game.turn);
    let (Some(own), Some(enemy)) = (game.captain(game.turn), game.captain(!game.turn)) else {
        return shaped().collect();
    };
    let legal = |wanted: &dyn Fn(Move) -> bool| {
        game.legal_moves().filter(|&mv| mv.to != enemy && wanted(mv)).collect()
    };
    match intent {
        Intent::Noise => Vec::new(),
        Intent::Quiet => legal(&|mv| game.at(mv.to).is_none()),
        Intent::Capture => legal(&|mv| game.at(mv.to).is_some()),
        Intent::Aim => legal(&|mv| {
            game.at(mv.from).is_some_and(|p| fits(p.kind(), Move { from: mv.to, to: enemy }))
        }),
        Intent::Interpose => {
            let paths: Vec<_> = game.aims().flat_map(path).collect();
            legal(&|mv| paths.contains(&&mv.to))
        }
        Intent::Unblock => {
            let paths: Vec<_> = game.aims().flat_map(path).collect();
            legal(&|mv| paths.contains(&&mv.from))
        }
        Intent::Expose => {
            let cars: Vec<_> =
                game.pieces().filter(|&(on, p)| !is_own(on) && p.kind() == Kind::Car).collect();
            let steps =
                moves_from(Kind::Captain, own).filter(|&mv| game.is_legal(mv) && mv.to != enemy);
            steps
                .filter(|mv| {
                    cars.iter().any(|&(from, _)| fits(Kind::Car, Move { from, to: mv.to }))
                })
                .collect()
        }
        Intent::Drive => {
            legal(&|mv| game.at(mv.from).is_some_and(|piece| piece.kind() == Kind::Car))
        }
        Intent::BlockedOnce => {
            let blockers = |mv| path(mv).iter().filter(|&&on| game.at(on).is_some()).count();
            shaped().filter(|&mv| is_own(mv.from) && !is_own(mv.to) && blockers(mv) == 1).collect()
        }
        Intent::Misshapen => {
            let sources =
                game.pieces().filter(|&(_, piece)| piece == Piece::new(game.turn, chosen));
            sources.flat_map(|(from, _)| Square::all().map(move |to| Move { from, to })).collect()
        }
        Intent::Calm => legal(&|mv| game.after(mv).checks().next().is_none()),
        Intent::Stroll => legal(&|mv| {
            let row_gap = |square: Square| square.row().abs_diff(enemy.row());
            mv.from == own && row_gap(mv.to) <= row_gap(own).max(1)
        }),
        Intent::TakeCaptain => game.checks().filter(|mv| mv.to == enemy).collect(),
        Intent::Blocked => {
            shaped().filter(|&mv| is_own(mv.from) && !is_own(mv.to) && !game.is_clear(mv)).collect()
        }
        Intent::OwnTarget => shaped().filter(|mv| is_own(mv.from) && is_own(mv.to)).collect(),
        Intent::WrongSide => shaped().filter(|mv| !is_own(mv.from)).collect(),
        Intent::Stray => {
            let movers = game.pieces().filter(|(_, piece)| piece.side() == game.turn);
            let strays = movers.flat_map(|(from, piece)| {
                // A step from a true target, with the steps off a row's end wrapping round.
                let targets = moves_from(piece.kind(), from).map(|mv| mv.to).chain([from]);
                let near = |to: Square| {
                    [0, 1, 9, 81, 89]
                        .map(|step| Square::from_index((to.index() + step) % Square::COUNT))
                };
                targets.flat_map(near).map(move |to| Move { from, to })
            });
            strays.filter(|&mv| !game.has_shape(mv)).collect()
        }
    }
}
