//! Guessing which part of a game makes it fail.

use crate::differential::mailbox::{Mailbox, moves_from, path};
use crate::duck::{Kind, Move, Piece, Side, Square};
use crate::judge::Command;
use crate::model::{geometry::used_by, planner::Setup};

/// Setups to be played in turn.
pub(super) type Guess = Vec<Setup>;

/// The commands of a game, and the position before each and after the last.
pub(super) struct History {
    moves: Vec<Move>,
    positions: Vec<Mailbox>,
}

impl History {
    pub(super) fn of(commands: &[Command]) -> History {
        let moves: Vec<Move> = commands.iter().filter_map(|&c| Move::from_coordinates(c)).collect();
        let mut positions = vec![Mailbox::start()];
        moves.iter().for_each(|&mv| positions.push(positions[positions.len() - 1].after(mv)));
        History { moves, positions }
    }

    /// The legal commands, and the last few whatever they are.
    pub(super) fn without_invalid(&self, spared: usize) -> Vec<Command> {
        let History { moves, positions } = self;
        let stays = |&i: &usize| positions[i].is_legal(moves[i]) || i + spared >= moves.len();
        (0..moves.len()).filter(stays).map(|i| moves[i].coordinates()).collect()
    }

    /// What might cause the failure, the simplest first.
    pub(super) fn guesses(&self) -> Vec<Guess> {
        let History { moves, positions } = self;
        let ([.., last], [.., before, end]) = (&moves[..], &positions[..]) else { return vec![] };
        let ending = |length: usize, more: &[Square]| {
            let start = moves.len().saturating_sub(length);
            Setup::of(&positions[start], &moves[start..], more.iter().copied())
        };
        let squares = |mv: Move| used_by(mv).collect::<Vec<_>>();
        let near = |&on: &Square| moves_from(Kind::Soldier, on).flat_map(used_by);
        let around = |centres: &[Square]| Vec::from_iter(centres.iter().flat_map(near));
        // A finished game has few aims, so take those from before the last move too.
        let aims: Vec<Move> = end.aims().chain(before.aims()).collect();
        let captains: Vec<_> = Side::ALL.iter().filter_map(|&side| end.captain(side)).collect();
        let threats = [aims.iter().copied().flat_map(used_by).collect(), captains.clone()].concat();

        // The command itself; a check, true or blocked; a little history.
        let mut setups = vec![ending(1, &[])];
        setups.extend(aims.iter().flat_map(|&aim| [0, 1].map(|n| ending(n, &squares(aim)))));
        setups.extend([2, 3].map(|length| ending(length, &[])));
        setups.extend([1, 2, 3].map(|length| ending(length, &threats)));
        // A blocking square in the wrong place; a check that should not be one.
        setups.push(ending(1, &around(&[last.from, last.to])));
        setups.extend(aims.iter().map(|aim| ending(0, &around(&[aim.from, aim.to]))));
        setups.extend(end.lines_to_captains().map(|bearing| ending(0, &squares(bearing))));
        setups.extend([0, 1].map(|n| ending(n, &[around(&captains), threats.clone()].concat())));

        // Something left over from a recent capture, captain's move or invalid command.
        let events = (0..moves.len() - 1).rev().filter_map(|index| {
            let (board, mv) = (&positions[index], moves[index]);
            let is_quiet = board.at(mv.to).is_none() && board.captain(board.turn) != Some(mv.from);
            let is_event = !is_quiet || !board.is_legal(mv);
            is_event.then(|| vec![Setup::of(board, &[mv], []), ending(1, &threats)])
        });
        setups.into_iter().map(|setup| vec![setup]).chain(events.take(150)).collect()
    }

    /// Games in which each side lines a piece up on the enemy captain at home, and one takes it.
    /// They hold a check, an ignored check, a mutual one and an ending in very few moves. The
    /// pieces are those that were aimed at the end of this game, and ducks, which arrive soonest.
    pub(super) fn races(&self) -> Vec<Guess> {
        let aimers = |game: &Mailbox| Vec::from_iter(game.aims().flat_map(|mv| game.at(mv.from)));
        let aimed: Vec<_> = self.positions.iter().rev().take(2).flat_map(aimers).collect();
        let takes_part = |piece: &Piece| piece.kind() == Kind::Duck || aimed.contains(piece);
        let pieces = Piece::all().filter(|piece| !aimed.is_empty() && takes_part(piece));
        let attacks: Vec<_> = pieces.flat_map(quickest_attacks).collect();
        let pairs = attacks.iter().flat_map(|&win| attacks.iter().map(move |&lose| [win, lose]));
        let opposed = pairs.filter(|[win, lose]| win.0.side() != lose.0.side());
        opposed.map(|pair| vec![race(&pair)]).collect()
    }
}

fn quickest_attacks(piece: Piece) -> impl Iterator<Item = (Piece, Move)> {
    let start = Mailbox::start();
    let to = start.captain(!piece.side()).expect("both start on the board");
    let aims = moves_from(piece.kind(), to).map(|back| (piece, Move { from: back.to, to }));
    let mut attacks: Vec<_> = aims.collect();
    attacks.sort_by_cached_key(|&it| race(&[it]).plan(&start, 20).map_or(21, |plan| plan.len()));
    attacks.into_iter().take(4)
}

/// Each attack stands ready, and the first is played.
fn race(attacks: &[(Piece, Move)]) -> Setup {
    let mut board = Mailbox::start();
    for &(piece, aim) in attacks {
        path(aim).iter().for_each(|&square| board.put(square, None));
        board.put(aim.from, Some(piece));
    }
    board.turn = attacks[0].0.side();
    Setup::of(&board, &[attacks[0].1], attacks.iter().flat_map(|&(_, aim)| used_by(aim)))
}
