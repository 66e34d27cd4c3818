//! How a text is worded: as a name, as a list's own label, or as neither.

use super::headings::words;

/// The words of totals, bands, footers and headings. Some are surnames too.
const LABEL_WORDS: &str = "total totaux somme sum effectif moyenne moy average mean median mediane \
    min max minimum maximum ecart type generale note notes notee bareme coefficient coef coeff \
    point points score rang date page classe class groupe group section niveau annee year \
    trimestre term eleves pupils students garcons filles boys girls absent absents inscrits \
    nombre liste list nom noms prenom prenoms name names first last surname vorname nachname \
    voornaam achternaam nome cognome apellido apellidos signature remarque remarques observations \
    attention nb professeur enseignant enseignante teacher true false vrai faux err cp ce cm gs";
/// These are in sentences, and in no name.
const SENTENCE_WORDS: &str = "sur pas pour par dans avec sans est sont une aux cette ces votre qui \
    the of for with out is are this your not please";
const PARTICLES: &str = "de du des la le les d l et and da di do dos das del della van von der den \
    ten ter el al ben bin ibn y e";
const TITLES: &str = "m mme mlle mr mrs ms miss monsieur madame";
const INSTRUCTIONS: &str =
    "lisez lisezmoi readme read instructions consignes notice aide help emploi";
const MOST_WORDS: usize = 8;

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

pub fn names_instructions(sheet_name: &str) -> bool {
    words(sheet_name).iter().any(|word| is_among(word, INSTRUCTIONS))
}

/// What is unusual in a text, for a name.
#[derive(Clone, Copy, Default)]
pub struct Wording {
    /// The text is certainly no name: `#N/A`, `12`, `Moyenne de la classe`, `Garçons :`.
    pub is_a_label: bool,
    /// The text may be a name, and more likely is not: `Groupe rouge`, `Ne pas modifier`.
    pub is_like_a_label: bool,
    // These count only where most of the list's names differ.
    pub has_digits: bool,
    pub has_a_small_word: bool,
    pub has_a_title: bool,
    pub is_one_word: bool,
}

impl Wording {
    pub fn of(text: &str) -> Self {
        let plain = words(text);
        // `5e`, `CM2` and `2026` are no words.
        let is_a_word = |word: &&String| !word.contains(|c: char| c.is_ascii_digit());
        let all: Vec<&str> = plain.iter().filter(is_a_word).map(String::as_str).collect();
        let has_digits = all.len() < plain.len();
        let is_a_label_word = |word: &&str| is_among(word, LABEL_WORDS);
        let is_a_sentence_word = |word: &&str| is_among(word, SENTENCE_WORDS);
        let says_nothing = |word: &&str| {
            is_a_label_word(word)
                || is_a_sentence_word(word)
                || is_among(word, PARTICLES)
                || word.len() == 1
        };
        let is_a_level = text.starts_with(|c: char| c.is_ascii_digit()) || is_a_level(text);
        let small_words = text.split_whitespace().filter(|word| is_small(word)).count();
        let word_count = text.split_whitespace().count();
        let starts_with_a_capital = text.starts_with(char::is_uppercase);
        Self {
            is_a_label: (all.iter().all(says_nothing)
                && (is_a_level || all.iter().any(is_a_label_word)))
                || text.starts_with('#')
                || text.ends_with(':')
                || text.chars().all(|c| c.is_ascii_punctuation() || c.is_whitespace()),
            is_like_a_label: all.first().is_some_and(is_a_label_word)
                || (all.iter().any(is_a_sentence_word) && small_words > 0)
                || (starts_with_a_capital && small_words > 1)
                || text.contains([':', '@', '=', '!', '?', '%', '<', '*'])
                || word_count > MOST_WORDS,
            has_digits,
            has_a_small_word: small_words > 0,
            has_a_title: word_count > 1 && all.first().is_some_and(|word| is_among(word, TITLES)),
            is_one_word: word_count == 1,
        }
    }
}

/// `CM2` or `CE1 B`, and not `R2D2`.
fn is_a_level(text: &str) -> bool {
    let letters = text.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    ["CE", "CM"].contains(&letters) && letters != text
}

/// A word that starts in lower case, as in a name only `de` and the like do.
fn is_small(word: &str) -> bool {
    let word = word.rsplit(['\'', '’']).next().unwrap_or(word);
    word.starts_with(char::is_lowercase) && !is_a_particle(word.split('-').next().unwrap_or(word))
}

pub fn is_a_particle(word: &str) -> bool {
    is_among(&word.to_lowercase(), PARTICLES)
}
