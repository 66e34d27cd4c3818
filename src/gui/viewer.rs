//! Opening a file in the program that the system has for its kind.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use eframe::egui::{Context, Id};

/// Some launchers last as long as the viewer. One that has not failed by now has found one.
const TIME_TO_FAIL: Duration = Duration::from_secs(3);

/// Opens a file, and says whether it could. It may take seconds: not for the thread that draws.
pub type Viewer = Arc<dyn Fn(&Path) -> bool + Send + Sync>;

/// Has `open` act in place of the system's viewer, for tests.
pub fn stand_in_for_viewer(ctx: &Context, open: impl Fn(&Path) -> bool + Send + Sync + 'static) {
    ctx.data_mut(|data| data.insert_temp::<Viewer>(stand_in_id(), Arc::new(open)));
}

fn stand_in_id() -> Id {
    Id::unique("viewer")
}

pub fn viewer(ctx: &Context) -> Viewer {
    ctx.data(|data| data.get_temp::<Viewer>(stand_in_id())).unwrap_or_else(|| Arc::new(open))
}

fn open(path: &Path) -> bool {
    // An absolute path cannot be taken for a flag or for an address.
    let Ok(path) = std::path::absolute(path) else { return false };
    launchers(&path).into_iter().any(|launcher| launch(launcher, TIME_TO_FAIL))
}

/// Says whether the launcher ended well, or is still running after `patience`.
fn launch(mut launcher: Command, patience: Duration) -> bool {
    launcher.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = launcher.spawn() else { return false };
    let (sender, ended) = mpsc::channel();
    // However long it runs, it is waited for, and so leaves no zombie.
    std::thread::spawn(move || sender.send(child.wait().is_ok_and(|status| status.success())));
    // Explorer's exit code means nothing. If it has no viewer, it asks the user for one.
    ended.recv_timeout(patience).unwrap_or(true) || cfg!(windows)
}

#[cfg(not(windows))]
fn launchers(path: &Path) -> Vec<Command> {
    let launcher = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).arg(path);
        command
    };
    if cfg!(target_os = "macos") {
        vec![launcher("/usr/bin/open", &[])]
    } else {
        vec![launcher("xdg-open", &[]), launcher("gio", &["open"])]
    }
}

#[cfg(windows)]
fn launchers(path: &Path) -> Vec<Command> {
    use std::os::windows::process::CommandExt;

    // Explorer splits its arguments at commas unless they are quoted. No path holds a quote.
    let mut quoted = std::ffi::OsString::from("\"");
    quoted.push(path);
    quoted.push("\"");
    let mut command = Command::new("explorer.exe");
    command.raw_arg(quoted);
    vec![command]
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_launcher_that_is_missing_or_fails_has_opened_nothing() {
        let opens = |program| launch(Command::new(program), Duration::from_secs(120));
        assert_eq!(["true", "false", "/no/such/launcher"].map(opens), [true, false, false]);
    }

    #[test]
    fn a_launcher_that_stays_has_found_a_viewer() {
        let mut stays = Command::new("sleep");
        stays.arg("1");
        assert!(launch(stays, Duration::ZERO));
    }
}
