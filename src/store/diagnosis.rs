//! The line and the cause of a mistake in a file, from the parser's error.
//!
//! The parser reports where it gave up, which may be well after the mistake.

use ron::error::{Error, Position, SpannedError};

use super::{Damage, DamageKind};

pub fn diagnose(error: &SpannedError, text: &str) -> Damage {
    let last_line = text.lines().count().max(1);
    let line = error.span.end.line.clamp(1, last_line);
    let skeleton = Skeleton::of(&text[..offset_of_line(text, line + 1)]);

    if let Some(line) = skeleton.unclosed_quote
        && line < last_line
    {
        return Damage { line, kind: DamageKind::Syntax };
    }
    let ends_early = line == last_line && text.matches('(').count() > text.matches(')').count();
    let kind = kind_of(&error.code, ends_early);
    if kind != DamageKind::Syntax {
        return Damage { line, kind };
    }

    let (before, after) = split_at(&skeleton.code, error.span.end);
    if is_inside_number(before, after) {
        return Damage { line, kind: DamageKind::Value };
    }
    if is_missing_punctuation(&error.code, after) {
        // The missing sign belongs after the last thing read, which may be on an earlier line.
        return Damage { line: before.trim_end().lines().count().max(1), kind };
    }
    Damage { line, kind }
}

fn kind_of(error: &Error, ends_early: bool) -> DamageKind {
    match error {
        Error::Message(check) => [DamageKind::Name, DamageKind::ImpossibleGame]
            .into_iter()
            .find(|kind| kind.to_string() == *check)
            .unwrap_or(DamageKind::Value),
        Error::ExceededRecursionLimit => DamageKind::TooDeep,
        Error::Eof => DamageKind::Truncated,
        _ if ends_early => DamageKind::Truncated,
        Error::NoSuchEnumVariant { .. }
        | Error::NoSuchStructField { .. }
        | Error::MissingStructField { .. }
        | Error::DuplicateStructField { .. } => DamageKind::Field,
        Error::IntegerOutOfBounds
        | Error::InvalidIntegerDigit { .. }
        | Error::InvalidValueForType { .. }
        | Error::ExpectedDifferentLength { .. }
        | Error::ExpectedInteger
        | Error::ExpectedFloat
        | Error::ExpectedBoolean => DamageKind::Value,
        _ => DamageKind::Syntax,
    }
}

/// The parser reads `3.0` as the whole number 3, and then asks for a comma.
fn is_inside_number(before: &str, after: &str) -> bool {
    let goes_on = match after.strip_prefix('.') {
        Some(fraction) => !fraction.starts_with(char::is_whitespace),
        None => after.starts_with(char::is_alphanumeric),
    };
    before.ends_with(|c: char| c.is_ascii_digit()) && goes_on
}

/// Whether the parser met the next item where it wanted a comma or a bracket.
fn is_missing_punctuation(error: &Error, after: &str) -> bool {
    match error {
        Error::ExpectedComma | Error::ExpectedArray => {
            after.starts_with(|c: char| c.is_alphanumeric() || "([\"".contains(c))
        }
        Error::ExpectedIdentifier => after.starts_with('('),
        _ => false,
    }
}

/// The byte at which a line starts, counting lines from 1.
fn offset_of_line(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

fn split_at(text: &str, position: Position) -> (&str, &str) {
    let line_start = offset_of_line(text, position.line);
    let passed = text[line_start..].chars().take(position.col.saturating_sub(1));
    text.split_at(line_start + passed.map(char::len_utf8).sum::<usize>())
}

/// A text with its strings and comments told apart from the rest.
struct Skeleton {
    /// The text with each character of a comment turned into a space.
    code: String,
    /// The first line that ends inside a string. No string in our files spans two lines.
    unclosed_quote: Option<usize>,
}

#[derive(Clone, Copy)]
enum Within {
    Code,
    String,
    Escape,
    LineComment,
    BlockComment { depth: usize },
}

impl Skeleton {
    fn of(text: &str) -> Self {
        let mut code = String::with_capacity(text.len());
        let mut within = Within::Code;
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            let depth = match within {
                Within::BlockComment { depth } => depth,
                _ => 0,
            };
            within = match (within, character) {
                (Within::String, '\n') => {
                    let line = code.matches('\n').count() + 1;
                    return Self { code, unclosed_quote: Some(line) };
                }
                (Within::Code, '"') | (Within::Escape, _) => Within::String,
                (Within::String, '\\') => Within::Escape,
                (Within::String, '"') | (Within::LineComment, '\n') => Within::Code,
                (Within::Code, '/') if characters.peek() == Some(&'/') => Within::LineComment,
                (Within::Code | Within::BlockComment { .. }, '/')
                    if characters.next_if_eq(&'*').is_some() =>
                {
                    code.push(' ');
                    Within::BlockComment { depth: depth + 1 }
                }
                (Within::BlockComment { .. }, '*') if characters.next_if_eq(&'/').is_some() => {
                    code.push(' ');
                    match depth {
                        1 => Within::Code,
                        _ => Within::BlockComment { depth: depth - 1 },
                    }
                }
                _ => within,
            };
            let in_comment =
                depth > 0 || matches!(within, Within::LineComment | Within::BlockComment { .. });
            code.push(if in_comment && character != '\n' { ' ' } else { character });
        }
        Self { code, unclosed_quote: None }
    }
}
