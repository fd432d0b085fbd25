//! Positions as text.

use super::duck::{Game, Kind, Kind::*, Piece, Side};

const LETTERS: &str = "kgehrds";
const KINDS: [Kind; 7] = [Captain, Guard, Elephant, Horse, Car, Duck, Soldier];

pub(crate) fn piece(letter: char) -> Option<Piece> {
    let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Blue };
    Some(Piece { side, kind: KINDS[LETTERS.find(letter.to_ascii_lowercase())?] })
}

/// The position, if the text is a valid FEN.
pub(crate) fn read(fen: &str) -> Option<Game> {
    let mut fields = fen.split_whitespace();
    let mut grid = Vec::new();
    for text in fields.next()?.rsplit('/') {
        let mut row = Vec::new();
        for letter in text.chars() {
            match letter.to_digit(10) {
                Some(gap @ 1..) => row.extend(vec![None; gap as usize]),
                _ => row.push(Some(piece(letter)?)),
            }
        }
        grid.push(<[_; 9]>::try_from(row).ok()?);
    }
    let turn = match fields.next()? {
        "w" => Side::Red,
        "b" => Side::Blue,
        _ => return None,
    };
    let army = |side| grid.as_flattened().iter().flatten().filter(move |piece| piece.side == side);
    let captains = |side| army(side).filter(|piece| piece.kind == Captain).count();
    let fits = |side| army(side).count() <= 16 && captains(side) <= 1;
    let valid =
        fits(Side::Red) && fits(Side::Blue) && captains(Side::Red) + captains(Side::Blue) > 0;
    let counters_only = fields.flat_map(str::chars).all(|c| c == '-' || c.is_ascii_digit());
    (valid && counters_only).then_some(Game { grid: grid.try_into().ok()?, turn })
}

/// A position's FEN, with each gap as one digit.
pub(crate) fn write(game: &Game) -> String {
    let small = |piece: Piece| char::from(LETTERS.as_bytes()[piece.kind as usize]);
    let letter = |square: Option<Piece>| match square {
        Some(piece) if piece.side == Side::Red => small(piece).to_ascii_uppercase(),
        _ => square.map_or('1', small),
    };
    let rows: Vec<String> =
        game.grid.iter().rev().map(|row| row.map(letter).iter().collect()).collect();
    let mut fen = rows.join("/");
    for gap in (2..=9).rev() {
        fen = fen.replace(&"1".repeat(gap), &gap.to_string());
    }
    fen + if game.turn == Side::Red { " w" } else { " b" }
}
