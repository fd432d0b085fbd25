//! Telling a bundle that is as we wrote it, and so can be written over, from one that was edited.
//!
//! A bundle's last line is a *seal*: a comment with the checksum of all that comes before. That
//! way a later release recognises it too.

use crate::judge::visible_text;

const SEAL: &str = "// duckcube bundle ";

/// The checksums of the bundles of the releases that wrote no seal.
const UNSEALED_RELEASES: [u32; 3] = [
    0xe2b0_7cc6, // fc54333, duck
    0xbb7f_3129, // 7bc99de, duck
    0x409b_7209, // 7bc99de, cube
];

pub(super) fn sealed(bundle: &str) -> String {
    format!("{bundle}{SEAL}{:08x}\n", checksum(bundle))
}

/// Another encoding, or other line ends, are no edit.
pub(super) fn is_unedited(file: &[u8]) -> bool {
    let text = visible_text(file).replace("\r\n", "\n");
    match text.rsplit_once(SEAL) {
        Some((bundle, _)) => text == sealed(bundle),
        None => UNSEALED_RELEASES.contains(&checksum(&text)),
    }
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.replace("\r\n", "\n").as_bytes())
}
