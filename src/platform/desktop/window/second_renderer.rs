//! Starts the game again on wgpu where Windows has no OpenGL.
//!
//! After a failure in a graphics driver, a process may be unable to open even a message box, so
//! wgpu gets a new one. A watcher waits for that one, to tell the user if it crashes. The process
//! that failed cannot be the watcher: it still owns hidden windows, and while it did not answer
//! for them, any program that sent a message to all windows would stall.

use std::process::{Command, ExitCode};
use std::{env, io};

/// The variable that tells a process its part. Users may set it to [`WGPU`].
const PART: &str = "XO_NIM_RENDERER";
const WGPU: &str = "wgpu";
const WATCHER: &str = "watch-wgpu";

pub fn is_chosen() -> bool {
    env::var_os(PART).is_some_and(|part| part == WGPU)
}

pub fn is_watcher() -> bool {
    env::var_os(PART).is_some_and(|part| part == WATCHER)
}

/// Starts the watcher, unless wgpu is what failed. If it says yes, this process should end.
pub fn hand_over() -> bool {
    !is_chosen() && this_program(WATCHER).and_then(|mut watcher| watcher.spawn()).is_ok()
}

/// The game's exit code or, if it could not speak for itself, what to log.
pub fn run_and_watch() -> Result<ExitCode, String> {
    let status = this_program(WGPU)
        .and_then(|mut game| game.status())
        .map_err(|error| format!("the wgpu renderer could not be started: {error}"))?;
    match status.code() {
        Some(0) => Ok(ExitCode::SUCCESS),
        Some(1) => Ok(ExitCode::FAILURE),
        _ => Err(format!("the wgpu renderer crashed: {status}")),
    }
}

fn this_program(part: &str) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(PART, part);
    Ok(command)
}
