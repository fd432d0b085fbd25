//! The `duckcube` command.

fn main() -> std::process::ExitCode {
    duckcube::cli::main()
}
