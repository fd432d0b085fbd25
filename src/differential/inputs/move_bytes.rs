//! What a fuzzer's bytes mean as a duck chess game.
//!
//! The obvious encoding, two squares for each command, fuzzes badly. Nearly every random pair of
//! squares is an invalid command, and changing one move strands each later move of that piece. So a
//! command names a *piece* and one of its *steps* instead. The decoder plays the game as it goes,
//! in order to know where each piece stands.
//!
//! A command is two bytes, which are read as one [`Record`]:
//!
//! ```text
//! first byte          second byte
//! 3 bits   5 bits     8 bits
//! form     piece      choice
//! ```

use crate::differential::model::geometry::{Offset, steps, wrapped};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Kind, Move, Square};

/// How many pieces start. They are numbered in ascending order of their squares.
const PIECES: u8 = 32;

/// The top three bits of a record are its form. Forms 0 to 5 are all [`Record::Step`], so that most
/// random commands have a legal shape.
const NEAR_MISS_FORM: u8 = 6;
const SQUARES_FORM: u8 = 7;

/// A near miss lands at most this many squares before or after its source, in the order of
/// squares. That covers every offset of up to four rows and four columns. Past the end of a row it
/// comes back in the next, and past the last square at the first.
const NEAR_MISS_REACH: usize = 4 * Square::COLUMNS as usize + 4;

/// What two bytes stand for.
#[derive(Clone, Copy)]
enum Record {
    /// The piece takes one of its kind's own steps. It may still be blocked, or out of turn.
    Step { piece: u8, choice: u8 },
    /// The piece goes to any square nearby, which is usually not a move of its kind.
    NearMiss { piece: u8, choice: u8 },
    /// The other 13 bits hold `source * 90 + target`, which can spell any command at all.
    Squares { both: u16 },
}

impl Record {
    fn from_bytes([first, choice]: [u8; 2]) -> Record {
        let piece = first % PIECES;
        match first / PIECES {
            SQUARES_FORM => Record::Squares { both: u16::from_be_bytes([piece, choice]) },
            NEAR_MISS_FORM => Record::NearMiss { piece, choice },
            _ => Record::Step { piece, choice },
        }
    }

    fn to_bytes(self) -> [u8; 2] {
        match self {
            Record::Step { piece, choice } => [piece, choice],
            Record::NearMiss { piece, choice } => [NEAR_MISS_FORM * PIECES + piece, choice],
            Record::Squares { both } => {
                let [high, low] = both.to_be_bytes();
                [SQUARES_FORM * PIECES + high, low]
            }
        }
    }
}

/// The first `most` commands that the bytes stand for. An odd last byte is ignored.
pub(super) fn decode(bytes: &[u8], most: usize) -> Vec<Move> {
    let (records, _odd_byte) = bytes.as_chunks();
    let mut game = TrackedGame::new();
    let mut commands = Vec::with_capacity(records.len().min(most));
    for &record in records.iter().take(most) {
        let command = game.command_for(Record::from_bytes(record));
        game.play(command);
        commands.push(command);
    }
    commands
}

/// Bytes that [`decode`] turns into these commands.
pub(super) fn encode(commands: &[Move]) -> Vec<u8> {
    let mut game = TrackedGame::new();
    let mut bytes = Vec::with_capacity(2 * commands.len());
    for &command in commands {
        bytes.extend(game.record_for(command).to_bytes());
        game.play(command);
    }
    bytes
}

/// A game that tracks where each numbered piece stands.
struct TrackedGame {
    board: Mailbox,
    /// By number. A captured piece stays listed on the square where it fell.
    pieces: Vec<TrackedPiece>,
    /// By square: the number of the last piece that stood there.
    numbers: [u8; Square::COUNT],
}

#[derive(Clone, Copy)]
struct TrackedPiece {
    square: Square,
    kind: Kind,
}

impl TrackedGame {
    fn new() -> TrackedGame {
        let board = Mailbox::start();
        let mut pieces = Vec::with_capacity(PIECES.into());
        let mut numbers = [0; Square::COUNT];
        for (number, (square, piece)) in (0..).zip(board.pieces()) {
            pieces.push(TrackedPiece { square, kind: piece.kind() });
            numbers[square.index()] = number;
        }
        TrackedGame { board, pieces, numbers }
    }

    fn play(&mut self, command: Move) {
        if self.board.play(command) {
            let number = self.numbers[command.from.index()];
            self.numbers[command.to.index()] = number;
            self.pieces[usize::from(number)].square = command.to;
        }
    }

    fn command_for(&self, record: Record) -> Move {
        match record {
            Record::Step { piece, choice } => {
                let TrackedPiece { square: from, kind } = self.pieces[usize::from(piece)];
                let step = &steps(kind)[usize::from(choice) % steps(kind).len()];
                Move { from, to: round_the_board(from, step.offset) }
            }
            Record::NearMiss { piece, choice } => {
                let from = self.pieces[usize::from(piece)].square;
                let earliest = from.index() + Square::COUNT - NEAR_MISS_REACH;
                let later_by = usize::from(choice) % (2 * NEAR_MISS_REACH + 1);
                Move { from, to: wrapped(earliest + later_by) }
            }
            Record::Squares { both } => {
                let both = usize::from(both);
                Move { from: wrapped(both / Square::COUNT), to: wrapped(both % Square::COUNT) }
            }
        }
    }

    /// A [`Record::Step`] wherever one will do, because those survive a change to earlier moves.
    fn record_for(&self, command: Move) -> Record {
        if let Some(piece) = self.board.at(command.from) {
            let offset = Offset::of(command);
            if let Some(choice) = steps(piece.kind()).iter().position(|step| step.offset == offset)
            {
                let piece = self.numbers[command.from.index()];
                return Record::Step { piece, choice: choice as u8 };
            }
        }
        let both = command.from.index() * Square::COUNT + command.to.index();
        Record::Squares { both: both as u16 }
    }
}

/// The square at an offset, coming back in on the far side if it leaves the board. A car's long
/// steps then still name a square in its row or column.
fn round_the_board(from: Square, offset: Offset) -> Square {
    let row = (from.row() + offset.rows).rem_euclid(Square::ROWS.into());
    let column = (from.column() + offset.columns).rem_euclid(Square::COLUMNS.into());
    Square::new(row, column).expect("both remainders are on the board")
}
