//! The core allocates nothing, and fits a 1 MiB stack. CI also runs this unoptimised.
//!
//! No answer shows how hard a search worked, but what it leaves in its scratch space does.

use super::cube::stored;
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
            include_str!("../data/cube/most-states-32.in"),
            include_str!("../data/cube/most-states-32.ans"),
        ),
        (
            include_str!("../data/cube/longest-answer-32.in"),
            include_str!("../data/cube/longest-answer-32.ans"),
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

/// The scratch space after `work`, past the visited set, with `UNUSED` where nothing was written.
fn queues(maze: &Maze, work: impl FnOnce(&mut Solver<'_>)) -> Vec<u32> {
    let mut scratch = vec![UNUSED; Solver::scratch_words(maze.rows(), maze.columns())];
    work(&mut Solver::new(&mut scratch));
    scratch.split_off(32_768)
}

const UNUSED: u32 = u32::MAX;

fn words_used_by_a_star(maze: &Maze) -> usize {
    let queues = queues(maze, |solver| _ = solver.shortest_route(maze));
    queues.into_iter().filter(|&word| word != UNUSED).count()
}

/// `shortest_route` is A* alone, so any other trace is the BFS's.
fn hands_over(maze: &Maze) -> bool {
    queues(maze, |solver| _ = solver.fewest_presses(maze))
        != queues(maze, |solver| _ = solver.shortest_route(maze))
}

#[test]
fn the_heuristic_prunes() {
    let mut room = ["...................."; 20];
    (room[0], room[9], room[19]) =
        ("B..................B", "...H................", "............H.......");
    let words = words_used_by_a_star(&Maze::from_rows(&room).unwrap());
    assert!(words <= 55, "{words} words for the room");
    // A weaker heuristic or a worse order shows here. Each limit is about 5% above the need.
    for (name, limit) in [
        ("open-room-far-apart", 185),
        ("detours-medium", 5200),
        ("detours-large", 5350),
        ("corridors-largest", 12_600),
    ] {
        let words: usize = stored(name).iter().map(|(maze, _)| words_used_by_a_star(maze)).sum();
        assert!(words <= limit, "{words} words for {name}");
    }
}

#[test]
fn only_hard_mazes_are_handed_over() {
    for (name, is_hard) in [
        ("most-states-1", true),
        ("longest-answer", true),
        ("answers-near-128", true),
        ("open-room-far-apart", false),
        ("detours-largest-2", false),
        // These take as many states as `answers-near-128`, but are cramped.
        ("corridors-largest", false),
        ("260-presses", false),
    ] {
        assert!(stored(name).iter().all(|(maze, _)| hands_over(maze) == is_hard), "{name}");
    }
}

#[test]
fn a_maze_without_an_answer_needs_no_search() {
    assert_eq!(words_used_by_a_star(&stored("open-room-no-answer")[0].0), 0);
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
