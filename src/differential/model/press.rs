//! One press of a key in Roll The Cube, and what it does to each ball.
//!
//! A press has three stages:
//!
//! 1. [Roll](Press::roll). Each ball goes one cell, unless a wall holds it.
//! 2. [Collide](Press::collide). A ball that ran into a held ball is held too.
//! 3. [Drop](Press::drop_balls). A ball on an open hole drops, and fills that hole for good.
//!
//! [`Press::new`] runs all three. The harness also imitates common mistakes, to find the mazes that
//! expose them. For that it runs the stages one by one, and leaves one out or changes the [`Trip`]s
//! that it made.

use super::floor::{Floor, Hole};
use crate::cube::{Cell, Key};

/// Where a ball is between presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ball {
    /// Still in play.
    On(Cell),
    Dropped(Hole),
}

/// Everything that a press can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// In the reading order of the cells that they started on.
    pub balls: [Ball; 2],
}

impl State {
    pub fn start(floor: &Floor) -> State {
        State { balls: floor.balls().map(Ball::On) }
    }

    pub fn is_filled(self, hole: Hole) -> bool {
        self.balls.contains(&Ball::Dropped(hole))
    }

    pub fn has_both_in_play(self) -> bool {
        matches!(self.balls, [Ball::On(_), Ball::On(_)])
    }

    pub fn is_won(self) -> bool {
        matches!(self.balls, [Ball::Dropped(_), Ball::Dropped(_)])
    }
}

/// How a ball moved, or why it did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Rolls,
    /// It rolls into the cell that the other ball leaves.
    Follows,
    HeldByWall,
    HeldByOtherBall,
}

/// What became of a ball on the cell where it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Rests,
    Drops(Hole),
    /// It rests on a hole that the other ball has filled.
    CrossesFilledHole(Hole),
}

/// What a press does to one ball in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub from: Cell,
    /// The same as `from` if the ball is held.
    pub to: Cell,
    pub motion: Motion,
    pub landing: Landing,
}

impl Trip {
    /// The trip of a ball that meets neither the other ball nor a hole.
    fn alone(floor: &Floor, from: Cell, key: Key) -> Trip {
        let to = floor.ahead(from, key).unwrap_or(from);
        let motion = if to == from { Motion::HeldByWall } else { Motion::Rolls };
        Trip { from, to, motion, landing: Landing::Rests }
    }

    /// Keeps the ball where it was.
    pub fn hold(&mut self, reason: Motion) {
        self.to = self.from;
        self.motion = reason;
    }

    /// If the ball rolled into the other's cell, it either follows that ball or is held by it.
    fn meet(&mut self, other: Trip) {
        if self.motion != Motion::Rolls || self.to != other.from {
            return;
        }
        if other.motion == Motion::HeldByWall {
            self.hold(Motion::HeldByOtherBall);
        } else {
            self.motion = Motion::Follows;
        }
    }

    /// If the ball ends on a hole, it either drops or crosses it. `state` says which are filled.
    fn land(&mut self, floor: &Floor, state: State) {
        self.landing = match floor.hole_at(self.to) {
            None => Landing::Rests,
            Some(hole) if state.is_filled(hole) => Landing::CrossesFilledHole(hole),
            Some(hole) => Landing::Drops(hole),
        };
    }

    fn end(self) -> Ball {
        match self.landing {
            Landing::Drops(hole) => Ball::Dropped(hole),
            Landing::Rests | Landing::CrossesFilledHole(_) => Ball::On(self.to),
        }
    }
}

/// A press, or as much of one as the stages so far have worked out.
#[derive(Clone, Copy)]
pub struct Press {
    pub before: State,
    /// By ball. One that had dropped already makes no trip.
    pub trips: [Option<Trip>; 2],
}

impl Press {
    /// A whole press, by the right rules.
    pub fn new(floor: &Floor, before: State, key: Key) -> Press {
        let mut press = Press::roll(floor, before, key);
        press.collide();
        press.drop_balls(floor);
        press
    }

    /// The first stage: each ball rolls as if it were alone.
    pub fn roll(floor: &Floor, before: State, key: Key) -> Press {
        let trips = before.balls.map(|ball| match ball {
            Ball::On(cell) => Some(Trip::alone(floor, cell, key)),
            Ball::Dropped(_) => None,
        });
        Press { before, trips }
    }

    /// The second stage, which keeps the balls from ending on one cell.
    pub fn collide(&mut self) {
        if let [Some(first), Some(second)] = &mut self.trips {
            first.meet(*second);
            second.meet(*first);
        }
    }

    /// The third stage. If a wrong rule has put both balls on one hole, the first takes it.
    pub fn drop_balls(&mut self, floor: &Floor) {
        if let Some(first) = &mut self.trips[0] {
            first.land(floor, self.before);
        }
        let after_first = self.after();
        if let Some(second) = &mut self.trips[1] {
            second.land(floor, after_first);
        }
    }

    /// A wrong fourth stage, in which a filled hole takes a second ball.
    pub fn drop_into_filled_hole(&mut self) {
        for trip in &mut self.trips {
            let Some(trip) = trip else { continue };
            if let Landing::CrossesFilledHole(hole) = trip.landing {
                trip.landing = Landing::Drops(hole);
            }
        }
    }

    /// Whether either ball moves, or is held, in this way.
    pub fn has(&self, motion: Motion) -> bool {
        self.trips.iter().any(|trip| trip.is_some_and(|trip| trip.motion == motion))
    }

    /// Where the trips leave the balls.
    pub fn after(&self) -> State {
        let end = |ball: usize| self.trips[ball].map_or(self.before.balls[ball], Trip::end);
        State { balls: [end(0), end(1)] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last of these presses in a maze of one row.
    fn last_press(row: &str, keys: &[Key]) -> Press {
        let floor = Floor::new(&[row.into()]);
        let mut press = Press::new(&floor, State::start(&floor), keys[0]);
        for &key in &keys[1..] {
            press = Press::new(&floor, press.after(), key);
        }
        press
    }

    fn motions(press: Press) -> [Motion; 2] {
        press.trips.map(|trip| trip.unwrap().motion)
    }

    #[test]
    fn a_wall_holds_only_the_ball_in_front_of_it() {
        let press = last_press("*B.BHH", &[Key::Left]);
        assert_eq!(motions(press), [Motion::HeldByWall, Motion::Rolls]);
    }

    #[test]
    fn a_held_ball_holds_the_one_behind_it() {
        let press = last_press("*BBHH", &[Key::Left]);
        assert_eq!(motions(press), [Motion::HeldByWall, Motion::HeldByOtherBall]);
        assert_eq!(press.after(), press.before);
    }

    #[test]
    fn the_rear_ball_follows_one_that_drops() {
        let press = last_press("BBHH", &[Key::Right]);
        assert_eq!(motions(press), [Motion::Follows, Motion::Rolls]);
        assert_eq!(press.after().balls[1], Ball::Dropped(Hole::First));
    }

    #[test]
    fn the_last_ball_crosses_a_filled_hole_to_win() {
        let crossing = last_press("BBHH", &[Key::Right; 2]);
        assert_eq!(crossing.trips[0].unwrap().landing, Landing::CrossesFilledHole(Hole::First));
        assert_eq!(crossing.trips[1], None);
        assert!(last_press("BBHH", &[Key::Right; 3]).after().is_won());
    }

    #[test]
    fn without_the_second_stage_the_balls_overlap() {
        let floor = Floor::new(&["BBHH".into()]);
        let [first, second] = Press::roll(&floor, State::start(&floor), Key::Left).after().balls;
        assert_eq!(first, second);
    }
}
