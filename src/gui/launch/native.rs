//! The system's own console and message box, which work when the window does not.

pub use system::{attach_console, message_box};

#[cfg(windows)]
#[expect(unsafe_code, reason = "three Win32 calls")]
mod system {
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONWARNING, MessageBoxW};

    /// Joins the console that started the program. Says whether printing will reach anyone.
    pub fn attach_console() -> bool {
        // SAFETY: both take a constant and no pointer.
        unsafe {
            AttachConsole(ATTACH_PARENT_PROCESS) != 0 || !GetStdHandle(STD_ERROR_HANDLE).is_null()
        }
    }

    pub fn message_box(title: &str, text: &str) {
        let [title, text] =
            [title, text].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both strings end with a zero and outlive the call; a box needs no owner.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONWARNING) };
    }
}

#[cfg(not(windows))]
mod system {
    use std::process::{Command, Stdio};

    pub fn attach_console() -> bool {
        true
    }

    /// Tries the programs that can show one, until one does. The text is only ever an argument.
    pub fn message_box(title: &str, text: &str) {
        let script =
            "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run";
        let on_screen =
            ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
        let programs: &[&[&str]] = if cfg!(target_os = "macos") {
            &[&["osascript", "-e", script, title, text]]
        } else if on_screen {
            &[
                &[
                    "zenity",
                    "--error",
                    "--no-markup",
                    "--width=480",
                    "--title",
                    title,
                    "--text",
                    text,
                ],
                &["kdialog", "--title", title, "--error", text],
                &["xmessage", "-center", text],
            ]
        } else {
            &[]
        };
        for program in programs {
            let shown = Command::new(program[0])
                .args(&program[1..])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
            // 1 is the box closed with Escape. With no code, it crashed.
            if shown.is_ok_and(|status| matches!(status.code(), Some(0 | 1))) {
                break;
            }
        }
    }
}
