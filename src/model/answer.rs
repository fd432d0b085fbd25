//! A solution's output, taken apart into lines and fields.
//!
//! The output may come from a wrong program, so nothing here assumes that a line is well formed.

/// The lines of an output as judges compare them: without trailing spaces, carriage returns or
/// trailing blank lines.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// A part of the answer to a legal duck chess move, such as `red car;NA;yes;no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// The piece that moved. A line without a semicolon, such as the answer to a maze or to an
    /// invalid command, has only this field.
    Moved,
    Captured,
    Check,
    Over,
}

impl Field {
    pub(crate) const ALL: [Field; 4] = [Field::Moved, Field::Captured, Field::Check, Field::Over];
}

/// One line of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnswerLine<'a>(pub(crate) &'a str);

impl<'a> AnswerLine<'a> {
    /// The text of a field, or `None` if the line ends before it.
    pub(crate) fn field(self, field: Field) -> Option<&'a str> {
        self.0.split(';').nth(field as usize)
    }

    /// The first field in which two lines differ, or that one of them lacks.
    pub(crate) fn first_different_field(self, other: AnswerLine<'_>) -> Option<Field> {
        Field::ALL.into_iter().find(|&field| self.field(field) != other.field(field))
    }

    /// Whether the field starts like `yes`, `Invalid command` or `Sorry`. No other right answer has
    /// one of those initials, so the initial decides, and any misspelling of the rest still counts.
    pub(crate) fn resembles_yes_or_refusal(self, field: Field) -> bool {
        self.field(field).is_some_and(|text| text.starts_with(['y', 'I', 'S']))
    }

    /// Whether two programs that print these lines for a command still agree on the state
    /// afterwards. Once one has played a move that the other refused, or only one has ended the
    /// game, their later lines cannot be compared.
    pub(crate) fn stays_in_step_with(self, other: AnswerLine<'_>) -> bool {
        self.is_refusal() == other.is_refusal() && self.ends_game() == other.ends_game()
    }

    /// Whether the line says that the game is over. Its last word decides, so that a line with a
    /// field missing, or with spaces after its semicolons, is still understood.
    fn ends_game(self) -> bool {
        self.0.ends_with("yes")
    }

    /// Whether the line refuses its case: `Invalid command`, or the `Sorry` of a maze. The first
    /// word decides, so that a misspelt refusal still counts as one.
    pub(crate) fn is_refusal(self) -> bool {
        self.0.starts_with("Invalid") || self.0.starts_with("Sorry")
    }
}
