//! A duck chess position as a *mailbox*: an array with one entry for each square.
//!
//! Besides playing moves, it names three ever narrower sets of moves that point at a captain:
//!
//! - a *line* runs from any piece to the enemy captain, whether or not the piece moves like that;
//! - an *aim* is a line that the piece could follow if nothing stood in its way;
//! - a *check* is an aim with nothing in its way, in a game that is not over.

use super::geometry::{fits, moves_from, path};
use crate::duck::{Kind, Move, Piece, Side, Square};
use std::sync::LazyLock;

/// The starting position. Every run of a fuzzer needs it several times, so it is set up once.
pub static START: LazyLock<Mailbox> = LazyLock::new(Mailbox::set_up);

/// The pieces and the side to move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mailbox {
    squares: [Option<Piece>; Square::COUNT],
    /// A bit for each square that holds a piece, so that listing the pieces skips the rest.
    occupied: u128,
    /// By side.
    captains: [Option<Square>; 2],
    pub turn: Side,
}

impl Mailbox {
    pub fn empty(turn: Side) -> Mailbox {
        Mailbox { squares: [None; Square::COUNT], occupied: 0, captains: [None; 2], turn }
    }

    pub fn with_pieces(pieces: impl Iterator<Item = (Square, Piece)>, turn: Side) -> Mailbox {
        let mut board = Mailbox::empty(turn);
        for (square, piece) in pieces {
            board.put(square, Some(piece));
        }
        board
    }

    /// The starting position.
    pub fn start() -> Mailbox {
        START.clone()
    }

    fn set_up() -> Mailbox {
        use Kind::{Captain, Car, Duck, Elephant, Guard, Horse, Soldier};
        let mut board = Mailbox::empty(Side::Red);
        for (column, kind) in (0..).zip([Car, Horse, Elephant, Guard, Captain]) {
            board.put_with_mirror_images(kind, 0, column);
        }
        board.put_with_mirror_images(Duck, 2, 0);
        for column in [0, 2, 4] {
            board.put_with_mirror_images(Soldier, 3, column);
        }
        board
    }

    /// Puts a red piece on a square and on its twin across the middle column, and blue ones
    /// opposite both.
    fn put_with_mirror_images(&mut self, kind: Kind, row: i32, column: i32) {
        for (side, row) in [(Side::Red, row), (Side::Blue, 9 - row)] {
            for column in [column, 8 - column] {
                let square = Square::new(row, column).expect("pieces start on the board");
                self.put(square, Some(Piece::new(side, kind)));
            }
        }
    }

    /// Replaces whatever stands on a square.
    pub fn put(&mut self, square: Square, piece: Option<Piece>) {
        for captain in &mut self.captains {
            if *captain == Some(square) {
                *captain = None;
            }
        }
        self.squares[square.index()] = piece;
        self.occupied &= !(1 << square.index());
        if let Some(piece) = piece {
            self.occupied |= 1 << square.index();
            if piece.kind() == Kind::Captain {
                self.captains[piece.side() as usize] = Some(square);
            }
        }
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    pub fn side_at(&self, square: Square) -> Option<Side> {
        self.at(square).map(Piece::side)
    }

    /// Every piece with its square, in ascending order of squares.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let mut unlisted = self.occupied;
        std::iter::from_fn(move || {
            if unlisted == 0 {
                return None;
            }
            let square = Square::from_index(unlisted.trailing_zeros() as usize);
            unlisted &= unlisted - 1; // This clears the lowest set bit.
            Some((square, self.at(square)?))
        })
    }

    pub fn captain(&self, side: Side) -> Option<Square> {
        self.captains[side as usize]
    }

    pub fn is_over(&self) -> bool {
        self.captains.contains(&None)
    }

    /// Whether every leg of the move is empty.
    pub fn is_clear(&self, mv: Move) -> bool {
        path(mv).iter().all(|&leg| self.at(leg).is_none())
    }

    /// Whether the source holds a piece that moves like this, whoever is to move.
    #[inline]
    pub fn has_shape(&self, mv: Move) -> bool {
        self.at(mv.from).is_some_and(|piece| fits(piece.kind(), mv))
    }

    /// Whether the piece could make the move if it were its turn.
    pub fn reaches(&self, mv: Move) -> bool {
        self.has_shape(mv) && self.side_at(mv.from) != self.side_at(mv.to) && self.is_clear(mv)
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        self.side_at(mv.from) == Some(self.turn) && self.reaches(mv) && !self.is_over()
    }

    /// Plays a command if it is legal, and says whether it was.
    pub fn play(&mut self, mv: Move) -> bool {
        if !self.is_legal(mv) {
            return false;
        }
        self.put(mv.to, self.at(mv.from));
        self.put(mv.from, None);
        self.turn = !self.turn;
        true
    }

    /// The position after a command, which is this one if the command is illegal.
    pub fn after(&self, mv: Move) -> Mailbox {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// The position after several commands.
    pub fn after_all(&self, commands: &[Move]) -> Mailbox {
        let mut next = self.clone();
        for &mv in commands {
            next.play(mv);
        }
        next
    }

    /// The legal moves, in ascending order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.pieces()
            .filter(|(_, piece)| piece.side() == self.turn && !self.is_over())
            .flat_map(|(from, piece)| moves_from(piece.kind(), from))
            .filter(|&mv| self.side_at(mv.to) != Some(self.turn) && self.is_clear(mv))
    }

    /// The line from each piece to the enemy captain, if that is still on the board.
    pub fn lines_to_captains(&self) -> impl Iterator<Item = Move> {
        self.pieces().filter_map(|(from, piece)| {
            let to = self.captain(!piece.side())?;
            Some(Move { from, to })
        })
    }

    /// The moves that would take a captain if nothing stood in their way, even after the end.
    pub fn aims(&self) -> impl Iterator<Item = Move> {
        self.lines_to_captains().filter(|&line| self.has_shape(line))
    }

    /// The moves of either side that give check.
    pub fn checks(&self) -> impl Iterator<Item = Move> {
        self.aims().filter(|&aim| self.is_clear(aim) && !self.is_over())
    }
}
