//! Finding codes, and whose they are, in any text: a form's export, or a pile of messages.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::{BadCode, CodeDoubt, HandIn};
use crate::rules::PlayerName;
use crate::store::{PlayerId, Roster};

const LONGEST_EXCERPT: usize = 60;
/// A code that is laid out in any way takes fewer bytes than this.
const WIDEST_CODE: usize = 4 * HandIn::LENGTH;

/// One code that was found, for the teacher to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handed {
    pub typed: String,
    pub code: Result<HandIn, BadCode>,
    /// The one player, of any class, whose whole name is on the code's own line.
    pub pupil: Option<PlayerId>,
    /// The words around the code, from which the teacher can tell whose it is.
    pub excerpt: String,
}

impl Handed {
    /// The pupil and the code, if both are known.
    pub fn whole(&self) -> Option<(PlayerId, HandIn)> {
        self.pupil.zip(self.code.ok())
    }

    /// What the codes that were recorded earlier, or else the others of the `pile`, say against it.
    pub fn doubt(&self, pile: &[Self], roster: &Roster) -> Option<CodeDoubt> {
        let (pupil, code) = self.whole()?;
        let clash = |(other, theirs): (PlayerId, HandIn)| match (
            other == pupil,
            theirs.number == code.number,
        ) {
            (false, _) if theirs == code => {
                roster.player(other).cloned().map(CodeDoubt::HandedInBy)
            }
            (false, true) => roster.player(other).cloned().map(CodeDoubt::NumberOf),
            (true, false) => Some(CodeDoubt::OtherNumber),
            _ => None,
        };
        let earlier = code.doubt(roster.player(pupil)?, None, roster);
        earlier.or_else(|| pile.iter().filter_map(Self::whole).find_map(clash))
    }
}

pub fn read_pile(text: &str, roster: &Roster) -> Vec<Handed> {
    let names = KnownNames::of(roster);
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|it| !it.trim().is_empty()).collect();
    let mut found = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let places = places_of_codes(line);
        if places.is_empty() {
            continue;
        }
        let mut rest = (*line).to_owned();
        for place in places.iter().rev() {
            rest.replace_range(place.clone(), ";");
        }
        // Codes with two numbers are two children's, and one name does not say whose is whose.
        let codes = places.iter().filter_map(|place| line[place.clone()].parse::<HandIn>().ok());
        let numbers: BTreeSet<u16> = codes.map(|code| code.number).collect();
        let pupil = names.only_one_in(&rest).filter(|_| numbers.len() <= 1);
        let neighbours = lines[at.saturating_sub(1)..].iter().take(if at == 0 { 2 } else { 3 });
        let has_no_code = |line: &&&str| places_of_codes(line).is_empty();
        let around = match rest.contains(char::is_alphabetic) {
            true => rest,
            false => neighbours.filter(has_no_code).copied().collect::<Vec<_>>().join(" … "),
        };
        let around = around.split_whitespace().collect::<Vec<_>>().join(" ");
        let excerpt: String = around.chars().take(LONGEST_EXCERPT).collect();
        for place in places {
            let typed = line[place].to_owned();
            found.push(Handed { code: typed.parse(), typed, pupil, excerpt: excerpt.clone() });
        }
    }
    found
}

/// Every code of a line, and everything else that looks like one and is mistyped.
fn places_of_codes(line: &str) -> Vec<Range<usize>> {
    let offset = |word: &str| word.as_ptr() as usize - line.as_ptr() as usize;
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    // Each start, with its end. A right code comes first, so that no word before it can spoil it.
    let mut places = BTreeMap::new();
    for is_wanted in [|typed: &str| typed.parse::<HandIn>().is_ok(), looks_like_a_code] {
        for (at, first) in words.iter().enumerate() {
            let start = offset(first);
            let ends = words[at..].iter().map(|last| offset(last) + last.len());
            let is_free =
                |end: usize| places.range(..end).next_back().is_none_or(|(_, &it)| it <= start);
            let mut ends = ends.take_while(|&end| end - start <= WIDEST_CODE && is_free(end));
            if let Some(end) = ends.find(|&end| is_wanted(&line[start..end])) {
                places.insert(start, end);
            }
        }
    }
    places.into_iter().map(|(start, end)| start..end).collect()
}

/// About twelve letters and digits, in one group or in three, and not a date or a long name.
fn looks_like_a_code(typed: &str) -> bool {
    let groups: Vec<&str> = typed.split(HandIn::is_a_gap).filter(|it| !it.is_empty()).collect();
    let has_length = |group: &&str, length: usize| {
        group.len().abs_diff(length) <= 1 && group.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let is_laid_out = match groups[..] {
        [only] => has_length(&only, HandIn::LENGTH),
        [_, _, _] => groups.iter().all(|group| has_length(group, HandIn::IN_A_GROUP)),
        _ => false,
    };
    let mixes_digits_in = |group: &&str| {
        group.contains(char::is_alphabetic) && group.contains(|c: char| c.is_ascii_digit())
    };
    let has_one_case = !(typed.contains(char::is_lowercase) && typed.contains(char::is_uppercase));
    let is_hyphenated = groups.len() > 1 && !typed.contains(char::is_whitespace);
    let is_a_name = groups.iter().all(|it| it.chars().skip(1).all(char::is_lowercase));
    is_laid_out
        && typed.contains(char::is_alphabetic)
        && ((is_hyphenated && !is_a_name) || (has_one_case && groups.iter().any(mixes_digits_in)))
}

/// The players, by the words of their names in alphabetical order.
struct KnownNames {
    players: BTreeMap<Vec<String>, Vec<PlayerId>>,
    most_words: usize,
}

impl KnownNames {
    fn of(roster: &Roster) -> Self {
        let mut players: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for player in roster.players() {
            // A pupil does not write the `(2)` that tells them from a namesake.
            let name = player.name.as_str();
            let mut words = words_of(name.rsplit_once(" (").map_or(name, |(name, _)| name));
            words.sort();
            players.entry(words).or_default().push(player.id);
        }
        Self { most_words: players.keys().map(Vec::len).max().unwrap_or(0), players }
    }

    /// A name of several words may stand in a sentence, in any order. A name of one word must stand
    /// alone, since it may be a common word, or half of a stranger's name.
    fn only_one_in(&self, line: &str) -> Option<PlayerId> {
        let words = words_of(line);
        let mut meant: Vec<PlayerId> = Vec::new();
        let mut end_of_last = 0;
        for start in 0..words.len() {
            // The longest first: `Anne Laure Roy` is not also `Laure Roy`.
            let ends = (start + 2).max(end_of_last + 1)..=words.len().min(start + self.most_words);
            for end in ends.rev() {
                let mut name = words[start..end].to_vec();
                name.sort();
                if let Some(players) = self.players.get(&name) {
                    meant.extend(players);
                    end_of_last = end;
                    break;
                }
            }
        }
        let is_a_word =
            |word: &String| word != "code" && !word.contains(|c: char| c.is_ascii_digit());
        let written: Vec<String> = words.into_iter().filter(is_a_word).collect();
        if written.len() == 1 {
            meant.extend(self.players.get(&written).into_iter().flatten());
        }
        meant.dedup();
        if let [only] = meant[..] { Some(only) } else { None }
    }
}

/// In lower case and without accents.
fn words_of(text: &str) -> Vec<String> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    let names = text.split(|c| !is_in_a_word(c)).filter_map(|word| word.parse::<PlayerName>().ok());
    names.map(|word| word.unaccented_key().to_owned()).collect()
}
