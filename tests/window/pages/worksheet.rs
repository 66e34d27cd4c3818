//! Saving a worksheet from the window.

use std::path::PathBuf;

use xo_nim::gui::FileAnswer;
use xo_nim::learn::puzzles::Chapter;
use xo_nim::platform::desktop::locate;
use xo_nim::print::Worksheet;
use xo_nim::strategy::StopFlag;
use xo_nim::text::{Language, Words};

use crate::window::{Window, name};

/// Asks for the worksheet on two heaps, and has the system's dialog give `answer`.
fn print(window: &mut Window, answer: FileAnswer<PathBuf>) -> &mut Window {
    window.platform.answer_with(answer);
    window.teacher().choose("teacher-work").subject("chapter-nim-two-heaps");
    window.choose("worksheet-open").choose("print-usual");
    assert!(window.platform.suggested.take()[0].ends_with("-nim-two-heaps.pdf"));
    window
}

fn install_viewer(window: &Window) {
    *window.platform.viewed.lock().unwrap() = Some(Vec::new());
}

#[test]
fn a_worksheet_is_saved_in_the_windows_language_then_opened() {
    let mut window = Window::new("--game learn --lang fr");
    install_viewer(&window);
    let typed = window.path("fiche");
    print(&mut window, FileAnswer::Chosen(typed));
    assert!(name(&window.announcement()).contains("prête à imprimer"));
    let sheet = Worksheet::of(Chapter::NimTwoHeaps, None, &StopFlag::never()).unwrap();
    let pdf = sheet.pdf(&Words::new(Language::French));
    let saved = window.path("fiche.pdf");
    assert_eq!(*window.platform.viewed.lock().unwrap(), Some(vec![locate(&saved)]));
    assert!(std::fs::read(saved).unwrap() == pdf);
}

#[test]
fn with_no_viewer_it_says_where_the_worksheet_is() {
    let mut window = Window::new("--game learn");
    let path = window.path("two.pdf");
    print(&mut window, FileAnswer::Chosen(path.clone())).expect("PDF reader").expect("two.pdf");
    assert!(path.is_file());
}

#[test]
fn a_worksheet_that_is_not_saved_says_why_and_opens_nothing() {
    let mut window = Window::new("--game learn");
    install_viewer(&window);
    assert!(!print(&mut window, FileAnswer::Cancelled).shows("not saved"));
    let path = window.path("missing/two.pdf");
    print(&mut window, FileAnswer::Chosen(path)).expect("not saved").expect("two.pdf");
    print(window.click("Close"), FileAnswer::NoDialog).expect("no window for choosing files");
    assert_eq!(*window.platform.viewed.lock().unwrap(), Some(Vec::new()));
}

#[test]
fn any_number_of_new_sheets_a_test_and_the_strip_are_printed() {
    let mut window = Window::new("");
    install_viewer(&window);
    let path = window.path("paper.pdf");
    window.platform.answer_with(FileAnswer::Chosen(path.clone()));
    window.teacher().choose("teacher-work");
    for (paper, pages) in [("3 new sheets", 6), ("A test", 4), ("The strip", 1)] {
        window.choose("worksheet-open").slide("New sheets", 3).click(paper);
        let pdf = std::fs::read(&path).unwrap();
        assert!(String::from_utf8_lossy(&pdf).contains(&format!("/Count {pages}\n")), "{paper}");
    }
}
