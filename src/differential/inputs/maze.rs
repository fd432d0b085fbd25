//! Mazes. They are held as rows of text, so that the core's reading of them is under test too.

use super::Choices;
use crate::cube::Maze;
use crate::judge::{Input, Problem, STATEMENT_SIDE};
use crate::model::rows::{Rows, inside, is_on_winding_passage, judge_text, rows_of, walled};
use std::{fmt, slice};

/// A maze that the statement allows: walled, and at most 22x22. Most are small.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ValidMaze(pub(crate) Rows);

/// Up to 100 mazes of any kind that the core takes: up to 32x32, with a border or without.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OddMazes(pub(crate) Vec<Rows>);

typed_input!(ValidMaze, OddMazes);

/// A maze's first byte is its kind: walled, or from these values on repeated, winding or bare.
const REPEATED: usize = 156;
const WINDING: usize = 160;
const BARE: usize = 192;
/// Side bytes below this stand for a few cells, where most rules show, or the statement's most.
const EXACT_SIDES: usize = 256 - Maze::MAX_SIDE;

/// A byte for each side, two for the cell of each ball and hole, then two for each eight cells.
/// A wall needs its bit in both, which makes a quarter of random cells walls. With `winding`
/// they are flipped to and from one long passage, as random walls never are.
fn spelled(choices: &mut Choices<'_>, most: usize, winding: bool) -> Rows {
    let usual = |byte: usize| [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, STATEMENT_SIDE - 2][byte % 12];
    let side = |byte: usize| byte.checked_sub(EXACT_SIDES).map_or(usual(byte), |n| most.min(n + 1));
    let (rows, columns) = (side(choices.below(256)), side(choices.below(256)));
    let columns = columns.max(4usize.div_ceil(rows));
    let (marks, count) = ([(); 4].map(|()| choices.wide()), rows * columns);
    let (mut cells, mut walls) = (Vec::new(), 0);
    for cell in 0..count {
        walls = if cell % 8 == 0 { choices.below(256) & choices.below(256) } else { walls >> 1 };
        let flipped = winding && !is_on_winding_passage(cell / columns, cell % columns, columns);
        cells.push(if (walls & 1 == 1) != flipped { '*' } else { '.' });
    }
    for (symbol, wanted) in "BBHH".chars().zip(marks) {
        let free = (wanted..).map(|cell| cell % count).find(|&cell| !cells[cell].is_alphabetic());
        cells[free.expect("there are four cells")] = symbol;
    }
    cells.chunks(columns).map(String::from_iter).collect()
}

/// A maze's kind, and the inverse of [`spelled`].
fn spell(rows: &Rows) -> Vec<u8> {
    let (kind, rows) = inside(rows).map_or((BARE, rows.clone()), |inner| (0, inner));
    let cells = rows.concat();
    let marks = cells.match_indices('B').chain(cells.match_indices('H'));
    let walls = |eight: &[u8]| eight.iter().rfold(0, |bits, &c| 2 * bits + u8::from(c == b'*'));
    let header = [kind, EXACT_SIDES + rows.len() - 1, EXACT_SIDES + rows[0].len() - 1];
    let mut bytes = header.map(|byte| byte as u8).to_vec();
    bytes.extend(marks.flat_map(|(cell, _)| (cell as u16).to_le_bytes()));
    bytes.extend(cells.as_bytes().chunks(8).flat_map(|eight| [walls(eight); 2]));
    bytes
}

/// The same input with a border round each maze that lacks one; `None` if one grows too large.
pub(crate) fn with_borders(input: &Input) -> Option<Input> {
    let Input::Cube(mazes) = input else { return Some(input.clone()) };
    let bordered = |rows: Rows| Maze::from_rows(&walled(&inside(&rows).unwrap_or(rows))).ok();
    mazes.iter().map(rows_of).map(bordered).collect::<Option<_>>().map(Input::Cube)
}

pub(crate) fn to_input(mazes: &[Rows]) -> Input {
    Input::Cube(mazes.iter().map(|rows| Maze::from_rows(rows).expect("it is a maze")).collect())
}

impl ValidMaze {
    /// Its rows, for [`Maze::from_rows`].
    pub fn rows(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn decode(bytes: &[u8]) -> ValidMaze {
        ValidMaze(walled(&spelled(&mut Choices::new(bytes), STATEMENT_SIDE - 2, false)))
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

    pub(crate) fn decode(bytes: &[u8]) -> OddMazes {
        let (mut choices, mut mazes) = (Choices::new(bytes), Vec::new());
        while !choices.is_spent() && mazes.len() < Problem::Cube.max_cases() {
            let kind = choices.below(256);
            let rows = match kind {
                BARE.. => spelled(&mut choices, Maze::MAX_SIDE, false),
                _ => walled(&spelled(&mut choices, Maze::MAX_SIDE - 2, kind >= WINDING)),
            };
            mazes.extend(vec![rows; if (REPEATED..WINDING).contains(&kind) { 25 } else { 1 }]);
        }
        mazes.truncate(Problem::Cube.max_cases());
        OddMazes(mazes)
    }

    pub(crate) fn encode(&self) -> Option<Vec<u8>> {
        (self.0.len() <= Problem::Cube.max_cases()).then(|| self.0.iter().flat_map(spell).collect())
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
