//! What a wrong program prints on inputs that are chosen to tell one fault from another.

use crate::differential::{Moves, coverage, mailbox::Mailbox};
use crate::model::answer::lines;
use crate::model::{geometry::used_by, planner::Setup};
use crate::tester::find::{Failure, Subject};
use crate::tester::samples::{Sample, built_in};
use crate::{judge::Input, judge::Problem, tester::Trials};

/// The most places that a failure is tried again in, and the longest game that leads to one.
const PLACES: usize = 40;
const LONGEST_PLAN: usize = 80;
const CHECK_FIELD: usize = 2;

pub(super) struct Exhibit {
    pub(super) input: Input,
    pub(super) right: Vec<String>,
    pub(super) printed: Vec<String>,
    /// Whether it is one of the shrinker's many near copies, which no count should include.
    is_copy: bool,
}

/// Whether two programs that print these lines are still in the same position afterwards.
pub(super) fn in_step(problem: Problem, a: &str, b: &str) -> bool {
    let effect = |line: &str| (line.starts_with("Invalid"), line.ends_with("yes"));
    problem == Problem::Cube || effect(a) == effect(b)
}

/// The corpus, which shows every rule; the failure moved all over the board; and the shrinker's
/// runs, which lie on both sides of any threshold. `None` for a crash, or if cut short.
pub(super) fn gather(failure: &Failure, trials: &mut Trials) -> Option<Vec<Exhibit>> {
    failure.wrong_line?;
    let chosen =
        [elsewhere(failure).unwrap_or_default(), built_in(trials.program.problem)].concat();
    chosen.iter().try_for_each(|sample| trials.run(sample).map(drop))?;
    // Short inputs first: they refute a wrong guess soonest.
    trials.log.answered.sort_by_key(|(sample, _)| sample.text.len());
    let exhibits = trials.log.answered.iter().map(|(sample, run)| Exhibit {
        input: sample.input.clone(),
        right: lines(&sample.answer()).map(String::from).collect(),
        printed: lines(&run.stdout).map(String::from).collect(),
        is_copy: chosen.iter().all(|other| other.text != sample.text),
    });
    Some(exhibits.collect())
}

/// Short games that end as a failing game does, each in another place.
fn elsewhere(failure: &Failure) -> Option<Vec<Sample>> {
    let moves = Moves::of(&failure.sample.input)?;
    let (&last, earlier) = moves.commands().get(..=failure.wrong_line?)?.split_last()?;
    let before = earlier.iter().fold(Mailbox::start(), |board, &mv| board.after(mv));
    let after = before.after(last);
    let aims = after.aims().filter(|_| failure.symptom().field == CHECK_FIELD);
    let places: Vec<_> = Setup::of(&before, &[last], aims.flat_map(used_by)).everywhere().collect();
    let spread = (0..PLACES).map(|number| number * (places.len() - 1) / (PLACES - 1));
    let plans = spread.filter_map(|place| places[place].plan(&Mailbox::start(), LONGEST_PLAN));
    Some(plans.map(Sample::of_game).collect())
}

/// Says that the failing maze is answered rightly without the others, if so.
pub(super) fn passes_alone(failure: &Failure, trials: &mut Trials) -> Option<String> {
    let Input::Cube(mazes) = &failure.sample.input else { return None };
    let number = failure.wrong_line.map_or(mazes.len(), |line| line + 1);
    let [_, .., maze] = mazes.get(..number)? else { return None };
    let alone = Sample::new(Input::Cube(vec![maze.clone()]), false);
    let sentence = format!("maze {number} passes alone, so what precedes it makes it fail");
    Failure::of(alone.clone(), trials.run(&alone)?).is_none().then_some(sentence)
}

/// The widest rule of the failing line that the program gets wrong every time, as a sentence.
pub(super) fn pattern(failure: &Failure, evidence: &[Exhibit]) -> Option<String> {
    let suspects = phrases(&failure.sample.input).into_iter().nth(failure.wrong_line?)?;
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for Exhibit { input, right, printed, .. } in evidence.iter().filter(|one| !one.is_copy) {
        for ((right, printed), mut shown) in right.iter().zip(printed).zip(phrases(input)) {
            shown.retain(|phrase| suspects.contains(phrase));
            if right == printed { &mut passed } else { &mut failed }.push(shown);
            if !in_step(input.problem(), right, printed) {
                break;
            }
        }
    }
    let count = |lines: &[Vec<_>], phrase| lines.iter().filter(|it| it.contains(phrase)).count();
    let never_right = suspects.iter().filter(|phrase| count(&passed, phrase) == 0);
    let phrase = never_right.max_by_key(|phrase| (count(&failed, phrase), phrase.len()))?;
    let wrong = count(&failed, phrase);
    let (also, of) = (failed.len() - wrong, passed.len() + failed.len() - wrong);
    let rest = if also == 0 { "nowhere else" } else { &format!("on {also} of the {of} others") };
    // Of a program that is mostly wrong, any rule would be true.
    let is_telling = wrong > 1 && failed.len() < passed.len();
    is_telling.then(|| format!("wrong on all {wrong} lines where {phrase}, and {rest}"))
}

/// For each case: the rules that it shows and their topics, in words.
fn phrases(input: &Input) -> Vec<Vec<String>> {
    let mut by_case = vec![Vec::new(); input.case_count()];
    for seen in coverage::sightings(input) {
        by_case[seen.case].extend([seen.rule.topic(), seen.rule.to_string()]);
    }
    by_case
}
