#![no_main]

duckcube_fuzz::fuzz!(Fen);
