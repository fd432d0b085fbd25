//! Very short games for a solution whose state is spoilt by an invalid command.
//!
//! An invalid command that survives shrinking, and is not the last, is a *spoiler*. The game before
//! it only brings its piece into place, and that is seldom needed: since a command may name any two
//! squares, one that is *alike* can be given in the starting position. If an invalid attack on the
//! captain ends the game, then `0 0 9 4` does it at once.
//!
//! Nobody knows in which way it must be alike, so hundreds are tried. They all fit in one game,
//! because invalid commands change nothing. Between them both sides *shuttle* a car to and fro, and
//! the first wrong answer to such a move points to the command before it.

use super::history::History;
use super::shrinker::{Shrinker, Stopped};
use crate::duck::{Kind, Move, Side, Square};
use crate::judge::{Command, Problem};
use crate::model::geometry::Offset;
use crate::model::mailbox::Mailbox;
use std::cmp::Reverse;

/// Each car steps out and back, red's first. After these the board is as it started.
const SHUTTLE: [Command; 4] = [[0, 0, 1, 0], [9, 0, 8, 0], [1, 0, 0, 0], [8, 0, 9, 0]];

/// How many of the most alike commands also get games of their own.
const MOST_FOLLOWED_UP: usize = 4;

/// The most packed games for each side. The first command that does harm may show it late.
const MOST_PACKED_GAMES: usize = 8;

/// In a packed game, each command is followed by a move of each side.
const COMMANDS_EACH: usize = 3;

/// Offers games of up to four commands that start with a spoiler, if the best game has one.
pub(super) fn move_spoiler_to_the_start(
    shrinker: &mut Shrinker<'_, Command>,
) -> Result<(), Stopped> {
    let History { moves, positions } = History::of(shrinker.best());
    let mut before_last = moves.iter().zip(&positions).rev().skip(1);
    let Some((&spoiler, board)) = before_last.find(|(mv, board)| !board.is_legal(**mv)) else {
        return Ok(());
    };

    // On red's turn the game can have two commands, and on blue's three.
    for side in Side::ALL {
        let start = Start::for_turn_of(side);
        if !start.may_beat(shrinker.best()) {
            break;
        }
        let alike = start.commands_like(Traits::of(board, spoiler));
        start.try_in_packed_games(shrinker, &alike)?;
        for &command in alike.iter().take(MOST_FOLLOWED_UP) {
            start.follow_up(shrinker, command)?;
        }
    }
    Ok(())
}

/// What a solution may look at before it finds that a command is invalid. Sides are given as
/// "whether it is the one to move", so that red's commands can be compared with blue's.
#[derive(Clone, Copy)]
struct Traits {
    source_is_own: Option<bool>,
    source_kind: Option<Kind>,
    target_is_own: Option<bool>,
    target_kind: Option<Kind>,
    has_shape: bool,
    is_clear: bool,
    offset: Offset,
}

impl Traits {
    fn of(board: &Mailbox, mv: Move) -> Traits {
        let is_own = |square| board.side_at(square).map(|side| side == board.turn);
        let kind = |square| board.at(square).map(|piece| piece.kind());
        Traits {
            source_is_own: is_own(mv.from),
            source_kind: kind(mv.from),
            target_is_own: is_own(mv.to),
            target_kind: kind(mv.to),
            has_shape: board.has_shape(mv),
            is_clear: board.is_clear(mv),
            offset: Offset::of(mv),
        }
    }

    /// Points for what two commands share. A solution tests whose piece it is first of all, and
    /// its shape and path last.
    fn likeness(self, other: Traits) -> u32 {
        let has_same_target =
            self.target_is_own == other.target_is_own && self.target_kind == other.target_kind;
        let points = [
            (self.source_is_own == other.source_is_own, 16),
            (self.source_kind == other.source_kind, 8),
            (has_same_target, 6),
            (self.has_shape == other.has_shape, 3),
            (self.target_is_own == other.target_is_own, 2),
            (self.is_clear == other.is_clear, 1),
            (self.offset == other.offset, 1),
        ];
        points.into_iter().filter(|(is_shared, _)| *is_shared).map(|(_, points)| points).sum()
    }
}

/// The first position in which a side is to move.
struct Start {
    /// The shuttle's moves that lead there.
    opening: &'static [Command],
    board: Mailbox,
}

impl Start {
    fn for_turn_of(side: Side) -> Start {
        let opening = if side == Side::Red { &SHUTTLE[..0] } else { &SHUTTLE[..1] };
        Start { opening, board: History::of(opening).final_position().clone() }
    }

    /// Whether a game is longer than a spoiler here and one command to show its harm.
    fn may_beat(&self, game: &[Command]) -> bool {
        game.len() > self.opening.len() + 2
    }

    /// The shuttle's moves from here on, without end.
    fn shuttle(&self) -> impl Iterator<Item = Command> {
        SHUTTLE.into_iter().cycle().skip(self.opening.len())
    }

    /// Every command that is invalid here, the most alike first.
    fn commands_like(&self, spoiler: Traits) -> Vec<Move> {
        let every = Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to }));
        let mut invalid: Vec<Move> = every.filter(|&mv| !self.board.is_legal(mv)).collect();
        invalid.sort_by_cached_key(|&mv| Reverse(Traits::of(&self.board, mv).likeness(spoiler)));
        invalid
    }

    /// Offers by itself each command that does harm in a packed game.
    fn try_in_packed_games(
        &self,
        shrinker: &mut Shrinker<'_, Command>,
        alike: &[Move],
    ) -> Result<(), Stopped> {
        // With the cars out, a few of them would be legal.
        let cars_out = History::of(&SHUTTLE[..self.opening.len() + 2]).final_position().clone();
        let room = (Problem::Duck.max_cases() - self.opening.len()) / COMMANDS_EACH;
        let mut untried: Vec<Move> =
            alike.iter().copied().filter(|&mv| !cars_out.is_legal(mv)).take(room).collect();

        for _ in 0..MOST_PACKED_GAMES {
            let Some(wrong_case) = shrinker.probe(&self.packed_game(&untried))? else { break };
            let number = wrong_case.saturating_sub(self.opening.len()) / COMMANDS_EACH;
            let Some(&culprit) = untried.get(number) else { break };
            self.offer(shrinker, culprit, self.shuttle().take(2))?;

            untried.drain(..=number);
            if untried.is_empty() || !self.may_beat(shrinker.best()) {
                break;
            }
        }
        Ok(())
    }

    fn packed_game(&self, commands: &[Move]) -> Vec<Command> {
        let mut game = self.opening.to_vec();
        let mut shuttle = self.shuttle();
        for command in commands {
            game.push(command.coordinates());
            game.extend(shuttle.by_ref().take(COMMANDS_EACH - 1));
        }
        game
    }

    /// Offers a command with what would show that it has disturbed its own two squares.
    fn follow_up(
        &self,
        shrinker: &mut Shrinker<'_, Command>,
        command: Move,
    ) -> Result<(), Stopped> {
        let first_move_from = |board: &Mailbox, square| {
            board.legal_moves().find(|mv| mv.from == square).map(Move::coordinates)
        };
        self.offer(shrinker, command, [command.coordinates()])?;
        self.offer(shrinker, command, self.shuttle().take(2))?;

        let after_one = History::of(&SHUTTLE[..=self.opening.len()]).final_position().clone();
        for square in [command.from, command.to] {
            if let Some(own_move) = first_move_from(&self.board, square) {
                self.offer(shrinker, command, [own_move])?;
            }
            if let Some(reply) = first_move_from(&after_one, square) {
                self.offer(shrinker, command, self.shuttle().take(1).chain([reply]))?;
            }
        }
        Ok(())
    }

    fn offer(
        &self,
        shrinker: &mut Shrinker<'_, Command>,
        spoiler: Move,
        then: impl IntoIterator<Item = Command>,
    ) -> Result<(), Stopped> {
        let mut game = self.opening.to_vec();
        game.push(spoiler.coordinates());
        game.extend(then);

        if self.may_beat(shrinker.best()) {
            shrinker.offer(&game)?;
        }
        Ok(())
    }
}
