use duckcube::cube::{Cell, Key, Maze, MazeError, Solver, Tile, breadth_first};

/// Dirty on purpose: no search may rely on what its scratch space holds.
fn scratch_for(maze: &Maze) -> Vec<u32> {
    vec![u32::MAX; Solver::scratch_words(maze.rows(), maze.columns())]
}

/// Whether these presses drop both balls, by the rules as the problem states them.
fn wins(maze: &Maze, route: &[Key]) -> bool {
    let (mut balls, mut holes) = (maze.balls().to_vec(), maze.holes().to_vec());
    for key in route {
        let roll =
            |&ball| key.beside(ball).filter(|&to| maze.tile(to) != Tile::Wall).unwrap_or(ball);
        let rolled: Vec<Cell> = balls.iter().map(roll).collect();
        if !matches!(rolled[..], [a, b] if a == b) {
            balls = rolled.iter().copied().filter(|ball| !holes.contains(ball)).collect();
            holes.retain(|hole| !rolled.contains(hole));
        }
    }
    balls.is_empty()
}

/// Both of the solver's calls give this answer, and the route works.
fn assert_solves(solver: &mut Solver<'_>, maze: &Maze, answer: Option<usize>) {
    assert_eq!(solver.fewest_presses(maze), Ok(answer), "{maze:?}");
    let route = solver.shortest_route(maze).unwrap();
    assert_eq!(route.map(<[Key]>::len), answer, "{maze:?}");
    assert!(route.is_none_or(|route| wins(maze, route)), "{route:?} in {maze:?}");
}

fn route(rows: &[&str]) -> Option<Vec<Key>> {
    let maze = Maze::from_rows(rows).unwrap();
    let mut scratch = scratch_for(&maze);
    let answer = breadth_first(&maze, &mut scratch).unwrap();
    let mut solver = Solver::new(&mut scratch);
    assert_solves(&mut solver, &maze, answer);
    solver.shortest_route(&maze).unwrap().map(Vec::from)
}

/// The mazes of a case in `corpus/cube`, with their answers.
fn stored(name: &str) -> Vec<(Maze, Option<usize>)> {
    let read = |ending| std::fs::read_to_string(format!("corpus/cube/{name}.{ending}")).unwrap();
    let (mazes, answers) = (super::mazes(&read("in")), read("ans"));
    assert_eq!(mazes.len(), answers.lines().count());
    mazes.into_iter().zip(answers.lines().map(|line| line.parse().ok())).collect()
}

const CASES: &str = "260-presses answers-near-100 answers-near-128 answers-near-200 \
    answers-near-256 corridors-largest corridors-small detours-large detours-largest-1 \
    detours-largest-2 detours-medium detours-small either-hole filled-hole-is-land \
    first-drop-is-not-best held-at-a-wall hundred-tiny left-over-state \
    lenient/largest-with-open-edges lenient/no-border longest-answer most-states-1 \
    most-states-2 no-answer one-press-drops-both open-room-corners open-room-far-apart \
    open-room-long-tail open-room-no-answer rear-ball-follows separate-regions thin \
    wall-holds-one-ball which-hole-is-filled";

#[test]
fn the_bfs_gives_the_stored_answers() {
    let mut scratch = vec![u32::MAX; Solver::scratch_words(32, 32)];
    for (maze, answer) in CASES.split(' ').flat_map(stored) {
        assert_eq!(breadth_first(&maze, &mut scratch), Ok(answer), "{maze:?}");
    }
}

#[test]
fn one_solver_gives_the_stored_answers() {
    let mut scratch = vec![u32::MAX; Solver::scratch_words(32, 32)];
    let mut solver = Solver::new(&mut scratch);
    for (maze, answer) in CASES.split(' ').chain(["hundred-largest"]).flat_map(stored) {
        assert_solves(&mut solver, &maze, answer);
    }
}

/// They have no border and reach row and column 31, unlike the judge's. The solver and the BFS
/// take turns in one scratch space, which is no larger than promised.
#[test]
fn the_searches_agree_on_random_mazes() {
    let mut seed = 3309u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    let (mut scratch, mut solvable) = (vec![0; Solver::scratch_words(32, 32)], 0);
    for round in 0..600 {
        let (short, long) = (1 + below(5), [4, 5, 7, 9, 17, 32][below(6)]);
        let (rows, columns) = if round % 2 == 0 { (short, long) } else { (long, short) };
        let mut cells: Vec<char> =
            (0..rows * columns).map(|_| if below(10) < round % 4 { '*' } else { '.' }).collect();
        cells[..4].copy_from_slice(&['B', 'B', 'H', 'H']);
        (1..cells.len()).for_each(|last| cells.swap(last, below(last + 1)));
        let text: Vec<String> = cells.chunks(columns).map(String::from_iter).collect();
        let maze = Maze::from_rows(&text).unwrap();
        let scratch = &mut scratch[..Solver::scratch_words(rows, columns)];
        let answer = breadth_first(&maze, scratch).unwrap();
        assert_solves(&mut Solver::new(scratch), &maze, answer);
        solvable += usize::from(answer.is_some());
    }
    assert!((200..500).contains(&solvable), "{solvable} of 600 have an answer");
}

#[test]
fn a_hand_over_leaves_nothing_behind() {
    let (hard, answer) = stored("most-states-1").remove(0);
    let mut scratch = scratch_for(&hard);
    let mut solver = Solver::new(&mut scratch);
    for name in ["held-at-a-wall", "detours-large"] {
        assert_eq!(solver.fewest_presses(&hard), Ok(answer));
        stored(name).iter().for_each(|(maze, answer)| assert_solves(&mut solver, maze, *answer));
    }
}

#[test]
fn the_longest_corridor_is_not_too_far() {
    let (land, wall) = (".".repeat(32), "*".repeat(31));
    let turns = [format!("{wall}."), format!(".{wall}")];
    let mut rows: Vec<&str> = (0..31)
        .map(|row| if row % 2 == 0 { &land } else { &turns[row / 2 % 2] }.as_str())
        .collect();
    (rows[0], rows[30]) = ("BB..............................", "HH..............................");
    assert_eq!(route(&rows).unwrap().len(), 556);
}

#[test]
fn routes_follow_the_rules() {
    use Key::*;
    assert_eq!(route(&["BH", "BH"]).unwrap(), [Right]);
    assert_eq!(route(&["HHBB"]).unwrap(), [Left, Left, Left]);
    assert_eq!(route(&["B.*H", "H..B"]).unwrap().len(), 2);
    assert_eq!(route(&["B.B", "*.*", "H.H"]).unwrap().len(), 7);
    assert_eq!(route(&["B.*B.", "*.**.", "H.*H."]).unwrap(), [Right, Down, Down, Left]);
    assert_eq!(route(&["BBH*H"]), None);
}

#[test]
fn the_largest_maze_may_be_all_land() {
    let mut rows = ["................................"; 32];
    (rows[0], rows[31]) = ("B..............................B", "H..............................H");
    assert_eq!(route(&rows).unwrap(), [Key::Down; 31]);
}

#[test]
fn the_first_drop_need_not_be_the_best() {
    assert_eq!(route(&[".B.HHB"]).unwrap().len(), 3);
}

#[test]
fn scratch_space_is_enough_to_the_word() {
    let maze = Maze::from_rows(&["BBH", "..H"]).unwrap();
    let words = Solver::scratch_words(2, 3);
    // The visited set; then, for 15 pairs of cells, the trail and three buckets.
    assert_eq!(words, 32_768 + 16 + 3 * 61);
    assert_eq!(Solver::new(&mut vec![0; words]).fewest_presses(&maze), Ok(Some(3)));
    assert_eq!(breadth_first(&maze, &mut vec![0; words]), Ok(Some(3)));
    for short in [words - 1, 0] {
        let error = Solver::new(&mut vec![0; short]).fewest_presses(&maze).unwrap_err();
        assert_eq!(error.to_string(), format!("this maze needs {words} words of scratch space"));
        assert_eq!(Solver::new(&mut vec![0; short]).shortest_route(&maze), Err(error));
        assert_eq!(breadth_first(&maze, &mut vec![0; short]), Err(error));
    }
    assert_eq!(Solver::scratch_words(usize::MAX, 33), Solver::scratch_words(32, 32));
    assert_eq!([0, 22, 32].map(|n| Solver::scratch_words(n, n)), [32_772, 1_552_290, 6_841_860]);
}

#[test]
fn bad_rows_are_refused_with_the_cause() {
    let error = |rows: &[&str]| Maze::from_rows(rows).unwrap_err();
    assert_eq!(error(&[]), MazeError::WrongCount);
    assert_eq!(error(&["BBHHB"]), MazeError::WrongCount);
    assert_eq!(error(&["BBH."]).to_string(), "a maze needs two balls and two holes");
    assert_eq!(error(&["BBHH", "..."]).to_string(), "row 1 is not as long as row 0");
    assert_eq!(error(&["BBHH", "..é."]).to_string(), "cell (1,2) is none of *.BH");
    let line = |length: usize| format!("BBHH{}", ".".repeat(length - 4));
    let column = |length| line(length).chars().map(String::from).collect::<Vec<_>>();
    assert!(Maze::from_rows(&[line(32)]).is_ok() && Maze::from_rows(&column(32)).is_ok());
    assert_eq!(Maze::from_rows(&column(33)), Err(MazeError::TooLarge));
    assert_eq!(error(&[&line(33)]).to_string(), "the maze is larger than 32x32");
}

#[test]
fn a_maze_shows_what_it_was_built_from() {
    let maze = Maze::from_rows(&["*BH", "H.B"]).unwrap();
    let cell = |row, column| Cell::new(row, column).unwrap();
    assert_eq!(format!("{maze:?}"), "Maze(\n*BH\nH.B\n)");
    assert_eq!([maze.balls(), maze.holes()], [[cell(0, 1), cell(1, 2)], [cell(0, 2), cell(1, 0)]]);
    assert_eq!(maze.tile(cell(5, 5)), Tile::Wall);
    let beside = Key::ALL.map(|key| (key.to_string(), key.beside(cell(0, 31))));
    let expected =
        [("up", None), ("down", Cell::new(1, 31)), ("left", Cell::new(0, 30)), ("right", None)];
    assert_eq!(beside, expected.map(|(name, cell)| (name.to_string(), cell)));
}
