//! Listing every maze of a size.

/// The rows of each maze of this size that has two balls and two holes. None has a border.
pub fn every_maze(rows: usize, columns: usize) -> impl Iterator<Item = Vec<String>> {
    // Each cell is one digit of a number in base 4.
    let tiles_of = move |number: usize| {
        (0..rows * columns).map(move |cell| char::from(b"*.BH"[number >> (2 * cell) & 3]))
    };
    let is_maze = move |&number: &usize| {
        ['B', 'H'].map(|mark| tiles_of(number).filter(|&tile| tile == mark).count()) == [2, 2]
    };
    (0..4usize.pow((rows * columns) as u32)).filter(is_maze).map(move |number| {
        Vec::from_iter(tiles_of(number)).chunks(columns).map(String::from_iter).collect()
    })
}

/// The maze within the walls that the statement asks for.
pub fn walled(inside: &[String]) -> Vec<String> {
    let mut rows = vec!["*".repeat(inside[0].len() + 2); 2];
    rows.splice(1..1, inside.iter().map(|row| format!("*{row}*")));
    rows
}
