use duckcube::cube::{Cell, Key, Maze, MazeError, Solver, Tile};

fn route(rows: &[&str]) -> Option<Vec<Key>> {
    let maze = Maze::from_rows(rows).unwrap();
    // Dirty on purpose: the solver must not rely on what its scratch space holds.
    let mut scratch = vec![u32::MAX; Solver::scratch_words(maze.rows(), maze.columns())];
    Solver::new(&mut scratch).shortest_route(&maze).unwrap().map(Vec::from)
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
fn one_solver_answers_mazes_of_many_sizes() {
    let mut scratch = vec![0; Solver::scratch_words(32, 32)];
    let mut solver = Solver::new(&mut scratch);
    for name in ["detours-medium", "lenient/largest-with-open-edges", "thin", "longest-answer"] {
        let read =
            |ending| std::fs::read_to_string(format!("corpus/cube/{name}.{ending}")).unwrap();
        let answers: Vec<_> = super::mazes(&read("in"))
            .iter()
            .map(|maze| solver.fewest_presses(maze).unwrap())
            .collect();
        let mut own = vec![u32::MAX; Solver::scratch_words(32, 32)];
        for (maze, &answer) in super::mazes(&read("in")).iter().zip(&answers) {
            assert_eq!(duckcube::cube::breadth_first(maze, &mut own), Ok(answer));
        }
        assert_eq!(answers, read("ans").lines().map(|line| line.parse().ok()).collect::<Vec<_>>());
    }
}

#[test]
fn scratch_space_is_enough_to_the_word() {
    let maze = Maze::from_rows(&["BBH", "..H"]).unwrap();
    let words = Solver::scratch_words(2, 3);
    // The visited set; then, for 15 pairs of cells, the trail and three buckets.
    assert_eq!(words, 32_768 + 16 + 3 * 61);
    assert_eq!(Solver::new(&mut vec![0; words]).fewest_presses(&maze), Ok(Some(3)));
    for short in [words - 1, 0] {
        let error = Solver::new(&mut vec![0; short]).fewest_presses(&maze).unwrap_err();
        assert_eq!(error.to_string(), format!("this maze needs {words} words of scratch space"));
    }
    assert_eq!(Solver::scratch_words(usize::MAX, 33), Solver::scratch_words(32, 32));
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
