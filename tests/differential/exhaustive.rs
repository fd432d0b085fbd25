//! Where the inputs can be counted, all of them are compared.

use duckcube::cube::Solver;
use duckcube::differential::oracle::{self, Authority};

/// Compares every maze with that inside, and returns how many there are.
fn compare_every_maze(rows: usize, columns: usize) -> usize {
    let mut scratch = vec![0; Solver::scratch_words(rows + 2, columns + 2)];
    let mut solver = Solver::new(&mut scratch);
    let mut count = 0;
    for number in 0..4usize.pow((rows * columns) as u32) {
        let tiles = (0..rows * columns).map(|cell| b"*.BH"[number >> (2 * cell) & 3]);
        if b"BH".map(|mark| tiles.clone().filter(|&tile| tile == mark).count()) != [2, 2] {
            continue;
        }
        let mut grid = vec!["*".repeat(columns + 2); 2];
        let inside: Vec<u8> = tiles.collect();
        grid.splice(1..1, inside.chunks(columns).map(|row| format!("*{}*", row.escape_ascii())));
        oracle::mazes(&mut solver, &[grid], Authority::Reference).unwrap();
        count += 1;
    }
    count
}

#[test]
fn core_equals_reference_on_every_maze_up_to_3x3() {
    let sizes = (1..=3).flat_map(|rows| (1..=3).map(move |columns| (rows, columns)));
    let count: usize = sizes.map(|(rows, columns)| compare_every_maze(rows, columns)).sum();
    assert_eq!(count, 6 + 2 * 360 + 24_192);
}

#[test]
#[ignore = "slow"]
fn core_equals_reference_on_every_3x4_maze() {
    assert_eq!([compare_every_maze(3, 4), compare_every_maze(4, 3)], [760_320; 2]);
}
