//! Keeping text as text in a spreadsheet. Quotes do not stop one from computing `=1+1` or from
//! making 7 of `007`. An apostrophe in front does, and is taken off again when a list is read.

const GUARD: char = '\'';
const FORMULA_STARTS: [char; 9] = ['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'];
/// A reader that expects another separator than the file's cuts a cell at these, even in quotes.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const TRUTHS: [&str; 4] = ["true", "false", "vrai", "faux"];
/// A month's name or its start, next to a number, is read as a date.
const MONTHS: &str = "january february march april may june july august september october \
    november december janvier février mars avril mai juin juillet août septembre octobre \
    novembre décembre";

/// The text with a guard at its start if it needs one, and before any formula after a separator.
pub fn guarded(text: &str) -> String {
    let mut cell = String::new();
    for (at, part) in text.split_inclusive(SEPARATORS).enumerate() {
        let is_at_risk = if at == 0 { needs_guard(text) } else { is_formula(part) };
        if is_at_risk {
            cell.push(GUARD);
        }
        cell.push_str(part);
    }
    cell
}

/// The text that [`guarded`] was given.
pub fn unguarded(cell: &str) -> String {
    let mut text = String::new();
    for (at, part) in cell.split_inclusive(SEPARATORS).enumerate() {
        let is_at_risk = if at == 0 { needs_guard(cell) } else { is_formula(part) };
        let bare = part.strip_prefix(GUARD).filter(|_| is_at_risk);
        text.push_str(bare.unwrap_or(part));
    }
    text
}

/// Whether a part of a cell is a formula once a reader has dropped its spaces and quotes.
fn is_formula(part: &str) -> bool {
    let is_padding = |c: char| c == GUARD || c == '"' || c.is_whitespace();
    part.trim_start_matches(is_padding).starts_with(FORMULA_STARTS)
}

/// Text that looks guarded is guarded too, so that taking one guard off is always right.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD).trim_start().to_lowercase();
    let first_word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_figure = text.contains(char::is_numeric)
        && (first_word.is_empty() || is_a_month(first_word))
        && !is_a_class(&text);
    text.starts_with(FORMULA_STARTS) || is_figure || TRUTHS.contains(&text.as_str())
}

fn is_a_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
}

/// `6a` and `5e b` stay text. `5e2` would be a number, `6am` a time and `1may` a date.
fn is_a_class(text: &str) -> bool {
    let letters = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut words = letters.split(' ');
    letters.starts_with(char::is_alphabetic)
        && words.all(|word| {
            word.chars().all(char::is_alphabetic)
                && !is_a_month(word)
                && !["am", "pm"].contains(&word)
        })
}
