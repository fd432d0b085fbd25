use duckcube::duck::{Game, Illegal, Move, Side, Square};

fn mv(coordinates: [i32; 4]) -> Move {
    Move::from_coordinates(coordinates).unwrap()
}

#[test]
fn perft_equals_an_outside_engine() {
    let deepest: u8 = super::dial::dial(3, 5);
    let positions: Vec<_> =
        include_str!("../data/perft.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(positions.len(), 6);
    for (fen, counts) in positions.iter().map(|line| line.split_once(" ; ").unwrap()) {
        let game: Game = fen.parse().unwrap();
        assert_eq!((game.to_string().as_str(), game.perft(0)), (fen, 1));
        for (depth, count) in (1..=deepest).zip(counts.split(' ')) {
            assert_eq!(game.perft(depth).to_string(), count, "depth {depth} of {fen}");
        }
    }
}

/// No fuzzer gets to these sizes, since the depth is no part of an input and the reference is too
/// slow.
#[test]
fn a_deep_or_large_perft_is_the_sum_of_its_parts() {
    let deep = ("k8/9/9/9/9/9/9/9/9/8K w".parse().unwrap(), 14, 1 << 20);
    let large = (Game::new(), 6, 1 << 32);
    for (game, depth, least) in super::dial::dial(vec![deep.clone()], vec![deep, large]) {
        let after = |mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            next.perft(depth - 1)
        };
        let count = game.perft(depth);
        assert!(count > least && count == game.legal_moves().map(after).sum(), "{count}");
    }
}

#[test]
fn an_illegal_command_gets_its_reason() {
    let mut game = Game::default();
    for (command, reason) in [
        ([4, 4, 5, 4], "the source is empty"),
        ([9, 0, 8, 0], "it is the other side's turn"),
        ([0, 0, 0, 1], "the target holds the mover's own piece"),
        ([0, 0, 0, 0], "the target holds the mover's own piece"),
        ([0, 4, 1, 5], "this piece does not move like that"),
        // A car would be blocked on this line, but it is no move of a captain's anyway.
        ([0, 4, 5, 4], "this piece does not move like that"),
        ([0, 0, 8, 0], "the path is blocked at (2,0)"),
    ] {
        assert_eq!(game.play(mv(command)).unwrap_err().to_string(), reason);
        assert_eq!(game, Game::new());
    }
    // Of two blockers the nearer is named, along a column or a row.
    let mut game: Game = "k1S1s3r/9/9/8s/9/8S/9/9/9/K8 b".parse().unwrap();
    assert_eq!(game.play(mv([9, 8, 0, 8])), Err(Illegal::Blocked(Square::new(6, 8).unwrap())));
    assert_eq!(game.play(mv([9, 8, 9, 1])), Err(Illegal::Blocked(Square::new(9, 4).unwrap())));
}

#[test]
fn check_counts_for_either_side_until_the_game_ends() {
    let mut game: Game = "4k4/9/9/9/9/9/9/9/3s5/R3K4 w".parse().unwrap();
    assert_eq!(game.play(mv([0, 0, 9, 0])).unwrap().to_string(), "red car;NA;yes;no");
    assert_eq!(game.checks().collect::<Vec<_>>(), [mv([1, 3, 0, 4]), mv([9, 0, 9, 4])]);
    assert_eq!(game.play(mv([1, 3, 0, 4])).unwrap().to_string(), "blue soldier;red captain;no;yes");
    assert_eq!(game.play(mv([9, 0, 9, 4])).unwrap_err().to_string(), "the game is over");
    assert_eq!((game.turn(), game.captain(Side::Red), game.perft(1)), (Side::Red, None, 0));
    assert_eq!(format!("{game:?}"), "Game(R3k4/9/9/9/9/9/9/9/9/4s4 w)");
}

#[test]
fn a_long_game_gets_its_stored_answers() {
    let mut game = Game::new();
    let commands = super::commands(include_str!("../../corpus/duck/lone-checks.in"));
    let answers = commands
        .iter()
        .map(|&mv| game.play(mv).map_or("Invalid command".into(), |o| o.to_string()));
    assert!(answers.eq(include_str!("../../corpus/duck/lone-checks.ans").lines()));
}

#[test]
fn squares_end_at_the_edges() {
    assert_eq!(
        [(-1, 0), (0, -1), (10, 0), (0, 9), (256, 0)].map(|(x, y)| Square::new(x, y)),
        [None; 5]
    );
    assert_eq!(format!("{:?}", Game::new().pieces().last()), "Some(((9,8), blue car))");
    assert_eq!(mv([9, 8, 0, 1]).to_string(), "9 8 0 1");
}

#[test]
fn a_bad_fen_gets_its_place_and_cause() {
    let with = |top: &str, rest: &str| format!("{top}/9/9/9/9/9/9/9/9/{rest}");
    assert!(with(" kssssssss/sssssss2", "w").replace("/w", " w - - 0 1\n").parse::<Game>().is_ok());
    for (fen, message) in [
        (
            String::new(),
            "character 1: expected a piece or a digit to fill a row of 9, found the end",
        ),
        (
            with("k7", "K8 w"),
            "character 3: expected a piece or a digit to fill a row of 9, found '/'",
        ),
        (
            with("k0", "K8 w"),
            "character 2: expected a piece or a digit to fill a row of 9, found '0'",
        ),
        (with("k9", "K8 w"), "character 2: expected a row of 9 squares, found '9'"),
        (with("k8s", "K8 w"), "character 3: expected '/' and 10 rows of 9 squares, found 's'"),
        (with("kk7", "K8 w"), "character 2: expected at most one captain a side, found 'k'"),
        (
            with("kssssssss/ssssssss1", "w"),
            "character 18: expected at most 16 pieces a side, found 's'",
        ),
        (with("9", "9 w"), "character 20: expected a captain on the board, found ' '"),
        (
            with("k8", "K8w"),
            "character 22: expected a space and 'w' or 'b' after 10 rows of 9 squares, found 'w'",
        ),
        (
            with("k8", "K8b"),
            "character 22: expected a space and 'w' or 'b' after 10 rows of 9 squares, found 'b'",
        ),
        (with("k8", "K8 w\x1b"), "character 24: expected the end of the position, found '\\u{1b}'"),
        (with("k8", "K8 w0"), "character 24: expected the end of the position, found '0'"),
    ] {
        assert_eq!(fen.parse::<Game>().unwrap_err().to_string(), message, "{fen}");
    }
}
