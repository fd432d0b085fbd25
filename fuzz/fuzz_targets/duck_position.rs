#![no_main]

use duckcube::differential::Target;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| Target::DuckPosition.check(bytes).unwrap());
