//! Sorting wrong answers into kinds.
//!
//! A *symptom* describes how a line is wrong, coarsely enough that one fault mostly has one
//! symptom. "Says `no` for check where `yes` is right" is one, whichever piece moved. Failures
//! with different symptoms probably come from different faults.

use crate::model::answer::{AnswerLine, Field};

/// Where a wrong line departs from the right one, and in which direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Symptom {
    /// The first field that differs. `None` if the lines agree in all the fields of an answer.
    pub(super) field: Option<Field>,
    expected: Gist,
    printed: Gist,
}

/// As much of a field as a symptom keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gist {
    /// The rarer of the two things that the field can say.
    YesOrRefusal,
    /// `no`, a piece, a number, or nothing at all.
    Other,
}

impl Symptom {
    pub(super) fn of(expected: AnswerLine<'_>, printed: AnswerLine<'_>) -> Symptom {
        let field = expected.first_different_field(printed);
        Symptom { field, expected: Gist::of(expected, field), printed: Gist::of(printed, field) }
    }
}

impl Gist {
    fn of(line: AnswerLine<'_>, field: Option<Field>) -> Gist {
        match field {
            Some(field) if line.resembles_yes_or_refusal(field) => Gist::YesOrRefusal,
            _ => Gist::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AnswerLine, Symptom};

    fn symptom(expected: &str, printed: &str) -> Symptom {
        Symptom::of(AnswerLine(expected), AnswerLine(printed))
    }

    #[test]
    fn a_missed_check_is_one_symptom_and_a_false_check_another() {
        let missed = symptom("red car;NA;yes;no", "red car;NA;no;no");
        assert_eq!(missed, symptom("blue duck;red car;yes;no", "blue duck;red car;no;no"));
        assert_ne!(missed, symptom("red car;NA;no;no", "red car;NA;yes;no"));
    }

    #[test]
    fn a_wrong_count_is_one_symptom_and_a_wrong_refusal_another() {
        assert_eq!(symptom("3", "4"), symptom("17", "2"));
        assert_ne!(symptom("3", "4"), symptom("3", "Sorry"));
    }
}
