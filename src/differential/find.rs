//! The find-and-shrink loop, for a function in this process and for another program alike.

use super::mailbox::Mailbox;
use super::samples::{Sample, built_in, generated};
use super::shrink::{self, Trial};
use super::{Moves, oracle};
use crate::explain::{self, Explanation};
use crate::judge::{self, Input, Problem};

/// A solution under test.
pub(crate) trait Subject {
    /// How a run ended. Shrinking keeps to failures that ended alike.
    type End: Clone;

    /// Runs it once, and returns what it printed and how it ended; `None` if time is up.
    fn run(&mut self, sample: &Sample) -> Option<(String, Self::End)>;

    /// `None` for a normal end, and otherwise a name for that kind of end.
    fn crash(end: &Self::End) -> Option<&'static str>;

    /// Whether a smaller input with such an end would tell more.
    fn can_shrink(_end: &Self::End) -> bool {
        true
    }

    /// Whether a failure happens every time.
    fn repeats(&mut self, failure: &Failure<Self::End>) -> bool;

    /// The first sample, by number from 0, that fails. There are at least `stored` of them.
    fn first_failure(
        &mut self,
        sample: &(dyn Fn(usize) -> Sample + Sync),
        stored: usize,
    ) -> Option<Failure<Self::End>>;

    /// Starts the clock for a stage, if there is a clock.
    fn begin(&mut self, _stage: Stage) {}
}

#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Shrinking,
    SeekingSimpler,
}

#[derive(Clone)]
pub(crate) struct Failure<End> {
    pub(crate) sample: Sample,
    pub(crate) expected: String,
    pub(crate) actual: String,
    pub(crate) end: End,
    /// For a wrong answer: the first line that differs, from 0.
    pub(crate) wrong_line: Option<usize>,
}

pub(crate) struct Finding<End> {
    pub(crate) failure: Failure<End>,
    /// The number of cases before shrinking.
    pub(crate) found_with: usize,
    pub(crate) cut_short: bool,
    pub(crate) repeats: bool,
}

/// Lines as judges compare them: without trailing spaces, CRs or trailing blank lines.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The failure that a run is, if it is one.
pub(crate) fn judge<S: Subject>(
    sample: Sample,
    (actual, end): (String, S::End),
) -> Option<Failure<S::End>> {
    let expected =
        judge::solve_to_string(sample.input.problem(), &sample.text).expect("a sample is valid");
    let equal = lines(&expected).zip(lines(&actual)).take_while(|(a, b)| a == b).count();
    let differs = lines(&expected).nth(equal).or(lines(&actual).nth(equal)).is_some();
    let wrong_line = S::crash(&end).is_none().then_some(equal);
    (differs || wrong_line.is_none()).then_some(Failure {
        sample,
        expected,
        actual,
        end,
        wrong_line,
    })
}

/// Tries `own`, the built-in corpus and inputs generated from `seed`, and makes the simplest
/// failure that it can of the first.
///
/// # Errors
///
/// The core's answers are the expected ones, and nobody is blamed unless the reference agrees.
pub(crate) fn find_and_shrink<S: Subject>(
    subject: &mut S,
    problem: Problem,
    own: Vec<Sample>,
    seed: u64,
) -> Result<Option<Finding<S::End>>, oracle::Mismatch> {
    let stored = [own, built_in(problem)].concat();
    let sample = |number: usize| {
        stored
            .get(number)
            .cloned()
            .unwrap_or_else(|| generated(problem, seed, number - stored.len()))
    };
    let Some(first) = subject.first_failure(&sample, stored.len()) else { return Ok(None) };
    let found_with = first.sample.input.case_count();
    let mut finding =
        Finding { repeats: subject.repeats(&first), failure: first, found_with, cut_short: false };
    if finding.repeats && S::can_shrink(&finding.failure.end) {
        subject.begin(Stage::Shrinking);
        let (mut best, cut_short) = shrunk(subject, finding.failure.clone());
        let mut found_with = found_with;
        if best.wrong_line.is_some() && !cut_short {
            subject.begin(Stage::SeekingSimpler);
            found_with = seek_simpler(subject, &mut best, stored).unwrap_or(found_with);
        }
        if subject.repeats(&best) {
            finding = Finding { failure: best, found_with, cut_short, repeats: true };
        } else {
            // Shrinking was misled, by chance or at the edge of a time limit.
            (finding.repeats, finding.cut_short) = (subject.repeats(&finding.failure), true);
        }
    }
    oracle::compare(&finding.failure.sample.input)?;
    Ok(Some(finding))
}

/// The smallest failure that ends as `first` does, and whether time ran out.
fn shrunk<S: Subject>(subject: &mut S, first: Failure<S::End>) -> (Failure<S::End>, bool) {
    let (mut best, mut cut_short) = (first.clone(), false);
    shrink::shrink(&first.sample.input, first.wrong_line, &mut |input| {
        let sample = Sample::new(input.clone(), first.sample.is_spaced());
        let Some(run) = subject.run(&sample) else {
            cut_short = true;
            return Trial::Stop;
        };
        let alike =
            judge::<S>(sample, run).filter(|new| S::crash(&new.end) == S::crash(&first.end));
        let trial = alike.as_ref().map_or(Trial::Passes, |new| Trial::Fails(new.wrong_line));
        if let Some(smaller) = alike.filter(|new| new.size() < best.size()) {
            best = smaller;
        }
        trial
    });
    (best, cut_short)
}

/// A solution often has several faults, and the first found need not be the simplest. So this
/// tries each side's first moves, and shrinks a few stored cases that go wrong in another way.
/// If one of those wins, it returns the number of cases that it had.
fn seek_simpler<S: Subject>(
    subject: &mut S,
    best: &mut Failure<S::End>,
    stored: Vec<Sample>,
) -> Option<usize> {
    let mut openings = Vec::new();
    if let (Input::Duck(commands), start) = (&best.sample.input, Mailbox::start()) {
        openings.extend(start.legal_moves().map(|mv| vec![mv]));
        let first = openings[0][0];
        openings.extend(start.after(first).legal_moves().map(|mv| vec![first, mv]));
        openings.retain(|opening| opening.len() < commands.len());
    }
    let openings = openings.into_iter().map(|moves| Sample::new((&Moves(moves)).into(), false));
    let (mut symptoms, mut found_with) = (vec![best.symptom()], None);
    for sample in openings.chain(stored) {
        let Some(run) = subject.run(&sample) else { break };
        let Some(rival) = judge::<S>(sample, run).filter(|rival| rival.wrong_line.is_some()) else {
            continue;
        };
        if rival.size() < best.size() || symptoms.len() < 4 && !symptoms.contains(&rival.symptom())
        {
            symptoms.push(rival.symptom());
            let (count, (rival, _)) = (rival.sample.input.case_count(), shrunk(subject, rival));
            if rival.size() < best.size() {
                (*best, found_with) = (rival, Some(count));
            }
        }
    }
    found_with
}

/// The first field in which two lines differ, and for each whether that is a refusal or a yes.
pub(crate) fn symptom(right: &str, wrong: &str) -> (usize, [bool; 2]) {
    let field = right.split(';').zip(wrong.split(';')).take_while(|(a, b)| a == b).count();
    let is_marked = |line: &str| {
        line.split(';').nth(field).is_some_and(|word| word.starts_with(['I', 'S', 'y']))
    };
    (field, [right, wrong].map(is_marked))
}

impl<End> Failure<End> {
    fn size(&self) -> usize {
        shrink::size(&self.sample.input)
    }

    /// The first line that differs: as expected, and as printed.
    pub(crate) fn wrong_lines(&self) -> [Option<&str>; 2] {
        [&self.expected, &self.actual].map(|output| lines(output).nth(self.wrong_line?))
    }

    pub(crate) fn symptom(&self) -> (usize, [bool; 2]) {
        let [right, wrong] = self.wrong_lines().map(Option::unwrap_or_default);
        symptom(right, wrong)
    }

    /// Why a wrong answer is wrong, and a picture where one helps.
    pub(crate) fn why_wrong(&self) -> Option<(String, Option<String>)> {
        let (line, noun) = (self.wrong_line?, self.sample.input.problem().case_noun());
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let differs_only_by = |expected, actual| match (squeezed(expected), squeezed(actual)) {
            (a, b) if a == b => Some("spacing"),
            (a, b) if a.eq_ignore_ascii_case(&b) => Some("upper and lower case, or spacing"),
            _ => None,
        };
        let [right, wrong] = self.wrong_lines();
        let on_line = right.zip(wrong).and_then(|(right, wrong)| differs_only_by(right, wrong));
        let sentence = match (
            on_line.or(differs_only_by(&self.expected, &self.actual)),
            right,
            wrong,
        ) {
            (Some(form), ..) => format!("only {form} differs, and judges compare that exactly"),
            (_, None, _) => format!(
                "the output has too many lines: there must be one for each {noun}, and nothing else"
            ),
            (_, _, None) => {
                format!("the output ends too early: there must be a line for each {noun}")
            }
            (_, _, Some(wrong)) => {
                let Explanation { reason, picture, .. } =
                    explain::case(&self.sample.input, line, wrong);
                return Some((reason, Some(picture)));
            }
        };
        Some((sentence, None))
    }
}
