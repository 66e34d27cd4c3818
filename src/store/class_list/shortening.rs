//! A name that is too long loses the end of its surname, and keeps its first name.

use unicode_segmentation::UnicodeSegmentation;

use super::wording::is_a_particle;
use crate::rules::{BadName, MOST_CHARACTERS, PlayerName};
use crate::store::players::fitted;

/// `whole` with `suffix`, in a name that is short enough. `None` if it is wrong in another way.
pub fn shortened(whole: &str, first_name: Option<&PlayerName>, suffix: &str) -> Option<PlayerName> {
    match format!("{whole}{suffix}").parse() {
        Err(BadName::TooLong) => {}
        parsed => return parsed.ok(),
    }
    let whole = &whole.split_whitespace().collect::<Vec<_>>().join(" ");
    let (start, end) = whole.split_at(kept_from(whole, first_name));
    let room = MOST_CHARACTERS.saturating_sub(format!("{end}{suffix}").graphemes(true).count());
    let longest = start.grapheme_indices(true).nth(room).map_or(start.len(), |(at, _)| at);
    let last_word = |at: usize| start[..at].rsplit([' ', '-']).next().unwrap_or_default();
    let surname_begins = first_name
        .map_or(0, |first| start.strip_prefix(first.as_str()).map_or(0, |_| first.as_str().len()));
    // A cut after `DE LA`, or straight after the first name, would leave nothing of the surname.
    let leaves_a_surname = |&at: &usize| {
        at > surname_begins
            && !is_a_particle(last_word(at))
            && (!end.is_empty() || start[..at].contains(' '))
    };
    let ends_of_words = start.rmatch_indices([' ', '-']).map(|(at, _)| at);
    let mut cuts = ends_of_words.filter(|&at| at <= longest && longest < start.len());
    let cut = cuts.find(leaves_a_surname).unwrap_or(longest);
    let name = format!("{}{end}{suffix}", &start[..cut]).parse().ok().filter(|_| cut > 0);
    name.or_else(|| fitted(whole, suffix))
}

/// Where the end that must stay begins: a first name that comes last, or the last word if the order is
/// unknown.
fn kept_from(whole: &str, first_name: Option<&PlayerName>) -> usize {
    if let Some(first) = first_name {
        return whole.strip_suffix(&format!(" {first}")).map_or(whole.len(), str::len);
    }
    let is_in_capitals = |word: &str| !word.contains(char::is_lowercase);
    let capitals: usize =
        whole.split(' ').take_while(|it| is_in_capitals(it)).map(|it| it.len() + 1).sum();
    let last_word = whole.rfind(' ').unwrap_or(whole.len());
    match whole.find(", ") {
        Some(comma) => comma,
        None if (1..whole.len()).contains(&capitals) => capitals - 1,
        None if capitals == 0 && is_in_capitals(&whole[last_word..]) => whole.len(),
        None => last_word,
    }
}
