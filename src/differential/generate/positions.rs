//! Arbitrary duck chess positions: a byte for the turn, then two bytes a piece.
//!
//! They are written as FEN without the core's help, so that its parser is under test too.

use super::Dice;
use crate::duck::{Game, Square};
use crate::reference::{self, duck::Side::*, fen};

/// Captains are listed twice: a position with one missing has no moves to compare.
const LETTERS: &[u8] = b"KkGgEeHhRrDdSsKk";

pub(in crate::differential) fn decode(bytes: &[u8]) -> String {
    let mut dice = Dice::new(bytes);
    let turn = dice.pick(&[Red, Blue]);
    let mut board = [b'1'; Square::COUNT];
    let mut placed = Vec::new();
    while !dice.is_spent() {
        let (letter, square) = (dice.pick(LETTERS), dice.below(Square::COUNT));
        let same_side = |other: &&u8| other.is_ascii_uppercase() == letter.is_ascii_uppercase();
        let second_captain = b"Kk".contains(&letter) && placed.contains(&letter);
        if board[square] == b'1' && placed.iter().filter(same_side).count() < 16 && !second_captain
        {
            board[square] = letter;
            placed.push(letter);
        }
    }
    if !placed.iter().any(|letter| b"Kk".contains(letter)) {
        // Promoting a piece, if there is one, keeps its side within 16.
        let first = board.iter().position(u8::is_ascii_alphabetic).unwrap_or(0);
        board[first] = if board[first].is_ascii_lowercase() { b'k' } else { b'K' };
    }
    let grid =
        std::array::from_fn(|x| std::array::from_fn(|y| fen::piece(board[9 * x + y].into())));
    fen::write(&reference::duck::Game { grid, turn })
}

pub(in crate::differential) fn encode(game: &Game) -> Vec<u8> {
    let mut bytes = vec![game.turn() as u8];
    for (square, piece) in game.pieces() {
        let letter = LETTERS.iter().take_while(|&&letter| char::from(letter) != piece.letter());
        bytes.extend([letter.count() as u8, square.index() as u8]);
    }
    bytes
}
