//! Telling a wrong answer from a line that is no answer at all.
//!
//! A solution that prints `red car;NA;no;no;` knows how a car moves, and a rule of chess would send
//! its author to the wrong place. So a rule is blamed only for a well-formed answer. Anything else
//! is described as text: what is extra, missing or unprintable.

use crate::cube::NO_ANSWER;
use crate::differential::answer::lines;
use crate::duck::{INVALID_COMMAND, Piece};
use crate::judge::Problem;
use crate::judge::internal::excerpt;

/// The most characters of a solution's own text that a sentence quotes.
const LONGEST_QUOTE: usize = 40;

const BLANKS_AT_THE_END: &str = "the answer is right, but the line ends in a blank, which HDU \
    refuses as a Presentation Error";

const BYTE_ORDER_MARK: char = '\u{feff}';
const START_OF_COLOUR_CODE: &str = "\x1b[";

/// An output that differs from the right one.
pub(super) struct Output<'a> {
    pub(super) problem: Problem,
    pub(super) expected: &'a str,
    pub(super) printed: &'a str,
    /// Of the first line that differs.
    pub(super) index: usize,
}

/// What is wrong with that line.
#[derive(Debug, PartialEq)]
pub(super) enum Flaw<'a> {
    /// This line would be the answer to some other case.
    WrongAnswer(&'a str),
    /// The case has no line.
    MissingLine,
    /// It is no answer, for this reason.
    OfForm(String),
}

impl<'a> Output<'a> {
    pub(super) fn flaw(&self) -> Flaw<'a> {
        let problem = self.problem;
        let expected = lines(self.problem, self.expected).nth(self.index);
        let printed = lines(self.problem, self.printed).nth(self.index);

        let description = self
            .mere_difference_of_form(expected, printed)
            .or_else(|| printed.and_then(unprintable))
            .or_else(|| self.text_beside_the_answers());
        if let Some(description) = description {
            return Flaw::OfForm(description);
        }

        let Some(expected) = expected else {
            let rule = format!("there must be one line for each {}", problem.case_noun());
            return Flaw::OfForm(format!(
                "the output has too many lines: {rule}, and nothing else"
            ));
        };
        match printed {
            None => Flaw::MissingLine,
            Some(_) if self.only_lacks_lines() => Flaw::MissingLine,
            Some(printed) if is_answer(problem, expected, printed) => Flaw::WrongAnswer(printed),
            Some(printed) => Flaw::OfForm(difference_in_words(expected, printed)),
        }
    }

    /// Names what differs, if the wrong line or else the whole output is right but for its form.
    fn mere_difference_of_form(
        &self,
        expected: Option<&str>,
        printed: Option<&str>,
    ) -> Option<String> {
        // Duck chess's judges overlook this, so its lines never get here with such blanks.
        if printed.map(str::trim_ascii_end) == expected {
            return Some(BLANKS_AT_THE_END.into());
        }
        let of_line = expected.zip(printed).and_then(|(right, line)| spacing_or_case(right, line));
        let form = of_line.or_else(|| spacing_or_case(self.expected, self.printed))?;
        Some(format!("only {form} differs, and judges compare that exactly"))
    }

    fn text_beside_the_answers(&self) -> Option<String> {
        let extra = quoted(first_extra_text(self.problem, self.expected, self.printed)?);
        let has_more_lines =
            lines(self.problem, self.printed).count() > lines(self.problem, self.expected).count();
        let what = if has_more_lines { "too many lines" } else { "extra text" };
        Some(format!("the output has {what}, such as {extra}: a prompt or debugging line must go"))
    }

    /// Whether leaving out some lines of the right output gives this one.
    fn only_lacks_lines(&self) -> bool {
        let mut right_lines = lines(self.problem, self.expected);
        lines(self.problem, self.printed).all(|line| right_lines.any(|right| right == line))
    }
}

/// Names what differs between two texts, if it is no more than spacing and case.
fn spacing_or_case(expected: &str, printed: &str) -> Option<&'static str> {
    let expected: String = expected.split_whitespace().collect();
    let printed: String = printed.split_whitespace().collect();
    if expected == printed {
        Some("spacing")
    } else if expected.eq_ignore_ascii_case(&printed) {
        Some("upper and lower case, or spacing")
    } else {
        None
    }
}

/// Names the first character of a line that is not printable ASCII.
pub fn unprintable(line: &str) -> Option<String> {
    let is_plain = |character: char| character.is_ascii_graphic() || " \t".contains(character);
    let (offset, character) = line.char_indices().find(|&(_, character)| !is_plain(character))?;
    let code = u32::from(character);

    // In UTF-16 every other byte of ASCII text is zero, and its mark is no valid UTF-8.
    let is_utf16 =
        line.starts_with("\u{fffd}\u{fffd}") || 3 * line.matches('\0').count() > line.len();
    if is_utf16 {
        return Some("the text is in UTF-16, and a judge reads ASCII".into());
    }

    let what = if line[offset..].starts_with(START_OF_COLOUR_CODE) {
        "a terminal's colour code or other escape sequence".into()
    } else if character == BYTE_ORDER_MARK {
        "a byte order mark".into()
    } else if character == char::REPLACEMENT_CHARACTER {
        "a byte that is neither ASCII nor UTF-8".into()
    } else if character == '\0' {
        "a zero byte (NUL)".into()
    } else if character.is_ascii() {
        format!("the unprintable byte {code:#04x}")
    } else {
        format!("the non-ASCII character U+{code:04X}")
    };
    let place = match &line[..offset] {
        "" => "at its start".into(),
        before => format!("after {}", quoted(before)),
    };
    Some(format!("the line has {what} {place}, and a judge reads that too"))
}

/// The first text that is no answer, if all the answers are there, in order, each ending a line.
fn first_extra_text<'a>(problem: Problem, expected: &str, printed: &'a str) -> Option<&'a str> {
    let mut awaited_answers = lines(problem, expected).peekable();
    let mut first_extra = None;

    for line in lines(problem, printed) {
        let mut extra = line;
        if let Some(answer) = awaited_answers.peek()
            && let Some(prompt) = text_before_answer(line, answer)
        {
            extra = prompt;
            awaited_answers.next();
        }
        if first_extra.is_none() && !extra.trim().is_empty() {
            first_extra = Some(extra.trim());
        }
    }

    let has_every_answer = awaited_answers.peek().is_none();
    if has_every_answer { first_extra } else { None }
}

/// What precedes the answer on a line, or `None` if the line does not end with that answer.
fn text_before_answer<'a>(line: &'a str, answer: &str) -> Option<&'a str> {
    let before = line.strip_suffix(answer)?;
    // A digit, a sign or a point before a number makes another number, and a `;` another field.
    let changes_the_answer = before.ends_with(|last| matches!(last, '0'..='9' | '-' | '.' | ';'));
    if changes_the_answer { None } else { Some(before) }
}

/// Whether a line has the form of an answer.
fn is_answer(problem: Problem, expected: &str, line: &str) -> bool {
    match problem {
        Problem::Cube => {
            line == NO_ANSWER || line.parse::<u64>().is_ok_and(|n| n.to_string() == line)
        }
        Problem::Duck => line == INVALID_COMMAND || is_answer_to_a_move(expected, line),
    }
}

fn is_answer_to_a_move(expected: &str, line: &str) -> bool {
    let is_piece = |text: &str| Piece::all().any(|piece| piece.to_string() == text);
    let is_flag = |text: &str| text == "yes" || text == "no";

    let fields: Vec<&str> = line.split(';').collect();
    let [moved, captured, check, over] = fields[..] else { return false };
    // A solution that plays an invalid command may well have no name for what it moves.
    let names_pieces = expected == INVALID_COMMAND
        || (is_piece(moved) && (is_piece(captured) || captured == "NA"));
    names_pieces && is_flag(check) && is_flag(over)
}

/// Says how a line of printable ASCII differs from the right one, leaving out what they share at
/// their start and at their end.
fn difference_in_words(expected: &str, printed: &str) -> String {
    if printed.is_empty() {
        return "the output has an empty line in place of an answer".into();
    }
    if let Some(extra) = printed.strip_prefix(expected) {
        return format!("the line has the extra text {} after the right answer", quoted(extra));
    }
    if let Some(extra) = printed.strip_suffix(expected) {
        return format!("the line has the extra text {} before the right answer", quoted(extra));
    }

    let mut right = &words(expected)[..];
    let mut wrong = &words(printed)[..];
    while let ([a, right_rest @ ..], [b, wrong_rest @ ..]) = (right, wrong)
        && a == b
    {
        (right, wrong) = (right_rest, wrong_rest);
    }
    while let ([right_rest @ .., a], [wrong_rest @ .., b]) = (right, wrong)
        && a == b
    {
        (right, wrong) = (right_rest, wrong_rest);
    }

    let [right_text, wrong_text] = [right, wrong].map(|words| quoted(&words.concat()));
    match (right, wrong) {
        ([], _) => format!("the line has the extra text {wrong_text} inside the right answer"),
        (_, []) => format!("the line is no whole answer: it lacks {right_text}"),
        _ => format!("the line is no answer: it has {wrong_text} where {right_text} belongs"),
    }
}

/// The words of a line, and each character between them.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let word_length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (word, after) = rest.split_at(word_length.max(1));
        words.push(word);
        rest = after;
    }
    words
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, LONGEST_QUOTE))
}

#[cfg(test)]
mod tests {
    use super::{Flaw, Output, Problem, first_extra_text};

    const MOVE: &str = "red car;NA;no;no";

    fn flaw<'a>(expected: &'a str, printed: &'a str) -> Flaw<'a> {
        let problem = if expected.contains(';') { Problem::Duck } else { Problem::Cube };
        Output { problem, expected, printed, index: 0 }.flaw()
    }

    #[test]
    fn only_a_well_formed_line_is_a_wrong_answer() {
        for (expected, printed) in
            [(MOVE, "red car;NA;yes;no"), (MOVE, "Invalid command"), ("3", "13")]
        {
            assert_eq!(flaw(expected, printed), Flaw::WrongAnswer(printed));
        }
    }

    #[test]
    fn any_other_line_is_described_as_text() {
        for (expected, printed, words) in [
            (MOVE, "red car;NA;no;no;", "extra text \";\" after"),
            (MOVE, "red car;NA;yes;no;", "has \"yes;no;\" where \"no;no\" belongs"),
            (MOVE, "red car;;NA;no;no", "extra text \";\" inside"),
            (MOVE, "red car;NA;no", "it lacks \";no\""),
            (MOVE, "red rook;NA;no;no", "has \"rook\" where \"car\" belongs"),
            (MOVE, "red car;\0NA;no;no", "zero byte (NUL) after \"red car;\""),
            (MOVE, "\x1b[31mred car;NA;no;no\x1b[0m", "colour code"),
            (MOVE, "red car\u{ff1b}NA;no;no", "U+FF1B after \"red car\""),
            ("3", "3 ", "ends in a blank, which HDU refuses"),
            ("3", "3\x07", "byte 0x07"),
            ("3", "03", "extra text \"0\" before"),
            ("3", "-1", "has \"-1\" where \"3\" belongs"),
            ("3", "\n4", "an empty line"),
        ] {
            let flaw = flaw(expected, printed);
            assert!(matches!(&flaw, Flaw::OfForm(text) if text.contains(words)), "{flaw:?}");
        }
    }

    #[test]
    fn a_line_that_is_left_out_is_missing_and_not_wrong() {
        assert_eq!(flaw("3\n4\n", "4\n"), Flaw::MissingLine);
        assert_eq!(flaw("3\n", ""), Flaw::MissingLine);
    }

    #[test]
    fn text_is_extra_only_beside_all_the_right_answers() {
        assert_eq!(
            first_extra_text(Problem::Cube, "3\n4\n", "Case 1: 3\nCase 2: 4\n"),
            Some("Case 1:")
        );
        assert_eq!(
            first_extra_text(Problem::Cube, "3\n4\n", "3\nqueue empty\n4\n"),
            Some("queue empty")
        );
        assert_eq!(first_extra_text(Problem::Cube, "3\n4\n", "Case 1: 3\nCase 2: 5\n"), None);
        assert_eq!(first_extra_text(Problem::Cube, "3\n", "13\n"), None);
    }
}
