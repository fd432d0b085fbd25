#![no_main]

duckcube_fuzz::fuzz!(DuckMoves);
