//! `duckcube validate`: an invalid input is a finding, and an unreadable one is an error.

use super::args::Source;
use super::streams::{Status, note};
use anyhow::Result;
use duckcube::judge;

pub(super) fn run(source: &Source) -> Result<Status> {
    match judge::validate(source.problem, source.open()?.reader) {
        Ok(()) => Ok(Status::Fine),
        Err(judge::Error::Input(error)) => {
            note(format_args!("invalid: {}: {error}", source.name()));
            Ok(Status::Finding)
        }
        Err(error) => Err(source.failure(error)),
    }
}
