//! The check that `say!` makes while the program is compiled.

/// Each English message's id, with its arguments, as `build.rs` read them.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Whether there is a message of this id that takes exactly these arguments.
///
/// The check runs at compile time, where there are no iterators and no `==` for text.
pub const fn has_message(id: &str, given: &[&str]) -> bool {
    let mut at = 0;
    while at < MESSAGES.len() {
        let (known, wanted) = MESSAGES[at];
        if is_same(known, id) {
            return given.len() == wanted.len() && contains_all(given, wanted);
        }
        at += 1;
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
        [first, rest @ ..] => is_same(first, wanted) || contains(rest, wanted),
    }
}

const fn is_same(one: &str, other: &str) -> bool {
    if one.len() != other.len() {
        return false;
    }
    let mut at = 0;
    while at < one.len() && one.as_bytes()[at] == other.as_bytes()[at] {
        at += 1;
    }
    at == one.len()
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
