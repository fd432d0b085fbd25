//! Games.

use crate::differential::mailbox::{Mailbox, offset, steps, wrapped};
use crate::duck::{Kind, Move, Square};
use crate::judge::{Input, Problem};
use std::fmt;

/// Up to 1,000 commands from the starting position, legal or not: a valid duck chess input.
///
/// As fuzzer's bytes a command is a piece and an offset, two bytes in all. The piece is one of
/// the 32 that start, wherever it stands by then, so a change to one command leaves the others
/// meaning what they did.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) Vec<Move>);

typed_input!(Moves);

/// A command's first byte is its form, times 32, plus its piece. Forms below these two take
/// the second byte as one of the piece's own offsets.
const NEAR_MISS: u8 = 6;
/// The 13 other bits are the two squares, which can spell any command.
const SPELLED: u8 = 7;

/// The 32 pieces, followed through a game. A captured one stays listed where it fell.
struct PieceList {
    board: Mailbox,
    pieces: Vec<(Square, Kind)>,
    /// By square: the number of the last piece to stand there.
    numbers: [u8; Square::COUNT],
}

impl PieceList {
    fn new() -> PieceList {
        let (board, mut numbers) = (Mailbox::start(), [0; Square::COUNT]);
        let pieces: Vec<_> = board.pieces().map(|(on, piece)| (on, piece.kind())).collect();
        (0..).zip(&pieces).for_each(|(number, (on, _))| numbers[on.index()] = number);
        PieceList { board, pieces, numbers }
    }

    fn command(&self, [first, second]: [u8; 2]) -> Move {
        let (number, choice) = (usize::from(first % 32), usize::from(second));
        let (from, kind) = self.pieces[number];
        let to = match first / 32 {
            SPELLED => {
                let both = number * 256 + choice;
                return Move { from: wrapped(both / Square::COUNT), to: wrapped(both) };
            }
            // Up to four rows and columns away. Past a row's end it wraps into the next.
            NEAR_MISS => wrapped(from.index() + Square::COUNT - 40 + choice % 81),
            _ => {
                // Off the board it comes back on the other side, which suits a car.
                let (x, y) = steps(kind)[choice % steps(kind).len()].0;
                wrapped(((from.row() + x + 10) % 10 * 9 + (from.column() + y + 9) % 9) as usize)
            }
        };
        Move { from, to }
    }

    fn record(&self, mv: Move) -> [u8; 2] {
        let own = self.board.at(mv.from).map_or(&[][..], |piece| steps(piece.kind()));
        let choice = own.iter().position(|step| step.0 == offset(mv));
        let both = mv.from.index() * Square::COUNT + mv.to.index();
        let spelled = [SPELLED * 32 + (both / 256) as u8, both as u8];
        choice.map_or(spelled, |choice| [self.numbers[mv.from.index()], choice as u8])
    }

    fn play(&mut self, mv: Move) -> Move {
        let number = self.numbers[mv.from.index()];
        if self.board.play(mv) {
            (self.numbers[mv.to.index()], self.pieces[usize::from(number)].0) = (number, mv.to);
        }
        mv
    }
}

impl Moves {
    /// The commands, in order.
    pub fn commands(&self) -> &[Move] {
        &self.0
    }

    pub(crate) fn decode(bytes: &[u8]) -> Moves {
        let mut list = PieceList::new();
        let records = bytes.as_chunks().0.iter().take(Problem::Duck.max_cases());
        Moves(records.map(|&record| list.play(list.command(record))).collect())
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut list = PieceList::new();
        self.0.iter().flat_map(|&mv| (list.record(mv), list.play(mv)).0).collect()
    }

    /// `None` unless it is a game that the statement allows.
    pub(crate) fn of(input: &Input) -> Option<Moves> {
        let Input::Duck(commands) = input else { return None };
        let moves: Option<_> = commands.iter().map(|&c| Move::from_coordinates(c)).collect();
        moves.filter(|_| commands.len() <= Problem::Duck.max_cases()).map(Moves)
    }
}

impl From<&Moves> for Input {
    fn from(moves: &Moves) -> Input {
        Input::Duck(moves.0.iter().map(|mv| mv.coordinates()).collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Input::from(self).fmt(f)
    }
}
