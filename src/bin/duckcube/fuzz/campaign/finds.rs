//! The inputs that a target carries from one campaign to the next: its seeds and its *finds*.
//!
//! libFuzzer starts by running all that it is given, and after a long campaign that would take
//! longer than a short one lasts. So each turn works in a folder of its own, which starts with a
//! sample that suits the turn's length. What the turn adds there is then copied back.

use crate::files::{self, never_ours};
use crate::fuzz::bytes::ends_in_hash;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::WalkDir;

/// Each has a folder for every target, as with `cargo fuzz run`.
pub(super) const FINDS: &str = "fuzz/corpus";
pub(super) const ARTIFACTS: &str = "fuzz/artifacts";
pub(super) const LOGS: &str = "fuzz/logs";

/// The inputs that a turn starts from, for each of its seconds. The slowest targets replay them in
/// about a quarter of that time.
const SAMPLE_PER_SECOND: f64 = 16.0;

/// A folder is thinned to this many files, which is what the longest turn starts from.
const MOST_FINDS: usize = 9600;

/// Copies a sample of a target's inputs to the folder of a turn. The seed decides which.
pub(super) fn lend_sample(name: &str, length: Duration, seed: u32, turn_dir: &Path) -> Result<()> {
    let mut paths = files_of(name);
    paths.sort_by_cached_key(|path| {
        // A checksum alone would put the files in much the same order for every seed.
        let checksum = crc32fast::hash(path.as_os_str().as_encoded_bytes());
        crc32fast::hash(&checksum.wrapping_mul(2 * (seed / 2) + 1).wrapping_add(seed).to_le_bytes())
    });
    paths.truncate((length.as_secs_f64() * SAMPLE_PER_SECOND) as usize);
    for (number, path) in paths.iter().enumerate() {
        // Another turn may have thinned the folder meanwhile.
        let Ok(bytes) = files::read(path) else { continue };
        fs::write(turn_dir.join(number.to_string()), bytes).context("cannot copy a seed")?;
    }
    Ok(())
}

/// Adds what a turn has found to the target's folder, and returns all the inputs that the turn had.
pub(super) fn take_back(name: &str, turn_dir: &Path) -> Result<Vec<Vec<u8>>> {
    let folder = Path::new(FINDS).join(name);
    files::create_folder(&folder)?;
    let mut inputs = Vec::new();
    for path in files::visible_in(turn_dir)? {
        let bytes = files::read(&path)?;
        if let Some(file_name) = path.file_name().filter(|_| ends_in_hash(&path)) {
            let find = folder.join(file_name);
            // Another turn may find the same at the same time.
            files::write(&find, &bytes, never_ours).or_else(|error| match find.exists() {
                true => Ok(None),
                false => Err(error),
            })?;
        }
        inputs.push(bytes);
    }
    thin(name);
    Ok(inputs)
}

/// Removes libFuzzer's oldest files. Whatever was new in them is in the corpus, and so among the
/// seeds.
fn thin(name: &str) {
    let mut paths = files_of(name);
    let excess = paths.len().saturating_sub(MOST_FINDS);
    paths.retain(|path| ends_in_hash(path));
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    for path in paths.iter().take(excess) {
        // A file that stays does no harm.
        let _ = fs::remove_file(path);
    }
}

fn files_of(name: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(Path::new(FINDS).join(name)).into_iter().flatten();
    let paths = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    paths.filter(|path| !files::is_hidden(path)).collect()
}
