//! The check that `say!` makes while the program is compiled.

use std::cmp::Ordering;

/// Each English message's id, with its arguments, as `build.rs` read and sorted them.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Whether there is a message of this id that takes exactly these arguments.
///
/// The compiler interprets this for each `say!`, slowly, and with no iterators and no `==` for text.
/// So the search is binary: reading the whole list would add some 20 seconds to every build.
pub const fn has_message(id: &str, given: &[&str]) -> bool {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = low.midpoint(high);
        let (known, wanted) = MESSAGES[middle];
        match compare(known.as_bytes(), id.as_bytes()) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return given.len() == wanted.len() && contains_all(given, wanted),
        }
    }
    false
}

const fn contains_all(names: &[&str], wanted: &[&str]) -> bool {
    match wanted {
        [] => true,
        [first, rest @ ..] => contains(names, first) && contains_all(names, rest),
    }
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => {
            compare(first.as_bytes(), wanted.as_bytes()).is_eq() || contains(rest, wanted)
        }
    }
}

const fn compare(one: &[u8], other: &[u8]) -> Ordering {
    match (one, other) {
        ([], []) => Ordering::Equal,
        ([], _) => Ordering::Less,
        (_, []) => Ordering::Greater,
        ([first, ..], [second, ..]) if *first < *second => Ordering::Less,
        ([first, ..], [second, ..]) if *first > *second => Ordering::Greater,
        ([_, one @ ..], [_, other @ ..]) => compare(one, other),
    }
}

#[cfg(test)]
mod tests {
    use super::has_message;

    #[test]
    fn a_misspelt_id_or_a_wrong_argument_is_found() {
        assert!(has_message("xo-taken", &["row", "column"]));
        assert!(has_message("help-nim-rules", &["rule", "scored", "heaps"]));
        assert!(!has_message("xo-takem", &["row", "column"]));
        for wrong in [&["row"][..], &["row", "row"], &["row", "colum"], &["row", "column", "mark"]]
        {
            assert!(!has_message("xo-taken", wrong), "{wrong:?}");
        }
    }
}
