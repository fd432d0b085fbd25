//! Writing test data in the layouts that judges load.
//!
//! Every layout has the pairs `1.in` and `1.out`, `2.in` and `2.out`, and so on. Some judges also
//! want a file that lists them with their limits and scores.

use super::choice::TestData;
use crate::files::{self, never_ours, shown_path};
use crate::program::judges_limits;
use anyhow::{Result, ensure};
use std::path::Path;

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;
/// What a problem is worth on either judge.
const FULL_SCORE: usize = 100;

/// A judge's layout. The variants' doc comments are `--help` text.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    /// With Hydro's config.yaml; at most 49 pairs, and 30 for Java
    Hydro,
    /// With Luogu's config.yml; at most 100 pairs
    Luogu,
    /// The pairs alone, for LibreOJ and `oj test -d`
    Plain,
}

impl Format {
    /// The most pairs on which a judge also runs a submission in Java, if that is fewer.
    ///
    /// Hydro cancels a submission whose time limits add up to over 60 s, and it doubles Java's.
    pub(crate) fn most_pairs_for_java(self) -> Option<usize> {
        (self == Format::Hydro).then_some(30)
    }

    pub(crate) fn most_pairs(self) -> usize {
        match self {
            // Hydro takes fewer than 100 files, and one is the configuration.
            Format::Hydro => 49,
            // Each pair must be worth a point.
            Format::Luogu => FULL_SCORE,
            Format::Plain => usize::MAX,
        }
    }
}

/// A file of an export, before it is written.
struct OutputFile {
    name: String,
    text: String,
}

/// Writes test data to a folder, which must be empty or hold an unfinished copy of this export.
pub(crate) fn export(data: &TestData, format: Format, out_dir: &Path) -> Result<()> {
    let files = output_files(data, format);
    files::create_folder(out_dir)?;
    let is_written = |file: &&OutputFile| {
        files::read(&out_dir.join(&file.name)).is_ok_and(|old| old == file.text.as_bytes())
    };
    let written = files.iter().filter(is_written).count();
    let is_unfinished = written < files.len() && files::visible_in(out_dir)?.len() == written;
    ensure!(is_unfinished, "{} is not empty", shown_path(out_dir));

    for file in &files {
        files::write(&out_dir.join(&file.name), file.text.as_bytes(), never_ours)?;
    }
    Ok(())
}

fn output_files(data: &TestData, format: Format) -> Vec<OutputFile> {
    let mut files = Vec::new();
    for (number, pair) in (1..).zip(&data.pairs) {
        files.push(OutputFile { name: format!("{number}.in"), text: pair.test.text.clone() });
        files.push(OutputFile { name: format!("{number}.out"), text: pair.test.answer.clone() });
    }
    match format {
        Format::Hydro => files.push(hydro_config(data)),
        Format::Luogu => files.push(luogu_config(data)),
        Format::Plain => {}
    }
    files
}

/// All pairs form one subtask, which scores only if each of them passes.
fn hydro_config(data: &TestData) -> OutputFile {
    let memory_mib = judges_limits(data.problem).bytes / MIB;
    let mut text = format!(
        "\
type: default
time: 1s
memory: {memory_mib}m
subtasks:
  - score: {FULL_SCORE}
    type: min
    cases:
"
    );
    for number in 1..=data.pairs.len() {
        text += &format!("      - input: {number}.in\n");
        text += &format!("        output: {number}.out\n");
    }
    OutputFile { name: "config.yaml".into(), text }
}

/// Each pair has its own limits, and its share of the score.
fn luogu_config(data: &TestData) -> OutputFile {
    let memory_kib = judges_limits(data.problem).bytes / KIB;
    let pair_count = data.pairs.len();
    let mut text = String::new();
    for index in 0..pair_count {
        let number = index + 1;
        // The shares add up to the full score, because the last pairs get a point more.
        let score = (FULL_SCORE + index) / pair_count;
        text += &format!(
            "\
{number}.in:
  timeLimit: 1000
  memoryLimit: {memory_kib}
  score: {score}
  subtaskId: 0
"
        );
    }
    OutputFile { name: "config.yml".into(), text }
}
