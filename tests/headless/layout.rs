//! The source against the layout in `docs/architecture.md`.

mod circles;
mod imports;
mod proofs;
mod rules;
mod syntax;

use imports::Source;

use crate::support::{files, in_project, read};

/// Every breach of the layout in these files, each given by its path under `src` and its text.
fn faults(files: &[(&str, &str)]) -> Vec<String> {
    let source = Source::parse(files);
    let mut faults = rules::breaches(&source);
    faults.extend(circles::among_siblings(&source));
    faults
}

#[test]
fn the_source_keeps_to_the_layout() {
    let root = in_project("src");
    let mut texts = Vec::new();
    for file in files(&root).iter().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        let path = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        texts.push((path, read(file)));
    }
    let tree: Vec<(&str, &str)> = texts.iter().map(|(path, text)| (&**path, &**text)).collect();
    let faults = faults(&tree);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// A message's id is a string, which no import shows.
#[test]
fn the_shell_says_no_message_of_a_game() {
    for file in files(&in_project("src/gui/shell")) {
        for id_start in ["\"xo", "\"nim"] {
            assert!(!read(&file).contains(id_start), "{} has {id_start}", file.display());
        }
    }
}
