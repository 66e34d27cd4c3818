//! What a dialog for choosing a file is to show.

use std::path::Path;

use crate::gui::FileToOpen;

#[derive(Clone)]
pub struct FileQuestion {
    pub title: String,
    /// The kinds of file on offer: a label, and the endings that follow `*.` in its patterns.
    pub kinds: Vec<(String, Vec<String>)>,
    /// The name to suggest for a file to save. With `None`, a file is to be opened.
    pub save_as: Option<String>,
}

/// The ending that stands for every file.
pub const ANY: &str = "*";

impl FileQuestion {
    pub fn to_save(title: &str, name: &str) -> Self {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        Self {
            title: title.to_owned(),
            kinds: vec![(extension.to_uppercase(), vec![in_any_case(&extension)])],
            save_as: Some(name.to_owned()),
        }
    }

    pub fn to_open(wanted: &FileToOpen) -> Self {
        let (label, extensions) = &wanted.kind;
        let usual = (label.clone(), extensions.iter().map(|it| in_any_case(it)).collect());
        let any = (wanted.any_kind.clone(), vec![ANY.to_owned()]);
        // macOS joins all the kinds into one list, in which `*` stands for nothing.
        let kinds = if cfg!(target_os = "macos") { Vec::new() } else { vec![usual, any] };
        Self { title: wanted.title.clone(), kinds, save_as: None }
    }
}

/// Windows and macOS ignore case by themselves. Linux takes a pattern: `[cC][sS][vV]`.
fn in_any_case(extension: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return extension.to_owned();
    }
    extension.chars().map(|letter| format!("[{letter}{}]", letter.to_ascii_uppercase())).collect()
}
