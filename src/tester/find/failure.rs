//! Judging one run of a solution.

use crate::model::answer::lines;
use crate::{explain, tester::samples::Sample};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    WrongAnswer,
    RuntimeError,
    /// It had to be stopped, and might never have ended.
    TimedOut,
    /// It works, but takes longer than the judge allows.
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

impl Verdict {
    pub(crate) fn code_and_name(self) -> (&'static str, &'static str) {
        match self {
            Verdict::WrongAnswer => ("WA", "wrong answer"),
            Verdict::RuntimeError => ("RE", "runtime error"),
            Verdict::TimedOut | Verdict::TooSlow => ("TLE", "time limit exceeded"),
            Verdict::TooMuchMemory => ("MLE", "memory limit exceeded"),
            Verdict::TooMuchOutput => ("OLE", "output limit exceeded"),
        }
    }

    pub(crate) fn is_about_load(self) -> bool {
        matches!(self, Verdict::TimedOut | Verdict::TooSlow | Verdict::TooMuchMemory)
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// What fails it whatever it printed, and that in words.
    pub(crate) abort: Option<(Verdict, String)>,
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) sample: Sample,
    pub(crate) expected: String,
    pub(crate) run: Run,
    /// For a wrong answer: the first line that differs, from 0.
    pub(crate) wrong_line: Option<usize>,
}

/// How a line is wrong, coarsely enough that one fault mostly has one symptom.
#[derive(PartialEq)]
pub(crate) struct Symptom {
    /// The first that differs, from 0.
    pub(crate) field: usize,
    /// For the right line and the wrong one: whether that field is a refusal or a yes.
    is_marked: [bool; 2],
}

impl Symptom {
    pub(crate) fn of(right: &str, wrong: &str) -> Symptom {
        let field = right.split(';').zip(wrong.split(';')).take_while(|(a, b)| a == b).count();
        let words = [right, wrong].map(|line| line.split(';').nth(field).unwrap_or_default());
        Symptom { field, is_marked: words.map(|word| word.starts_with(['I', 'S', 'y'])) }
    }
}

impl Failure {
    /// `None` if the run passes.
    pub(crate) fn of(sample: Sample, run: Run) -> Option<Failure> {
        let expected = sample.answer();
        let equal = lines(&expected).zip(lines(&run.stdout)).take_while(|(a, b)| a == b).count();
        let fails = run.abort.is_some() || lines(&expected).ne(lines(&run.stdout));
        let wrong_line = run.abort.is_none().then_some(equal);
        fails.then_some(Failure { sample, expected, run, wrong_line })
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.run.abort.as_ref().map_or(Verdict::WrongAnswer, |(verdict, _)| *verdict)
    }

    /// The first line that differs: as expected, and as printed.
    pub(crate) fn wrong_lines(&self) -> [Option<&str>; 2] {
        [&self.expected, &self.run.stdout].map(|output| lines(output).nth(self.wrong_line?))
    }

    pub(crate) fn symptom(&self) -> Symptom {
        let [right, wrong] = self.wrong_lines().map(Option::unwrap_or_default);
        Symptom::of(right, wrong)
    }

    /// Why it is a failure, and a picture where one helps.
    pub(crate) fn why(&self) -> (String, Option<String>) {
        let input = &self.sample.input;
        let rule = format!("there must be one line for each {}", input.problem().case_noun());
        let [right, wrong] = self.wrong_lines();
        let on_line = right.zip(wrong).and_then(|(right, wrong)| differs_only_in(right, wrong));
        let form = on_line.or(differs_only_in(&self.expected, &self.run.stdout));
        let sentence = match (&self.run.abort, form, right, self.wrong_line.zip(wrong)) {
            (Some((_, what)), ..) => what.clone(),
            (_, Some(form), ..) => format!("only {form} differs, and judges compare that exactly"),
            (_, _, None, _) => format!("the output has too many lines: {rule}, and nothing else"),
            (.., None) => format!("the output ends too early: {rule}"),
            (.., Some((line, wrong))) => {
                let explanation = explain::case(input, line, wrong);
                return (explanation.reason, Some(explanation.picture));
            }
        };
        (sentence, None)
    }
}

fn differs_only_in(right: &str, wrong: &str) -> Option<&'static str> {
    let [right, wrong] = [right, wrong].map(|text| text.split_whitespace().collect::<String>());
    let form = if right == wrong { "spacing" } else { "upper and lower case, or spacing" };
    right.eq_ignore_ascii_case(&wrong).then_some(form)
}
