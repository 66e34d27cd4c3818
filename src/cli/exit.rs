//! How a program ends when it has only something to say: help, its version, or what went wrong.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use super::Program;
use crate::text::{Language, Words, say};

/// Why a program ends before it begins: help, the version, or a wrong flag.
#[derive(Debug)]
pub struct Exit {
    pub text: String,
    pub code: u8,
    language: Language,
}

impl Exit {
    /// What `--help` or `--version` asked for.
    pub fn answer(words: &Words, text: String) -> Self {
        Self { text, code: 0, language: words.language() }
    }

    /// Why the program could not start.
    pub fn failure(words: &Words, text: String) -> Self {
        Self { text, code: 1, language: words.language() }
    }

    pub fn wrong(program: Program, words: &Words, cause: &str) -> Self {
        let help = say!(words, "flag-see-help", program = program.name());
        let text = format!("{}: {cause}\n{help}", program.name());
        Self { text, code: 2, language: words.language() }
    }

    pub fn print(&self) -> ExitCode {
        if self.code != 0 {
            let _ = writeln!(io::stderr(), "{}", self.text);
            return self.code.into();
        }
        match writeln!(io::stdout(), "{}", self.text) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => output_failed(&Words::new(self.language), error),
        }
    }
}

/// Says why standard output took no more, unless its reader has only left, as `head` does.
pub fn output_failed(words: &Words, error: io::Error) -> ExitCode {
    if error.kind() == ErrorKind::BrokenPipe {
        return ExitCode::SUCCESS;
    }
    let fault = words.disk_error(&error.into());
    let _ = writeln!(io::stderr(), "{}", say!(words, "output-failed", fault = fault));
    ExitCode::FAILURE
}
