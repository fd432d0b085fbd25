//! Roll The Cube, by breadth-first search over whole states.
//!
//! Two balls lie in a maze with two holes. A press of a key rolls both balls one cell that way,
//! except that a wall holds a ball, and a held ball holds the one behind it. A ball that reaches an
//! open hole drops and fills it. The answer is the fewest presses that drop both balls.
//!
//! A *state* is where the balls and the open holes are. `Maze::press` is the rules, and
//! `Maze::fewest_presses` tries every key in every state, nearest states first.

use std::collections::{HashSet, VecDeque};

const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";

/// Row and column, signed so that a step off the grid needs no special case.
type Point = (i32, i32);

/// A direction to press. `Up` is towards the first row of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Up,
    Down,
    Left,
    Right,
}

/// The next cell in the direction of a key.
pub(crate) fn ahead((row, column): Point, key: Key) -> Point {
    match key {
        Key::Up => (row - 1, column),
        Key::Down => (row + 1, column),
        Key::Left => (row, column - 1),
        Key::Right => (row, column + 1),
    }
}

/// Everything a press can change. `None` is a dropped ball or a filled hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    balls: [Option<Point>; 2],
    holes: [Option<Point>; 2],
}

impl State {
    /// Whether both balls have dropped.
    pub(crate) fn is_won(&self) -> bool {
        self.balls == [None, None]
    }
}

/// One puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Maze {
    /// The cells that are not wall. Any other, even off the grid, is wall.
    floor: HashSet<Point>,
    /// The balls and holes before the first press.
    pub(crate) start: State,
}

impl Maze {
    /// Reads a rectangle of `*` (wall), `.` (land), `B` (ball) and `H` (hole), with two balls and
    /// two holes.
    pub(crate) fn parse(rows: &[&str]) -> Option<Maze> {
        let mut floor = HashSet::new();
        let mut balls = Vec::new();
        let mut holes = Vec::new();
        for (row, line) in rows.iter().enumerate() {
            if line.len() != rows[0].len() {
                return None;
            }
            for (column, symbol) in line.chars().enumerate() {
                let point = (row.try_into().ok()?, column.try_into().ok()?);
                match symbol {
                    '*' => continue,
                    '.' => {}
                    'B' => balls.push(Some(point)),
                    'H' => holes.push(Some(point)),
                    _ => return None,
                }
                floor.insert(point);
            }
        }

        // A list becomes an array of two only if it has exactly two entries.
        let start = State { balls: balls.try_into().ok()?, holes: holes.try_into().ok()? };
        Some(Maze { floor, start })
    }

    /// Where a ball would end up if it were alone in the maze.
    fn roll(&self, ball: Point, key: Key) -> Point {
        let next = ahead(ball, key);
        if self.floor.contains(&next) { next } else { ball }
    }

    /// The state after one press.
    pub(crate) fn press(&self, state: State, key: Key) -> State {
        let mut balls = state.balls;
        for ball in balls.iter_mut().flatten() {
            *ball = self.roll(*ball, key);
        }
        // They can only meet if one ran into the other at a wall, and then neither moves. Two balls
        // that have dropped are equal too, and nothing changes then either.
        if balls[0] == balls[1] {
            return state;
        }

        let mut holes = state.holes;
        for ball in &mut balls {
            for hole in &mut holes {
                if ball.is_some() && ball == hole {
                    *ball = None;
                    *hole = None;
                }
            }
        }
        State { balls, holes }
    }

    /// The length of a shortest win, if there is one.
    pub(crate) fn fewest_presses(&self) -> Option<usize> {
        let mut seen = HashSet::from([self.start]);
        let mut queue = VecDeque::from([(self.start, 0)]);
        while let Some((state, presses)) = queue.pop_front() {
            if state.is_won() {
                return Some(presses);
            }
            for key in [Key::Up, Key::Down, Key::Left, Key::Right] {
                let next = self.press(state, key);
                if seen.insert(next) {
                    queue.push_back((next, presses + 1));
                }
            }
        }
        None
    }

    /// The judge's output line, without its newline.
    pub(crate) fn answer(&self) -> String {
        line_for(self.fewest_presses())
    }
}

/// The judge's line for the fewest presses, or for there being no answer.
pub(crate) fn line_for(presses: Option<usize>) -> String {
    match presses {
        Some(presses) => presses.to_string(),
        None => NO_ANSWER.to_string(),
    }
}

/// Turns a whole judge input into its output, or `None` if it is malformed.
///
/// Size limits are not enforced, and text after the last maze is ignored.
pub fn solve(text: &str) -> Option<String> {
    let mut tokens = text.split_ascii_whitespace();
    let mazes: usize = tokens.next()?.parse().ok()?;
    let mut output = String::new();
    for _ in 0..mazes {
        let height: usize = tokens.next()?.parse().ok()?;
        let width: usize = tokens.next()?.parse().ok()?;
        let rows: Vec<&str> = tokens.by_ref().take(height).collect();
        if rows.len() != height || rows.iter().any(|row| row.len() != width) {
            return None;
        }
        output += &Maze::parse(&rows)?.answer();
        output.push('\n');
    }
    Some(output)
}
