//! Every piece on every square against every target, with a blocker on every other square.
//! There are millions, so this skips the whole-position oracle and uses its parts.

use super::duck::same_answer;
use crate::differential::model::geometry::{path, wrapped};
use crate::differential::translate::point;
use crate::duck::{Game, Illegal, Kind, Move, Piece, Side, Square};
use crate::reference::{duck as naive, fen};

type Placed = (Square, Piece);

/// Adds each captain that is missing, on a square that has no bearing on the move.
fn add_missing_captains(pieces: &mut Vec<Placed>, mv: Move) {
    // The stride has no factor in common with 90, so the search visits every square.
    const STRIDE: usize = 37;
    for captain in Side::ALL.map(|side| Piece::new(side, Kind::Captain)) {
        if pieces.iter().any(|&(_, piece)| piece == captain) {
            continue;
        }
        let is_free = |square: &Square| {
            let is_taken = pieces.iter().any(|(taken, _)| taken == square);
            !is_taken && *square != mv.to && !path(mv).contains(square)
        };
        let free = (0..).map(|step| wrapped(mv.to.index() + step * STRIDE)).find(is_free);
        pieces.push((free.unwrap(), captain));
    }
}

/// Compares one move, and the check that it would be, and returns the core's reason to refuse it.
fn compare_move(piece: Piece, mv: Move, others: &[Placed]) -> Option<Illegal> {
    let mut pieces = [&[(mv.from, piece)], others].concat();
    add_missing_captains(&mut pieces, mv);

    let turn = match piece.side() {
        Side::Red => naive::Side::Red,
        Side::Blue => naive::Side::Blue,
    };
    let mut naive = naive::Game { grid: Default::default(), turn };
    for (square, piece) in pieces {
        naive.grid[square.row() as usize][square.column() as usize] = fen::piece(piece.letter());
    }
    let game: Game = fen::write(&naive).parse().unwrap();

    let checkers: Vec<_> = game.checks().map(|check| point(check.from)).collect();
    assert_eq!(checkers, naive.checkers(), "{game}");

    let is_legal = naive.is_legal(point(mv.from), point(mv.to));
    same_answer(&mut game.clone(), &mut naive, mv.coordinates())
        .unwrap_or_else(|difference| panic!("{game}, {mv}: {difference}"));
    assert_eq!(game.legal_moves().any(|listed| listed == mv), is_legal, "{game}, {mv}");
    game.clone().play(mv).err()
}

/// Compares a move onto each kind of target and, if it has the right shape, with a blocker on each
/// other square. Returns how many of those blockers stop it.
fn compare_in_every_setting(piece: Piece, mv: Move) -> usize {
    let friend = Piece::new(piece.side(), Kind::Guard);
    let enemy = Piece::new(!piece.side(), Kind::Guard);
    let captain = Piece::new(!piece.side(), Kind::Captain);

    let verdict = compare_move(piece, mv, &[]);
    if mv.from == mv.to {
        assert_eq!(verdict, Some(Illegal::OwnPieceOnTarget));
        return 0;
    }
    assert!(matches!(verdict, None | Some(Illegal::WrongShape)));
    assert_eq!(compare_move(piece, mv, &[(mv.to, friend)]), Some(Illegal::OwnPieceOnTarget));
    assert_eq!(compare_move(piece, mv, &[(mv.to, enemy)]), verdict);
    assert_eq!(compare_move(piece, mv, &[(mv.to, captain)]), verdict);
    if verdict.is_some() {
        return 0;
    }

    // With the captain on the target, one position tests both the move and the check.
    let mut blocked = 0;
    for square in Square::all().filter(|&square| square != mv.from && square != mv.to) {
        for blocker in [friend, enemy] {
            if let Some(reason) = compare_move(piece, mv, &[(mv.to, captain), (square, blocker)]) {
                assert_eq!(reason, Illegal::Blocked(square));
                blocked += 1;
            }
        }
    }
    blocked
}

fn compare_every_move_of(side: Side) {
    let mut blocked = 0;
    for kind in Kind::ALL {
        for from in Square::all() {
            for to in Square::all() {
                blocked += compare_in_every_setting(Piece::new(side, kind), Move { from, to });
            }
        }
    }
    // Legs on the board: the elephant's, the horse's, the duck's and the car's.
    assert_eq!(blocked, 2 * (224 + 508 + 2 * 388 + 3840));
}

#[test]
#[ignore = "slow"]
fn core_equals_reference_on_every_red_move_and_blocker() {
    compare_every_move_of(Side::Red);
}

#[test]
#[ignore = "slow"]
fn core_equals_reference_on_every_blue_move_and_blocker() {
    compare_every_move_of(Side::Blue);
}
