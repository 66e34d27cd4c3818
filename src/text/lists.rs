//! Several things as one piece of text.

use std::fmt::Display;

use super::{Words, say};

/// The items, with `between` from each to the next.
pub fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    texts(items).join(between)
}

/// `2, 5, 8`.
pub fn listed(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, ", ")
}

/// Whole sentences, run into a paragraph. A `None` is left out.
pub fn sentences(parts: impl IntoIterator<Item: Into<Option<String>>>) -> String {
    joined(parts.into_iter().filter_map(Into::into), " ")
}

impl Words {
    /// `1, 3 or 4`.
    pub fn one_of(&self, items: impl IntoIterator<Item: Display>) -> String {
        with_last_apart(items, |first, last| say!(self, "list-or", first = first, last = last))
    }

    /// `8, 4 and 1`.
    pub fn all_of(&self, items: impl IntoIterator<Item: Display>) -> String {
        with_last_apart(items, |first, last| say!(self, "list-and", first = first, last = last))
    }
}

/// `link` is given all but the last item as a list, then the last. A lone item needs no link.
fn with_last_apart(
    items: impl IntoIterator<Item: Display>,
    link: impl Fn(&str, &str) -> String,
) -> String {
    match &texts(items)[..] {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => link(&listed(first), last),
    }
}

fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// So that a line never breaks inside `19 left` or `column 2`.
pub fn join_last_words(text: &str) -> String {
    match text.rsplit_once(' ') {
        Some((start, last)) => format!("{start}\u{a0}{last}"),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn only_the_last_of_several_items_is_linked_by_a_word() {
        let words = Words::new(Language::French);
        assert_eq!(words.one_of([1, 3, 4]), "1, 3 ou 4");
        assert_eq!(words.all_of(["A1", "B2"]), "A1 et B2");
        assert_eq!(words.all_of([8]), "8");
        assert_eq!(words.one_of([0; 0]), "");
    }

    #[test]
    fn a_missing_sentence_leaves_no_gap() {
        assert_eq!(sentences([Some("One.".into()), None, Some("Two.".into())]), "One. Two.");
    }
}
