//! Every word a user reads, from the Fluent files in `assets/i18n/`.

mod catalogue;
mod class_list;
mod coach;
mod files;
mod games;
mod hand_in;
mod help;
mod lists;
mod machine;
mod path;
mod players;
mod puzzle_moves;
mod puzzles;
mod race;
mod trick;

use std::cell::OnceCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub(crate) use catalogue::has_message;
pub use coach::{Count, Describe, Told};
pub use lists::{join_last_words, joined, listed, sentences};
pub use machine::{BoxWords, MachineNews};
pub use puzzle_moves::PuzzleWords;
pub use trick::StripNumbering;

use crate::play::Pieces;
use crate::rules::Seat;

/// Puts a message into words: `say!(words, "xo-turn", mark = "X")`. It compiles only if the English
/// files have that message, with exactly those arguments.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::text::has_message($id, &[$(stringify!($name)),*]),
            concat!("no message `", $id, "` takes exactly these arguments"),
        );
        $words.format($id, &[$((stringify!($name), $value.into())),*])
    }};
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    French,
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::French, Self::English];

    pub const fn code(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }

    /// From a code or a locale's name: `fr`, `fr-CA`, `fr_BE.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The saved choice, else the first of the system's `locales` that we speak, else English.
    pub fn preferred(saved: Option<&str>, locales: &[String]) -> Self {
        let system = || locales.iter().find_map(|locale| Self::of_locale(locale));
        saved.and_then(Self::of_locale).or_else(system).unwrap_or(Self::English)
    }

    /// Every Fluent file in the language's folder, as `build.rs` gathered them.
    pub const fn source(self) -> &'static str {
        match self {
            Self::French => include_str!(concat!(env!("OUT_DIR"), "/fr.ftl")),
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        }
    }
}

/// How the two seats' occupants are called at the start of a sentence.
pub type Subjects = [String; 2];

/// The text of a help dialog. In `rules` and `secret`, each line is one bullet point.
pub struct Help {
    pub title: String,
    pub rules: String,
    /// Under the rules: how to play with the keyboard, or whom to credit.
    pub footnote: String,
    /// The winning method. Empty for a page that has none.
    pub secret: String,
    /// Under the secret: what following it achieves.
    pub promise: String,
}

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language. They speak of Nim's stones, unless made by [`Words::about`].
#[derive(Clone)]
pub struct Words {
    language: Language,
    pieces: Pieces,
    /// The side of the one person who reads, with what their opponent is called.
    reader: Option<(Seat, Rc<str>)>,
    bundle: Rc<Bundle>,
    /// The fallback for a message that the language lacks or gets wrong, parsed at first need.
    english: Rc<OnceCell<Bundle>>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let bundle = Rc::new(bundle(language, language.source()));
        Self { language, pieces: Pieces::Stones, reader: None, bundle, english: Rc::default() }
    }

    /// The same messages, speaking of these pieces. It is cheap enough to call for each frame.
    #[must_use]
    pub fn about(&self, pieces: Pieces) -> Self {
        Self { pieces, ..self.clone() }
    }

    /// The same messages, which say "you" to whoever has this side, and name their opponent.
    #[must_use]
    pub fn addressing(&self, side: Seat, opponent: &str) -> Self {
        Self { reader: Some((side, opponent.into())), ..self.clone() }
    }

    /// A side's `$who` or `$other`, for a message that has a variant for `[you]`. With no one reader,
    /// it is the `name` that is given.
    pub fn subject(&self, side: Seat, name: String) -> String {
        match &self.reader {
            Some((reader, _)) if *reader == side => "you".into(),
            Some((_, opponent)) => opponent.to_string(),
            None => name,
        }
    }

    /// A side of X-O, for a message that has no variant for `[you]`.
    fn rival(&self, side: Seat) -> String {
        match &self.reader {
            Some((reader, opponent)) if *reader != side => opponent.to_string(),
            _ => self.mark(side),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// What `say!` calls, once it has checked the id and the arguments.
    pub fn format(&self, id: &str, values: &[(&'static str, FluentValue<'_>)]) -> String {
        let mut arguments: FluentArgs = values.iter().cloned().collect();
        arguments.set("pieces", selector(self.pieces));
        let in_english = || {
            let english =
                self.english.get_or_init(|| bundle(Language::English, Language::English.source()));
            format(english, id, &arguments)
        };
        format(&self.bundle, id, &arguments).or_else(in_english).unwrap_or_else(|| id.to_owned())
    }
}

/// The value of `$pieces`.
fn selector(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Stones => "stones",
        Pieces::Matches => "matches",
        Pieces::Sticks => "sticks",
        Pieces::Tokens => "tokens",
        Pieces::Track => "track",
    }
}

fn bundle(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new(language.code().parse().into_iter().collect());
    // Isolation marks would reach terminals and screen readers. The window adds its own.
    bundle.set_use_isolating(false);
    // `build.rs` has refused any file that does not parse.
    let resource = FluentResource::try_new(source.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    bundle
}

/// `None` if the bundle lacks the message, or the message wants another argument.
fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// Outside text made safe to show: nothing in it can move a cursor or turn a line around.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_broken_translation_falls_back_to_english() {
        let partial = "xo-draw = Match nul\nxo-won = { $symbole } a gagné!\n";
        let words = Words {
            bundle: bundle(Language::French, partial).into(),
            ..Words::new(Language::French)
        };
        assert_eq!(say!(words, "xo-draw"), "Match nul");
        assert_eq!(say!(words, "xo-turn", mark = "X"), "Player X to move");
        assert_eq!(say!(words, "xo-won", mark = "X"), "Player X wins!");
    }
}
