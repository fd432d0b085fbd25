//! Where the inputs can be counted, all of them are compared.

use crate::cube::{Maze, Solver};
use crate::differential::compare::cube;
use crate::differential::compare::duck::{naive_piece, step};
use crate::duck::{Game, Illegal, Kind, Move, Piece, Side, Square};
use crate::reference;

/// Compares every maze with that inside, and returns how many there are.
fn compare_every_maze(rows: usize, columns: usize) -> usize {
    let mut scratch = vec![0; Solver::scratch_words(rows + 2, columns + 2)];
    let mut solver = Solver::new(&mut scratch);
    let mut count = 0;
    for number in 0..4usize.pow((rows * columns) as u32) {
        let tiles = (0..rows * columns).map(|cell| b"*.BH"[number >> (2 * cell) & 3]);
        if b"BH".map(|mark| tiles.clone().filter(|&tile| tile == mark).count()) != [2, 2] {
            continue;
        }
        let mut grid = vec!["*".repeat(columns + 2); 2];
        let inside: Vec<u8> = tiles.collect();
        grid.splice(1..1, inside.chunks(columns).map(|row| format!("*{}*", row.escape_ascii())));
        let maze = Maze::from_rows(&grid).unwrap();
        cube::maze(&mut solver, &maze).unwrap_or_else(|difference| panic!("{difference}\n{maze}"));
        count += 1;
    }
    count
}

#[test]
fn core_equals_reference_on_every_maze_up_to_3x3() {
    let sizes = (1..=3).flat_map(|rows| (1..=3).map(move |columns| (rows, columns)));
    let count: usize = sizes.map(|(rows, columns)| compare_every_maze(rows, columns)).sum();
    assert_eq!(count, 6 + 2 * 360 + 24_192);
}

#[test]
#[ignore = "slow"]
fn core_equals_reference_on_every_3x4_maze() {
    assert_eq!([compare_every_maze(3, 4), compare_every_maze(4, 3)], [760_320; 2]);
}

/// Both engines at a position with these pieces. Missing captains go out of the way.
fn set_up(
    pieces: &[(Square, Piece)],
    turn: Side,
    keep_clear: Move,
) -> (Game, reference::duck::Game) {
    let mut pieces = pieces.to_vec();
    for captain in Side::ALL.map(|side| Piece::new(side, Kind::Captain)) {
        if pieces.iter().all(|&(_, piece)| piece != captain) {
            let is_free = |&square: &Square| {
                square != keep_clear.to
                    && keep_clear.path().all(|on| on != square)
                    && pieces.iter().all(|&(on, _)| on != square)
            };
            let mut scattered = (0..Square::COUNT)
                .map(|n| Square::from_index((n * 37 + keep_clear.to.index()) % Square::COUNT));
            pieces.push((scattered.find(is_free).unwrap(), captain));
        }
    }
    let mut naive = reference::duck::Game {
        grid: Default::default(),
        turn: naive_piece(Piece::new(turn, Kind::Car)).side,
    };
    for &(square, piece) in &pieces {
        naive.grid[square.row() as usize][square.column() as usize] = Some(naive_piece(piece));
    }
    (reference::fen::write(&naive).parse().unwrap(), naive)
}

/// Compares one move, and the check that it would be, and returns the core's verdict.
fn compare_move(piece: Piece, mv: Move, others: &[(Square, Piece)]) -> Option<Illegal> {
    let (mut core, mut naive) = set_up(&[&[(mv.from, piece)], others].concat(), piece.side(), mv);
    let position = core.clone();
    let checkers: Vec<_> =
        core.checks().map(|check| (check.from.row(), check.from.column())).collect();
    assert_eq!(checkers, naive.checkers(), "{position}");
    let legal = step(&mut core, &mut naive, mv.coordinates())
        .unwrap_or_else(|why| panic!("{position}, {mv}: {why}"));
    assert_eq!(position.legal_moves().any(|listed| listed == mv), legal, "{position}, {mv}");
    position.clone().play(mv).err()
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
