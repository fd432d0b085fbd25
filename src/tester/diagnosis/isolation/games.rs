//! The questions that are put about a failing game, the most telling first.
//!
//! Some probes have to change more than one thing: a piece can leave only by a move, and the other
//! side must then move too. Those come with a *control*, which makes the incidental change alone.
//! They are run only if the control still fails.

use super::game_probes::Direction;
use super::{Culprit, Fate, Probe, Prober};
use crate::model::mailbox::Mailbox;
use crate::tester::diagnosis::witness::Witness;
use crate::tester::samples::Sample;

/// The most earlier commands that are dropped or replaced. The latest are taken.
const MOST_EARLIER_COMMANDS: usize = 8;

/// The most pieces that are sent away.
const MOST_PIECES: usize = 12;

pub(super) fn isolate(prober: &mut Prober<'_, '_>) {
    if !prober.can_afford_many() {
        return;
    }
    let Some(witness) = Witness::of(prober.failure) else {
        let first_move = Mailbox::start().legal_moves().take(1).collect();
        prober.try_probe(Probe::of_game("with one command".into(), first_move));
        return;
    };
    if needs_later_commands(prober, &witness) || is_spoilt_by_invalid_command(prober, &witness) {
        return;
    }

    if !send_pieces_away(prober, &witness) {
        replace_earlier_moves(prober, &witness);
    }
    prober.try_telling_probe(witness.mirrored());
    if let Some(probe) = witness.with_colours_swapped() {
        prober.try_telling_probe(probe);
    }
    set_up_afresh(prober, &witness);

    if prober.found.passes.is_empty() {
        prober.try_until_one_passes(witness.with_other_last_commands());
    }
}

/// The probes end at the wrong line, so the game must fail when it does too.
fn needs_later_commands(prober: &mut Prober<'_, '_>, witness: &Witness) -> bool {
    let commands = witness.commands();
    if commands.len() == prober.failure.sample.input.case_count() {
        return false;
    }
    let change = format!("without the commands after command {}", commands.len());
    prober.try_probe(Probe::of_game(change, commands)) != Fate::FailsAlike
}

fn is_spoilt_by_invalid_command(prober: &mut Prober<'_, '_>, witness: &Witness) -> bool {
    for index in latest_earlier_commands(witness) {
        let Some(probe) = witness.without_invalid_command(index) else { continue };
        if prober.try_probe(probe) != Fate::Passes {
            continue;
        }
        // If two valid moves in its place also keep the game from passing, then only the number of
        // commands matters, and the invalid one is not to blame.
        let control = witness.with_quiet_moves_for_invalid(index).map(Sample::of_game);
        let is_mere_padding = control.is_some_and(|it| prober.fate_of(&it) != Fate::Passes);
        if !is_mere_padding {
            prober.found.culprit = Some(Culprit::Command(index));
        }
        return true;
    }
    false
}

fn latest_earlier_commands(witness: &Witness) -> impl Iterator<Item = usize> + use<> {
    (0..witness.earlier.len()).rev().take(MOST_EARLIER_COMMANDS)
}

/// Says whether the failure needs a *bystander*: a piece that has no part in the right answer.
fn send_pieces_away(prober: &mut Prober<'_, '_>, witness: &Witness) -> bool {
    let Some(control) = witness.with_two_quiet_moves() else { return false };
    if prober.try_probe(control) != Fate::FailsAlike {
        return false;
    }

    let deciding_squares = witness.deciding_squares();
    let mut needs_bystander = false;
    for square in witness.nearby_pieces().into_iter().take(MOST_PIECES) {
        let Some(probe) = witness.with_piece_gone(square) else { continue };
        if prober.try_probe(probe) == Fate::Passes && !deciding_squares.contains(&square) {
            // That is more of a surprise than a blocker or an attacker, so it comes first.
            prober.found.passes.rotate_right(1);
            needs_bystander = true;
        }
    }
    needs_bystander
}

/// Looks for a move that the right answer does not depend on, and the program's does.
fn replace_earlier_moves(prober: &mut Prober<'_, '_>, witness: &Witness) {
    for index in latest_earlier_commands(witness) {
        let Some(probe) = witness.with_quiet_move_for(index) else { continue };
        if prober.try_probe(probe) == Fate::Passes {
            // The report leads with the culprit, so this probe comes first.
            prober.found.passes.rotate_right(1);
            prober.found.culprit = Some(Culprit::Command(index));
            return;
        }
    }
}

/// Probes that need a new game from the start.
fn set_up_afresh(prober: &mut Prober<'_, '_>, witness: &Witness) {
    let Some(control) = witness.reached_afresh() else { return };
    if prober.fate_of(&control.sample) != Fate::FailsAlike {
        if prober.found.passes.is_empty() {
            prober.try_probe(control);
        }
        return;
    }

    prober.try_until_one_passes(witness.with_other_piece_arriving_last());

    let shifts = Direction::ALL.into_iter().filter_map(|direction| witness.shifted(direction));
    let fates: Vec<Fate> = shifts.map(|probe| prober.try_probe(probe)).collect();
    if !fates.is_empty() && fates.iter().all(|&fate| fate == Fate::FailsAlike) {
        prober.found.still_fails.push("shifted a little".into());
    }
}
