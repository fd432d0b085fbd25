//! Every piece on every square against every target, with a blocker on every other square.
//! There are millions, so this skips the whole-position oracle and uses its parts.

use crate::differential::oracle::duck::same_answer;
use crate::duck::{Game, Illegal, Kind, Move, Piece, Side, Square};
use crate::model::geometry::path;
use crate::reference::{duck as naive, fen};

/// Compares one move, and the check that it would be, and returns the core's verdict.
fn compare_move(piece: Piece, mv: Move, others: &[(Square, Piece)]) -> Option<Illegal> {
    let mut pieces = [&[(mv.from, piece)], others].concat();
    for captain in Side::ALL.map(|side| Piece::new(side, Kind::Captain)) {
        // A missing captain goes somewhere out of the way.
        let is_free = |on: &Square| {
            *on != mv.to && !path(mv).contains(on) && pieces.iter().all(|p| p.0 != *on)
        };
        let free = (0..).map(|n| Square::from_index((n * 37 + mv.to.index()) % 90)).find(is_free);
        pieces
            .extend(free.filter(|_| pieces.iter().all(|p| p.1 != captain)).map(|on| (on, captain)));
    }
    let turn = [naive::Side::Red, naive::Side::Blue][piece.side() as usize];
    let mut naive = naive::Game { grid: Default::default(), turn };
    for (on, piece) in pieces {
        naive.grid[on.row() as usize][on.column() as usize] = fen::piece(piece.letter());
    }
    let game: Game = fen::write(&naive).parse().unwrap();
    let checkers: Vec<_> =
        game.checks().map(|check| (check.from.row(), check.from.column())).collect();
    assert_eq!(checkers, naive.checkers(), "{game}");
    let legal = same_answer(&mut game.clone(), &mut naive, mv.coordinates());
    let legal = legal.unwrap_or_else(|difference| panic!("{game}, {mv}: {}", difference.0));
    assert_eq!(game.legal_moves().any(|listed| listed == mv), legal, "{game}, {mv}");
    game.clone().play(mv).err()
}

fn compare_every_move_of(side: Side) {
    let [friend, enemy] = [side, !side].map(|side| Piece::new(side, Kind::Guard));
    let captain = Piece::new(!side, Kind::Captain);
    let mut blocked = 0;
    for piece in Kind::ALL.map(|kind| Piece::new(side, kind)) {
        for mv in Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to })) {
            let verdict = compare_move(piece, mv, &[]);
            if mv.from == mv.to {
                assert_eq!(verdict, Some(Illegal::OwnPieceOnTarget));
                continue;
            }
            assert!(matches!(verdict, None | Some(Illegal::WrongShape)));
            assert_eq!(
                compare_move(piece, mv, &[(mv.to, friend)]),
                Some(Illegal::OwnPieceOnTarget)
            );
            assert_eq!(compare_move(piece, mv, &[(mv.to, enemy)]), verdict);
            assert_eq!(compare_move(piece, mv, &[(mv.to, captain)]), verdict);
            // With the captain on the target, one position tests both the move and the check.
            for square in Square::all()
                .filter(|&square| verdict.is_none() && square != mv.from && square != mv.to)
            {
                for blocker in [friend, enemy] {
                    if let Some(why) =
                        compare_move(piece, mv, &[(mv.to, captain), (square, blocker)])
                    {
                        assert_eq!(why, Illegal::Blocked(square));
                        blocked += 1;
                    }
                }
            }
        }
    }
    // Legs on the board: the elephant's, the horse's, the duck's and the car's.
    assert_eq!(blocked, 2 * (224 + 508 + 2 * 388 + 3840));
}

#[test]
fn core_equals_reference_on_every_red_move_and_blocker() {
    compare_every_move_of(Side::Red);
}

#[test]
fn core_equals_reference_on_every_blue_move_and_blocker() {
    compare_every_move_of(Side::Blue);
}
