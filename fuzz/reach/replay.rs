//! Runs the checks of some inputs. Built with `-C instrument-coverage`, it leaves a profile.
//!
//! Each line of standard input is one input, as words of the form `TARGET:BYTES_IN_HEX`. It prints
//! a dot for each that passes, and panics at the first that fails.

use duckcube::differential::targets;
use std::io::{self, Write};

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        for word in line?.split_whitespace() {
            let (name, bytes) = word.split_once(':').expect("a word has a colon");
            let target = targets::named(name).expect("the library has such a target");
            target.check(&hex::decode(bytes).expect("the bytes are in hex")).unwrap();
        }
        io::stdout().write_all(b".")?;
        io::stdout().flush()?;
    }
    Ok(())
}
