//! X-O and Nim in a window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    xo_nim::platform::run_window()
}
