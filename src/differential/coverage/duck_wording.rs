//! The rules of duck chess, in words.

use super::duck::{DuckRule, DuckRule::*};
use crate::duck::Piece;
use crate::model::geometry::Table;

const EDGES: [&str; 4] = ["row 0", "row 9", "column 0", "column 8"];
const LEGS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

impl DuckRule {
    /// Roughly, how seldom a command shows it.
    pub(super) fn rarity(self) -> usize {
        match self {
            EndsInCheck(_) => 6,
            Ends(_) => 5,
            Reaches(Table::Check, ..) | Blocked(..) => 4,
            Captures(..) | OntoFriend(..) | OutOfTurn(_) | Arises(..) => 3,
            Reaches(..) | WrongStep(..) => 2,
            WrongShape(Table::Move, ..) | Wraps(Table::Move, ..) => 1,
            _ => 0,
        }
    }

    /// The topic, then the rule.
    pub(super) fn wording(self) -> (String, String) {
        let yes = |table| if table == Table::Move { "moves" } else { "gives the only check" };
        let no = |table| if table == Table::Move { "cannot move" } else { "gives no check" };
        let topic = match self {
            Reaches(table, piece, _) => format!("{} {}", piece.kind(), yes(table)),
            Blocked(Table::Move, piece, ..) => format!("{} is blocked", piece.kind()),
            Blocked(_, piece, ..) => format!("{} is blocked from giving check", piece.kind()),
            AtEdge(table, kind, ..) => format!("{kind} {} at an edge", yes(table)),
            WrongStep(table, piece, _) => {
                format!("{} {} in a wrong shape", piece.kind(), no(table))
            }
            WrongShape(table, kind, _) => format!("{kind} {} in a wrong shape", no(table)),
            Wraps(table, kind, _) => format!("{kind} {} round the end of a row", no(table)),
            Captures(piece, _) => format!("{} captures", piece.kind()),
            OntoFriend(piece, _) => format!("{} cannot land on its own side", piece.kind()),
            IsCaptured(_) => "piece is captured".into(),
            OutOfTurn(_) => "piece cannot move out of turn".into(),
            Ends(_) => "piece ends the game".into(),
            EndsInCheck(_) => "piece ends the game while its own captain is attacked".into(),
            Opens(_) => "piece leaves its starting square".into(),
            Arises(_, situation) => format!("side {situation}"),
        };
        let naming = |piece: Piece| topic.replacen("piece", &piece.to_string(), 1);
        let rule = match self {
            Reaches(table, piece, (x, y)) => format!("{piece} {}, going ({x},{y})", yes(table)),
            Blocked(table, piece, (x, y), (leg, is_friend)) => {
                let aim = if table == Table::Check { " at the captain" } else { "" };
                let (blocker, leg) = (if is_friend { "a friend" } else { "an enemy" }, LEGS[leg]);
                format!("{piece} going ({x},{y}){aim} is blocked by {blocker} on its {leg} square")
            }
            AtEdge(table, kind, (x, y), edge) => {
                format!("{kind} {}, going ({x},{y}) and touching {}", yes(table), EDGES[edge])
            }
            WrongStep(table, piece, (x, y)) => format!("{piece} {} going ({x},{y})", no(table)),
            WrongShape(t, kind, (x, y)) => {
                format!("{kind} {} over {x} rows and {y} columns", no(t))
            }
            Wraps(_, _, ..0) => topic.replace("the end", "the left end"),
            Wraps(..) => topic.replace("the end", "the right end"),
            Captures(piece, (x, y)) => format!("{piece} captures going ({x},{y})"),
            OntoFriend(p, (x, y)) => format!("{p} going ({x},{y}) cannot land on its own side"),
            IsCaptured(p) | OutOfTurn(p) | Ends(p) | EndsInCheck(p) => naming(p),
            Opens(square) => format!("{topic} {square}"),
            Arises(side, situation) => {
                return (format!("a {topic}"), format!("{side} {situation}"));
            }
        };
        let article = |text: &str| if text.starts_with('e') { "an" } else { "a" };
        (format!("{} {topic}", article(&topic)), format!("{} {rule}", article(&rule)))
    }
}
