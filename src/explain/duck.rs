//! Why a command gets its answer.

use super::{Explanation, listed};
use crate::duck::{Game, INVALID_COMMAND, Illegal, Kind, Move, Outcome, Side, Square};
use crate::judge::Command;
use anstyle::{AnsiColor, Style};

pub(super) const LEGEND: &str = "\
Red is in capitals: k captain, g guard, e elephant, h horse, r car, d duck,
s soldier. Squares are (row,column). [ ] marks those that matter, * a path.";

/// A sentence, and the moves that it is about.
type Reason = (String, Vec<Move>);

/// Explains the answer to a command. Given someone's `wrong` line for it, the reason
/// is about the first thing that the line gets wrong.
pub(crate) fn explain(before: &Game, command: Command, wrong: Option<&str>) -> Explanation {
    let game = &mut before.clone();
    let Some(mv) = Move::from_coordinates(command) else {
        let reason = "a square is off the board, whose rows are 0 to 9 and columns 0 to 8".into();
        return Explanation {
            answer: INVALID_COMMAND.into(),
            picture: picture(game, "before the command", &[]),
            reason,
        };
    };
    let (answer, shown, when, (reason, moves)) = match game.play(mv) {
        Err(why) => (
            INVALID_COMMAND.into(),
            before,
            "before the command",
            (refusal(before, mv, why), vec![mv]),
        ),
        Ok(outcome) => {
            let answer = outcome.to_string();
            let wrong_field = wrong.map(|line| {
                answer.split(';').zip(line.split(';')).take_while(|(a, b)| a == b).count()
            });
            let movement = movement(before, mv, outcome);
            match wrong_field {
                Some(0 | 1 | 4..) => (answer, before, "before the command", (movement, vec![mv])),
                Some(2) => (answer, &*game, "after the command", check(game)),
                Some(3) => (answer, &*game, "after the command", (ending(outcome), vec![mv])),
                None => {
                    let (check, mut moves) = check(game);
                    moves.push(mv);
                    (answer, &*game, "after the command", (format!("{movement}; {check}"), moves))
                }
            }
        }
    };
    Explanation { answer, picture: picture(shown, when, &moves), reason }
}

/// Explains a position: who is to move, and whether it is check.
pub(crate) fn position(game: &Game) -> Explanation {
    let (reason, moves) = check(game);
    let answer = format!("{} to move, with {} legal moves", game.turn(), game.perft(1));
    Explanation { answer, picture: picture(game, "the position", &moves), reason }
}

/// `the red car on (1,3)`.
fn named(game: &Game, square: Square) -> String {
    game.piece_at(square).map_or(square.to_string(), |piece| format!("the {piece} on {square}"))
}

fn blockers(game: &Game, mv: Move) -> String {
    listed(
        mv.path()
            .filter(|&square| game.piece_at(square).is_some())
            .map(|square| named(game, square)),
    )
}

fn refusal(game: &Game, mv: Move, why: Illegal) -> String {
    let (mover, Move { from, to }) = (named(game, mv.from), mv);
    match (why, game.piece_at(from)) {
        (Illegal::GameOver, _) => "the game is over: a captain has been captured".into(),
        (Illegal::EmptySource, _) | (_, None) => format!("no piece stands on {from}"),
        (Illegal::WrongSide, _) => {
            format!(
                "{mover} cannot move on {}'s turn, which only a valid command ends",
                game.turn()
            )
        }
        (Illegal::OwnPieceOnTarget, _) if from == to => format!("{mover} cannot stay where it is"),
        (Illegal::OwnPieceOnTarget, _) => {
            format!("{mover} cannot capture its own side, {}", named(game, to))
        }
        (Illegal::WrongShape, Some(piece)) => {
            format!("{mover} cannot reach {to}: the {} moves {}", piece.kind(), shape(piece.kind()))
        }
        (Illegal::Blocked(square), Some(piece)) => {
            format!(
                "the {}'s path from {from} to {to} is blocked by {}",
                piece.kind(),
                named(game, square)
            )
        }
    }
}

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

fn movement(before: &Game, mv: Move, outcome: Outcome) -> String {
    let verb = if outcome.captured.is_some() { "captures" } else { "moves to" };
    let rule = match mv.path().count() {
        0 => format!("it may go {}", shape(outcome.moved.kind())),
        _ => format!("its path over {} is clear", listed(mv.path())),
    };
    format!("{} {verb} {}, as {rule}", named(before, mv.from), named(before, mv.to))
}

fn check(game: &Game) -> Reason {
    if game.is_over() {
        return (
            "the captain's capture ends the game, and a finished game is never in check".into(),
            vec![],
        );
    }
    if let Some(mv) = game.checks().next() {
        return (
            format!("{} attacks {}, so this is check", named(game, mv.from), named(game, mv.to)),
            vec![mv],
        );
    }
    let blocked = game
        .aims()
        .map(|mv| format!("{} is blocked by {}", named(game, mv.from), blockers(game, mv)));
    let sentence = match listed(blocked) {
        none if none.is_empty() => "no piece attacks either captain, so this is not check".into(),
        blocked => format!("{blocked}, so no captain is attacked and this is not check"),
    };
    (sentence, game.aims().collect())
}

fn ending(outcome: Outcome) -> String {
    match outcome.captured {
        Some(captain) if outcome.over => format!("the {captain} is captured, which ends the game"),
        _ => "both captains are still on the board, and only a captain's capture ends the game"
            .into(),
    }
}

fn picture(game: &Game, when: &str, moves: &[Move]) -> String {
    let mut text = format!("      0  1  2  3  4  5  6  7  8   {when}\n");
    for row in (0..Square::ROWS.into()).rev() {
        text += &format!("  {row}  ");
        for square in (0..).map_while(|column| Square::new(row, column)) {
            let on_path = moves
                .iter()
                .any(|mv| mv.fits(game.piece_at(mv.from)) && mv.path().any(|on| on == square));
            let is_end = moves.iter().any(|mv| mv.from == square || mv.to == square);
            let (symbol, style) = match game.piece_at(square) {
                Some(piece) if piece.side() == Side::Red => {
                    (piece.letter(), AnsiColor::Red.on_default().bold())
                }
                Some(piece) => (piece.letter(), AnsiColor::BrightBlue.on_default().bold()),
                None if on_path => ('*', AnsiColor::Yellow.on_default()),
                None => ('.', Style::new()),
            };
            let is_marked = is_end || (on_path && symbol != '*');
            let (open, close) = if is_marked { ('[', ']') } else { (' ', ' ') };
            text += &format!("{open}{style}{symbol}{style:#}{close}");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}
