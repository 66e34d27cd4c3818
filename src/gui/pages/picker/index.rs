//! The tabs of an address book: a sorted list of names, cut up by how they start.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// The alphabet, with one tab for what sorts before it and one for what sorts after.
const MOST_TABS: usize = 28;

#[derive(Clone, Debug)]
pub struct IndexTab {
    /// Places in the list.
    pub names: Range<usize>,
    /// What its names share with those of the other tabs.
    shared: String,
    /// The next character of its first and last names. `None` where a name ends there.
    first: Option<char>,
    last: Option<char>,
}

impl IndexTab {
    /// How its first and last names start. They are the same for a tab of one letter.
    pub fn starts(&self) -> [String; 2] {
        [self.first, self.last].map(|next| capitalised(self.shared.chars().chain(next)))
    }

    /// Short enough for a key: `M`, `Ma`, `…ri`, `0–9`.
    pub fn label(&self) -> String {
        if self.first != self.last {
            let [first, last] = [self.first, self.last].map(|end| capitalised(end.into_iter()));
            return format!("{first}–{last}");
        }
        let [start, _] = self.starts();
        let letters: Vec<char> = start.chars().collect();
        match letters[..] {
            [_, _, .., before, last] => format!("…{before}{last}"),
            _ => start,
        }
    }
}

fn capitalised(letters: impl Iterator<Item = char>) -> String {
    let mut letters = letters.nfc();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Cuts the `names` of a list at the first character in which they differ. `key` gives the text
/// that the list is sorted by. There are two tabs at least, unless all the keys are the same.
pub fn tabs<'a>(names: Range<usize>, key: impl Fn(usize) -> &'a str) -> Vec<IndexTab> {
    if names.is_empty() {
        return Vec::new();
    }
    let ends = key(names.start).chars().zip(key(names.end - 1).chars());
    let shared: String = ends.map_while(|(first, last)| (first == last).then_some(first)).collect();
    let mut tabs: Vec<IndexTab> = Vec::new();
    for at in names {
        let next = key(at).get(shared.len()..).and_then(|rest| rest.chars().next());
        match tabs.last_mut().filter(|tab| tab.first == next) {
            Some(tab) => tab.names.end = at + 1,
            None => {
                tabs.push(IndexTab {
                    names: at..at + 1,
                    shared: shared.clone(),
                    first: next,
                    last: next,
                });
            }
        }
    }
    if tabs.len() <= MOST_TABS {
        return tabs;
    }
    let is_latin = |tab: &IndexTab| tab.first.is_some_and(|letter| letter.is_ascii_lowercase());
    if tabs.iter().any(is_latin) {
        tabs.chunk_by(|a, b| !is_latin(a) && !is_latin(b)).filter_map(joined).collect()
    } else {
        tabs.chunks(tabs.len().div_ceil(MOST_TABS)).filter_map(joined).collect()
    }
}

fn joined(tabs: &[IndexTab]) -> Option<IndexTab> {
    let (first, last) = (tabs.first()?, tabs.last()?);
    Some(IndexTab { names: first.names.start..last.names.end, last: last.last, ..first.clone() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(keys: &[&str]) -> Vec<String> {
        tabs(0..keys.len(), |at| keys[at]).iter().map(IndexTab::label).collect()
    }

    #[test]
    fn names_are_cut_where_they_first_differ() {
        assert_eq!(labels(&["alice", "eloise", "eva", "ольга"]), ["A", "E", "О"]);
        assert_eq!(labels(&["m", "marie", "max", "mia"]), ["M", "Ma", "Mi"]);
        assert_eq!(labels(&["eleve 10", "eleve 11", "eleve 20"]), ["… 1", "… 2"]);
        assert!(labels(&[]).is_empty());
    }

    #[test]
    fn a_few_tabs_lead_to_every_name_in_any_script() {
        let initials = ('0'..='9').chain('a'..='z').chain('а'..='я').chain('一'..='俿');
        let keys: Vec<String> = initials
            .flat_map(|initial| (0..12).map(move |n| format!("{initial} {n:02}")))
            .collect();
        let mut reached = Vec::new();
        let mut open = vec![(0..keys.len(), 0)];
        while let Some((names, taps)) = open.pop() {
            assert!(taps <= 5, "{names:?}");
            if names.len() == 1 {
                reached.push(names.start);
                continue;
            }
            let tabs = tabs(names, |at| &keys[at]);
            assert!((2..=MOST_TABS).contains(&tabs.len()));
            open.extend(tabs.into_iter().rev().map(|tab| (tab.names, taps + 1)));
        }
        assert_eq!(reached, Vec::from_iter(0..keys.len()));
    }
}
