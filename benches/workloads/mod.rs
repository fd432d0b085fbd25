//! The benchmark inputs, made from a seed.

use duckcube::cube::Maze;
use duckcube::differential::Profile;
use duckcube::duck::{Game, Illegal, Kind, Move, Square};
use duckcube::judge::{Input, Problem};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// No inner walls, 10%, 30%, single passages, and the worst case that we know of.
pub const FAMILIES: [&str; 5] = ["open", "sparse", "dense", "maze", "worst"];

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

fn cube(input: Input) -> Vec<Maze> {
    let Input::Cube(mazes) = input else { panic!("not mazes") };
    mazes
}

/// 22x22 mazes with balls and holes on random cells.
pub fn mazes(family: &str, count: usize, seed: u64) -> Vec<Maze> {
    if family == "worst" {
        let text = include_bytes!("../../corpus/cube/most-states-1.in");
        return vec![
            cube(Input::read(Problem::Cube, &text[..]).unwrap().0).remove(0);
            count.div_ceil(30)
        ];
    }
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let profile =
        Profile::all(Problem::Cube).find(|profile| profile.name() == "corridors").unwrap();
    let mut corridors = (seed << 32..)
        .flat_map(|seed| cube(profile.generate(seed)))
        .filter(|maze| maze.rows() * maze.columns() == 484);
    let one = |_| {
        let wall_share = [("sparse", 10), ("dense", 30)]
            .iter()
            .find(|pair| pair.0 == family)
            .map_or(0, |pair| pair.1);
        let is_wall = |cell: usize| {
            [cell / 22, cell % 22].iter().any(|n| [0, 21].contains(n))
                || random.below(100) < wall_share
        };
        let mut cells: Vec<char> = match family {
            "maze" => corridors
                .next()
                .unwrap()
                .to_string()
                .replace(['B', 'H'], ".")
                .replace('\n', "")
                .chars()
                .collect(),
            _ => (0..484).map(is_wall).map(|wall| if wall { '*' } else { '.' }).collect(),
        };
        for mark in "BBHH".chars() {
            let free = std::iter::repeat_with(|| random.below(484))
                .find(|&cell| cells[cell] == '.')
                .unwrap();
            cells[free] = mark;
        }
        Maze::from_rows(&cells.chunks(22).map(String::from_iter).collect::<Vec<_>>()).unwrap()
    };
    (0..count).map(one).collect()
}

/// A crowded game that never ends, in which about half of the commands are legal.
pub fn game(count: usize, seed: u64) -> Vec<Move> {
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let squares: Vec<Square> = Square::all().collect();
    let (mut game, mut commands) = (Game::new(), Vec::new());
    while commands.len() < count {
        let mv = Move { from: squares[random.below(90)], to: squares[random.below(90)] };
        let mut next = game.clone();
        let keep = match next.play(mv) {
            Ok(outcome) => outcome
                .captured
                .is_none_or(|piece| piece.kind() != Kind::Captain && game.pieces().count() > 20),
            Err(Illegal::Blocked(_)) => true,
            Err(Illegal::OwnPieceOnTarget | Illegal::WrongSide) => random.below(70) == 0,
            Err(_) => false,
        };
        if keep {
            game = next;
            commands.push(mv);
        }
    }
    commands
}

pub fn game_text(commands: &[Move]) -> String {
    Input::Duck(commands.iter().map(|mv| mv.coordinates()).collect()).to_string()
}
