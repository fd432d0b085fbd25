#![no_main]

duckcube_fuzz::fuzz!(DuckPosition);
