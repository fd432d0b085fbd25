//! Why a maze gets its answer: a shortest solution, press by press.

use super::{Explanation, listed};
use crate::cube::{Cell, Key, Maze, Solver, Tile};
use crate::judge::{cube_line, scratch_for};
use anstyle::{AnsiColor, Style};

pub(super) const LEGEND: &str =
    "* wall, . land, B ball, H hole. Cells are (row,column); the top left is (0,0).";

const WIDTH: usize = 80;
/// A solution whose frames need more lines than this shows only its start.
const MOST_LINES: usize = 48;

pub(crate) fn explain(maze: &Maze) -> Explanation {
    let mut scratch = scratch_for([maze]);
    let mut solver = Solver::new(&mut scratch);
    let route = solver.shortest_route(maze).expect("the scratch space fits");
    let (balls, holes) = (maze.balls().into(), maze.holes().into());
    let mut frames = vec![Frame { label: "start".into(), balls, holes }];
    let mut story = String::new();
    for (number, &key) in (1..).zip(route.unwrap_or_default()) {
        let (next, events) = frames[number - 1].press(maze, key, format!("{number} {key}"));
        story += &format!("  {number:>3} {key:<5}  {events}\n");
        frames.push(next);
    }
    let reason = match route {
        Some([key]) => format!("1 press drops both balls ({key}), and no fewer do"),
        Some(keys) if keys.len() <= 8 => {
            let count = keys.len();
            format!("{count} presses drop both balls ({}), and no fewer do", listed(keys.iter()))
        }
        Some(keys) => format!("{} presses drop both balls, and no fewer do", keys.len()),
        None => why_unsolvable(maze),
    };
    let picture = strip(maze, &frames) + &story;
    Explanation { answer: cube_line(route.map(<[Key]>::len)), picture, reason }
}

/// The balls still in play and the holes still open.
struct Frame {
    label: String,
    balls: Vec<Cell>,
    holes: Vec<Cell>,
}

impl Frame {
    fn press(&self, maze: &Maze, key: Key, label: String) -> (Frame, String) {
        let mut next = Frame { label, balls: Vec::new(), holes: self.holes.clone() };
        let mut events = Vec::new();
        // A shortest route never has one ball stop the other, which would move nothing.
        for (ball, ahead) in self.balls.iter().map(|&ball| (ball, maze.roll(ball, key))) {
            let drops = self.holes.contains(&ahead);
            next.holes.retain(|&hole| hole != ahead);
            next.balls.extend((!drops).then_some(ahead));
            events.push(match (drops, ahead == ball) {
                (true, _) => format!("{ball} drops into {ahead}"),
                (_, true) => format!("{ball} is held by a wall"),
                _ => format!("{ball} rolls to {ahead}"),
            });
        }
        (next, events.join(", "))
    }

    fn row(&self, maze: &Maze, row: usize) -> String {
        let cells = (0..maze.columns()).filter_map(|column| Cell::new(row, column));
        let drawn = cells.map(|cell| match maze.tile(cell) {
            _ if self.balls.contains(&cell) => (Tile::Ball, AnsiColor::Yellow.on_default().bold()),
            _ if self.holes.contains(&cell) => (Tile::Hole, AnsiColor::Green.on_default().bold()),
            Tile::Wall => (Tile::Wall, Style::new()),
            _ => (Tile::Land, Style::new()),
        });
        drawn.map(|(tile, style)| format!("{style}{}{style:#}", tile.symbol())).collect()
    }
}

/// Frames side by side, in as many bands as they need.
fn strip(maze: &Maze, frames: &[Frame]) -> String {
    let width = maze.columns().max("99 right".len());
    let per_band = WIDTH / (width + 2);
    let fits = frames.len().div_ceil(per_band) * (maze.rows() + 2) <= MOST_LINES;
    let padding = " ".repeat(width - maze.columns());
    let mut text = String::new();
    for band in frames[..if fits { frames.len() } else { 1 }].chunks(per_band) {
        let mut line = |part: &dyn Fn(&Frame) -> String| {
            text.extend([band.iter().map(part).collect::<String>().trim_end(), "\n"]);
        };
        line(&|frame| format!("  {:<width$}", frame.label));
        (0..maze.rows()).for_each(|row| line(&|f| format!("  {}{padding}", f.row(maze, row))));
    }
    text
}

/// A maze has a solution exactly when each ball can be given a hole in its own region.
fn why_unsolvable(maze: &Maze) -> String {
    let mut only_hole = maze.holes()[0];
    for ball in maze.balls() {
        let (mut region, mut explored) = (vec![ball], 0);
        while let Some(&cell) = region.get(explored) {
            let ahead = Key::ALL.map(|key| maze.roll(cell, key)).into_iter();
            region.extend(ahead.filter(|next| !region.contains(next)).collect::<Vec<_>>());
            explored += 1;
        }
        match maze.holes().into_iter().find(|hole| region.contains(hole)) {
            Some(hole) => only_hole = hole,
            None => return format!("walls cut the ball on {ball} off from both holes"),
        }
    }
    format!("both balls can reach only the hole on {only_hole}, and a hole takes one ball")
}
