//! Players' names: what is allowed, and when two spellings are one player.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use caseless::Caseless;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc, is_nfd};
use unicode_segmentation::UnicodeSegmentation;

use super::MOST_LINE_BYTES;

pub const MOST_CHARACTERS: usize = 32;
/// An accented name's key is the name without accents, this separator, then the name with them.
const KEY_SEPARATOR: char = '\0';

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    /// The name has nothing visible.
    #[error("a name needs a visible character")]
    Blank,
    /// The name has more than 32 characters as a person counts them, or more than 1 KiB.
    #[error("a name has at most 32 characters")]
    TooLong,
    /// The name has a control character or a text-direction override.
    #[error("a name has no control or text-direction character")]
    Control,
    /// The other player has this name.
    #[error("the two players must differ")]
    SameAsOpponent,
}

/// A valid name. Two are equal when they are one player: whatever the letter case, the Unicode
/// composition or the kind of apostrophe. Accents count, but they order names only as a last
/// resort: `Éloïse` comes before `Eva`.
///
/// ```
/// use xo_nim::rules::PlayerName;
///
/// let name: PlayerName = "  Éloïse ".parse()?;
/// assert_eq!(name.as_str(), "Éloïse");
/// assert_eq!(name, "ÉLOÏSE".parse()?);
/// assert_ne!(name, "Eloise".parse()?);
/// # Ok::<(), xo_nim::rules::BadName>(())
/// ```
#[derive(Clone, Debug)]
pub struct PlayerName {
    shown: Box<str>,
    /// What names are compared and sorted by. See [`comparison_key`].
    key: Box<str>,
}

impl PlayerName {
    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// Parses the name of someone who will play against `opponent`, if that seat has a name.
    ///
    /// # Errors
    /// Why the name is refused.
    pub fn facing(typed: &str, opponent: Option<&Self>) -> Result<Self, BadName> {
        let name = typed.parse()?;
        if opponent == Some(&name) { Err(BadName::SameAsOpponent) } else { Ok(name) }
    }

    /// The same for every spelling of one player.
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The name in lower case and without accents. Names are in the order of this text.
    pub(crate) fn unaccented_key(&self) -> &str {
        self.key.split(KEY_SEPARATOR).next().unwrap_or_default()
    }
}

impl FromStr for PlayerName {
    type Err = BadName;

    fn from_str(typed: &str) -> Result<Self, BadName> {
        if typed.len() > MOST_LINE_BYTES {
            return Err(BadName::TooLong);
        }
        if typed.trim().chars().any(is_control) {
            return Err(BadName::Control);
        }
        // Direction marks come along unseen when a name is pasted.
        let shown = single_spaced(&typed.replace(is_direction_mark, ""));
        let shown = if is_nfc(&shown) { shown } else { shown.nfc().collect() };
        if !shown.chars().any(|c| c != ' ' && !is_invisible(c) && !is_combining_mark(c)) {
            return Err(BadName::Blank);
        }
        let too_many = || shown.graphemes(true).count() > MOST_CHARACTERS;
        if shown.len() > MOST_LINE_BYTES || (shown.len() > MOST_CHARACTERS && too_many()) {
            return Err(BadName::TooLong);
        }
        Ok(Self { key: comparison_key(&shown).into(), shown: shown.into() })
    }
}

/// The name in Unicode's canonical caseless form, with one kind of apostrophe and nothing
/// invisible. A name with accents is prefixed with its unaccented form, so that it sorts
/// alphabetically.
fn comparison_key(shown: &str) -> String {
    // Tag characters are what tells England's flag from Scotland's.
    let in_flag = |c| ('\u{e0020}'..='\u{e007f}').contains(&c) && shown.contains('🏴');
    let visible = shown.chars().filter(|&c| !is_invisible(c) || in_flag(c)).map(|c| match c {
        '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '＇' => '\'',
        _ => c,
    });
    if shown.is_ascii() {
        return visible.map(|c| c.to_ascii_lowercase()).collect();
    }
    let whole = single_spaced(&folded(visible));
    let mut key = unaccented(&whole);
    if key != whole {
        key.push(KEY_SEPARATOR);
        key.push_str(&whole);
    }
    key
}

/// Decomposed and case-folded. Every name in a table comes through here at each save, so the
/// slow look-ups are kept for the characters that need them.
fn folded(characters: impl Iterator<Item = char>) -> String {
    let mut folded = String::with_capacity(2 * MOST_CHARACTERS);
    for c in characters.nfd() {
        if c.is_ascii() {
            folded.push(c.to_ascii_lowercase());
        } else {
            folded.extend(std::iter::once(c).default_case_fold());
        }
    }
    if is_nfd(&folded) { folded } else { folded.nfd().collect() }
}

fn unaccented(decomposed: &str) -> String {
    let mut bare = String::with_capacity(decomposed.len());
    for c in decomposed.chars() {
        // Unicode does not decompose these letters.
        match c {
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'đ' => bare.push('d'),
            'ł' => bare.push('l'),
            'ø' => bare.push('o'),
            _ if c.is_ascii() || !is_combining_mark(c) => bare.push(c),
            _ => {}
        }
    }
    bare
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{61c}')
}

/// Unicode's default-ignorable characters, and the blank Braille cell.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2065}'
        | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}')
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for PlayerName {}

impl Hash for PlayerName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl Ord for PlayerName {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for PlayerName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
