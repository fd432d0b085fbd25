//! A plain duck chess solution, as a contestant might write it. Built with `--cfg mistake`, its
//! check test forgets that a duck can be blocked, for `duckcube test` to find.

const NAMES: [&str; 8] = ["", "captain", "guard", "elephant", "horse", "car", "duck", "soldier"];
const CAPTAIN: i32 = 1;
const DUCK: i32 = 6;

/// Nine squares a row. Red's pieces are positive and blue's negative.
type Board = [i32; 90];

fn has_shape(piece: i32, from: usize, to: usize) -> bool {
    let (rows, columns) = ((from / 9).abs_diff(to / 9), (from % 9).abs_diff(to % 9));
    let shape = (piece.abs(), rows.min(columns), rows.max(columns));
    matches!(shape, (1 | 7, 0, 1) | (2 | 7, 1, 1) | (3, 2, 2) | (4, 1, 2) | (5, 0, 1..) | (6, 2, 3))
}

/// A piece passes the squares of the straight line, rounded towards where it starts.
fn is_clear(board: &Board, from: usize, to: usize) -> bool {
    let (rows, columns) = (to as i32 / 9 - from as i32 / 9, to as i32 % 9 - from as i32 % 9);
    let length = rows.abs().max(columns.abs());
    let passed = |step| from as i32 + rows * step / length * 9 + columns * step / length;
    (1..length).all(|step| board[passed(step) as usize] == 0)
}

fn is_check(board: &Board) -> bool {
    let attacks = |from: usize, to: usize| {
        let may_jump = cfg!(mistake) && board[from].abs() == DUCK;
        board[from] * board[to] < 0
            && has_shape(board[from], from, to)
            && (may_jump || is_clear(board, from, to))
    };
    (0..90).any(|to| board[to].abs() == CAPTAIN && (0..90).any(|from| attacks(from, to)))
}

fn name(piece: i32) -> String {
    let side = if piece > 0 { "red" } else { "blue" };
    if piece == 0 {
        "NA".into()
    } else {
        format!("{side} {}", NAMES[piece.unsigned_abs() as usize])
    }
}

/// From judge input to judge output.
pub fn solve(input: &str) -> String {
    let mut board = [0; 90];
    let back = (0..9).map(|column| (0, column, 1 + (column as i32 - 4).abs()));
    let soldiers = (0..9).step_by(2).map(|column| (3, column, 7));
    for (row, column, kind) in back.chain(soldiers).chain([(2, 0, DUCK), (2, 8, DUCK)]) {
        (board[9 * row + column], board[9 * (9 - row) + column]) = (kind, -kind);
    }
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut output, mut turn, mut over) = (String::new(), 1, false);
    for command in numbers[1..].chunks(4) {
        let (from, to) = (9 * command[0] + command[1], 9 * command[2] + command[3]);
        let (moved, captured) = (board[from], board[to]);
        let may_move = !over && moved * turn > 0 && captured * turn <= 0;
        if !(may_move && has_shape(moved, from, to) && is_clear(&board, from, to)) {
            output += "Invalid command\n";
            continue;
        }
        (board[from], board[to], turn, over) = (0, moved, -turn, captured.abs() == CAPTAIN);
        let [check, end] =
            [!over && is_check(&board), over].map(|flag| ["no", "yes"][flag as usize]);
        output += &format!("{};{};{check};{end}\n", name(moved), name(captured));
    }
    output
}

fn main() -> std::io::Result<()> {
    std::io::read_to_string(std::io::stdin()).map(|input| print!("{}", solve(&input)))
}
