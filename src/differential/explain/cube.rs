//! Why a maze gets its answer: a shortest solution, press by press, or what rules one out.
//!
//! The core finds the solution, and the model replays it to say what each press does. The picture
//! is a comic strip with one *frame* for the start and one for each press. Frames stand side by
//! side in *bands*, which are as wide as a terminal.

use super::explanation::{Explanation, listed};
use crate::cube::{Cell, Key, Maze, Solver, Tile};
use crate::differential::model::floor::{CellMap, Floor, Hole};
use crate::differential::model::press::{Ball, Landing, Motion, Press, State, Trip};
use crate::differential::model::rows::rows_of;
use crate::judge::internal::{cube_line, scratch_for};
use anstyle::{AnsiColor, Style};

pub(super) const LEGEND: &str =
    "* wall, . land, B ball, H hole. Cells are (row,column); the top left is (0,0).";

const TERMINAL_WIDTH: usize = 80;
/// What stands before each frame of a band.
const GAP: &str = "  ";
/// Even the frames of a narrow maze leave room for their labels.
const LEAST_FRAME_WIDTH: usize = "99 right".len();
/// A solution whose frames need more lines than this shows only its start.
const MOST_LINES: usize = 48;
/// The reason names the keys of a solution that has no more than this many.
const MOST_KEYS_NAMED: usize = 8;
/// A brief explanation has a line for each press of a solution that has no more than this many.
const MOST_PRESSES_TOLD: usize = 20;
/// Of a longer one, so many runs of one key fit on a line.
const RUNS_PER_LINE: usize = 7;

const BALL_STYLE: Style = AnsiColor::Yellow.on_default().bold();
const HOLE_STYLE: Style = AnsiColor::Green.on_default().bold();

/// The explanation that tells of every press.
pub fn explain(maze: &Maze) -> Explanation {
    explain_within(maze, usize::MAX)
}

/// The explanation for a report, which gives only the keys of a long solution.
pub(super) fn explain_briefly(maze: &Maze) -> Explanation {
    explain_within(maze, MOST_PRESSES_TOLD)
}

fn explain_within(maze: &Maze, most_presses_told: usize) -> Explanation {
    let mut scratch = scratch_for([maze]);
    let mut solver = Solver::new(&mut scratch);
    let route = solver.shortest_route(maze).expect("the scratch space fits");

    let floor = Floor::new(&rows_of(maze));
    let mut state = State::start(&floor);
    let mut frames = vec![Frame { label: "start".into(), state }];
    let mut story = Vec::new();
    for (number, &key) in (1..).zip(route.unwrap_or_default()) {
        let press = Press::new(&floor, state, key);
        state = press.after();
        frames.push(Frame { label: format!("{number} {key}"), state });

        let trips: Vec<String> = press.trips.into_iter().flatten().map(describe).collect();
        story.push(format!("  {number:>3} {key:<5}  {}\n", trips.join(", ")));
    }

    let story = if story.len() <= most_presses_told {
        story.concat()
    } else {
        runs_of_keys(route.unwrap_or_default())
    };
    let strip = Strip { floor: &floor, rows: maze.rows(), columns: maze.columns() };
    Explanation {
        answer: cube_line(route.map(<[Key]>::len)),
        picture: strip.draw(&frames) + &story,
        reason: match route {
            Some(keys) => why_solved(keys),
            None => why_unsolvable(&floor),
        },
    }
}

/// Such as `3 up, 12 left, 1 down`, on as many lines as that needs.
fn runs_of_keys(keys: &[Key]) -> String {
    let runs: Vec<String> =
        keys.chunk_by(Key::eq).map(|run| format!("{} {}", run.len(), run[0])).collect();
    let lines: Vec<String> = runs.chunks(RUNS_PER_LINE).map(|line| line.join(", ")).collect();
    format!("{GAP}{}\n", lines.join(&format!(",\n{GAP}")))
}

fn describe(trip: Trip) -> String {
    let Trip { from, to, motion, landing } = trip;
    if let Landing::Drops(_) = landing {
        return format!("{from} drops into {to}");
    }
    match motion {
        Motion::Rolls | Motion::Follows => format!("{from} rolls to {to}"),
        Motion::HeldByWall => format!("{from} is held by a wall"),
        Motion::HeldByOtherBall => format!("{from} is held by the other ball"),
    }
}

fn why_solved(keys: &[Key]) -> String {
    let count = keys.len();
    if let [key] = keys {
        format!("1 press drops both balls ({key}), and no fewer do")
    } else if count <= MOST_KEYS_NAMED {
        format!("{count} presses drop both balls ({}), and no fewer do", listed(keys.iter()))
    } else {
        format!("{count} presses drop both balls, and no fewer do")
    }
}

/// A maze has a solution exactly when each ball can be given a hole in its own region. So either
/// a ball has no hole, or the two have only the same one.
fn why_unsolvable(floor: &Floor) -> String {
    let [first, second] = floor.balls();
    let cut_off = |ball: Cell| format!("walls cut the ball on {ball} off from both holes");
    match (hole_in_region(floor, first), hole_in_region(floor, second)) {
        (None, _) => cut_off(first),
        (_, None) => cut_off(second),
        (Some(_), Some(hole)) => {
            format!("both balls can reach only the hole on {hole}, and a hole takes one ball")
        }
    }
}

/// The cell of a hole that a ball could reach if it were alone, found by a flood fill.
fn hole_in_region(floor: &Floor, ball: Cell) -> Option<Cell> {
    let mut is_reached = CellMap::filled_with(false);
    let mut pending = vec![ball];
    while let Some(cell) = pending.pop() {
        if !is_reached[cell] {
            is_reached[cell] = true;
            pending.extend(Key::ALL.into_iter().filter_map(|key| floor.ahead(cell, key)));
        }
    }
    Hole::ALL.into_iter().map(|hole| floor.cell_of(hole)).find(|&cell| is_reached[cell])
}

/// The maze at one moment of its solution.
struct Frame {
    label: String,
    state: State,
}

/// Draws the frames of one maze.
struct Strip<'a> {
    floor: &'a Floor,
    rows: usize,
    columns: usize,
}

impl Strip<'_> {
    fn frame_width(&self) -> usize {
        self.columns.max(LEAST_FRAME_WIDTH)
    }

    fn draw(&self, frames: &[Frame]) -> String {
        let frames_per_band = TERMINAL_WIDTH / (GAP.len() + self.frame_width());
        let bands = frames.len().div_ceil(frames_per_band);
        // A band is reckoned as its rows, its labels and a line to spare.
        let lines = bands * (self.rows + 2);
        let shown = if lines <= MOST_LINES { frames } else { &frames[..1] };
        shown.chunks(frames_per_band).map(|band| self.band(band)).collect()
    }

    fn band(&self, frames: &[Frame]) -> String {
        let width = self.frame_width();
        let mut text = side_by_side(frames.iter().map(|frame| format!("{:<width$}", frame.label)));
        for row in 0..self.rows {
            text += &side_by_side(frames.iter().map(|frame| self.row(frame.state, row)));
        }
        text
    }

    /// One row of a frame, padded here because `format!` would count its colour codes as text.
    fn row(&self, state: State, row: usize) -> String {
        let mut text = String::new();
        for cell in (0..self.columns).filter_map(|column| Cell::new(row, column)) {
            let tile = self.tile(state, cell);
            let style = match tile {
                Tile::Ball => BALL_STYLE,
                Tile::Hole => HOLE_STYLE,
                Tile::Wall | Tile::Land => Style::new(),
            };
            text += &format!("{style}{}{style:#}", tile.symbol());
        }
        text + &" ".repeat(self.frame_width() - self.columns)
    }

    /// What a cell holds in this state. A filled hole is land.
    fn tile(&self, state: State, cell: Cell) -> Tile {
        if state.balls.contains(&Ball::On(cell)) {
            Tile::Ball
        } else if self.floor.hole_at(cell).is_some_and(|hole| !state.is_filled(hole)) {
            Tile::Hole
        } else if self.floor.tile(cell) == Tile::Wall {
            Tile::Wall
        } else {
            Tile::Land
        }
    }
}

/// One line of a band, from each frame's part of it.
fn side_by_side(parts: impl Iterator<Item = String>) -> String {
    let line: String = parts.map(|part| format!("{GAP}{part}")).collect();
    format!("{}\n", line.trim_end())
}
