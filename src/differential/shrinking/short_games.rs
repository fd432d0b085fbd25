//! Short games to try in place of a long one.
//!
//! The other passes keep to the pieces of the game that failed. But most faults are not about those
//! pieces, and others may show the same fault far sooner. So there is a stock of games that are
//! about as short as can be, one for each [`Rule`].

use super::shrinker::Candidates;
use crate::differential::coverage::{self, Rule};
use crate::differential::model::mailbox::START;
use crate::duck::Move;
use crate::judge::Problem;
use crate::judge::internal::Command;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Line `n` is a game whose last command shows rule `n`, or is empty if no short one was found. The
/// command `0 1 2 2` is written `01-22`. `benches/short_games.rs` makes the file.
const GAMES_BY_RULE: &str = include_str!("short_games.txt");

/// The shortest come first.
static STOCK: LazyLock<Vec<ShortGame>> = LazyLock::new(stock);

struct ShortGame {
    rule: Rule,
    moves: Vec<Move>,
    last_answer: Answer,
    /// To try every game would take too long, so one of each length stands for its rule's topic.
    stands_for_topic: bool,
}

/// A kind of answer to a command.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    Invalid,
    Quiet,
    Check,
    End,
}

/// The games for the rules that the last command shows, and some on every topic that end in the
/// same kind of answer.
pub(super) fn ending_alike(game: &[Move]) -> Candidates<Command> {
    let (rules, answer) = (rules_shown_last(game), last_answer(game));
    let alike = STOCK.iter().filter(move |short| {
        rules.contains(&short.rule) || (short.stands_for_topic && short.last_answer == answer)
    });
    Box::new(alike.map(|short| short.moves.iter().map(|mv| mv.coordinates()).collect()))
}

fn stock() -> Vec<ShortGame> {
    let mut represented = BTreeSet::new();
    let mut stock = Vec::new();
    for (rule, line) in Rule::all(Problem::Duck).zip(GAMES_BY_RULE.lines()) {
        let moves = Vec::from_iter(line.split_whitespace().map(parse_move));
        let last_answer = last_answer(&moves);
        let stands_for_topic = represented.insert((rule.topic(), moves.len(), last_answer));
        stock.push(ShortGame { rule, moves, last_answer, stands_for_topic });
    }
    stock.retain(|short| !short.moves.is_empty());
    stock.sort_by_key(|short| short.moves.len());
    stock
}

fn parse_move(word: &str) -> Move {
    let coordinates = [0, 1, 3, 4].map(|place| i32::from(word.as_bytes()[place] - b'0'));
    Move::from_coordinates(coordinates).expect("the stock's squares are on the board")
}

fn rules_shown_last(game: &[Move]) -> BTreeSet<Rule> {
    let sightings = coverage::duck::in_game(game).into_iter();
    sightings.filter(|it| it.case + 1 == game.len()).map(|it| it.rule).collect()
}

fn last_answer(game: &[Move]) -> Answer {
    let Some((&last, earlier)) = game.split_last() else { return Answer::Invalid };
    let mut board = START.after_all(earlier);
    if !board.play(last) {
        Answer::Invalid
    } else if board.is_over() {
        Answer::End
    } else if board.checks().next().is_some() {
        Answer::Check
    } else {
        Answer::Quiet
    }
}

#[cfg(test)]
mod tests {
    use super::{Problem, Rule, STOCK, rules_shown_last};

    #[test]
    fn nearly_every_rule_has_a_game_that_shows_it() {
        assert!(100 * STOCK.len() > 99 * Rule::all(Problem::Duck).len());
        for short in STOCK.iter() {
            assert!(rules_shown_last(&short.moves).contains(&short.rule), "{}", short.rule);
        }
    }
}
