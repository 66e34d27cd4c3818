//! The dialog of a Linux desktop that has no portal. rfd can start zenity too, but gives it no
//! parent, takes its failure for a cancel, and cannot close it.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use eframe::egui::mutex::Mutex;

use super::{ANY, FileQuestion};
use crate::gui::FileAnswer;
use crate::platform::desktop::window::system::x11;

const CANCELLED: i32 = 1;

#[derive(Clone)]
pub struct Zenity {
    /// The X11 window to stay in front of.
    parent: Option<u32>,
    running: Arc<Mutex<Option<Child>>>,
}

impl Zenity {
    pub fn new(parent: Option<u32>) -> Self {
        Self { parent, running: Arc::default() }
    }

    pub fn ask(&self, question: &FileQuestion) -> FileAnswer<PathBuf> {
        match self.run(self.command(question)) {
            Ok(answer) => answer,
            Err(error) if error.kind() == ErrorKind::NotFound => FileAnswer::NoDialog,
            Err(_) => FileAnswer::DialogFailed,
        }
    }

    pub fn close(&self) {
        if let Some(child) = self.running.lock().as_mut() {
            let _ = child.kill();
        }
    }

    fn command(&self, question: &FileQuestion) -> Command {
        let mut command = Command::new("zenity");
        command.args(["--file-selection", "--modal", "--title", &question.title]);
        for (label, endings) in &question.kinds {
            let pattern = |it: &String| if it == ANY { it.clone() } else { format!("*.{it}") };
            let patterns: Vec<String> = endings.iter().map(pattern).collect();
            command.arg(format!("--file-filter={label} | {}", patterns.join(" ")));
        }
        if let Some(name) = &question.save_as {
            command.args(["--save", "--confirm-overwrite", "--filename", name]);
        }
        command
    }

    fn run(&self, mut command: Command) -> io::Result<FileAnswer<PathBuf>> {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let mut output = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        if let Some(parent) = self.parent {
            // zenity's own `--attach` does nothing for this dialog.
            let process = child.id();
            std::thread::spawn(move || x11::adopt_window_of(process, parent));
        }
        *self.running.lock() = Some(child);
        let mut path = Vec::new();
        let read = output.read_to_end(&mut path);
        let mut child = self.running.lock().take().ok_or(ErrorKind::BrokenPipe)?;
        let status = child.wait()?;
        read?;
        path.pop_if(|last| *last == b'\n');
        Ok(match status.code() {
            Some(0) if !path.is_empty() => FileAnswer::Chosen(OsString::from_vec(path).into()),
            Some(CANCELLED) => FileAnswer::Cancelled,
            _ => FileAnswer::DialogFailed,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_not_a_cancel() {
        for (script, expected) in [
            ("echo /a/b.csv", FileAnswer::Chosen("/a/b.csv".into())),
            ("exit 1", FileAnswer::Cancelled),
            ("exit 255", FileAnswer::DialogFailed),
            ("kill $$", FileAnswer::DialogFailed),
        ] {
            let mut command = Command::new("sh");
            command.args(["-c", script]);
            assert_eq!(Zenity::new(None).run(command).unwrap(), expected, "{script}");
        }
    }
}
