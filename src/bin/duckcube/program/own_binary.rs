//! Finding this very program, to run it afresh.

use std::path::{Path, PathBuf};
use std::{env, io};

/// The file to run for a fresh copy of this process.
pub(crate) fn own_binary() -> io::Result<PathBuf> {
    // Where this link exists, it holds even if the binary has been rebuilt since we started.
    let link = Path::new("/proc/self/exe");
    if link.exists() { Ok(link.to_path_buf()) } else { env::current_exe() }
}
