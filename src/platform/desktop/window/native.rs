//! The system's own console and message box, which work when the window does not.

pub use system::{message_box, print};

#[cfg(windows)]
#[expect(unsafe_code, reason = "four Win32 calls")]
mod system {
    use std::process::ExitCode;

    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetStdHandle, STD_ERROR_HANDLE,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONWARNING, MessageBoxW};

    use crate::cli::Exit;

    /// Prints to the console that started the program, and gives the exit code if that reached
    /// anyone.
    /// The console is joined only while printing, since closing one ends every process that has joined it.
    pub fn print(exit: &Exit) -> Option<ExitCode> {
        // SAFETY: it takes a constant and no pointer.
        let has_joined = unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0;
        // SAFETY: likewise.
        let has_output = !unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null();
        let code = exit.print();
        if has_joined {
            // SAFETY: it takes nothing, and the standard library keeps no handle of the console.
            unsafe { FreeConsole() };
        }
        (has_joined || has_output).then_some(code)
    }

    pub fn message_box(title: &str, text: &str) {
        let [title, text] =
            [title, text].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both strings end with a zero and outlive the call; a box needs no owner.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONWARNING) };
    }
}

#[cfg(unix)]
mod system {
    use std::ffi::OsString;
    use std::os::unix::ffi::OsStringExt;
    use std::process::{Command, ExitCode, Stdio};

    use crate::cli::Exit;

    /// Prints, and gives the exit code: here there is always a standard output.
    pub fn print(exit: &Exit) -> Option<ExitCode> {
        Some(exit.print())
    }

    /// Tries the programs that can show one, until one does. The text is only ever an argument.
    pub fn message_box(title: &str, text: &str) {
        if cfg!(target_os = "macos") {
            let alert = "display alert (item 1 of argv) message (item 2 of argv)";
            let arguments = ["-e", "on run argv", "-e", alert, "-e", "end run", title];
            show_with("osascript", &arguments, text.into());
            return;
        }
        if std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_none() {
            return;
        }
        let arguments = ["--error", "--no-markup", "--width=480", "--title", title, "--text"];
        if show_with("zenity", &arguments, text.into()) {
            return;
        }
        if show_with("kdialog", &["--title", title, "--error"], text.into()) {
            return;
        }
        // zenity and kdialog need OpenGL themselves. xmessage does not, but reads only Latin-1.
        show_with("xmessage", &["-center", "-default", "okay", "-title", title], latin_1(text));
    }

    /// Says whether `program` showed the box.
    fn show_with(program: &str, arguments: &[&str], text: OsString) -> bool {
        let mut command = Command::new(program);
        command.args(arguments).arg(text).stdout(Stdio::null()).stderr(Stdio::null());
        // The exit code is 1 when the box is closed with Escape.
        command.status().is_ok_and(|status| matches!(status.code(), Some(0 | 1)))
    }

    fn latin_1(text: &str) -> OsString {
        let text = text.replace('’', "'").replace(['“', '”'], "\"");
        OsString::from_vec(text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect())
    }
}
