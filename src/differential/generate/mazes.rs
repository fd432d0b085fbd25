//! Random inputs of mazes that the statement allows.

use crate::differential::inputs::Choices;
use crate::differential::inputs::maze_bytes::{MOSTLY_SMALL, Recipe, Size, VALID};
use crate::differential::inputs::maze_layout::Layout;
use crate::differential::model::rows::{MOST_PAIRS_FOR_A_TEST, Rows, pairs_of_cells};

/// The profiles, by name. The first draws on all the others.
pub(super) const PROFILES: [(&str, Recipe); 9] = [
    ("mixed", VALID),
    ("tiny", Recipe { sizes: &[Size::Tiny], ..VALID }),
    ("thin", Recipe { sizes: &[Size::Thin], ..VALID }),
    ("largest", Recipe { sizes: &[Size::Largest], ..VALID }),
    ("open", laid_out(&[Layout::Open], MOSTLY_SMALL)),
    ("scattered", laid_out(&[Layout::Scattered], MOSTLY_SMALL)),
    ("corridors", laid_out(&[Layout::Corridors], &[Size::Small, Size::Any, Size::Largest])),
    ("split", laid_out(&[Layout::Split], MOSTLY_SMALL)),
    ("winding", laid_out(&[Layout::Winding], &[Size::Largest])),
];

const fn laid_out(layouts: &'static [Layout], sizes: &'static [Size]) -> Recipe {
    Recipe { layouts, sizes, ..VALID }
}

/// How many mazes an input aims for.
const MAZE_COUNTS: &[usize] = &[1, 2, 10, 40, 100, 100];

/// The mazes of one input. There is at least one, and no more are added once they would keep a
/// naive solution busy, ours or a contestant's.
pub(super) fn for_statement(choices: &mut Choices<'_>, recipe: &Recipe) -> Vec<Rows> {
    let wanted = choices.pick(MAZE_COUNTS);
    let mut mazes = Vec::new();
    let mut pairs = 0;
    while mazes.len() < wanted && pairs < MOST_PAIRS_FOR_A_TEST && !choices.is_spent() {
        for maze in recipe.mazes(choices) {
            pairs += pairs_of_cells(&maze);
            mazes.push(maze);
        }
    }
    mazes
}
