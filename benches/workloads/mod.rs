//! The benchmark inputs, made from a seed.

use duckcube::cube::Maze;
use duckcube::duck::{Game, Illegal, Kind, Move, Square};
use duckcube::judge::{Input, Problem};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// No inner walls, 10%, 30%, and single passages.
pub const FAMILIES: [&str; 4] = ["open", "sparse", "dense", "maze"];

/// The slowest 22x22 mazes known, as judge text; `slow_mazes` looks for more.
pub const SLOW: [(&str, &str); 4] = [
    ("slowest", include_str!("slowest.in")),
    ("most-states-1", include_str!("../../corpus/cube/most-states-1.in")),
    ("most-states-2", include_str!("../../corpus/cube/most-states-2.in")),
    ("longest-answer", include_str!("../../corpus/cube/longest-answer.in")),
];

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

/// A tree of passages, dug depth first between the cells whose row and column are odd.
fn corridors(random: &mut Random) -> Vec<char> {
    let (mut cells, mut path) = (vec!['*'; 484], vec![23usize]);
    cells[23] = '.';
    while let Some(&here) = path.last() {
        let is_undug = |&to: &usize| to < 21 * 22 && to % 22 < 21 && cells[to] == '*';
        let ways = [-44, 44, -2, 2].map(|step| here.wrapping_add_signed(step));
        let ways: Vec<usize> = ways.into_iter().filter(is_undug).collect();
        if ways.is_empty() {
            path.pop();
        } else {
            let to = ways[random.below(ways.len())];
            (cells[here.midpoint(to)], cells[to]) = ('.', '.');
            path.push(to);
        }
    }
    cells
}

/// 22x22 mazes of a family, with balls and holes on random cells; or copies of a slow maze.
pub fn mazes(family: &str, count: usize, seed: u64) -> Vec<Maze> {
    if let Some((_, text)) = SLOW.iter().find(|slow| slow.0 == family) {
        return vec![cube(Input::read(Problem::Cube, text.as_bytes()).unwrap().0).remove(0); count];
    }
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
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
            "maze" => corridors(&mut random),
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
