//! Duck chess as contestants write it, with room for mistakes.
//!
//! For each command the solution looks the move up in one table, makes it, and then looks up every
//! piece's way to the enemy captain in another. This file is that loop, and asks at each point
//! whether a [`RuleFault`] changes it. The tables and their faults are in `duck_tables.rs`.
//!
//! Without a fault it prints the right answers.

use super::duck_faults::{RuleFault, Winner};
use super::duck_tables::Tables;
use super::{Fault, Mistake};
use duckcube::differential::model::geometry::{Offset, Table, shifted};
use duckcube::differential::model::mailbox::Mailbox;
use duckcube::duck::{Kind, Move, Outcome, Piece, Side, Square};
use duckcube::judge::internal::{Command, duck_line};

/// The lines that a solution with these faults prints, for as long as it stays on the board.
pub(super) fn answers<'a>(
    faults: &[&'a Fault],
    commands: &'a [Command],
) -> impl Iterator<Item = String> + use<'a> {
    let solution = Solution::with(faults);
    let mut state = solution.start();
    commands.iter().map_while(move |&command| {
        let command = solution.read(command)?;
        Some(duck_line(solution.answer(&mut state, command)))
    })
}

/// A solution with some faults planted in it.
#[derive(Default)]
struct Solution<'a> {
    tables: Tables<'a>,
    rule_faults: Vec<RuleFault>,
}

/// What a solution remembers from one command to the next.
#[derive(Clone)]
struct State {
    board: Mailbox,
    /// By side: where the solution believes the captain to be. A captured captain's last square
    /// stays here.
    captains: [Square; 2],
    is_over: bool,
}

impl State {
    fn captain(&self, side: Side) -> Square {
        self.captains[side as usize]
    }

    fn captains_face_each_other(&self) -> bool {
        let between = Move { from: self.captain(Side::Red), to: self.captain(Side::Blue) };
        between.from.column() == between.to.column() && self.board.is_clear(between)
    }
}

impl<'a> Solution<'a> {
    fn with(faults: &[&'a Fault]) -> Solution<'a> {
        let mut solution = Solution::default();
        for fault in faults {
            match &fault.mistake {
                Mistake::DuckTable { scope, fault } => solution.tables.plant(scope, *fault),
                Mistake::DuckRule(fault) => solution.rule_faults.push(*fault),
                Mistake::Cube(_) => panic!("\"{}\" is not a fault of duck chess", fault.name),
            }
        }
        solution
    }

    fn has(&self, fault: RuleFault) -> bool {
        self.rule_faults.contains(&fault)
    }

    fn start(&self) -> State {
        let mut board = Mailbox::start();
        for &fault in &self.rule_faults {
            if let RuleFault::DuckStartsAside(square) = fault {
                let inwards = Offset::new(0, if square.column() == 0 { 1 } else { -1 });
                let aside = shifted(square, inwards).expect("ducks start in the outer columns");
                board.put(aside, board.at(square));
                board.put(square, None);
            }
        }
        let captains = Side::ALL.map(|side| board.captain(side).expect("both start on the board"));
        State { board, captains, is_over: false }
    }

    /// The command as the solution reads it, or `None` if that takes it outside its arrays.
    fn read(&self, command: Command) -> Option<Command> {
        if !self.has(RuleFault::ColumnFirst) {
            return Some(command);
        }
        let [xs, ys, xt, yt] = command;
        Move::from_coordinates([ys, xs, yt, xt]).map(Move::coordinates)
    }

    /// Answers one command. `None` stands for `Invalid command`.
    fn answer(&self, state: &mut State, command: Command) -> Option<Outcome> {
        let outcome = Move::from_coordinates(command).and_then(|mv| self.play(state, mv));
        if outcome.is_none() && self.has(RuleFault::InvalidPassesTurn) {
            state.board.turn = !state.board.turn;
        }
        outcome
    }

    /// Plays a move, or refuses it and leaves the state alone.
    fn play(&self, state: &mut State, mv: Move) -> Option<Outcome> {
        if state.is_over && !self.has(RuleFault::PlaysOn) {
            return None;
        }
        let moved = state.board.at(mv.from)?;
        let captured = state.board.at(mv.to);
        let enemy = !moved.side();
        let mut next = self.after(state, mv)?;

        let takes_captain = captured == Some(Piece::new(enemy, Kind::Captain));
        if takes_captain && !self.has(RuleFault::OutlivesCaptain(enemy)) {
            next.is_over = true;
        }
        if self.has(RuleFault::SelfCheckRefused) && !next.is_over && self.attacks(&next, enemy) {
            return None;
        }

        let check = self.reports_check(&next, moved, mv.to);
        if self.has(RuleFault::CheckmateEnds) && self.is_checkmate(&next) {
            next.is_over = true;
        }
        *state = next;
        Some(Outcome { moved, captured, check, over: state.is_over })
    }

    /// The state with a piece moved and the turn passed, if the turn and the table allow the move.
    fn after(&self, state: &State, mv: Move) -> Option<State> {
        let piece = state.board.at(mv.from)?;
        if piece.side() != state.board.turn && !self.has(RuleFault::IgnoresTurn) {
            return None;
        }
        if !self.tables.reaches(Table::Move, &state.board, piece, mv) {
            return None;
        }

        let mut next = state.clone();
        next.board.put(mv.from, None);
        next.board.put(mv.to, Some(piece));
        next.board.turn = !state.board.turn;
        if piece.kind() == Kind::Captain && !self.has(RuleFault::CaptainsNeverMove) {
            next.captains[piece.side() as usize] = mv.to;
        }
        Some(next)
    }

    /// Whether the solution says that it is check, now that `moved` has landed on `target`.
    fn reports_check(&self, state: &State, moved: Piece, target: Square) -> bool {
        let mover = moved.side();
        let gives_check = if self.has(RuleFault::CheckByMovedPieceOnly) {
            self.checkers(state, mover).any(|square| square == target)
        } else {
            !self.has(RuleFault::CheckByNextSideOnly) && self.attacks(state, mover)
        };
        let overlooks_enemy =
            self.has(RuleFault::CheckByMovedPieceOnly) || self.has(RuleFault::CheckByMoverOnly);
        let is_in_check = !overlooks_enemy && self.attacks(state, !mover);

        if state.is_over {
            // The right answer is "no", whatever is attacked.
            let against_loser = gives_check && self.has(RuleFault::CapturedCaptainInCheck);
            let against_winner = is_in_check && self.has_late_check(moved);
            return against_loser || against_winner;
        }
        if gives_check && is_in_check {
            return !self.has(RuleFault::ChecksCancel);
        }
        let by_facing = self.has(RuleFault::FacingCaptains) && state.captains_face_each_other();
        gives_check || is_in_check || by_facing
    }

    fn has_late_check(&self, winner: Piece) -> bool {
        [Winner::Anyone, Winner::Side(winner.side()), Winner::Kind(winner.kind())]
            .into_iter()
            .any(|winner| self.has(RuleFault::LateCheck(winner)))
    }

    /// Whether `side` gives check.
    fn attacks(&self, state: &State, side: Side) -> bool {
        self.checkers(state, side).next().is_some()
    }

    /// The squares of the pieces of `side` that give check.
    fn checkers(&self, state: &State, side: Side) -> impl Iterator<Item = Square> {
        let captain = state.captain(!side);
        state
            .board
            .pieces()
            .filter(move |&(from, piece)| {
                piece.side() == side
                    && self.gives_check(&state.board, piece, Move { from, to: captain })
            })
            .map(|(square, _)| square)
    }

    /// Whether the check test finds that a piece attacks the captain at the end of `line`.
    fn gives_check(&self, board: &Mailbox, piece: Piece, line: Move) -> bool {
        let may_stop_early = piece.kind() == Kind::Car && self.has(RuleFault::CarScanStops);
        if may_stop_early && scan_stops_early(board, line) {
            return false;
        }
        self.tables.reaches(Table::Check, board, piece, line)
    }

    /// Whether the side to move is in check, and would be after any legal move.
    fn is_checkmate(&self, state: &State) -> bool {
        let attacker = !state.board.turn;
        let escapes = |mv| self.after(state, mv).is_some_and(|next| !self.attacks(&next, attacker));
        self.attacks(state, attacker) && !state.board.legal_moves().any(escapes)
    }
}

/// Whether a car that looks up its column first meets a piece there, with the captain in a
/// direction that it has yet to try.
fn scan_stops_early(board: &Mailbox, line: Move) -> bool {
    let mut squares_above = (1..).map_while(|rows| shifted(line.from, Offset::new(rows, 0)));
    line.to.row() <= line.from.row() && squares_above.any(|square| board.at(square).is_some())
}
