//! Duck chess as contestants write it, with one table for moves and one for check, and
//! room for a mistake in either or in the loop around them.

use crate::duck::{Game, Kind, Move, Outcome, Piece, Side, Square};
use crate::judge::{Command, duck_line};
use std::sync::LazyLock;

/// Rows and columns.
pub(super) type Offset = (i32, i32);

/// The offsets that a kind moves by, each with its legs: the squares that must be empty.
pub(super) fn entries(kind: Kind) -> Vec<(Offset, Vec<Offset>)> {
    let mut entries = Vec::new();
    for (a, b) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        entries.extend(match kind {
            Kind::Captain => vec![((a, 0), vec![]), ((0, b), vec![])],
            Kind::Guard => vec![((a, b), vec![])],
            Kind::Elephant => vec![((2 * a, 2 * b), vec![(a, b)])],
            Kind::Horse => vec![((2 * a, b), vec![(a, 0)]), ((a, 2 * b), vec![(0, b)])],
            Kind::Duck => vec![
                ((3 * a, 2 * b), vec![(a, 0), (2 * a, b)]),
                ((2 * a, 3 * b), vec![(0, b), (a, 2 * b)]),
            ],
            Kind::Soldier => vec![((a, 0), vec![]), ((0, b), vec![]), ((a, b), vec![])],
            Kind::Car => {
                let ray =
                    |x: i32, y: i32, n| ((n * x, n * y), (1..n).map(|i| (i * x, i * y)).collect());
                (1..=9).map(|n| ray(a, 0, n)).chain((1..=8).map(|n| ray(0, b, n))).collect()
            }
        });
    }
    entries.sort();
    entries.dedup();
    entries
}

type Table = [[[Option<Vec<Offset>>; 17]; 19]; 7];

/// [`entries`], by kind and offset.
static TABLE: LazyLock<Box<Table>> = LazyLock::new(|| {
    let mut table = Box::<Table>::default();
    for kind in Kind::ALL {
        for ((x, y), legs) in entries(kind) {
            table[kind as usize][(x + 9) as usize][(y + 8) as usize] = Some(legs);
        }
    }
    table
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Move,
    Check,
}

/// The table entries that a fault touches. `None` matches all.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub(super) table: Option<Use>,
    pub(super) side: Option<Side>,
    pub(super) kind: Option<Kind>,
    pub(super) offsets: Option<Vec<Offset>>,
}

/// A mistake in table entries.
#[derive(Clone, Copy)]
pub(super) enum TableFault {
    Missing,
    /// The offset is allowed, with no legs, though it is not the piece's.
    Extra,
    /// Passes over a piece: on one leg or on all, of the mover's side, the other, or both.
    Jumps {
        leg: Option<usize>,
        own: Option<bool>,
    },
    JumpsLastLeg,
    /// Each leg is looked for in the wrong place.
    LegAt(fn(leg: Offset, target: Offset) -> Offset),
    /// The target is thought to be off the board.
    ShunsRow(i32),
    ShunsColumn(i32),
    /// An offset past the end of a row comes back in the next.
    Wraps,
    TakesOwn,
    StandsStill,
}

/// A mistake outside the tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleFault {
    CheckAfterTheEnd,
    CapturedCaptainInCheck,
    CaptainsNeverMove,
    CheckByMoverOnly,
    CheckByMovedPieceOnly,
    ChecksCancel,
    CarScanStops,
    FacingCaptains,
    SelfCheckRefused,
    CheckmateEnds,
    EndsOnlyFor(Side),
    PlaysOn,
    InvalidPassesTurn,
    IgnoresTurn,
    DuckStartsAside(Square),
}

#[derive(Clone, Default)]
pub(super) struct DuckFault {
    pub(super) entry: Option<(Scope, TableFault)>,
    pub(super) rule: Option<RuleFault>,
}

pub(super) fn answers(fault: &DuckFault, commands: &[Command]) -> impl Iterator<Item = String> {
    let mut model = FaultyGame::new(fault);
    commands.iter().map(move |&command| {
        let outcome = Move::from_coordinates(command).and_then(|mv| model.play(mv));
        if outcome.is_none() && model.has(RuleFault::InvalidPassesTurn) {
            model.turn = !model.turn;
        }
        duck_line(outcome)
    })
}

#[derive(Clone)]
struct FaultyGame<'a> {
    fault: &'a DuckFault,
    board: [Option<Piece>; Square::COUNT],
    /// By side. A captured captain's last square stays here.
    captains: [Square; 2],
    turn: Side,
    over: bool,
}

impl<'a> FaultyGame<'a> {
    fn new(fault: &'a DuckFault) -> FaultyGame<'a> {
        let start = Game::new();
        let mut board = std::array::from_fn(|index| start.piece_at(Square::from_index(index)));
        if let Some(RuleFault::DuckStartsAside(square)) = fault.rule {
            board.swap(
                square.index(),
                if square.column() == 0 { square.index() + 1 } else { square.index() - 1 },
            );
        }
        let captains = Side::ALL.map(|side| start.captain(side).expect("both start on the board"));
        FaultyGame { fault, board, captains, turn: Side::Red, over: false }
    }

    fn has(&self, rule: RuleFault) -> bool {
        self.fault.rule == Some(rule)
    }

    fn at(&self, from: Square, (x, y): Offset) -> Option<Piece> {
        self.board[Square::new(from.row() + x, from.column() + y)?.index()]
    }

    fn reaches(&self, table: Use, piece: Piece, Move { from, to }: Move) -> bool {
        let offset = (to.row() - from.row(), to.column() - from.column());
        let entry = self.fault.entry.as_ref().and_then(|(scope, entry)| {
            let touched = scope.kind.is_none_or(|kind| kind == piece.kind())
                && scope.table.is_none_or(|only| only == table)
                && scope.side.is_none_or(|side| side == piece.side())
                && scope.offsets.as_ref().is_none_or(|offsets| offsets.contains(&offset));
            touched.then_some(*entry)
        });
        let is_clear = |(x, y): Offset| {
            let row = TABLE[piece.kind() as usize].get((x + 9) as usize);
            let Some(Some(legs)) = row.and_then(|row| row.get((y + 8) as usize)) else {
                return false;
            };
            legs.iter().enumerate().all(|(index, &leg)| match (entry, self.at(from, leg)) {
                (Some(TableFault::LegAt(place)), _) => self.at(from, place(leg, offset)).is_none(),
                (Some(TableFault::Jumps { leg, own }), Some(blocker)) => {
                    leg.is_none_or(|leg| leg == index)
                        && own.is_none_or(|own| own == (blocker.side() == piece.side()))
                }
                (Some(TableFault::JumpsLastLeg), Some(_)) => index + 1 == legs.len(),
                (_, blocker) => blocker.is_none(),
            })
        };
        let onto_own =
            table == Use::Move && self.at(to, (0, 0)).map(Piece::side) == Some(piece.side());
        match entry {
            Some(TableFault::TakesOwn) => is_clear(offset),
            Some(TableFault::StandsStill) if from == to => true,
            _ if onto_own => false,
            Some(TableFault::Missing) => false,
            Some(TableFault::Extra) => true,
            Some(TableFault::ShunsRow(row)) if to.row() == row => false,
            Some(TableFault::ShunsColumn(column)) if to.column() == column => false,
            Some(TableFault::Wraps) => {
                (-1..=1).any(|rows| is_clear((offset.0 - rows, offset.1 + 9 * rows)))
            }
            _ => is_clear(offset),
        }
    }

    /// The squares of the pieces of `side` that give check.
    fn checkers(&self, side: Side) -> impl Iterator<Item = Square> {
        let to = self.captains[!side as usize];
        Square::all().filter(move |&from| {
            self.board[from.index()].is_some_and(|piece| {
                let scan_stops = self.has(RuleFault::CarScanStops) && piece.kind() == Kind::Car;
                piece.side() == side
                    && self.reaches(Use::Check, piece, Move { from, to })
                    // Up the column is scanned first, and any piece there ends the whole scan.
                    && !(scan_stops && to.row() <= from.row() && (1..10).any(|x| self.at(from, (x, 0)).is_some()))
            })
        })
    }

    fn attacks(&self, side: Side) -> bool {
        self.checkers(side).next().is_some()
    }

    fn after(&self, mv: Move) -> Option<FaultyGame<'a>> {
        let piece = self.board[mv.from.index()]?;
        let may_move = piece.side() == self.turn || self.has(RuleFault::IgnoresTurn);
        (may_move && self.reaches(Use::Move, piece, mv)).then(|| {
            let mut next = FaultyGame { turn: !self.turn, ..self.clone() };
            next.board[mv.from.index()] = None;
            next.board[mv.to.index()] = Some(piece);
            if piece.kind() == Kind::Captain && !self.has(RuleFault::CaptainsNeverMove) {
                next.captains[piece.side() as usize] = mv.to;
            }
            next
        })
    }

    fn is_checkmate(&self) -> bool {
        let mut moves =
            Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to }));
        self.attacks(!self.turn)
            && moves.all(|mv| self.after(mv).is_none_or(|next| next.attacks(!self.turn)))
    }

    fn play(&mut self, mv: Move) -> Option<Outcome> {
        let mut next = self.after(mv).filter(|_| !self.over || self.has(RuleFault::PlaysOn))?;
        let (moved, captured) = (self.board[mv.from.index()]?, self.board[mv.to.index()]);
        let mover = moved.side();
        let takes_captain = captured == Some(Piece::new(!mover, Kind::Captain));
        next.over |= takes_captain && !self.has(RuleFault::EndsOnlyFor(!mover));
        let (given, taken) = (next.attacks(mover), next.attacks(!mover));
        let check = match self.fault.rule {
            Some(RuleFault::CheckAfterTheEnd) if next.over => taken,
            Some(RuleFault::CapturedCaptainInCheck) if next.over => given,
            _ if next.over => false,
            Some(RuleFault::CheckByMoverOnly) => given,
            Some(RuleFault::CheckByMovedPieceOnly) => {
                next.checkers(mover).any(|from| from == mv.to)
            }
            Some(RuleFault::ChecksCancel) => given != taken,
            Some(RuleFault::SelfCheckRefused) if taken => return None,
            Some(RuleFault::FacingCaptains) => {
                let [from, to] = next.captains;
                let as_car =
                    next.reaches(Use::Check, Piece::new(Side::Red, Kind::Car), Move { from, to });
                given || taken || (from.column() == to.column() && as_car)
            }
            _ => given || taken,
        };
        next.over |= self.has(RuleFault::CheckmateEnds) && next.is_checkmate();
        *self = next;
        Some(Outcome { moved, captured, check, over: self.over })
    }
}
