//! The core allocates nothing, and fits a 1 MiB stack. CI also runs this unoptimised.

use duckcube::cube::{Maze, Solver, breadth_first};
use duckcube::duck::Game;
use std::hint::black_box;
use std::thread;

fn allocations(work: impl FnOnce() + Send) -> u64 {
    thread::scope(|scope| {
        let small_stack = thread::Builder::new().stack_size(1 << 20);
        small_stack
            .spawn_scoped(scope, || allocation_counter::measure(work).count_total)
            .unwrap()
            .join()
            .unwrap()
    })
}

#[test]
fn the_counter_sees_a_planted_allocation() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn the_hardest_mazes_allocate_nothing() {
    // `tests/cli/corpus.rs` holds these answers equal to the reference's.
    let hardest = [
        (
            include_str!("../../corpus/cube/most-states-1.in"),
            include_str!("../../corpus/cube/most-states-1.ans"),
        ),
        (
            include_str!("../../corpus/cube/longest-answer.in"),
            include_str!("../../corpus/cube/longest-answer.ans"),
        ),
        (
            include_str!("../../corpus/cube/lenient/most-states-32.in"),
            include_str!("../../corpus/cube/lenient/most-states-32.ans"),
        ),
        (
            include_str!("../../corpus/cube/lenient/longest-answer-32.in"),
            include_str!("../../corpus/cube/lenient/longest-answer-32.ans"),
        ),
    ];
    let hardest =
        hardest.map(|(text, answer)| (super::mazes(text).remove(0), answer.trim().parse().ok()));
    let mut scratch = vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)];
    let count = allocations(|| {
        let mut solver = Solver::new(&mut scratch);
        for (maze, answer) in &hardest {
            assert_eq!(solver.fewest_presses(maze), Ok(*answer));
            assert_eq!(solver.shortest_route(maze).unwrap().map(<[_]>::len), *answer);
        }
        for (maze, answer) in &hardest {
            assert_eq!(breadth_first(maze, &mut scratch), Ok(*answer));
        }
    });
    assert_eq!(count, 0);
}

#[test]
fn a_long_game_allocates_nothing() {
    let commands = super::commands(include_str!("../../corpus/duck/thousand-commands.in"));
    let count = allocations(|| {
        let mut game = Game::new();
        for &mv in &commands {
            black_box((game.play(mv).is_ok(), game.checks().count(), game.legal_moves().count()));
        }
        assert!(game.perft(3) > 0);
    });
    assert_eq!(count, 0);
}
