//! The harness's own plain statement of both games.
//!
//! The harness has to play moves in order to make, describe and shrink inputs. It cannot play them
//! with the core, which may be what is broken, and the reference is too slow for it. So it has this
//! third statement of the rules, which borrows the core's value types and none of its logic.
//!
//! The model never decides what the right answer is. A mistake here could make a test weaker, but
//! it could not make a right engine fail.

pub(crate) mod answer;
pub(crate) mod floor;
pub(crate) mod geometry;
pub(crate) mod mailbox;
pub(crate) mod planner;
pub(crate) mod press;
pub(crate) mod reflection;
pub(crate) mod rows;
