//! The French and English words that head and title a class list.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{ListRow, MOST_TITLE_ROWS};

/// How many characters of a cell are read to recognise a heading, a title or a total.
const LONGEST_LABEL: usize = 80;
const PERSONS: [&str; 10] = [
    "eleve",
    "etudiant",
    "enfant",
    "apprenant",
    "joueur",
    "participant",
    "student",
    "pupil",
    "child",
    "player",
];
const SMALL_WORDS: [&str; 10] = ["de", "d", "du", "des", "l", "et", "and", "of", "the", "s"];
const TITLE_WORDS: [&str; 14] = [
    "classe", "class", "liste", "list", "groupe", "group", "annee", "year", "ecole", "school",
    "college", "lycee", "roster", "eleves",
];
const CLASS_HEADINGS: [&str; 8] =
    ["classe", "class", "division", "div", "form", "homeroom", "libelleclasse", "classname"];
const IDENTITY_WORDS: [&str; 8] =
    ["ne", "nee", "naissance", "birth", "dob", "ine", "id", "identifiant"];
const NO_MARKS: [&str; 10] =
    ["abs", "absent", "absente", "disp", "nn", "na", "nan", "inf", "infinity", "null"];

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnHeading {
    First,
    Last,
    /// The names that a pupil goes by, filled in only where they are not the official ones.
    UsualFirst,
    UsualLast,
    /// `Nom` or `Name`: a whole name, or the part that its neighbour lacks.
    Name,
    Whole,
}

impl ColumnHeading {
    pub fn of(cell: &str) -> Option<Self> {
        let mut words = words(cell);
        words.retain(|word| !SMALL_WORDS.contains(&word.as_str()));
        let is_person = |word: &String| PERSONS.contains(&word.trim_end_matches('s'));
        let names_a_person = words.iter().any(is_person);
        words.retain(|word| !is_person(word));
        let singular: String = words.iter().map(|word| word.trim_end_matches('s')).collect();
        match singular.as_str() {
            "prenom" | "prenom1" | "premierprenom" | "1erprenom" | "first" | "firstname"
            | "givenname" | "forename" | "legalfirstname" => Some(Self::First),
            "nomfamille" | "nomnaissance" | "patronyme" | "lastname" | "surname" | "familyname"
            | "legallastname" => Some(Self::Last),
            "prenomusage" | "prenomusuel" | "preferredname" | "preferredfirstname" => {
                Some(Self::UsualFirst)
            }
            "nomusage" | "nomusuel" | "preferredlastname" => Some(Self::UsualLast),
            "nom" | "name" => Some(Self::Name),
            "nomprenom" | "prenomnom" | "nomcomplet" | "identite" | "fullname"
            | "firstnamelastname" | "lastnamefirstname" | "firstlastname" => Some(Self::Whole),
            "" if names_a_person => Some(Self::Whole),
            _ => None,
        }
    }

    /// The headings of a row, with their places.
    pub fn all(row: &ListRow) -> Vec<(usize, Self)> {
        let known = |(place, cell): (usize, &String)| Some((place, Self::of(cell)?));
        let mut all: Vec<_> = row.cells.iter().enumerate().filter_map(known).collect();
        // Alone, `Last` is the last score.
        let bare_last = row.cells.iter().position(|cell| cell.eq_ignore_ascii_case("last"));
        if all.iter().map(|(_, heading)| heading).eq([&Self::First]) {
            all.extend(bare_last.map(|place| (place, Self::Last)));
        }
        all
    }
}

/// Which row holds the headings. A title such as `Élèves` loses to a fuller row below it.
pub fn find(rows: &[ListRow]) -> Option<usize> {
    let rated = rows.iter().take(MOST_TITLE_ROWS).enumerate().filter_map(|(at, row)| {
        let known = ColumnHeading::all(row).len().min(2);
        let width = row.filled().count();
        // Under rows like itself, a lone `Joueur` is somebody's name.
        let is_apart = |above: &ListRow| is_title(above) || above.filled().count() < width;
        let may_head = known == 2 || (known == 1 && (at < 2 || rows[..at].iter().all(is_apart)));
        may_head.then_some((known, width > 1, Reverse(at)))
    });
    rated.max().map(|(_, _, Reverse(at))| at)
}

/// Whether a row reads as `Classe de 5e B` or `Teacher: Ms Lee` does.
pub fn is_title(row: &ListRow) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let words = words(first);
    let has_title_word = words.iter().any(|word| TITLE_WORDS.contains(&word.as_str()));
    (has_title_word && words.len() > 1)
        || first.contains(": ")
        || first.ends_with(':')
        || first.starts_with("# ")
}

/// Whether an unknown heading is one word such as `longName`.
pub fn is_some_name(cell: &str) -> bool {
    matches!(&words(cell)[..], [word] if word.ends_with("name"))
}

/// Whether a cell stands where a mark is missing, as `abs` or `N/A` does.
pub fn is_no_mark(cell: &str) -> bool {
    NO_MARKS.contains(&words(cell).concat().as_str())
}

pub fn heads_classes(cell: &str) -> bool {
    CLASS_HEADINGS.contains(&words(cell).concat().as_str())
}

/// Whether a heading is that of what tells namesakes apart: a date of birth, or a pupil's number.
pub fn heads_identities(cell: &str) -> bool {
    words(cell).iter().any(|word| IDENTITY_WORDS.contains(&word.as_str()))
}

/// In lower case, with no accents and no punctuation.
pub fn words(cell: &str) -> Vec<String> {
    let letters = cell.chars().take(LONGEST_LABEL).nfd().filter(|&c| !is_combining_mark(c));
    let bare: String = letters.flat_map(char::to_lowercase).collect();
    let words = bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}
