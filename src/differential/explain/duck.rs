//! Why a duck chess command gets its answer.
//!
//! An invalid command has one thing to explain: why it is refused. The answer to a legal move has
//! three: what moved and what it captured, whether it is check, and whether the game is over. For
//! someone who printed a wrong line, only the first of those that they got wrong is explained.
//!
//! Each reason comes with a picture of the board, before or after the command, on which the moves
//! that the reason speaks of are marked.

use super::duck_picture::picture;
use super::explanation::{Explanation, listed};
use crate::differential::answer::Field;
use crate::differential::model::geometry::path;
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Game, Illegal, Kind, Move, Square};
use crate::judge::internal::{Command, duck_line};

const BEFORE: &str = "before the command";
const AFTER: &str = "after the command";

/// Explains the answer to a command. Given someone's `wrong_line` for it, the reason is about the
/// first field that the line gets wrong.
pub fn explain(before: &Game, command: Command, wrong_line: Option<&str>) -> Explanation {
    let Some(mv) = Move::from_coordinates(command) else {
        return Explanation {
            answer: duck_line(None),
            picture: picture(before, BEFORE, &[]),
            reason: "a square is off the board, whose rows are 0 to 9 and columns 0 to 8".into(),
        };
    };

    let mut after = before.clone();
    match after.play(mv) {
        Ok(outcome) => explain_legal_move(before, mv, &after, duck_line(Some(outcome)), wrong_line),
        Err(why) => Explanation {
            answer: duck_line(None),
            picture: picture(before, BEFORE, &[mv]),
            reason: refusal_reason(before, mv, why),
        },
    }
}

fn explain_legal_move(
    before: &Game,
    mv: Move,
    after: &Game,
    answer: String,
    wrong_line: Option<&str>,
) -> Explanation {
    let Some(wrong_line) = wrong_line else {
        let CheckVerdict { reason, mut moves } = check_verdict(after);
        moves.push(mv);
        return Explanation {
            answer,
            picture: picture(after, AFTER, &moves),
            reason: format!("{}; {reason}", movement_reason(before, mv)),
        };
    };

    match Field::first_different(&answer, wrong_line) {
        // A line with every field right is wrong by what follows them.
        Some(Field::Moved | Field::Captured) | None => Explanation {
            answer,
            picture: picture(before, BEFORE, &[mv]),
            reason: movement_reason(before, mv),
        },
        Some(Field::Check) => {
            let CheckVerdict { reason, moves } = check_verdict(after);
            Explanation { answer, picture: picture(after, AFTER, &moves), reason }
        }
        Some(Field::Over) => Explanation {
            answer,
            picture: picture(after, AFTER, &[mv]),
            reason: ending_reason(after),
        },
    }
}

/// Explains a position: who is to move, and whether it is check.
pub fn position(game: &Game) -> Explanation {
    let CheckVerdict { reason, moves } = check_verdict(game);
    let answer = format!("{} to move, with {} legal moves", game.turn(), game.perft(1));
    Explanation { answer, picture: picture(game, "the position", &moves), reason }
}

/// Why a command is invalid.
fn refusal_reason(game: &Game, Move { from, to }: Move, why: Illegal) -> String {
    let mover = named(game, from);
    match why {
        Illegal::GameOver => "the game is over: a captain has been captured".into(),
        Illegal::EmptySource => format!("no piece stands on {from}"),
        Illegal::WrongSide => {
            let turn = game.turn();
            format!("{mover} cannot move on {turn}'s turn, which only a valid command ends")
        }
        Illegal::OwnPieceOnTarget if from == to => format!("{mover} cannot stay where it is"),
        Illegal::OwnPieceOnTarget => {
            format!("{mover} cannot capture its own side, {}", named(game, to))
        }
        Illegal::WrongShape => {
            let kind = kind_at(game, from);
            format!("{mover} cannot reach {to}: the {kind} moves {}", shape(kind))
        }
        Illegal::Blocked(square) => {
            let kind = kind_at(game, from);
            format!("the {kind}'s path from {from} to {to} is blocked by {}", named(game, square))
        }
    }
}

/// Why a legal move is legal.
fn movement_reason(before: &Game, mv: Move) -> String {
    let verb = if before.piece_at(mv.to).is_some() { "captures" } else { "moves to" };
    let legs = ascending_path(mv);
    let rule = if legs.is_empty() {
        format!("it may go {}", shape(kind_at(before, mv.from)))
    } else {
        format!("its path over {} is clear", listed(legs.iter()))
    };
    format!("{} {verb} {}, as {rule}", named(before, mv.from), named(before, mv.to))
}

/// Why a position is check, or is not.
struct CheckVerdict {
    reason: String,
    /// The moves towards a captain that the reason speaks of.
    moves: Vec<Move>,
}

fn check_verdict(game: &Game) -> CheckVerdict {
    if game.is_over() {
        let reason = "the captain's capture ends the game, and a finished game is never in check";
        return CheckVerdict { reason: reason.into(), moves: vec![] };
    }

    if let Some(check) = game.checks().next() {
        let attacker = named(game, check.from);
        let captain = named(game, check.to);
        let reason = format!("{attacker} attacks {captain}, so this is check");
        return CheckVerdict { reason, moves: vec![check] };
    }

    // With no check, every piece that aims at a captain is blocked.
    let aims: Vec<Move> = Mailbox::with_pieces(game.pieces(), game.turn()).aims().collect();
    let reason = if aims.is_empty() {
        "no piece attacks either captain, so this is not check".into()
    } else {
        let blocked = listed(aims.iter().map(|&aim| blocked_aim(game, aim)));
        format!("{blocked}, so no captain is attacked and this is not check")
    };
    CheckVerdict { reason, moves: aims }
}

/// For example, "the red car on (1,4) is blocked by the blue soldier on (6,4)".
fn blocked_aim(game: &Game, aim: Move) -> String {
    let blockers = ascending_path(aim)
        .into_iter()
        .filter(|&square| game.piece_at(square).is_some())
        .map(|square| named(game, square));
    format!("{} is blocked by {}", named(game, aim.from), listed(blockers))
}

/// Why the game is over, or is not.
fn ending_reason(game: &Game) -> String {
    if game.is_over() {
        // The winning move passed the turn to the loser.
        format!("the {} captain is captured, which ends the game", game.turn())
    } else {
        "both captains are still on the board, and only a captain's capture ends the game".into()
    }
}

/// How a kind moves.
fn shape(kind: Kind) -> &'static str {
    match kind {
        Kind::Captain => "one square along a row or column",
        Kind::Guard => "one square diagonally",
        Kind::Elephant => "two squares diagonally",
        Kind::Horse => "two squares one way and one the other",
        Kind::Car => "any distance along a row or column",
        Kind::Duck => "three squares one way and two the other",
        Kind::Soldier => "one square in any of the eight directions",
    }
}

/// "the red car on (1,3)", or just "(1,3)" for an empty square.
fn named(game: &Game, square: Square) -> String {
    match game.piece_at(square) {
        Some(piece) => format!("the {piece} on {square}"),
        None => square.to_string(),
    }
}

fn kind_at(game: &Game, source: Square) -> Kind {
    game.piece_at(source).expect("the source holds a piece").kind()
}

/// The squares that a move passes, by row and then by column, whichever way the move goes.
fn ascending_path(mv: Move) -> Vec<Square> {
    let mut squares = path(mv).to_vec();
    squares.sort();
    squares
}
