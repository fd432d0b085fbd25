//! The reference's values as the core's, and the other way round. The two share no type.

use crate::cube::Key;
use crate::duck::{Illegal, Kind, Piece, Side, Square};
use crate::reference::duck_queries::Refusal;
use crate::reference::{cube, duck, fen};

pub(super) fn point(square: Square) -> duck::Point {
    (square.row(), square.column())
}

/// What stands on a square of the reference's board.
pub(super) fn piece_on(naive: &duck::Game, square: Square) -> Option<Piece> {
    let piece = naive.grid[square.row() as usize][square.column() as usize]?;
    Some(Piece::new(side(piece.side), kind(piece.kind)))
}

/// The reference's game with these pieces on its board.
pub(super) fn position(
    pieces: impl IntoIterator<Item = (Square, Piece)>,
    turn: Side,
) -> duck::Game {
    let turn = match turn {
        Side::Red => duck::Side::Red,
        Side::Blue => duck::Side::Blue,
    };
    let mut game = duck::Game { grid: Default::default(), turn };
    for (square, piece) in pieces {
        game.grid[square.row() as usize][square.column() as usize] = fen::piece(piece.letter());
    }
    game
}

pub(super) fn side(side: duck::Side) -> Side {
    match side {
        duck::Side::Red => Side::Red,
        duck::Side::Blue => Side::Blue,
    }
}

fn kind(kind: duck::Kind) -> Kind {
    match kind {
        duck::Kind::Captain => Kind::Captain,
        duck::Kind::Guard => Kind::Guard,
        duck::Kind::Elephant => Kind::Elephant,
        duck::Kind::Horse => Kind::Horse,
        duck::Kind::Car => Kind::Car,
        duck::Kind::Duck => Kind::Duck,
        duck::Kind::Soldier => Kind::Soldier,
    }
}

pub(super) fn refusal(illegal: Illegal) -> Refusal {
    match illegal {
        Illegal::GameOver => Refusal::GameOver,
        Illegal::EmptySource => Refusal::EmptySource,
        Illegal::WrongSide => Refusal::WrongSide,
        Illegal::OwnPieceOnTarget => Refusal::OwnPieceOnTarget,
        Illegal::WrongShape => Refusal::WrongShape,
        Illegal::Blocked(square) => Refusal::Blocked(point(square)),
    }
}

pub(super) fn key(key: Key) -> cube::Key {
    match key {
        Key::Up => cube::Key::Up,
        Key::Down => cube::Key::Down,
        Key::Left => cube::Key::Left,
        Key::Right => cube::Key::Right,
    }
}
