//! Keeping text as text in a spreadsheet. Quotes do not stop one from computing `=1+1` or from
//! making 7 of `007`. An apostrophe in front does, and is taken off again when a list is read.

const GUARD: char = '\'';
const TRUTHS: [&str; 4] = ["true", "false", "vrai", "faux"];
/// A month's name or its start, next to a number, is read as a date.
const MONTHS: &str = "january february march april may june july august september october \
    november december janvier février mars avril mai juin juillet août septembre octobre \
    novembre décembre";

pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("{GUARD}{text}") } else { text.to_owned() }
}

/// The text that [`guarded`] was given.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix(GUARD).filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Text that looks guarded is guarded too, so that taking one guard off is always right.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD).trim_start().to_lowercase();
    let first_word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_month = first_word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(first_word));
    let is_figure = text.contains(char::is_numeric) && (first_word.is_empty() || is_month);
    text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'])
        || is_figure
        || TRUTHS.contains(&text.as_str())
}
