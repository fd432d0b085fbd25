//! How much a test does: little in `cargo test`, and all that it can in `cargo slow-test`.

pub fn dial<T>(quick: T, slow: T) -> T {
    let is_slow_tier = std::env::args().any(|word| word == "--include-ignored");
    if is_slow_tier { slow } else { quick }
}
