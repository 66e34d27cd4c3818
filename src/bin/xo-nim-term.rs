//! X-O and Nim in a terminal.

use xo_nim::cli::Program;
use xo_nim::platform::desktop::{self, BlockingStorage};

fn main() -> std::process::ExitCode {
    let flags = match desktop::read_flags(Program::Terminal) {
        Ok(flags) => flags,
        Err(exit) => return exit.print(),
    };
    let mut disk = BlockingStorage::new(flags.data_dir.as_deref());
    let words = desktop::words(&flags);
    xo_nim::terminal::run(&flags, &words, &mut disk, desktop::random_number, std::thread::sleep)
}
