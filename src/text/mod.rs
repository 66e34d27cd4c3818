//! Every word a user reads, from the Fluent files in `assets/i18n/`.

mod coach;
mod files;
mod games;
mod help;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use coach::Describe;
pub use help::Help;

/// Puts a message into words: `say!(words, "xo-turn", mark = "X")`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

macro_rules! sources {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../assets/i18n/", $code, "/games.ftl")),
            include_str!(concat!("../../assets/i18n/", $code, "/coach.ftl")),
            include_str!(concat!("../../assets/i18n/", $code, "/files.ftl")),
            include_str!(concat!("../../assets/i18n/", $code, "/terminal.ftl")),
            include_str!(concat!("../../assets/i18n/", $code, "/window.ftl")),
        )
    };
}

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
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The saved choice, else the system's language, else English.
    pub fn preferred(saved: Option<&str>) -> Self {
        let system = || sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale));
        saved.and_then(Self::of_locale).or_else(system).unwrap_or(Self::English)
    }

    /// All of the language's Fluent text.
    pub const fn source(self) -> &'static str {
        match self {
            Self::French => sources!("fr"),
            Self::English => sources!("en"),
        }
    }
}

/// The messages of one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Isolation marks would reach terminals and screen readers. The window adds its own.
        bundle.set_use_isolating(false);
        // A test finds any error in the files; here, what parses is used.
        let resource = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// What `say!` calls.
    pub fn format(&self, id: &str, values: &[(&'static str, FluentValue<'_>)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let arguments: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = pattern.map(|it| self.bundle.format_pattern(it, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}

/// Outside text made safe to show: nothing in it can move a cursor or turn a line around.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "?")
}
