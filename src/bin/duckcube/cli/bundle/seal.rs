//! Telling a bundle that is as we wrote it, and so can be written over, from one that was edited.
//!
//! A bundle's last line is a *seal*: a comment with the checksum of all that comes before. That
//! way a later release recognises it too.

use duckcube::differential::by_reference::visible;

const SEAL: &str = "// duckcube bundle ";

pub(super) fn sealed(bundle: &str) -> String {
    format!("{bundle}{SEAL}{:08x}\n", checksum(bundle))
}

/// Whether a file is a bundle for the same problem, as some release wrote it. The first word after
/// the opening `//` tells the problem. Another encoding, or other line ends, are no edit.
pub(super) fn is_unedited_version_of(file: &[u8], bundle: &str) -> bool {
    let text = visible(file).replace("\r\n", "\n");
    text.split(' ').nth(1) == bundle.split(' ').nth(1)
        && text.rsplit_once(SEAL).is_some_and(|(old, _)| text == sealed(old))
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.replace("\r\n", "\n").as_bytes())
}
