//! What a generated command is meant to do, and which commands do that in a position.
//!
//! An intent's *options* are the commands that serve it. Some intents are about one kind of piece,
//! the *featured* kind, which the caller draws once for a whole game. `model::mailbox` defines
//! *aim* and *check*.

use crate::differential::model::geometry::{fits, moves_from, path, wrapped};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Kind, Move, Piece, Square};

/// What a command is meant to do. Only [`Intent::TakeCaptain`] sets out to end the game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    // Legal moves.
    /// Move to an empty square.
    Quiet,
    /// Take any piece but the captain.
    Capture,
    /// Line up on the enemy captain, blocked or not.
    Aim,
    /// Step onto a leg of an aim.
    Interpose,
    /// Step off such a leg, or on to another.
    Unblock,
    /// Leave no check standing, so that the next one shows.
    Calm,
    /// Walk the captain, mostly towards the enemy's.
    Stroll,
    /// Walk the captain into an enemy car's row or column, or along it.
    Expose,
    /// Send a car anywhere.
    Drive,
    /// Take the captain with the featured kind; failing that, bring such a piece into play.
    TakeCaptain,

    // Commands that are invalid, or mostly so.
    /// Try a move that is blocked.
    Blocked,
    /// Try a move that exactly one piece blocks.
    BlockedOnce,
    /// Move onto a piece of one's own.
    OwnTarget,
    /// Move a piece of the side that is not to move.
    WrongSide,
    /// Send a piece to the square that it stands on.
    StandStill,
    /// Move from an empty square onto an enemy.
    EmptySource,
    /// Miss one of a piece's targets by a square, or stay in place.
    Stray,
    /// Send a piece of the featured kind to any square at all.
    Misshapen,
    /// Name any two squares. It has no options: [`pick_command`] makes the command up.
    Noise,
}

impl Intent {
    /// The commands that serve this intent or, if there are none, a humbler one.
    pub(super) fn options(self, board: &Mailbox, featured: Kind) -> Vec<Move> {
        let in_order_of_preference: &[Intent] = match self {
            Intent::Noise => &[],
            Intent::TakeCaptain => &[Intent::TakeCaptain, Intent::Aim, Intent::Quiet],
            _ => &[self, Intent::Quiet],
        };
        for &intent in in_order_of_preference {
            let mut options = match Turn::of(board) {
                Some(turn) => turn.commands_for(intent, featured),
                // After the end, the commands worth trying are those that look like moves.
                None => shaped_moves(board).collect(),
            };
            if self == Intent::TakeCaptain {
                options.retain(|&mv| moves_kind(board, mv, featured));
            }
            if !options.is_empty() {
                return options;
            }
        }
        Vec::new()
    }
}

/// The option that a two-byte choice stands for. Without options, each byte stands for a square.
pub(super) fn pick_command(options: &[Move], choice: usize) -> Move {
    if options.is_empty() {
        Move { from: wrapped(choice % 256), to: wrapped(choice / 256) }
    } else {
        options[choice % options.len()]
    }
}

/// The moves that the pieces of both sides would have on an empty board.
fn shaped_moves(board: &Mailbox) -> impl Iterator<Item = Move> {
    board.pieces().flat_map(|(from, piece)| moves_from(piece.kind(), from))
}

/// Whether the move's source holds a piece of this kind.
fn moves_kind(board: &Mailbox, mv: Move, kind: Kind) -> bool {
    board.at(mv.from).is_some_and(|piece| piece.kind() == kind)
}

/// A game that is not over, as the side to move sees it.
struct Turn<'a> {
    board: &'a Mailbox,
    own_captain: Square,
    enemy_captain: Square,
}

impl Turn<'_> {
    fn of(board: &Mailbox) -> Option<Turn<'_>> {
        let own_captain = board.captain(board.turn)?;
        let enemy_captain = board.captain(!board.turn)?;
        Some(Turn { board, own_captain, enemy_captain })
    }

    fn commands_for(&self, intent: Intent, featured: Kind) -> Vec<Move> {
        let board = self.board;
        match intent {
            Intent::Quiet => self.legal_moves(|mv| board.at(mv.to).is_none()),
            Intent::Capture => self.legal_moves(|mv| board.at(mv.to).is_some()),
            Intent::Aim => self.legal_moves(|mv| self.lines_up(mv)),
            Intent::Interpose => {
                let legs = self.legs_of_aims();
                self.legal_moves(|mv| legs.contains(&mv.to))
            }
            Intent::Unblock => {
                let legs = self.legs_of_aims();
                self.legal_moves(|mv| legs.contains(&mv.from))
            }
            Intent::Calm => self.legal_moves(|mv| board.after(mv).checks().next().is_none()),
            Intent::Stroll => self.captains_moves(|to| self.is_no_retreat(to)),
            Intent::Expose => self.captains_moves(|to| self.is_in_line_with_enemy_car(to)),
            Intent::Drive => self.legal_moves(|mv| moves_kind(board, mv, Kind::Car)),
            Intent::TakeCaptain => {
                board.checks().filter(|check| check.to == self.enemy_captain).collect()
            }

            Intent::Blocked => self.blocked_moves(|blockers| blockers > 0),
            Intent::BlockedOnce => self.blocked_moves(|blockers| blockers == 1),
            Intent::OwnTarget => self.own_shaped_moves().filter(|mv| self.is_own(mv.to)).collect(),
            Intent::WrongSide => shaped_moves(board).filter(|mv| !self.is_own(mv.from)).collect(),
            Intent::StandStill => {
                self.own_pieces().map(|(from, _)| Move { from, to: from }).collect()
            }
            Intent::EmptySource => self.moves_from_nowhere(),
            Intent::Stray => self.stray_moves(),
            Intent::Misshapen => self.moves_to_anywhere(featured),
            Intent::Noise => Vec::new(),
        }
    }

    fn is_own(&self, square: Square) -> bool {
        self.board.side_at(square) == Some(self.board.turn)
    }

    fn own_pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.board.pieces().filter(|(_, piece)| piece.side() == self.board.turn)
    }

    fn own_shaped_moves(&self) -> impl Iterator<Item = Move> {
        self.own_pieces().flat_map(|(from, piece)| moves_from(piece.kind(), from))
    }

    /// The wanted ones among the legal moves that do not end the game.
    fn legal_moves(&self, is_wanted: impl Fn(Move) -> bool) -> Vec<Move> {
        let moves = self.board.legal_moves();
        moves.filter(|&mv| mv.to != self.enemy_captain && is_wanted(mv)).collect()
    }

    fn captains_moves(&self, is_wanted_target: impl Fn(Square) -> bool) -> Vec<Move> {
        self.legal_moves(|mv| mv.from == self.own_captain && is_wanted_target(mv.to))
    }

    /// Whether the piece aims at the enemy captain after this move.
    fn lines_up(&self, mv: Move) -> bool {
        let aim = Move { from: mv.to, to: self.enemy_captain };
        self.board.at(mv.from).is_some_and(|piece| fits(piece.kind(), aim))
    }

    /// The squares on which a piece blocks a check, of either side.
    fn legs_of_aims(&self) -> Vec<Square> {
        self.board.aims().flat_map(path).copied().collect()
    }

    /// Whether the captain would be no more rows from the enemy's than it is now, or only one.
    fn is_no_retreat(&self, to: Square) -> bool {
        let rows_from_enemy = |square: Square| square.row().abs_diff(self.enemy_captain.row());
        rows_from_enemy(to) <= rows_from_enemy(self.own_captain).max(1)
    }

    fn is_in_line_with_enemy_car(&self, to: Square) -> bool {
        let enemy_car = Piece::new(!self.board.turn, Kind::Car);
        let mut pieces = self.board.pieces();
        pieces.any(|(from, piece)| piece == enemy_car && fits(Kind::Car, Move { from, to }))
    }

    /// The moves that would be legal but for a wanted number of pieces on their legs.
    fn blocked_moves(&self, is_wanted_count: impl Fn(usize) -> bool) -> Vec<Move> {
        let blockers = |mv| path(mv).iter().filter(|&&leg| self.board.at(leg).is_some()).count();
        let moves = self.own_shaped_moves();
        moves.filter(|&mv| !self.is_own(mv.to) && is_wanted_count(blockers(mv))).collect()
    }

    /// The commands that end on or beside a piece's source or one of its targets, but that are not
    /// moves of that piece.
    fn stray_moves(&self) -> Vec<Move> {
        let mut strays = Vec::new();
        for (from, piece) in self.own_pieces() {
            let targets = moves_from(piece.kind(), from).map(|mv| mv.to);
            for to in targets.chain([from]).flat_map(with_neighbours_in_flat_array) {
                let mv = Move { from, to };
                if !fits(piece.kind(), mv) {
                    strays.push(mv);
                }
            }
        }
        strays
    }

    /// A command onto each enemy, from the next empty square in the order of squares.
    fn moves_from_nowhere(&self) -> Vec<Move> {
        let from_next_empty = |to: Square| {
            let mut later = (1..Square::COUNT).map(|steps| wrapped(to.index() + steps));
            Some(Move { from: later.find(|&square| self.board.at(square).is_none())?, to })
        };
        let squares = self.board.pieces().map(|(square, _)| square);
        squares.filter(|&square| !self.is_own(square)).filter_map(from_next_empty).collect()
    }

    /// The commands from each own piece of this kind to each square.
    fn moves_to_anywhere(&self, kind: Kind) -> Vec<Move> {
        let pieces = self.own_pieces().filter(|(_, piece)| piece.kind() == kind);
        pieces.flat_map(|(from, _)| Square::all().map(move |to| Move { from, to })).collect()
    }
}

/// A square and its four neighbours, as a solution without bounds checks would see them: a step
/// off the end of a row leads into the next.
fn with_neighbours_in_flat_array(square: Square) -> [Square; 5] {
    let row_length = usize::from(Square::COLUMNS);
    // Starting one lap on keeps the subtractions above zero.
    let index = square.index() + Square::COUNT;
    [index, index + 1, index + row_length, index - row_length, index - 1].map(wrapped)
}
