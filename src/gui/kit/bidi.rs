//! Right-to-left names. egui shapes each word of Arabic or Hebrew correctly, but places the words
//! from left to right, so they are handed to it in the order in which they should be seen.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::PlayerName;

/// Unicode's invisible marks that open and close a stretch of text with its own direction.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

fn is_right_to_left(c: char) -> bool {
    c >= '\u{590}' && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

pub fn has_right_to_left(text: &str) -> bool {
    text.chars().any(is_right_to_left)
}

/// Text that keeps its own direction inside a sentence, and does not pull its neighbours along.
pub fn isolated(text: &str) -> String {
    let [open, close] = ISOLATES;
    if has_right_to_left(text) { format!("{open}{text}{close}") } else { text.to_owned() }
}

pub fn name(name: &PlayerName) -> String {
    isolated(name.as_str())
}

/// The text for a screen reader: in logical order, with no marks.
pub fn spoken(text: &str) -> String {
    text.replace(ISOLATES, "")
}

/// The text for egui to paint.
pub fn visual(text: &str) -> Cow<'_, str> {
    if !has_right_to_left(text) {
        return text.into();
    }
    let (levels, runs) =
        ParagraphBidiInfo::new(text, Some(Level::ltr())).visual_runs(0..text.len());
    let mut seen = String::with_capacity(text.len());
    for run in runs {
        if levels[run.start].is_ltr() {
            seen.push_str(&text[run]);
            continue;
        }
        // Letters that join stay together and in order: the shaper turns each such word around.
        let clusters: Vec<&str> = text[run].graphemes(true).collect();
        for piece in clusters.chunk_by(|a, b| has_right_to_left(a) && has_right_to_left(b)).rev() {
            seen.extend(piece.concat().chars().map(mirrored));
        }
    }
    spoken(&seen).into()
}

fn mirrored(c: char) -> char {
    for (open, close) in [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')] {
        if c == open {
            return close;
        }
        if c == close {
            return open;
        }
    }
    c
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_of_an_arabic_name_is_painted_on_the_right() {
        let first = "محمد";
        let second = "سارة";
        let line = format!("{}: 5 moves", isolated(&format!("{first} ({second})")));
        assert_eq!(visual(&line), format!("({second}) {first}: 5 moves"));
        assert_eq!(spoken(&line), format!("{first} ({second}): 5 moves"));
    }
}
