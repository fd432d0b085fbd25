//! A plain duck chess solution, as a contestant might write it. Built with `--cfg mistake`, its
//! check test forgets that a duck can be blocked, for `duckcube test` to find.
//!
//! It needs nothing but `rustc`, and trusts its input to be as the statement promises.

use std::io;

const ROWS: usize = 10;
const COLUMNS: usize = 9;
const SQUARES: usize = ROWS * COLUMNS;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Red,
    Blue,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Captain,
    Guard,
    Elephant,
    Horse,
    Car,
    Duck,
    Soldier,
}

#[derive(Clone, Copy)]
struct Piece {
    side: Side,
    kind: Kind,
}

/// Squares are numbered row by row.
type Square = usize;
type Board = [Option<Piece>; SQUARES];

fn square(row: usize, column: usize) -> Square {
    row * COLUMNS + column
}

fn row(square: Square) -> i32 {
    (square / COLUMNS) as i32
}

fn column(square: Square) -> i32 {
    (square % COLUMNS) as i32
}

fn starting_board() -> Board {
    let mut board = [None; SQUARES];
    // Blue's pieces mirror red's.
    let mut place_both = |row: usize, column: usize, kind: Kind| {
        board[square(row, column)] = Some(Piece { side: Side::Red, kind });
        board[square(ROWS - 1 - row, column)] = Some(Piece { side: Side::Blue, kind });
    };

    let edge_to_middle = [Kind::Car, Kind::Horse, Kind::Elephant, Kind::Guard, Kind::Captain];
    for (column, &kind) in edge_to_middle.iter().enumerate() {
        place_both(0, column, kind);
        place_both(0, COLUMNS - 1 - column, kind);
    }
    for column in [0, 8] {
        place_both(2, column, Kind::Duck);
    }
    for column in [0, 2, 4, 6, 8] {
        place_both(3, column, Kind::Soldier);
    }
    board
}

/// Whether that kind makes this move on an empty board.
fn has_shape(kind: Kind, from: Square, to: Square) -> bool {
    let rows = (row(to) - row(from)).abs();
    let columns = (column(to) - column(from)).abs();
    let shape = (rows.min(columns), rows.max(columns));
    match kind {
        Kind::Captain => shape == (0, 1),
        Kind::Guard => shape == (1, 1),
        Kind::Elephant => shape == (2, 2),
        Kind::Horse => shape == (1, 2),
        Kind::Car => matches!(shape, (0, 1..)),
        Kind::Duck => shape == (2, 3),
        Kind::Soldier => shape == (0, 1) || shape == (1, 1),
    }
}

/// Whether the squares that a move passes are empty. They are those of the straight line, rounded
/// towards where it starts.
fn is_clear(board: &Board, from: Square, to: Square) -> bool {
    let rows = row(to) - row(from);
    let columns = column(to) - column(from);
    let length = rows.abs().max(columns.abs());
    (1..length).all(|step| {
        let passed_row = row(from) + rows * step / length;
        let passed_column = column(from) + columns * step / length;
        board[square(passed_row as usize, passed_column as usize)].is_none()
    })
}

fn is_legal(board: &Board, turn: Side, from: Square, to: Square) -> bool {
    let Some(piece) = board[from] else { return false };
    let lands_on_own = board[to].is_some_and(|target| target.side == turn);
    piece.side == turn
        && !lands_on_own
        && has_shape(piece.kind, from, to)
        && is_clear(board, from, to)
}

/// Whether a piece on `from` could capture an enemy on `to`.
fn attacks(board: &Board, from: Square, to: Square) -> bool {
    let (Some(attacker), Some(victim)) = (board[from], board[to]) else { return false };
    // This is the mistake.
    let may_jump = cfg!(mistake) && attacker.kind == Kind::Duck;
    attacker.side != victim.side
        && has_shape(attacker.kind, from, to)
        && (may_jump || is_clear(board, from, to))
}

fn is_captain(piece: Option<Piece>) -> bool {
    piece.is_some_and(|piece| piece.kind == Kind::Captain)
}

fn is_check(board: &Board) -> bool {
    let mut captains = (0..SQUARES).filter(|&square| is_captain(board[square]));
    captains.any(|captain| (0..SQUARES).any(|from| attacks(board, from, captain)))
}

fn name(piece: Option<Piece>) -> String {
    let Some(piece) = piece else { return "NA".to_string() };
    let side = match piece.side {
        Side::Red => "red",
        Side::Blue => "blue",
    };
    let kind = match piece.kind {
        Kind::Captain => "captain",
        Kind::Guard => "guard",
        Kind::Elephant => "elephant",
        Kind::Horse => "horse",
        Kind::Car => "car",
        Kind::Duck => "duck",
        Kind::Soldier => "soldier",
    };
    format!("{side} {kind}")
}

fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

/// From judge input to judge output.
pub fn solve(input: &str) -> String {
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut board = starting_board();
    let mut turn = Side::Red;
    let mut is_over = false;
    let mut output = String::new();

    // The first number only counts the commands.
    for command in numbers[1..].chunks(4) {
        let from = square(command[0], command[1]);
        let to = square(command[2], command[3]);
        let moved = board[from];
        let captured = board[to];
        if is_over || !is_legal(&board, turn, from, to) {
            output += "Invalid command\n";
            continue;
        }

        board[from] = None;
        board[to] = moved;
        turn = if turn == Side::Red { Side::Blue } else { Side::Red };
        is_over = is_captain(captured);

        let check = yes_or_no(!is_over && is_check(&board));
        let over = yes_or_no(is_over);
        output += &format!("{};{};{check};{over}\n", name(moved), name(captured));
    }
    output
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    print!("{}", solve(&input));
    Ok(())
}
