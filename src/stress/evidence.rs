//! What a wrong program prints on inputs that are chosen to tell one fault from another.

use super::trials::Trials;
use super::verdict::Run;
use crate::differential::Moves;
use crate::differential::find::{self, Failure, Subject, lines};
use crate::differential::mailbox::Mailbox;
use crate::differential::rules::{self, Sighting};
use crate::differential::samples::{Sample, built_in};
use crate::differential::shrink::setup::{Setup, used_by};
use crate::judge::{self, Input, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// The most places that a failure is tried again in.
const PLACES: usize = 40;

/// One run.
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
/// runs, which lie on both sides of any threshold. `None` if that is cut short.
pub(super) fn gather(failure: &Failure<Run>, trials: &mut Trials<'_>) -> Option<Vec<Exhibit>> {
    trials.start("looking for the cause", None);
    let problem = trials.options.problem;
    let mut chosen = BTreeSet::new();
    for sample in elsewhere(failure).unwrap_or_default().into_iter().chain(built_in(problem)) {
        trials.run(&sample)?;
        chosen.insert(sample.text);
    }
    let owned = |output: &str| lines(output).map(String::from).collect();
    let exhibits = trials.outputs.iter().map(|((_, text), (output, _))| {
        let (input, right) = (
            Sample::read(problem, text.as_bytes())?.input,
            judge::solve_to_string(problem, text).ok()?,
        );
        Some(Exhibit {
            input,
            right: owned(&right),
            printed: owned(output),
            is_copy: !chosen.contains(text),
        })
    });
    exhibits.collect()
}

/// Short games that end as a failing game does, each in another place.
fn elsewhere(failure: &Failure<Run>) -> Option<Vec<Sample>> {
    let moves = Moves::of(&failure.sample.input)?;
    let (&last, earlier) = moves.commands().get(..=failure.wrong_line?)?.split_last()?;
    let before = earlier.iter().fold(Mailbox::start(), |board, &mv| board.after(mv));
    let is_about_check = failure.symptom().0 == 2;
    let aims: Vec<_> =
        before.after(last).aims().filter(|_| is_about_check).flat_map(used_by).collect();
    let places: Vec<Setup> = Setup::of(&before, &[last], aims).everywhere().collect();
    let spread = (0..PLACES).map(|number| number * (places.len() - 1) / (PLACES - 1));
    let plans = spread.filter_map(|place| places[place].plan(&Mailbox::start(), 80));
    Some(plans.map(|plan| Sample::new((&Moves(plan)).into(), false)).collect())
}

/// Says that the failing maze is answered rightly without the others, if so.
pub(super) fn passes_alone(failure: &Failure<Run>, trials: &mut Trials<'_>) -> Option<String> {
    let Input::Cube(mazes) = &failure.sample.input else { return None };
    let index = failure.wrong_line.unwrap_or(mazes.len().checked_sub(1)?);
    let alone =
        Sample::new(Input::Cube(vec![mazes.get(index).filter(|_| index > 0)?.clone()]), false);
    let run = trials.run(&alone)?;
    let sentence =
        format!("maze {} passes alone, so its failure depends on what comes before it", index + 1);
    find::judge::<Trials<'_>>(alone, run).is_none().then_some(sentence)
}

/// The widest rule of the failing line that the program gets wrong every time, as a sentence.
pub(super) fn pattern(failure: &Failure<Run>, evidence: &[Exhibit]) -> Option<String> {
    let words = |seen: &Sighting| <[String; 2]>::from(seen.rule.wording());
    let on_line = rules::sightings(&failure.sample.input)
        .into_iter()
        .filter(|seen| Some(seen.case) == failure.wrong_line);
    // By rule or topic: the lines that show it, each with whether it is wrong.
    let mut tallies: BTreeMap<String, BTreeSet<_>> =
        on_line.flat_map(|seen| words(&seen)).map(|words| (words, BTreeSet::new())).collect();
    let (mut all, mut all_wrong) = (0, 0);
    for (number, Exhibit { input, right, printed, .. }) in
        evidence.iter().filter(|one| !one.is_copy).enumerate()
    {
        let pairs = || right.iter().zip(printed);
        let known = pairs()
            .len()
            .min(1 + pairs().take_while(|(a, b)| in_step(input.problem(), a, b)).count());
        (all, all_wrong) =
            (all + known, all_wrong + pairs().take(known).filter(|(a, b)| a != b).count());
        for seen in rules::sightings(input).iter().filter(|seen| seen.case < known) {
            for words in words(seen) {
                tallies.entry(words).and_modify(|lines| {
                    _ = lines.insert((number, seen.case, right[seen.case] != printed[seen.case]))
                });
            }
        }
    }
    let always_wrong =
        tallies.iter().filter(|(_, lines)| lines.len() > 1 && lines.iter().all(|line| line.2));
    // Of a program that is mostly wrong, any rule would be true.
    let (rule, lines) = always_wrong
        .max_by_key(|(words, lines)| (lines.len(), words.len()))
        .filter(|_| 2 * all_wrong < all)?;
    let rest = match all_wrong - lines.len() {
        0 => "nowhere else".into(),
        others => format!("on {others} of the {} others", all - lines.len()),
    };
    Some(format!("wrong on all {} lines where {rule}, and {rest}", lines.len()))
}
