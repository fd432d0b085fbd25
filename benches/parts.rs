//! In-process timings of each part: `cargo bench --bench parts`.

mod workloads;

use divan::{Bencher, black_box};
use duckcube::cube::{Solver, breadth_first};
use duckcube::duck::Game;
use duckcube::judge::{self, Input, Problem};
use workloads::Family;

fn main() {
    divan::main();
}

#[divan::bench(args = Family::RANDOM.into_iter().chain(Family::WORST))]
fn search(bencher: Bencher<'_, '_>, family: Family) {
    let mazes = workloads::mazes(family, 100, 1);
    let mut scratch = vec![0; Solver::scratch_words(22, 22)];
    let mut solver = Solver::new(&mut scratch);
    bencher.counter(mazes.len()).bench_local(|| {
        mazes.iter().filter_map(|maze| solver.fewest_presses(maze).unwrap()).sum::<usize>()
    });
}

#[divan::bench(args = Family::RANDOM.into_iter().chain(Family::WORST))]
fn bfs(bencher: Bencher<'_, '_>, family: Family) {
    let mazes = workloads::mazes(family, 100, 1);
    let mut scratch = vec![0; Solver::scratch_words(22, 22)];
    bencher.counter(mazes.len()).bench_local(|| {
        mazes.iter().filter_map(|maze| breadth_first(maze, &mut scratch).unwrap()).sum::<usize>()
    });
}

#[divan::bench]
fn play(bencher: Bencher<'_, '_>) {
    let commands = workloads::game(100_000, 1);
    bencher
        .counter(commands.len())
        .with_inputs(Game::new)
        .bench_refs(|game| commands.iter().for_each(|&mv| _ = black_box(game.play(mv))));
}

#[divan::bench]
fn check(bencher: Bencher<'_, '_>) {
    let mut game = Game::new();
    let positions: Vec<Game> = workloads::game(10_000, 1)
        .iter()
        .filter_map(|&mv| game.play(mv).ok().map(|_| game.clone()))
        .collect();
    bencher
        .counter(positions.len())
        .bench(|| black_box(&positions).iter().filter(|game| game.is_check()).count());
}

#[divan::bench]
fn perft_4() -> u64 {
    black_box(Game::new()).perft(4)
}

fn text(problem: Problem) -> String {
    match problem {
        Problem::Cube => {
            let [_open, sparse, ..] = Family::RANDOM;
            Input::Cube(workloads::mazes(sparse, 300, 1)).to_string()
        }
        Problem::Duck => workloads::game_text(&workloads::game(100_000, 1)),
    }
}

#[divan::bench(args = Problem::ALL)]
fn parse(bencher: Bencher<'_, '_>, problem: Problem) {
    let text = text(problem);
    bencher
        .counter(divan::counter::BytesCount::of_str(&text))
        .bench(|| Input::read(problem, text.as_bytes()).unwrap());
}

#[divan::bench(args = Problem::ALL)]
fn text_to_text(bencher: Bencher<'_, '_>, problem: Problem) {
    let text = text(problem);
    bencher
        .counter(divan::counter::BytesCount::of_str(&text))
        .bench(|| judge::solve(problem, text.as_bytes(), std::io::sink()).unwrap());
}
