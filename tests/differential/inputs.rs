//! Typed inputs, generators and rule coverage.

use super::small_mazes::{every_maze, walled};
use super::{from_bytes, random_bytes, typed};
use duckcube::differential::{Moves, OddMazes, Position, Profile, Rule, Target, ValidMaze};
use duckcube::duck::{Game, Move, Square};
use duckcube::judge::{self, Problem};
use std::collections::BTreeSet;

fn sentences(rules: Vec<Rule>) -> Vec<String> {
    rules.iter().map(Rule::to_string).collect()
}

#[test]
fn any_bytes_give_what_the_type_promises() {
    for bytes in (0..500).map(|seed| random_bytes(seed, seed as usize * 5)) {
        judge::validate(Problem::Duck, format!("{:?}", from_bytes::<Moves>(&bytes)).as_bytes())
            .unwrap();
        judge::validate(Problem::Cube, format!("{:?}", from_bytes::<ValidMaze>(&bytes)).as_bytes())
            .unwrap();
        format!("{:?}", from_bytes::<Position>(&bytes)).parse::<Game>().unwrap();
        let odd = format!("{:?}", from_bytes::<OddMazes>(&bytes));
        judge::Input::read(Problem::Cube, odd.as_bytes()).unwrap();
    }
}

#[test]
fn changing_one_command_leaves_most_others_alone() {
    let (mut later, mut changed) = (0, 0);
    for seed in 0..200 {
        let mut bytes = random_bytes(seed, 200);
        let before: Moves = from_bytes(&bytes);
        bytes[40..42].copy_from_slice(&random_bytes(seed + 1000, 2));
        let after: Moves = from_bytes(&bytes);
        let pairs = before.commands().iter().zip(after.commands()).skip(21);
        (later, changed) = (later + pairs.len(), changed + pairs.filter(|(a, b)| a != b).count());
    }
    assert!(changed > 0 && changed * 20 < later, "{changed} of {later}");
}

#[test]
fn every_command_and_every_corpus_case_survives_encoding() {
    let mut cases: Vec<_> = (0..8100)
        .map(|n| {
            (Target::DuckMoves, format!("1\n{} {} {} {}\n", n / 810, n / 90 % 9, n % 90 / 9, n % 9))
        })
        .collect();
    for (target, folder) in [
        (Target::DuckMoves, "corpus/duck"),
        (Target::CubeMazes, "corpus/cube"),
        (Target::CubeMazes, "corpus/cube/lenient"),
    ] {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.extension().is_some_and(|extension| extension == "in") {
                let input =
                    judge::Input::read(target.problem(), std::fs::File::open(path).unwrap());
                cases.push((target, input.unwrap().0.to_string()));
            }
        }
    }
    for (target, text) in cases {
        assert_eq!(target.decode(&target.encode(text.as_bytes()).unwrap()), text.as_bytes());
    }
}

#[test]
fn a_rule_counts_only_when_it_shows_alone() {
    let shown = |fen| sentences(typed::<Position>(Target::DuckPosition, fen).rules());
    let lone = "a red car gives the only check, going (9,0)".to_string();
    assert!(shown("k8/9/9/9/9/9/9/9/9/R3K4 w").contains(&lone));
    assert_eq!(shown("k8/1S7/9/9/9/9/9/9/9/R3K4 w"), [""; 0]);
    let blocked =
        "a red car going (9,0) at the captain is blocked by an enemy on its second square"
            .to_string();
    assert!(shown("k8/9/9/9/9/9/9/s8/9/R3K4 w").contains(&blocked));
    assert!(!shown("k8/9/9/9/9/9/s8/s8/9/R3K4 w").contains(&blocked));

    let game: Moves = typed(Target::DuckMoves, "2\n0 0 3 0\n0 0 2 0\n");
    let onto_duck = [
        "a red car going (1,0) cannot land on its own side",
        "a red car cannot land on a friendly duck",
    ];
    assert_eq!(sentences(game.rules()), onto_duck);
}

#[test]
fn a_meeting_that_no_game_reaches_is_no_rule() {
    let shown = |fen| sentences(typed::<Position>(Target::DuckPosition, fen).rules());
    let by_kind = |kind| format!("a red elephant is blocked from giving check by an enemy {kind}");
    assert!(shown("k8/1h7/2E6/9/9/9/9/9/9/4K4 w").contains(&by_kind("horse")));
    assert!(!shown("k8/1e7/2E6/9/9/9/9/9/9/4K4 w").contains(&by_kind("elephant")));
}

#[test]
fn the_next_move_shows_what_an_invalid_command_left_alone() {
    let shows = |commands: &[&str], part: &str| {
        let text = format!("{}\n{}\n", commands.len(), commands.join("\n"));
        let shown = sentences(typed::<Moves>(Target::DuckMoves, &text).rules());
        shown.contains(&format!("a red command in a wrong shape {part}"))
    };
    let horse_goes_straight = "0 1 1 1";
    let horse_moves = "0 1 2 2";
    let soldier_moves = "3 0 4 0";

    let turn = "does not pass the turn";
    assert!(shows(&[horse_goes_straight, soldier_moves], turn));
    assert!(!shows(&[horse_goes_straight, horse_goes_straight, soldier_moves], turn));

    let source = "leaves the piece on its source";
    assert!(shows(&[horse_goes_straight, horse_moves], source));
    assert!(!shows(&[horse_goes_straight, soldier_moves], source));

    // Blue's soldiers attack row 5, and nothing attacks row 2.
    let captain = "does not move the captain for the check test";
    assert!(shows(&["0 4 5 4", soldier_moves], captain));
    assert!(!shows(&["0 4 2 4", soldier_moves], captain));
    assert!(!shows(&["0 4 5 4", "0 4 1 4"], captain));
}

#[test]
fn a_maze_shows_what_every_shortest_solution_does() {
    let shown = |text| sentences(typed::<OddMazes>(Target::CubeMazes, text).rules());
    let in_a_row = [
        "a maze of 3 rows has an answer",
        "right must be pressed",
        "the rear ball must follow the front one right",
        "a hole that took both balls would give another answer",
        "the first ball must take the second hole",
        "a ball must cross a filled hole",
    ];
    assert_eq!(shown("1\n3 6\n******\n*BBHH*\n******\n"), in_a_row);
    let at_once = [
        "down must be pressed",
        "the first ball must take the first hole",
        "both balls must drop in one press",
    ];
    assert_eq!(shown("1\n4 5\n*****\n*B.B*\n*H.H*\n*****\n"), at_once);
    assert_eq!(shown("1\n1 4\nBBHH\n"), [""; 0]);
}

#[test]
fn rules_differ_in_words_and_each_has_a_counter() {
    for problem in Problem::ALL {
        let all = sentences(Rule::all(problem).collect());
        assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
        assert!(all.len() <= 4096);
    }
}

/// A game of random commands, of which most are legal. It owes nothing to the library's generators,
/// which may change.
fn random_game(seed: u64) -> Moves {
    let (mut game, mut text) = (Game::new(), String::from("300\n"));
    for dice in random_bytes(seed, 900).chunks(3) {
        let [kind, first, second] = [0, 1, 2].map(|index| usize::from(dice[index]));
        let mut legal = Vec::from_iter(game.legal_moves());
        legal.sort_by_key(|mv| mv.coordinates());
        let square = |die| Square::all().nth(die % Square::all().count()).unwrap();
        let mv = match legal.get(first % legal.len().max(1)) {
            Some(&mv) if kind % 4 > 0 => mv,
            _ => Move { from: square(first), to: square(second) },
        };
        let _ = game.play(mv);
        text += &format!("{}\n", mv.coordinates().map(|number| number.to_string()).join(" "));
    }
    text.parse().unwrap()
}

/// A rule's wording is free to change, so a rule is known here by the inputs that show it. Later
/// rules go last, and are left out.
#[test]
fn rules_keep_their_indices() {
    let digest = |shown: &mut dyn Iterator<Item = Vec<Rule>>, released_rules: usize| {
        let indices = shown.flatten().map(Rule::index).filter(|&index| index < released_rules);
        indices.fold(0u32, |sum, index| sum.wrapping_mul(31).wrapping_add(index as u32))
    };
    let rules_of_maze = |inside: Vec<String>| {
        let text = format!("1\n5 5\n{}\n", walled(&inside).join("\n"));
        text.parse::<OddMazes>().unwrap().rules()
    };
    let cube = digest(&mut every_maze(3, 3).step_by(11).map(rules_of_maze), 57);
    let duck = digest(&mut (0..200).map(|seed| random_game(seed).rules()), 3166);
    assert_eq!((cube, duck), (3_534_309_427, 2_555_833_355));
}

/// Generators rot silently: the properties stay green while the inputs stop reaching the rules.
#[test]
#[ignore = "slow"]
fn generated_inputs_reach_most_rules() {
    let texts = |problem, seeds| {
        (0..seeds).map(move |seed| Profile::mixed(problem).generate(seed).to_string())
    };
    let duck: BTreeSet<_> = texts(Problem::Duck, 400)
        .flat_map(|text| typed::<Moves>(Target::DuckMoves, &text).rules())
        .collect();
    let cube: BTreeSet<_> = texts(Problem::Cube, 300)
        .flat_map(|text| typed::<OddMazes>(Target::CubeMazes, &text).rules())
        .collect();
    assert!(duck.len() * 100 >= Rule::all(Problem::Duck).len() * 80, "{}", duck.len());
    assert!(cube.len() * 100 >= Rule::all(Problem::Cube).len() * 80, "{}", cube.len());
}

#[test]
fn mutation_adds_commands_that_show_new_rules() {
    let (mut seen, mut pool) = (BTreeSet::new(), vec![Vec::new()]);
    for seed in 0..3000 {
        let bytes =
            Moves::mutate(&pool[seed % pool.len()], seed as u64, |rule| !seen.contains(&rule));
        let before = seen.len();
        seen.extend(from_bytes::<Moves>(&bytes).rules());
        pool.extend((seen.len() > before).then_some(bytes));
    }
    assert!(seen.len() * 100 > Rule::all(Problem::Duck).len() * 70, "{}", seen.len());
}
