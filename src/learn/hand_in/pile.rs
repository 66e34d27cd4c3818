//! Finding codes, and whose they are, in any text: a form's export, or a pile of messages.

use std::ops::Range;

use super::{BadCode, HandIn};
use crate::rules::PlayerName;

/// A shorter word, such as "le", is not enough to tell who wrote.
const SHORTEST_TELLING_WORD: usize = 3;
const LONGEST_EXCERPT: usize = 60;

/// One code that was found, for the teacher to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handed {
    pub typed: String,
    pub code: Result<HandIn, BadCode>,
    /// `None` if nobody, or several, could be meant.
    pub pupil: Option<PlayerName>,
    /// The words in which the pupil was looked for.
    pub excerpt: String,
}

pub fn read_pile(text: &str, pupils: &[PlayerName]) -> Vec<Handed> {
    let codes = places_of_codes(text);
    let names: Vec<_> =
        pupils.iter().map(|it| (it, words_of(without_suffix(it.as_str())))).collect();
    let before =
        |at: usize| &text[at.checked_sub(1).map_or(0, |it| codes[it].end)..codes[at].start];
    let after =
        |at: usize| &text[codes[at].end..codes.get(at + 1).map_or(text.len(), |it| it.start)];
    // Either each name comes before its code, or each message is signed after it.
    let is_signed = !codes.is_empty()
        && meant(before(0), &names).is_none()
        && meant(after(codes.len() - 1), &names).is_some();
    let handed = |at: usize| {
        let (before, after) = (before(at), after(at));
        let (above, line_start) = before.rsplit_once('\n').unwrap_or(("", before));
        let (line_end, below) = after.split_once('\n').unwrap_or((after, ""));
        // What lies on a neighbouring code's line is that code's.
        let above = if at == 0 { above } else { above.split_once('\n').map_or("", |it| it.1) };
        let is_last = at + 1 == codes.len();
        let below = if is_last { below } else { below.rsplit_once('\n').map_or("", |it| it.0) };
        let ends_its_line = is_last || after.contains('\n');
        let starts_its_line = at == 0 || before.contains('\n');
        let places = match is_signed {
            true => [line_end, if starts_its_line { line_start } else { "" }, below],
            false => [line_start, if ends_its_line { line_end } else { "" }, above],
        };
        let found = places.into_iter().find_map(|place| Some((meant(place, &names)?, place)));
        let written = places.into_iter().find(|place| place.contains(char::is_alphabetic));
        let place = found.map(|(_, place)| place).or(written).unwrap_or_default();
        let excerpt = place.split_whitespace().collect::<Vec<_>>().join(" ");
        let typed = &text[codes[at].clone()];
        Handed {
            typed: typed.to_owned(),
            code: typed.parse(),
            pupil: found.map(|(pupil, _)| pupil.clone()),
            excerpt: excerpt.chars().take(LONGEST_EXCERPT).collect(),
        }
    };
    (0..codes.len()).map(handed).collect()
}

/// Every code, and everything that is laid out as one and is mistyped.
fn places_of_codes(text: &str) -> Vec<Range<usize>> {
    let offset = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let mut places: Vec<Range<usize>> = Vec::new();
    for (at, first) in words.iter().enumerate() {
        if places.last().is_some_and(|last| offset(first) < last.end) {
            continue;
        }
        let stretches = words[at..]
            .iter()
            .take(HandIn::LENGTH)
            .map(|last| offset(first)..offset(last) + last.len());
        let on_one_line = stretches
            .take_while(|it| it.len() <= 4 * HandIn::LENGTH && !text[it.clone()].contains('\n'));
        let mut codes = on_one_line.filter(|it| {
            let typed = &text[it.clone()];
            typed.parse::<HandIn>().is_ok() || is_laid_out_as_a_code(typed)
        });
        places.extend(codes.next());
    }
    places
}

/// Three groups of about four with hyphens between them, and not a date or a long surname.
fn is_laid_out_as_a_code(typed: &str) -> bool {
    let groups: Vec<&str> =
        typed.split(|c: char| HandIn::is_a_gap(c) && !c.is_whitespace()).collect();
    let is_a_group = |it: &&str| {
        it.len().abs_diff(HandIn::IN_A_GROUP) <= 1 && it.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let is_a_name = groups.iter().all(|it| it.chars().skip(1).all(char::is_lowercase));
    groups.len() == HandIn::LENGTH / HandIn::IN_A_GROUP
        && groups.iter().all(is_a_group)
        && typed.contains(char::is_alphabetic)
        && !is_a_name
}

/// The one pupil whose name is most in this text.
fn meant<'a>(text: &str, names: &[(&'a PlayerName, Vec<String>)]) -> Option<&'a PlayerName> {
    let written = words_of(text);
    let fit = |name: &[String]| {
        let found: Vec<&String> = name.iter().filter(|word| written.contains(word)).collect();
        let is_whole = !found.is_empty() && found.len() == name.len();
        let tells = is_whole || found.iter().any(|word| word.len() >= SHORTEST_TELLING_WORD);
        tells.then_some((found.len(), is_whole))
    };
    let best = names.iter().filter_map(|(_, name)| fit(name)).max()?;
    let mut fitting = names.iter().filter(|(_, name)| fit(name) == Some(best));
    let (only, _) = fitting.next()?;
    fitting.next().is_none().then_some(only)
}

/// A pupil does not write the `(2)` that tells them from a namesake.
fn without_suffix(name: &str) -> &str {
    name.rsplit_once(" (").map_or(name, |(name, _)| name)
}

/// In lower case and without accents.
fn words_of(text: &str) -> Vec<String> {
    let names = text
        .split(|c: char| !c.is_alphanumeric())
        .filter_map(|word| word.parse::<PlayerName>().ok());
    names.map(|word| word.unaccented_key().to_owned()).collect()
}
