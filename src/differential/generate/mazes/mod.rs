//! Random mazes that the statement allows.
//!
//! A *profile* lists the styles and sizes that its mazes may have. Each maze takes its choices in
//! this order: a style, a size, where the balls and holes go, and then its walls. A seed must keep
//! giving the same input, so that order is fixed, and so is the order of every list that a choice
//! picks from. An entry that a list repeats is picked more often.

mod layout;
mod marks;

use crate::differential::inputs::Choices;
use crate::judge::STATEMENT_SIDE;
use crate::model::rows::{Rows, walled};
use layout::{Layout, Shape, Style};
use marks::Marks;

struct MazeProfile {
    name: &'static str,
    styles: &'static [Style],
    sizes: &'static [Size],
}

const PROFILES: [MazeProfile; 9] = [
    MazeProfile { name: "mixed", styles: EVERY_STYLE, sizes: EVERY_SIZE },
    MazeProfile { name: "tiny", styles: EVERY_STYLE, sizes: &[Size::Tiny] },
    MazeProfile { name: "thin", styles: EVERY_STYLE, sizes: &[Size::Thin] },
    MazeProfile { name: "largest", styles: EVERY_STYLE, sizes: &[Size::Largest] },
    MazeProfile { name: "open", styles: &[Style::Open], sizes: MOSTLY_SMALL },
    MazeProfile { name: "scattered", styles: &[Style::Scattered], sizes: MOSTLY_SMALL },
    MazeProfile {
        name: "corridors",
        styles: &[Style::Corridors],
        sizes: &[Size::Small, Size::Any, Size::Largest],
    },
    MazeProfile { name: "split", styles: &[Style::Split], sizes: MOSTLY_SMALL },
    MazeProfile { name: "winding", styles: &[Style::Winding], sizes: &[Size::Largest] },
];

const EVERY_STYLE: &[Style] = &[
    Style::Noise,
    Style::Open,
    Style::Scattered,
    Style::Scattered,
    Style::Corridors,
    Style::Split,
    Style::Winding,
];

const EVERY_SIZE: &[Size] = {
    use Size::{Any, Largest, Small, Thin, Tiny};
    &[Tiny, Tiny, Small, Small, Small, Thin, Any, Any, Largest]
};

/// Most rules show in small mazes, which the reference also answers far sooner.
const MOSTLY_SMALL: &[Size] = {
    use Size::{Any, Small, Thin, Tiny};
    &[Tiny, Tiny, Tiny, Tiny, Small, Small, Small, Small, Thin, Thin, Any]
};

/// How many mazes an input aims for.
const MAZE_COUNTS: &[usize] = &[1, 2, 10, 40, 100, 100];

/// An input stops growing at this many ordered pairs of open cells. That keeps a naive solution,
/// ours or a contestant's, near its time on one full-size maze.
const ENOUGH_PAIRS: usize = 60_000;

/// The profiles' names, in the order of their indices.
pub(super) fn profile_names() -> impl Iterator<Item = &'static str> {
    PROFILES.iter().map(|profile| profile.name)
}

/// The mazes of one input.
pub(super) fn for_statement(choices: &mut Choices<'_>, profile_index: usize) -> Vec<Rows> {
    let profile = &PROFILES[profile_index];
    let wanted = choices.pick(MAZE_COUNTS);

    let mut mazes = Vec::new();
    let mut pairs = 0;
    while mazes.len() < wanted && pairs < ENOUGH_PAIRS && !choices.is_spent() {
        let style = choices.pick(profile.styles);
        let shape = choices.pick(profile.sizes).choose_shape(choices);
        let marks = Marks::choose(choices);
        let layout = Layout::choose(choices, style, shape);

        pairs += layout.open_cells().count().pow(2);
        if let Some(inside) = marks.place_on(&layout) {
            mazes.push(walled(&inside));
        }
    }
    mazes
}

/// Roughly how many rows and columns lie inside a maze's border.
#[derive(Clone, Copy)]
enum Size {
    /// From 1 to 4 each way.
    Tiny,
    /// From 2 to 8 each way.
    Small,
    /// 1 or 2 one way, and any number the other.
    Thin,
    Any,
    Largest,
}

impl Size {
    /// Takes two bytes, whether it needs them or not.
    fn choose_shape(self, choices: &mut Choices<'_>) -> Shape {
        const MOST: usize = STATEMENT_SIDE - 2;
        let first = choices.below(256);
        let second = choices.below(256);
        match self {
            Size::Tiny => Shape { rows: 1 + first % 4, columns: 1 + second % 4 },
            Size::Small => Shape { rows: 2 + first % 7, columns: 2 + second % 7 },
            Size::Thin => {
                let wide = Shape { rows: 1 + first % 2, columns: 1 + second % MOST };
                if first < 128 { wide } else { wide.transposed() }
            }
            Size::Any => Shape { rows: 1 + first % MOST, columns: 1 + second % MOST },
            Size::Largest => Shape { rows: MOST, columns: MOST },
        }
    }
}
