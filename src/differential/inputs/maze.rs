//! Mazes. They are held as rows of text, so that the core's reading of them is under test too.

use crate::cube::Maze;
use crate::differential::generate::Choices;
use crate::differential::rules::{self, Rule};
use crate::judge::{Input, Problem, STATEMENT_SIDE};
use std::{fmt, slice};

/// A maze, as rows of `*.BH`.
pub(crate) type Rows = Vec<String>;

/// A maze that the statement allows: walled, and at most 22x22. Most are small.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ValidMaze(pub(crate) Rows);

/// Up to 100 mazes of any kind that the core takes: up to 32x32, with a border or without.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OddMazes(pub(crate) Vec<Rows>);

/// A maze of 16x16 to 32x32, which need not have a border: too large for the reference.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LargeMaze(pub(crate) Rows);

typed_input!(ValidMaze, OddMazes, LargeMaze);

/// Side bytes below this stand for 1 to 7 cells, since most rules show in a small maze.
const EXACT_SIDES: usize = 256 - Maze::MAX_SIDE;

fn side(choices: &mut Choices<'_>, most: usize) -> usize {
    let byte = choices.below(256);
    (1 + byte.checked_sub(EXACT_SIDES).unwrap_or(byte % 7)).min(most)
}

/// Two bytes for the cell of each ball and hole, then two for each eight cells. A wall needs
/// its bit in both, which makes a quarter of random cells walls.
fn spelled(choices: &mut Choices<'_>, [rows, columns]: [usize; 2]) -> Rows {
    let columns = columns.max(4usize.div_ceil(rows));
    let (marks, count) = ([(); 4].map(|()| choices.wide()), rows * columns);
    let mut cells = Vec::new();
    while cells.len() < count {
        let walls = choices.below(256) & choices.below(256);
        cells.extend((0..8).map(|bit| if walls >> bit & 1 == 1 { '*' } else { '.' }));
    }
    for (symbol, wanted) in "BBHH".chars().zip(marks) {
        let free = (wanted..).map(|cell| cell % count).find(|&cell| !cells[cell].is_alphabetic());
        cells[free.expect("there are four cells")] = symbol;
    }
    cells[..count].chunks(columns).map(String::from_iter).collect()
}

/// The inverse of [`spelled`], after two bytes for the sides.
fn spell(rows: &[String], side_byte: fn(usize) -> usize) -> Vec<u8> {
    let cells = rows.concat();
    let marks = cells.match_indices('B').chain(cells.match_indices('H'));
    let walls = |eight: &[u8]| eight.iter().rfold(0, |bits, &c| 2 * bits + u8::from(c == b'*'));
    let mut bytes = vec![side_byte(rows.len()) as u8, side_byte(rows[0].len()) as u8];
    bytes.extend(marks.flat_map(|(cell, _)| (cell as u16).to_le_bytes()));
    bytes.extend(cells.as_bytes().chunks(8).flat_map(|eight| [walls(eight); 2]));
    bytes
}

/// The same maze inside a border.
pub(crate) fn walled(rows: &[String]) -> Rows {
    let lid = ["*".repeat(rows[0].len() + 2)];
    [&lid[..], &rows.iter().map(|row| format!("*{row}*")).collect::<Rows>(), &lid].concat()
}

/// What lies inside the border, if there is one.
pub(crate) fn inside(rows: &[String]) -> Option<Rows> {
    let middle = rows.get(1..rows.len() - 1)?.iter();
    let inner: Rows =
        middle.map(|row| Some(row.get(1..row.len() - 1)?.into())).collect::<Option<_>>()?;
    (!inner.is_empty() && walled(&inner) == rows).then_some(inner)
}

/// The same input with a border round each maze that lacks one; `None` if one grows too large.
pub(crate) fn with_borders(input: &Input) -> Option<Input> {
    let Input::Cube(mazes) = input else { return Some(input.clone()) };
    let bordered = |rows: Rows| Maze::from_rows(&walled(&inside(&rows).unwrap_or(rows))).ok();
    mazes.iter().map(rows_of).map(bordered).collect::<Option<_>>().map(Input::Cube)
}

pub(crate) fn rows_of(maze: &Maze) -> Rows {
    maze.to_string().lines().map(String::from).collect()
}

pub(crate) fn to_input(mazes: &[Rows]) -> Input {
    Input::Cube(mazes.iter().map(|rows| Maze::from_rows(rows).expect("it is a maze")).collect())
}

pub(crate) fn judge_text(mazes: &[impl AsRef<[String]>]) -> String {
    let one = |rows: &[String]| format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    format!("{}\n{}", mazes.len(), mazes.iter().map(|rows| one(rows.as_ref())).collect::<String>())
}

impl ValidMaze {
    /// Its rows, for [`Maze::from_rows`].
    pub fn rows(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn decode(bytes: &[u8]) -> ValidMaze {
        let mut choices = Choices::new(bytes);
        let size = [(); 2].map(|()| side(&mut choices, STATEMENT_SIDE - 2));
        ValidMaze(walled(&spelled(&mut choices, size)))
    }
}

impl OddMazes {
    /// The rows of each, for [`Maze::from_rows`].
    pub fn mazes(&self) -> &[Vec<String>] {
        &self.0
    }

    /// The ways to put two balls on open cells, which a search's time grows with.
    pub fn pairs_of_cells(&self) -> usize {
        self.0.iter().map(|rows| rows.concat().replace('*', "").len().pow(2)).sum()
    }

    /// The rules that the mazes show, each as often as they do.
    pub fn rules(&self) -> Vec<Rule> {
        rules::cube::in_mazes(&self.0).iter().map(|seen| seen.rule).collect()
    }

    pub(crate) fn decode(bytes: &[u8]) -> OddMazes {
        let (mut choices, mut mazes) = (Choices::new(bytes), Vec::new());
        while !choices.is_spent() && mazes.len() < Problem::Cube.max_cases() {
            let has_border = choices.below(4) < 3;
            let most = Maze::MAX_SIDE - if has_border { 2 } else { 0 };
            let size = [(); 2].map(|()| side(&mut choices, most));
            let rows = spelled(&mut choices, size);
            mazes.push(if has_border { walled(&rows) } else { rows });
        }
        OddMazes(mazes)
    }

    pub(crate) fn encode(&self) -> Option<Vec<u8>> {
        let one = |rows: &Rows| {
            let (border, rows) = inside(rows).map_or((3, rows.clone()), |inner| (0, inner));
            [vec![border], spell(&rows, |side| EXACT_SIDES + side - 1)].concat()
        };
        (self.0.len() <= Problem::Cube.max_cases()).then(|| self.0.iter().flat_map(one).collect())
    }
}

impl LargeMaze {
    const LEAST_SIDE: usize = 16;

    /// Its rows, for [`Maze::from_rows`].
    pub fn rows(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn decode(bytes: &[u8]) -> LargeMaze {
        let mut choices = Choices::new(bytes);
        let sides = Maze::MAX_SIDE + 1 - Self::LEAST_SIDE;
        let size = [(); 2].map(|()| Self::LEAST_SIDE + choices.below(sides));
        LargeMaze(spelled(&mut choices, size))
    }

    pub(crate) fn encode(rows: &[String]) -> Option<Vec<u8>> {
        let is_large = rows.len().min(rows[0].len()) >= Self::LEAST_SIDE;
        is_large.then(|| spell(rows, |side| side - Self::LEAST_SIDE))
    }
}

impl fmt::Display for ValidMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(slice::from_ref(&self.0)))
    }
}

impl fmt::Display for OddMazes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(&self.0))
    }
}

impl fmt::Display for LargeMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(slice::from_ref(&self.0)))
    }
}
