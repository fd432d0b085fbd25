//! Why a command gets its answer.

use super::{Explanation, listed};
use crate::duck::{Game, Illegal, Kind, Move, Piece, Square};
use crate::judge::{Command, duck_line};
use anstyle::{AnsiColor, Style};

pub(super) const LEGEND: &str = "\
Red is in capitals: k captain, g guard, e elephant, h horse, r car, d duck,
s soldier. Squares are (row,column). [ ] marks those that matter, * a path.";

const COLOURS: [AnsiColor; 2] = [AnsiColor::Red, AnsiColor::BrightBlue];
const BEFORE: &str = "before the command";
const AFTER: &str = "after the command";
const OFF_BOARD: &str = "a square is off the board, whose rows are 0 to 9 and columns 0 to 8";
const FINISHED: &str = "the captain's capture ends the game, and a finished game is never in check";

/// Explains the answer to a command. Given someone's `wrong` line for it, the reason
/// is about the first thing that the line gets wrong.
pub(crate) fn explain(before: &Game, command: Command, wrong: Option<&str>) -> Explanation {
    let (mv, after) = (Move::from_coordinates(command), &mut before.clone());
    let played = mv.map(|mv| (mv, after.play(mv)));
    let answer = duck_line(played.and_then(|(_, outcome)| outcome.ok()));
    let fields = wrong.map(|line| answer.split(';').zip(line.split(';')));
    let first_wrong = fields.map(|fields| fields.take_while(|(a, b)| a == b).count());
    let (check, checks) = check(after);
    let (moment, marked, reason) = match (played, first_wrong) {
        (None, _) => (BEFORE, vec![], OFF_BOARD.into()),
        (Some((mv, Err(why))), _) => (BEFORE, vec![mv], refusal(before, mv, why)),
        (Some((mv, _)), Some(0 | 1 | 4..)) => (BEFORE, vec![mv], movement(before, mv)),
        (_, Some(2)) => (AFTER, checks, check),
        (Some((mv, _)), Some(3)) => (AFTER, vec![mv], ending(after)),
        (Some((mv, _)), None) => {
            (AFTER, [checks, vec![mv]].concat(), format!("{}; {check}", movement(before, mv)))
        }
    };
    let shown = if moment == BEFORE { before } else { after };
    Explanation { answer, picture: picture(shown, moment, &marked), reason }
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

fn refusal(game: &Game, Move { from, to }: Move, why: Illegal) -> String {
    let (mover, target, turn) = (named(game, from), named(game, to), game.turn());
    match (why, game.piece_at(from).map(Piece::kind)) {
        (Illegal::GameOver, _) => "the game is over: a captain has been captured".into(),
        (Illegal::EmptySource, _) | (_, None) => format!("no piece stands on {from}"),
        (Illegal::WrongSide, _) => {
            format!("{mover} cannot move on {turn}'s turn, which only a valid command ends")
        }
        (Illegal::OwnPieceOnTarget, _) if from == to => format!("{mover} cannot stay where it is"),
        (Illegal::OwnPieceOnTarget, _) => format!("{mover} cannot capture its own side, {target}"),
        (Illegal::WrongShape, Some(kind)) => {
            format!("{mover} cannot reach {to}: the {kind} moves {}", shape(kind))
        }
        (Illegal::Blocked(on), Some(kind)) => {
            format!("the {kind}'s path from {from} to {to} is blocked by {}", named(game, on))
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

fn movement(before: &Game, mv: Move) -> String {
    let verb = if before.piece_at(mv.to).is_some() { "captures" } else { "moves to" };
    let rule = match (mv.path().count(), before.piece_at(mv.from)) {
        (0, Some(piece)) => format!("it may go {}", shape(piece.kind())),
        _ => format!("its path over {} is clear", listed(mv.path())),
    };
    format!("{} {verb} {}, as {rule}", named(before, mv.from), named(before, mv.to))
}

/// Why it is check or is not, and the moves that this is about.
fn check(game: &Game) -> (String, Vec<Move>) {
    let name = |square| named(game, square);
    if game.is_over() {
        return (FINISHED.into(), vec![]);
    } else if let Some(mv) = game.checks().next() {
        return (format!("{} attacks {}, so this is check", name(mv.from), name(mv.to)), vec![mv]);
    }
    let blockers = |mv: Move| listed(mv.path().filter(|&on| game.piece_at(on).is_some()).map(name));
    let blocked = game.aims().map(|mv| format!("{} is blocked by {}", name(mv.from), blockers(mv)));
    let sentence = match listed(blocked).as_str() {
        "" => "no piece attacks either captain, so this is not check".into(),
        blocked => format!("{blocked}, so no captain is attacked and this is not check"),
    };
    (sentence, game.aims().collect())
}

fn ending(game: &Game) -> String {
    let lasts = "both captains are still on the board, and only a captain's capture ends the game";
    let ends = format!("the {} captain is captured, which ends the game", game.turn());
    if game.is_over() { ends } else { lasts.into() }
}

fn picture(game: &Game, when: &str, moves: &[Move]) -> String {
    let mut text = format!("      0  1  2  3  4  5  6  7  8   {when}\n");
    let shaped = moves.iter().filter(|mv| mv.fits(game.piece_at(mv.from)));
    let paths: Vec<_> = shaped.flat_map(|mv| mv.path()).collect();
    for row in (0..Square::ROWS.into()).rev() {
        text += &format!("  {row}  ");
        for square in (0..).map_while(|column| Square::new(row, column)) {
            let on_path = paths.contains(&square);
            let is_end = moves.iter().any(|mv| mv.from == square || mv.to == square);
            let (symbol, style) = match game.piece_at(square) {
                Some(piece) => (piece.letter(), COLOURS[piece.side() as usize].on_default().bold()),
                None if on_path => ('*', AnsiColor::Yellow.on_default()),
                None => ('.', Style::new()),
            };
            let is_marked = is_end || (on_path && symbol != '*');
            let (open, close) = if is_marked { ('[', ']') } else { (' ', ' ') };
            text += &format!("{open}{style}{symbol}{style:#}{close}");
        }
        text = format!("{}\n", text.trim_end());
    }
    text
}
