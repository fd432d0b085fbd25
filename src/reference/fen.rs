//! Duck chess positions as text, in Forsyth-Edwards Notation (FEN).
//!
//! ```text
//! rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/9/RHEGKGEHR w
//! ```
//!
//! The first field lists the rows from 9 down to 0. A capital is a red piece, a small letter is a
//! blue one, and a digit is that many empty squares. The second field is `w` if red is to move and
//! `b` if blue is. Chess engines append more fields, such as `- - 0 1`, which are ignored.

use super::duck::{COLUMNS, Game, Kind, Piece, ROWS, Side};

/// As many pieces as a side starts with.
const MOST_PIECES: usize = 16;

type Row = [Option<Piece>; COLUMNS];

/// The position, if the text is a valid FEN.
pub(crate) fn read(fen: &str) -> Option<Game> {
    let mut fields = fen.split_whitespace();
    let grid = read_grid(fields.next()?)?;
    let turn = match fields.next()? {
        "w" => Side::Red,
        "b" => Side::Blue,
        _ => return None,
    };
    for field in fields {
        if !field.chars().all(|symbol| symbol == '-' || symbol.is_ascii_digit()) {
            return None;
        }
    }

    let game = Game { grid, turn };
    if has_valid_pieces(&game) { Some(game) } else { None }
}

fn read_grid(text: &str) -> Option<[Row; ROWS]> {
    let mut rows = Vec::new();
    for row in text.split('/').rev() {
        rows.push(read_row(row)?);
    }
    // This fails unless there are exactly as many rows as the board has.
    rows.try_into().ok()
}

fn read_row(text: &str) -> Option<Row> {
    let mut squares = Vec::new();
    for symbol in text.chars() {
        if ('1'..='9').contains(&symbol) {
            for _ in 0..symbol.to_digit(10)? {
                squares.push(None);
            }
        } else {
            squares.push(Some(piece(symbol)?));
        }
    }
    // This fails unless there are exactly as many squares as a row has.
    squares.try_into().ok()
}

/// Whether each side has at most 16 pieces and one captain, and some captain is left.
fn has_valid_pieces(game: &Game) -> bool {
    let mut all_captains = 0;
    for side in [Side::Red, Side::Blue] {
        let pieces = pieces_of(game, side);
        let captains = pieces.iter().filter(|piece| piece.kind == Kind::Captain).count();
        if pieces.len() > MOST_PIECES || captains > 1 {
            return false;
        }
        all_captains += captains;
    }
    all_captains > 0
}

fn pieces_of(game: &Game, side: Side) -> Vec<Piece> {
    let squares = game.grid.as_flattened();
    squares.iter().flatten().copied().filter(|piece| piece.side == side).collect()
}

/// The index of the first character that shows a text to be no FEN. That is its length if it ends
/// too early.
pub(crate) fn first_error(fen: &str) -> Option<usize> {
    let symbols: Vec<char> = fen.chars().collect();
    let first_from = |start: usize, is_sought: fn(char) -> bool| {
        (start..symbols.len()).find(|&index| is_sought(symbols[index])).unwrap_or(symbols.len())
    };

    let grid_start = first_from(0, |symbol| !symbol.is_whitespace());
    let grid_end = first_from(grid_start, char::is_whitespace);
    if let Some(index) = first_error_in_grid(&symbols[grid_start..grid_end]) {
        return Some(grid_start + index);
    }

    let turn = first_from(grid_end, |symbol| !symbol.is_whitespace());
    if !matches!(symbols.get(turn), Some('w' | 'b')) {
        return Some(turn);
    }
    if first_from(turn, char::is_whitespace) != turn + 1 {
        return Some(turn + 1);
    }

    let is_stray = |symbol: char| !matches!(symbol, '-' | '0'..='9') && !symbol.is_whitespace();
    let stray = first_from(turn + 1, is_stray);
    if stray < symbols.len() { Some(stray) } else { None }
}

fn first_error_in_grid(symbols: &[char]) -> Option<usize> {
    let mut rows = 1;
    let mut squares_in_row = 0;
    let mut pieces: Vec<Piece> = Vec::new();
    for (index, &symbol) in symbols.iter().enumerate() {
        if symbol == '/' && squares_in_row == COLUMNS {
            rows += 1;
            squares_in_row = 0;
        } else if ('1'..='9').contains(&symbol) {
            squares_in_row += symbol as usize - '0' as usize;
        } else if let Some(new) = piece(symbol) {
            let is_second_captain = new.kind == Kind::Captain && pieces.contains(&new);
            let comrades = pieces.iter().filter(|piece| piece.side == new.side).count();
            if is_second_captain || comrades == MOST_PIECES {
                return Some(index);
            }
            pieces.push(new);
            squares_in_row += 1;
        } else {
            return Some(index);
        }
        if rows > ROWS || squares_in_row > COLUMNS {
            return Some(index);
        }
    }

    let is_full = rows == ROWS && squares_in_row == COLUMNS;
    let has_captain = pieces.iter().any(|piece| piece.kind == Kind::Captain);
    if is_full && has_captain { None } else { Some(symbols.len()) }
}

/// A position's FEN, with each run of empty squares as one digit.
pub(crate) fn write(game: &Game) -> String {
    let rows: Vec<String> = game.grid.iter().rev().map(write_row).collect();
    let turn = match game.turn {
        Side::Red => "w",
        Side::Blue => "b",
    };
    format!("{} {turn}", rows.join("/"))
}

fn write_row(row: &Row) -> String {
    let mut text = String::new();
    let mut empty_squares = 0;
    for &square in row {
        let Some(piece) = square else {
            empty_squares += 1;
            continue;
        };
        if empty_squares > 0 {
            text += &empty_squares.to_string();
            empty_squares = 0;
        }
        text.push(letter(piece));
    }
    if empty_squares > 0 {
        text += &empty_squares.to_string();
    }
    text
}

/// The piece that a letter stands for, if any.
pub(crate) fn piece(letter: char) -> Option<Piece> {
    let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Blue };
    let kind = match letter.to_ascii_lowercase() {
        'k' => Kind::Captain,
        'g' => Kind::Guard,
        'e' => Kind::Elephant,
        'h' => Kind::Horse,
        'r' => Kind::Car,
        'd' => Kind::Duck,
        's' => Kind::Soldier,
        _ => return None,
    };
    Some(Piece { side, kind })
}

fn letter(piece: Piece) -> char {
    let small_letter = match piece.kind {
        Kind::Captain => 'k',
        Kind::Guard => 'g',
        Kind::Elephant => 'e',
        Kind::Horse => 'h',
        Kind::Car => 'r',
        Kind::Duck => 'd',
        Kind::Soldier => 's',
    };
    match piece.side {
        Side::Red => small_letter.to_ascii_uppercase(),
        Side::Blue => small_letter,
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, read, write};

    const START: &str = "rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/9/RHEGKGEHR w";

    #[test]
    fn the_start_is_read_and_written() {
        assert_eq!(read(START), Some(Game::new()));
        assert_eq!(read(&format!("{START} - - 0 1")), Some(Game::new()));
        assert_eq!(write(&Game::new()), START);
    }

    #[test]
    fn a_wrong_shape_or_army_is_refused() {
        for (right, wrong) in [
            ("d7d", "d6d"),
            ("d7d", "d07d"),
            ("/d7d", ""),
            ("d7d", "ds6d"),
            ("d7d", "k7d"),
            (" w", " r"),
            (" w", " w x"),
        ] {
            assert_eq!(read(&START.replace(right, wrong)), None, "{wrong}");
        }
        assert_eq!(read(&START.replace(['k', 'K'], "1")), None);
    }
}
