//! A duck chess board as text, with some moves marked on it.
//!
//! ```text
//!       0  1  2  3  4  5  6  7  8   before the command
//!   ...
//!   2   D  . [.] .  .  .  .  .  D
//!   1   .  *  .  .  .  .  .  .  .
//!   0   R [H] E  G  K  G  E  H  R
//! ```

use crate::differential::model::geometry::{fits, path};
use crate::duck::{Game, Move, Side, Square};
use anstyle::{AnsiColor, Style};

pub(super) const LEGEND: &str = "\
Red is in capitals: k captain, g guard, e elephant, h horse, r car, d duck,
s soldier. Squares are (row,column). [ ] marks those that matter, * a path.";

const COLUMN_NUMBERS: &str = "      0  1  2  3  4  5  6  7  8";

/// Draws the board with red at the bottom, and marks the ends and the paths of `moves`.
pub(super) fn picture(game: &Game, caption: &str, moves: &[Move]) -> String {
    let mut text = format!("{COLUMN_NUMBERS}   {caption}\n");
    for row in (0..i32::from(Square::ROWS)).rev() {
        let mut line = format!("  {row}  ");
        for square in Square::all().filter(|square| square.row() == row) {
            line += &draw_square(game, square, moves);
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// Draws one square, three characters wide.
fn draw_square(game: &Game, square: Square, moves: &[Move]) -> String {
    let piece = game.piece_at(square);
    let is_an_end = moves.iter().any(|mv| mv.from == square || mv.to == square);
    let is_on_a_path = moves.iter().any(|&mv| passes_over(game, mv, square));

    let symbol = match piece {
        Some(piece) => styled(piece.letter(), side_style(piece.side())),
        None if is_on_a_path => styled('*', AnsiColor::Yellow.on_default()),
        None => ".".into(),
    };

    let is_a_blocker = is_on_a_path && piece.is_some();
    if is_an_end || is_a_blocker { format!("[{symbol}]") } else { format!(" {symbol} ") }
}

/// A move has a path only while its source holds a piece that moves like that.
fn passes_over(game: &Game, mv: Move, square: Square) -> bool {
    let has_shape = game.piece_at(mv.from).is_some_and(|piece| fits(piece.kind(), mv));
    has_shape && path(mv).contains(&square)
}

fn side_style(side: Side) -> Style {
    let colour = match side {
        Side::Red => AnsiColor::Red,
        Side::Blue => AnsiColor::BrightBlue,
    };
    colour.on_default().bold()
}

fn styled(symbol: char, style: Style) -> String {
    format!("{style}{symbol}{style:#}")
}
