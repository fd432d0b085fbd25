//! Duck Chess, by asking of two squares whether a piece may go between them.
//!
//! Red and blue move in turn on a board of 10 rows and 9 columns, until a captain is captured. A
//! command names a source and a target. If that is no legal move, it changes nothing. There is
//! *check* whenever a piece of either side could capture the enemy captain, but it forbids no move.
//!
//! `Game::reaches` holds all the rules of movement. The legal moves and the checks are found by
//! asking it about every square, and nothing is remembered but the board and the turn.

pub(super) const ROWS: usize = 10;
pub(super) const COLUMNS: usize = 9;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Red,
    Blue,
}

/// What a piece is, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Captain,
    Guard,
    Elephant,
    Horse,
    Car,
    Duck,
    Soldier,
}

/// The occupant of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) side: Side,
    pub(crate) kind: Kind,
}

impl Piece {
    /// The variants above are spelled as the judge spells them.
    fn name(self) -> String {
        format!("{:?} {:?}", self.side, self.kind).to_lowercase()
    }
}

/// `(x, y)`: the row, counted from red's edge, and the column.
pub(crate) type Point = (i32, i32);

pub(crate) fn on_board((x, y): Point) -> bool {
    (0..ROWS as i32).contains(&x) && (0..COLUMNS as i32).contains(&y)
}

/// All the squares, in ascending order.
pub(crate) fn squares() -> impl Iterator<Item = Point> {
    (0..ROWS as i32).flat_map(|x| (0..COLUMNS as i32).map(move |y| (x, y)))
}

/// A position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// Indexed `[x][y]`.
    pub(crate) grid: [[Option<Piece>; COLUMNS]; ROWS],
    /// Passes after every valid move, even one that ends the game.
    pub(crate) turn: Side,
}

impl Game {
    /// The starting position.
    pub(crate) fn new() -> Game {
        use Kind::{Captain, Car, Duck, Elephant, Guard, Horse, Soldier};
        let mut grid = [[None; COLUMNS]; ROWS];
        for (side, back_row, duck_row, soldier_row) in [(Side::Red, 0, 2, 3), (Side::Blue, 9, 7, 6)]
        {
            let piece = |kind| Some(Piece { side, kind });
            let edge_to_middle = [Car, Horse, Elephant, Guard, Captain];
            for (y, kind) in edge_to_middle.into_iter().enumerate() {
                grid[back_row][y] = piece(kind);
                grid[back_row][8 - y] = piece(kind);
            }
            for y in [0, 8] {
                grid[duck_row][y] = piece(Duck);
            }
            for y in [0, 2, 4, 6, 8] {
                grid[soldier_row][y] = piece(Soldier);
            }
        }
        Game { grid, turn: Side::Red }
    }

    /// The piece on a square; `None` if it is empty or off the board.
    pub(super) fn at(&self, (x, y): Point) -> Option<Piece> {
        if !on_board((x, y)) {
            return None;
        }
        self.grid[x as usize][y as usize]
    }

    pub(crate) fn captain(&self, side: Side) -> Option<Point> {
        let captain = Piece { side, kind: Kind::Captain };
        squares().find(|&square| self.at(square) == Some(captain))
    }

    /// Whether a captain is missing.
    pub(crate) fn is_over(&self) -> bool {
        self.captain(Side::Red).is_none() || self.captain(Side::Blue).is_none()
    }

    /// Whether a piece on `from` could go to `to` if it were its turn.
    pub(super) fn reaches(&self, from: Point, to: Point) -> bool {
        let Some(piece) = self.at(from) else {
            return false;
        };
        // Standing still fails here too, since the target then holds the piece's own side. After
        // this both squares are on the board, so the subtractions cannot overflow.
        if !on_board(to) || self.at(to).is_some_and(|other| other.side == piece.side) {
            return false;
        }

        let dx = to.0 - from.0;
        let dy = to.1 - from.1;
        // Is the square `i` rows and `j` columns towards the target empty?
        let free = |i: i32, j: i32| {
            let square = (from.0 + i * dx.signum(), from.1 + j * dy.signum());
            self.at(square).is_none()
        };
        match (piece.kind, dx.abs(), dy.abs()) {
            (Kind::Captain, 1, 0) | (Kind::Captain, 0, 1) => true,
            (Kind::Guard, 1, 1) => true,
            (Kind::Elephant, 2, 2) => free(1, 1),
            (Kind::Horse, 2, 1) => free(1, 0),
            (Kind::Horse, 1, 2) => free(0, 1),
            (Kind::Car, rows, 0) => (1..rows).all(|i| free(i, 0)),
            (Kind::Car, 0, columns) => (1..columns).all(|j| free(0, j)),
            (Kind::Duck, 3, 2) => free(1, 0) && free(2, 1),
            (Kind::Duck, 2, 3) => free(0, 1) && free(1, 2),
            (Kind::Soldier, 0 | 1, 0 | 1) => true,
            _ => false,
        }
    }

    /// Whether the square holds a piece of the side to move.
    fn holds_mover(&self, square: Point) -> bool {
        self.at(square).is_some_and(|piece| piece.side == self.turn)
    }

    /// Whether this is a valid command now. Check has no bearing on that.
    pub(crate) fn is_legal(&self, from: Point, to: Point) -> bool {
        self.holds_mover(from) && self.reaches(from, to) && !self.is_over()
    }

    /// Every valid command, in ascending order.
    #[cfg(any(test, feature = "differential"))]
    pub(crate) fn legal_moves(&self) -> Vec<(Point, Point)> {
        squares()
            .filter(|&from| self.holds_mover(from))
            .flat_map(|from| squares().map(move |to| (from, to)))
            .filter(|&(from, to)| self.is_legal(from, to))
            .collect()
    }

    /// The pieces of both sides that attack the enemy captain, in ascending
    /// order. There are none once the game is over.
    pub(crate) fn checkers(&self) -> Vec<Point> {
        let (Some(red), Some(blue)) = (self.captain(Side::Red), self.captain(Side::Blue)) else {
            return Vec::new();
        };
        // No piece reaches its own captain, so sides need no telling apart.
        let pieces = squares().filter(|&square| self.at(square).is_some());
        pieces.filter(|&from| self.reaches(from, red) || self.reaches(from, blue)).collect()
    }

    /// Moves a piece, and passes the turn.
    pub(super) fn make(&mut self, from: Point, to: Point) {
        self.grid[to.0 as usize][to.1 as usize] = self.at(from);
        self.grid[from.0 as usize][from.1 as usize] = None;
        self.turn = match self.turn {
            Side::Red => Side::Blue,
            Side::Blue => Side::Red,
        };
    }

    /// Plays one command and returns its output line, without the newline: `Invalid command`, or
    /// `moved;captured or NA;check;over`.
    pub(crate) fn step(&mut self, from: Point, to: Point) -> String {
        let moved = match self.at(from) {
            Some(piece) if self.is_legal(from, to) => piece,
            _ => return "Invalid command".to_string(),
        };
        let captured = self.at(to).map_or("NA".to_string(), Piece::name);

        self.make(from, to);

        let word = |flag| if flag { "yes" } else { "no" };
        let check = word(!self.checkers().is_empty());
        let over = word(self.is_over());
        format!("{};{captured};{check};{over}", moved.name())
    }
}

/// Turns a whole judge input into its output, or `None` if it is malformed.
///
/// A coordinate may be any `i32`; one off the board makes the command invalid.
/// The count is not limited, and text after the last command is ignored.
pub fn solve(text: &str) -> Option<String> {
    let mut tokens = text.split_ascii_whitespace();
    let commands: usize = tokens.next()?.parse().ok()?;
    let mut number = || tokens.next()?.parse::<i32>().ok();
    let mut game = Game::new();
    let mut output = String::new();
    for _ in 0..commands {
        let from = (number()?, number()?);
        let to = (number()?, number()?);
        output += &game.step(from, to);
        output.push('\n');
    }
    Some(output)
}
