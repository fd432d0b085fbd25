//! Duck chess games: two bytes for the style, then three a command.
//!
//! Uniformly random commands are almost all invalid, and uniformly random legal moves rarely
//! block or check. So the first byte of a command says what it should try, and the other
//! two choose among the commands that do so in the current position.

use super::Dice;
use crate::duck::{Game, Illegal, Kind, Move, Square};
use crate::judge::{Command, Input, Problem};

#[derive(Clone, Copy, PartialEq)]
enum Intent {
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

pub(in crate::differential) fn decode(bytes: &[u8]) -> Input {
    let mut dice = Dice::new(bytes);
    let style = dice.below(STYLES.len());
    play(&mut dice, style, Problem::Duck.max_cases())
}

/// Every style's first intent is noise, which spells a command out.
pub(in crate::differential) fn encode(commands: &[Command]) -> Option<Vec<u8>> {
    let mut bytes = vec![0, 0];
    for &command in commands {
        let Move { from, to } = Move::from_coordinates(command)?;
        bytes.extend([0, from.index() as u8, to.index() as u8]);
    }
    (commands.len() <= Problem::Duck.max_cases()).then_some(bytes)
}

pub(super) fn for_statement(dice: &mut Dice<'_>, style: Option<usize>) -> Input {
    let style = style.unwrap_or_else(|| dice.below(STYLES.len()));
    let most = Problem::Duck.max_cases();
    let lengths = [10 + dice.below(200), 200 + dice.wide() % (most - 200), most];
    let length = dice.pick(&lengths);
    play(dice, style, length)
}

fn play(dice: &mut Dice<'_>, style: usize, length: usize) -> Input {
    let weighted = INTENTS.into_iter().zip(STYLES[style].1);
    let intents: Vec<_> =
        weighted.flat_map(|(intent, weight)| vec![intent; weight.into()]).collect();
    // Left to chance, a car would end nearly every game.
    let finisher = dice.pick(&Kind::ALL);
    let (mut game, mut commands, mut late) = (Game::new(), Vec::new(), 0);
    while commands.len() < length && !dice.is_spent() {
        let (intent, choice) = (dice.pick(&intents), dice.wide());
        late += usize::from(game.is_over() && intent != Intent::Noise);
        if late > AFTER_THE_END {
            break;
        }
        let mv = choose(&game, intent, choice, finisher);
        game.try_play(mv);
        commands.push(mv.coordinates());
    }
    Input::Duck(commands)
}

fn choose(game: &Game, intent: Intent, choice: usize, finisher: Kind) -> Move {
    let is_finisher =
        |mv: &Move| game.piece_at(mv.from).is_some_and(|piece| piece.kind() == finisher);
    let fallbacks: &[Intent] = match intent {
        Intent::Noise => &[],
        Intent::TakeCaptain => &[Intent::TakeCaptain, Intent::Aim, Intent::Quiet],
        _ => &[intent, Intent::Quiet],
    };
    let mut tries = fallbacks.iter().map(|&fallback| {
        let mut options = candidates(game, fallback);
        options.retain(|mv| intent != Intent::TakeCaptain || is_finisher(mv));
        options
    });
    let options = tries.find(|options| !options.is_empty()).unwrap_or_default();
    match options.len() {
        0 => Move {
            from: Square::from_index(choice % 256 % Square::COUNT),
            to: Square::from_index(choice / 256 % Square::COUNT),
        },
        count => options[choice % count],
    }
}

fn candidates(game: &Game, intent: Intent) -> Vec<Move> {
    let shaped = || game.pieces().flat_map(|(from, piece)| piece.kind().moves_from(from));
    let refused = |wanted: fn(Illegal) -> bool| {
        shaped().filter(|&mv| !game.is_legal(mv) && wanted(game.why_illegal(mv))).collect()
    };
    let (Some(own), Some(enemy)) = (game.captain(game.turn()), game.captain(!game.turn())) else {
        return shaped().collect();
    };
    let legal = |wanted: &dyn Fn(Move) -> bool| {
        game.legal_moves().filter(|&mv| mv.to != enemy && wanted(mv)).collect()
    };
    match intent {
        Intent::Noise => Vec::new(),
        Intent::Quiet => legal(&|mv| game.piece_at(mv.to).is_none()),
        Intent::Capture => legal(&|mv| game.piece_at(mv.to).is_some()),
        Intent::Aim => legal(&|mv| Move { from: mv.to, to: enemy }.fits(game.piece_at(mv.from))),
        Intent::Interpose => legal(&|mv| game.aims().flat_map(Move::path).any(|on| on == mv.to)),
        Intent::Calm => legal(&|mv| game.clone().play(mv).is_ok_and(|outcome| !outcome.check)),
        Intent::Stroll => legal(&|mv| {
            let row_gap = |square: Square| square.row().abs_diff(enemy.row());
            mv.from == own && row_gap(mv.to) <= row_gap(own).max(1)
        }),
        Intent::TakeCaptain => game.checks().filter(|mv| mv.to == enemy).collect(),
        Intent::Blocked => refused(|why| matches!(why, Illegal::Blocked(_))),
        Intent::OwnTarget => refused(|why| why == Illegal::OwnPieceOnTarget),
        Intent::WrongSide => refused(|why| why == Illegal::WrongSide),
        Intent::Stray => {
            let movers = game.pieces().filter(|(_, piece)| piece.side() == game.turn());
            let strays = movers.flat_map(|(from, piece)| {
                // A step from a true target, with the steps off a row's end wrapping round.
                let targets = piece.kind().moves_from(from).map(|mv| mv.to).chain([from]);
                let near = |to: Square| {
                    [0, 1, 9, 81, 89]
                        .map(|step| Square::from_index((to.index() + step) % Square::COUNT))
                };
                targets.flat_map(near).map(move |to| Move { from, to })
            });
            strays.filter(|&mv| !mv.fits(game.piece_at(mv.from))).collect()
        }
    }
}
