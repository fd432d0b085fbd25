//! Small cases whose answers follow directly from the rules.

use super::cube::{self, Maze};
use super::duck::{self, Game, Kind, Piece, Side};

fn presses(rows: &[&str]) -> Option<usize> {
    Maze::parse(rows).unwrap().fewest_presses()
}

#[test]
fn balls_move_together_and_fill_holes() {
    assert_eq!(presses(&["BH", "BH"]), Some(1));
    // The second ball follows the first, then crosses the filled hole.
    assert_eq!(presses(&["BBHH"]), Some(3));
    assert_eq!(presses(&["BBH*H"]), None);
}

#[test]
fn a_held_ball_holds_the_one_behind() {
    let maze = Maze::parse(&["*BB.HH"]).unwrap();
    assert_eq!(maze.press(maze.start, cube::Key::Left), maze.start);
}

#[test]
fn whole_inputs_are_answered_or_refused() {
    let mazes = "2\n1 4\nHBBH\n\n2 2\nBB\nHH";
    assert_eq!(cube::solve(mazes).unwrap(), "3\n1\n");
    for text in ["", "1 0 0", "1 1 3 BBH", "1 1 5 BBHH", "1 1 6 BBHHé"] {
        assert_eq!(cube::solve(text), None, "{text}");
    }
    let far = "1 0 0 -2147483648 2147483647";
    assert_eq!(duck::solve(far).unwrap(), "Invalid command\n");
    for text in ["", "-1", "1 0 0 1", "1 0 0 1 x"] {
        assert_eq!(duck::solve(text), None, "{text}");
    }
}

#[test]
fn either_side_blocks_a_leap() {
    for (kind, to, leg) in [
        (Kind::Elephant, (3, 6), (4, 5)),
        (Kind::Horse, (4, 2), (5, 3)),
        (Kind::Car, (5, 0), (5, 1)),
        (Kind::Duck, (3, 1), (5, 3)),
        (Kind::Duck, (2, 2), (3, 3)),
    ] {
        let mut game = Game::new();
        let side = Side::Red;
        game.grid[5][4] = Some(Piece { side, kind });
        game.grid[3][6] = None;
        assert!(game.is_legal((5, 4), to), "{kind:?}");
        for side in [Side::Red, Side::Blue] {
            game.grid[leg.0][leg.1] = Some(Piece { side, kind });
            assert!(!game.is_legal((5, 4), to), "{kind:?} past {side:?}");
        }
    }
}

#[test]
fn check_may_be_ignored_until_a_captain_falls() {
    let mut game = Game::new();
    game.grid[8][3] = game.grid[3][0].take();
    assert_eq!(game.checkers(), [(8, 3)]);
    assert_eq!(game.step((9, 4), (8, 4)), "Invalid command");
    assert_eq!(game.step((0, 4), (1, 4)), "red captain;NA;yes;no");
    assert_eq!(game.step((9, 8), (8, 8)), "blue car;NA;yes;no");
    assert_eq!(game.step((8, 3), (9, 4)), "red soldier;blue captain;no;yes");
    assert_eq!(game.turn, Side::Blue);
    assert_eq!(game.step((9, 0), (8, 0)), "Invalid command");
    assert!(game.legal_moves().is_empty());
}
