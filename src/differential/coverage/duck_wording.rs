//! The rules of duck chess, in words.
//!
//! A rule has a *sentence* of its own, and a *topic* that it shares with similar rules. Reports
//! group rules by topic.

use super::duck_rules::{Blocker, DuckRule, Edge, Part, Refusal, RowEnd, Sender, Situation};
use crate::differential::model::geometry::Table;

/// Enough for the longest path, that of a car along a whole column.
const ORDINALS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// For example, "a red horse going (2,1) is blocked by an enemy on its first square".
pub(super) fn sentence(rule: DuckRule) -> String {
    let words = match rule {
        DuckRule::Reaches { table, piece, offset } => {
            format!("{piece} {}, going {offset}", reaches(table))
        }
        DuckRule::Blocked { table, piece, offset, leg, blocker } => {
            let aim = match table {
                Table::Move => "",
                Table::Check => " at the captain",
            };
            let blocker = blocker_words(blocker);
            let nth = ORDINALS[leg];
            format!("{piece} going {offset}{aim} is blocked by {blocker} on its {nth} square")
        }
        DuckRule::AtEdge { table, kind, heading, edge } => {
            format!("{kind} {}, going {heading} and touching {}", reaches(table), edge_words(edge))
        }
        DuckRule::WrongStep { table, piece, offset } => {
            format!("{piece} {} going {offset}", does_not_reach(table))
        }
        DuckRule::WrongShape { table, kind, rows, columns } => {
            format!("{kind} {} over {rows} rows and {columns} columns", does_not_reach(table))
        }
        DuckRule::Wraps { table, kind, end } => {
            format!("{kind} {} round the {} end of a row", does_not_reach(table), end_words(end))
        }
        DuckRule::Captures { piece, heading } => format!("{piece} captures going {heading}"),
        DuckRule::OntoFriend { piece, heading } => {
            format!("{piece} going {heading} cannot land on its own side")
        }
        DuckRule::IsCaptured { piece } => format!("{piece} is captured"),
        DuckRule::OutOfTurn { piece } => format!("{piece} cannot move out of turn"),
        DuckRule::Ends { piece } => format!("{piece} ends the game"),
        DuckRule::EndsInCheck { piece } => {
            format!("{piece} ends the game while its own captain is attacked")
        }
        DuckRule::Opens { square } => format!("piece leaves its starting square {square}"),
        DuckRule::Arises { side, situation } => {
            // "Red" and "blue" are names here, and take no article.
            return format!("{side} {}", situation_words(situation));
        }
        DuckRule::BlockedByKind { table, piece, kind, blocker } => {
            let whose = match blocker {
                Blocker::Friend => "a friendly",
                Blocker::Enemy => "an enemy",
            };
            format!("{piece} {} by {whose} {kind}", is_blocked(table))
        }
        DuckRule::OntoKind { piece, friend } => {
            format!("{piece} cannot land on a friendly {friend}")
        }
        DuckRule::CapturesKind { piece, victim, is_check } => {
            let check = if is_check { "check" } else { "not check" };
            format!("{piece} captures an enemy {victim}, and then it is {check}")
        }
        DuckRule::CarCaptures { side, distance } => {
            format!("{side} car captures at a distance of {distance}")
        }
        DuckRule::LeavesAlone { sender, refusal, part } => {
            let command = match sender {
                Sender::Side(side) => format!("{side} command"),
                Sender::Kind(kind) => format!("{kind}'s command"),
            };
            format!("{command} {} {}", refusal_words(refusal), part_words(part))
        }
        DuckRule::StaysOver { loser } => {
            format!("game that {loser} has lost is still over after an invalid command")
        }
    };
    with_article(&words)
}

/// For example, "a horse is blocked".
pub(super) fn topic(rule: DuckRule) -> String {
    let words = match rule {
        DuckRule::Reaches { table, piece, .. } => format!("{} {}", piece.kind(), reaches(table)),
        DuckRule::Blocked { table, piece, .. } | DuckRule::BlockedByKind { table, piece, .. } => {
            format!("{} {}", piece.kind(), is_blocked(table))
        }
        DuckRule::AtEdge { table, kind, .. } => format!("{kind} {} at an edge", reaches(table)),
        DuckRule::WrongStep { table, piece, .. } => {
            format!("{} {} in a wrong shape", piece.kind(), does_not_reach(table))
        }
        DuckRule::WrongShape { table, kind, .. } => {
            format!("{kind} {} in a wrong shape", does_not_reach(table))
        }
        DuckRule::Wraps { table, kind, .. } => {
            format!("{kind} {} round the end of a row", does_not_reach(table))
        }
        DuckRule::Captures { piece, .. }
        | DuckRule::CapturesKind { piece, is_check: false, .. } => {
            format!("{} captures", piece.kind())
        }
        DuckRule::CarCaptures { .. } => "car captures".into(),
        DuckRule::CapturesKind { is_check: true, .. } => {
            "piece captures, and then it is check".into()
        }
        DuckRule::OntoFriend { piece, .. } | DuckRule::OntoKind { piece, .. } => {
            format!("{} cannot land on its own side", piece.kind())
        }
        DuckRule::IsCaptured { .. } => "piece is captured".into(),
        DuckRule::OutOfTurn { .. } => "piece cannot move out of turn".into(),
        DuckRule::Ends { .. } => "piece ends the game".into(),
        DuckRule::EndsInCheck { .. } => {
            "piece ends the game while its own captain is attacked".into()
        }
        DuckRule::Opens { .. } => "piece leaves its starting square".into(),
        DuckRule::Arises { situation, .. } => format!("side {}", situation_words(situation)),
        DuckRule::LeavesAlone { part, .. } => format!("refused command {}", part_words(part)),
        DuckRule::StaysOver { .. } => "game is still over after an invalid command".into(),
    };
    with_article(&words)
}

/// Of the words that a rule can start with, only "elephant" starts with a vowel.
fn with_article(words: &str) -> String {
    let article = if words.starts_with('e') { "an" } else { "a" };
    format!("{article} {words}")
}

fn reaches(table: Table) -> &'static str {
    match table {
        Table::Move => "moves",
        Table::Check => "gives the only check",
    }
}

fn does_not_reach(table: Table) -> &'static str {
    match table {
        Table::Move => "cannot move",
        Table::Check => "gives no check",
    }
}

fn is_blocked(table: Table) -> &'static str {
    match table {
        Table::Move => "is blocked",
        Table::Check => "is blocked from giving check",
    }
}

fn refusal_words(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::EmptySource => "from an empty square",
        Refusal::WrongSide => "for the wrong side",
        Refusal::OwnTarget => "onto its own side",
        Refusal::SameSquare => "to stay in place",
        Refusal::WrongShape => "in a wrong shape",
        Refusal::Blocked => "that is blocked",
    }
}

fn part_words(part: Part) -> &'static str {
    match part {
        Part::Turn => "does not pass the turn",
        Part::Source => "leaves the piece on its source",
        Part::TakenTarget => "leaves the piece on its target",
        Part::EmptyTarget => "leaves its target empty",
        Part::Game => "does not end the game when its target holds a captain",
        Part::Captain => "does not move the captain for the check test",
    }
}

fn blocker_words(blocker: Blocker) -> &'static str {
    match blocker {
        Blocker::Friend => "a friend",
        Blocker::Enemy => "an enemy",
    }
}

fn edge_words(edge: Edge) -> &'static str {
    match edge {
        Edge::FirstRow => "row 0",
        Edge::LastRow => "row 9",
        Edge::FirstColumn => "column 0",
        Edge::LastColumn => "column 8",
    }
}

fn end_words(end: RowEnd) -> &'static str {
    match end {
        RowEnd::Left => "left",
        RowEnd::Right => "right",
    }
}

fn situation_words(situation: Situation) -> &'static str {
    match situation {
        Situation::EmptySource => "names an empty square as the source",
        Situation::SecondTry => "still has the move after an invalid command",
        Situation::CheckByUnmovedPiece => {
            "gives the only check with a piece that did not just move"
        }
        Situation::LeftInCheck => "moves and is the only one in check",
        Situation::DoubleCheck => "gives two checks at once",
        Situation::MutualCheck => "moves and both sides are in check",
        Situation::CheckerCaptured => "captures the only piece that gave check",
        Situation::CaptainsFacing => "leaves the captains facing each other, which is not check",
        Situation::Checkmate => "gives checkmate, which does not end the game",
        Situation::SupportedEnd => "takes the captain on a square that it also attacks",
        Situation::LoserMoves => "tries to move after losing",
        Situation::WinnerMoves => "tries to move after winning",
    }
}
