//! X-O and Nim in a terminal.

fn main() -> std::process::ExitCode {
    xo_nim::terminal::main()
}
