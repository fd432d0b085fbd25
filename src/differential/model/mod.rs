//! The test harness's own plain statement of both games.
//!
//! The harness has to play moves in order to make, describe and shrink inputs. It cannot play them
//! with the *core* (the fast solutions in `cube` and `duck`), which may be what is broken, and the
//! naive `reference` is too slow for it. So it has this third statement of the rules, which borrows
//! the core's value types and none of its logic.
//!
//! An expected answer never comes from the model. A mistake here can make a test weaker, or make an
//! input that is not what it was meant to be, but it cannot make a wrong answer pass for right.
//!
//! | file | what it holds |
//! | --- | --- |
//! | `geometry.rs` | how duck chess pieces move on an empty board |
//! | `mailbox.rs` | a duck chess position |
//! | `reflection.rs` | mirror images of squares and moves |
//! | `territory.rs` | where each piece can get to, and how soon |
//! | `planner/` | short games that bring chosen pieces to chosen squares |
//! | `rows.rs` | a maze as rows of text |
//! | `floor.rs` | a maze's open cells and their neighbours |
//! | `press.rs` | what one key press does to the balls |
//! | `search.rs` | the shortest ways through a maze, by right or wrong rules |
//! | `limits.rs` | the numbers and characters at the limits of the formats |

pub mod floor;
pub mod geometry;
pub mod limits;
pub mod mailbox;
pub mod planner;
pub mod press;
pub mod reflection;
pub mod rows;
pub mod search;
pub mod territory;
