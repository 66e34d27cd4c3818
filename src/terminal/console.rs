//! Lines in and out, typed or piped.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use crate::play::{FinishedGame, Pace, Playable, Series};
use crate::rules::MOST_LINE_BYTES;
use crate::text::{Describe, Words, printable, say};

/// Some Windows programs put it at the start of the text that they pipe.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why no more lines can be read or written.
pub enum Closed {
    EndOfInput,
    Input(io::Error),
    Output(io::Error),
}

pub struct Console<'a> {
    pub words: &'a Words,
    sleep: fn(Duration),
    /// Whether the rest of an overlong line is still to be skipped.
    skipping: bool,
    warnings: Vec<String>,
}

impl<'a> Console<'a> {
    pub fn new(words: &'a Words, sleep: fn(Duration)) -> Self {
        Self { words, sleep, skipping: false, warnings: Vec::new() }
    }

    pub fn print(&self, line: impl AsRef<str>) -> Result<(), Closed> {
        self.write(&format!("{}\n", line.as_ref()))
    }

    /// Prints text as it is, at once, with no line ending added.
    pub fn write(&self, text: &str) -> Result<(), Closed> {
        let mut output = io::stdout().lock();
        output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(Closed::Output)
    }

    pub fn complain(&self, line: &str) {
        let _ = writeln!(io::stderr(), "{line}");
    }

    /// Prints the warnings that were not among those of the previous call.
    pub fn warn(&mut self, warnings: Vec<String>) {
        for warning in warnings.iter().filter(|warning| !self.warnings.contains(warning)) {
            self.complain(warning);
        }
        self.warnings = warnings;
    }

    /// The next line without its ending, or why it is refused.
    pub fn read(&mut self) -> Result<Result<String, String>, Closed> {
        let mut input = io::stdin().lock();
        if self.skipping {
            self.skipping = false;
            input.skip_until(b'\n').map_err(Closed::Input)?;
        }
        let mut bytes = Vec::new();
        // The longest line allowed, and its `\r\n`.
        let limit = MOST_LINE_BYTES as u64 + 2;
        if input.take(limit).read_until(b'\n', &mut bytes).map_err(Closed::Input)? == 0 {
            return Err(Closed::EndOfInput);
        }
        let ended = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > MOST_LINE_BYTES {
            self.skipping = !ended;
            return Ok(Err(say!(self.words, "term-too-long")));
        }
        let Ok(line) = String::from_utf8(bytes) else {
            return Ok(Err(say!(self.words, "term-not-text")));
        };
        Ok(Ok(line.trim_start_matches(BYTE_ORDER_MARK).to_owned()))
    }

    /// Asks until `accept` takes the answer, printing each refusal.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut accept: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Closed> {
        loop {
            self.write(&format!("{question} "))?;
            let line = match self.read() {
                Ok(line) => line,
                Err(closed) => {
                    // The shell's prompt should not follow the unanswered question on its line.
                    self.print("")?;
                    return Err(closed);
                }
            };
            // A terminal echoes what is typed. Piped answers are echoed here instead.
            if !io::stdin().is_terminal() {
                self.print(printable(line.as_deref().unwrap_or_default()))?;
            }
            match line.and_then(|line| accept(&line)) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.print(refusal)?,
            }
        }
    }

    /// Whether to start a game: yes is the language's word for it, or its first letter.
    pub fn wants_a_game(&mut self) -> Result<bool, Closed> {
        let yes = say!(self.words, "term-yes");
        self.ask(&say!(self.words, "term-start"), |answer| {
            let answer = answer.trim().to_lowercase();
            Ok(answer == yes || answer.chars().eq(yes.chars().take(1)))
        })
    }

    /// Lets the computer make its move, after a pause if someone is watching, and tells the move.
    /// Gives the game back if that ended it, whether or not the move could be told.
    pub fn let_computer_move<G: Playable + Describe>(
        &self,
        series: &mut Series<G>,
        who: &str,
    ) -> Option<FinishedGame<G>> {
        let pace = if io::stdout().is_terminal() { Pace::Human } else { Pace::Instant };
        let mut tick = series.tick(Duration::ZERO, pace);
        if let Some(wait) = tick.wait {
            (self.sleep)(wait);
            tick = series.tick(wait, pace);
        }
        if let Some((_, played)) = series.game().history().last() {
            // If the output has closed, the next line printed ends the dialogue.
            let _ = self.print(G::tell_move(self.words, who, played));
        }
        tick.done
    }
}
