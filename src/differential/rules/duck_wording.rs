//! The rules of duck chess, in words.

use super::duck::DuckRule::{self, *};
use super::duck::{Situation, Table};
use crate::duck::Side;

const EDGES: [&str; 4] = ["row 0", "row 9", "column 0", "column 8"];
const LEGS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

impl Table {
    /// How a sentence says yes, and no.
    fn verbs(self) -> (&'static str, &'static str) {
        match self {
            Table::Move => ("moves", "cannot move"),
            Table::Check => ("gives the only check", "gives no check"),
        }
    }
}

impl DuckRule {
    /// Roughly, how seldom a command shows it.
    pub(super) fn rarity(self) -> u8 {
        match self {
            EndsInCheck(_) => 6,
            Ends(_) => 5,
            Reaches(Table::Check, ..) | Blocked { .. } => 4,
            Captures(..) | OntoFriend(..) | OutOfTurn(_) | Arises(..) => 3,
            Reaches(..) | WrongStep(..) => 2,
            WrongShape(Table::Move, ..) | Wraps(Table::Move, ..) => 1,
            _ => 0,
        }
    }

    /// The topic, then the rule.
    pub(super) fn wording(self) -> (String, String) {
        let about = |kind, topic: &str, rule: String| {
            let article =
                |text: String| if text.starts_with('e') { "an " } else { "a " }.to_string() + &text;
            (article(format!("{kind} {topic}")), article(rule))
        };
        match self {
            Reaches(table, piece, (x, y)) => {
                let verb = table.verbs().0;
                about(piece.kind(), verb, format!("{piece} {verb}, going ({x},{y})"))
            }
            Blocked { table, piece, offset: (x, y), leg, by_friend } => {
                let blocker = if by_friend { "a friend" } else { "an enemy" };
                let (topic, aim) = match table {
                    Table::Move => ("is blocked", ""),
                    Table::Check => ("is blocked from giving check", " at the captain"),
                };
                let leg = LEGS[leg];
                let rule = format!(
                    "{piece} going ({x},{y}){aim} is blocked by {blocker} on its {leg} square"
                );
                about(piece.kind(), topic, rule)
            }
            AtEdge(table, kind, (x, y), edge) => {
                let (verb, edge) = (table.verbs().0, EDGES[edge]);
                let rule = format!("{kind} {verb}, going ({x},{y}) and touching {edge}");
                about(kind, &format!("{verb} at an edge"), rule)
            }
            WrongStep(table, piece, (x, y)) => {
                let topic = format!("{} in a wrong shape", table.verbs().1);
                about(piece.kind(), &topic, format!("{piece} {} going ({x},{y})", table.verbs().1))
            }
            WrongShape(table, kind, (x, y)) => {
                let rule = format!("{kind} {} over {x} rows and {y} columns", table.verbs().1);
                about(kind, &format!("{} in a wrong shape", table.verbs().1), rule)
            }
            Wraps(table, kind, end) => {
                let (verb, end) = (table.verbs().1, if end < 0 { "left" } else { "right" });
                let rule = format!("{kind} {verb} round the {end} end of a row");
                about(kind, &format!("{verb} round the end of a row"), rule)
            }
            Captures(piece, (x, y)) => {
                about(piece.kind(), "captures", format!("{piece} captures going ({x},{y})"))
            }
            OntoFriend(piece, (x, y)) => {
                let rule = format!("{piece} going ({x},{y}) cannot land on its own side");
                about(piece.kind(), "cannot land on its own side", rule)
            }
            IsCaptured(piece) => ("a piece is captured".into(), format!("a {piece} is captured")),
            OutOfTurn(piece) => (
                "a piece cannot move out of turn".into(),
                format!("a {piece} cannot move out of turn"),
            ),
            Ends(piece) => ("a move ends the game".into(), format!("a {piece} ends the game")),
            EndsInCheck(piece) => {
                let how = "ends the game while its own captain is attacked";
                (format!("a piece {how}"), format!("a {piece} {how}"))
            }
            Opens(on) => (
                "a piece leaves its starting square".into(),
                format!("a piece leaves its starting square {on}"),
            ),
            Arises(side, situation) => (
                situation.wording("a side"),
                situation.wording(["red", "blue"][usize::from(side == Side::Blue)]),
            ),
        }
    }
}

impl Situation {
    fn wording(self, side: &str) -> String {
        let what = match self {
            Situation::EmptySource => "names an empty square as the source",
            Situation::SecondTry => "still has the move after an invalid command",
            Situation::CheckByAnother => "gives the only check with a piece that did not just move",
            Situation::LeftInCheck => "moves and is the only one in check",
            Situation::DoubleCheck => "gives two checks at once",
            Situation::MutualCheck => "moves and both sides are in check",
            Situation::CheckerCaptured => "captures the only piece that gave check",
            Situation::CaptainsFace => "leaves the captains facing each other, which is not check",
            Situation::Checkmate => "gives checkmate, which does not end the game",
            Situation::EndsWithSupport => "takes the captain on a square that it also attacks",
            Situation::LoserPlaysOn => "tries to move after losing",
            Situation::WinnerPlaysOn => "tries to move after winning",
        };
        format!("{side} {what}")
    }
}
