//! Switches off libFuzzer's tracing of comparisons in the typed targets, on Linux.
//!
//! Tracing helps a fuzzer spell the words that a parser looks for. A typed input has none, and the
//! tracing would take most of each run. `cargo fuzz run --no-trace-compares` does the same anywhere.

const TYPED: [&str; 5] = ["duck_moves", "duck_long", "duck_position", "cube_mazes", "cube_large"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("linux") {
        return;
    }
    for hook in [1, 2, 4, 8].iter().flat_map(|n| [format!("cmp{n}"), format!("const_cmp{n}")]) {
        for target in TYPED {
            let redirect = format!("-Wl,--defsym=__sanitizer_cov_trace_{hook}=ignore_comparison");
            println!("cargo::rustc-link-arg-bin={target}={redirect}");
        }
    }
}
