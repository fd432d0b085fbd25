//! The model's geometry with offsets as tuples, until its callers use `model::geometry`.

use crate::duck::{Kind, Move, Square};
use crate::model::geometry;
pub(crate) use crate::model::geometry::{fits, moves_from, path, wrapped};
pub(crate) use crate::model::mailbox::Mailbox;
use std::sync::LazyLock;

pub(crate) type Offset = (i32, i32);
pub(crate) type Step = (Offset, Vec<Offset>);

pub(crate) fn steps(kind: Kind) -> &'static [Step] {
    static STEPS: LazyLock<[Vec<Step>; 7]> = LazyLock::new(|| {
        let tuple = |offset: &geometry::Offset| (offset.rows, offset.columns);
        let step = |it: &geometry::Step| (tuple(&it.offset), it.legs.iter().map(tuple).collect());
        Kind::ALL.map(|kind| geometry::steps(kind).iter().map(step).collect())
    });
    &STEPS[kind as usize]
}

pub(crate) fn shifted(from: Square, (rows, columns): Offset) -> Option<Square> {
    Square::new(from.row() + rows, from.column() + columns)
}

pub(crate) fn offset(Move { from, to }: Move) -> Offset {
    (to.row() - from.row(), to.column() - from.column())
}
