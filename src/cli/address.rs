//! The window's flags as the parameters of an address: `?chapter=nim-one-heap&no-coach`.

use super::{EarlyEnd, Flags, Program, Wanted};
use crate::text::{Words, printable, say};

/// A parameter that the game opens without.
pub struct WrongValue {
    name: String,
    value: String,
    wanted: Wanted,
}

impl WrongValue {
    pub fn explain(&self, words: &Words) -> String {
        let (flag, cause) = (&self.name, self.wanted.explain(words));
        let value: String = self.value.chars().take(MOST_QUOTED).collect();
        printable(&say!(words, "flag-bad-value", flag = flag, value = value, cause = cause))
    }
}

/// Of a wrong value, in characters.
const MOST_QUOTED: usize = 40;

impl Flags {
    /// An unknown parameter is ignored, since mail and school portals add their own.
    pub fn from_address(
        parameters: impl IntoIterator<Item = (String, String)>,
    ) -> (Self, Vec<WrongValue>) {
        let (mut flags, mut wrong) = (Self::default(), Vec::new());
        for (name, value) in parameters {
            // A portal may turn `no-coach` into `no-coach=`.
            let argument = match name.as_str() {
                "no-coach" => format!("--{name}"),
                "data-dir" => continue,
                _ => format!("--{name}={value}"),
            };
            let mut parser = lexopt::Parser::from_args([argument]);
            if let Err(EarlyEnd::BadValue { wanted, .. }) =
                flags.read_one(Program::Window, &mut parser)
            {
                wrong.push(WrongValue { name, value, wanted });
            }
        }
        (flags, wrong)
    }
}

/// The site's address that was typed or pasted, without its parameters.
pub fn site_of(typed: &str) -> Option<String> {
    let address = typed.trim().split(['?', '#']).next()?;
    let (scheme, place) = address.split_once("://").unwrap_or(("https", address));
    let (scheme, host) = (scheme.to_ascii_lowercase(), place.split('/').next()?);
    let has_host = !host.is_empty()
        && (host.contains('.') || place != address)
        && !host.contains(['\\', '@', ' ']);
    let is_a_site = ["http", "https"].contains(&scheme.as_str())
        && has_host
        && !place.contains(char::is_control);
    is_a_site.then(|| format!("{scheme}://{}", place.replace(' ', "%20")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn read(query: &str) -> (Flags, Vec<String>) {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let (flags, wrong) =
            Flags::from_address(pairs.map(|(name, value)| (name.into(), value.into())));
        (flags, wrong.iter().map(|it| it.explain(&Words::new(Language::English))).collect())
    }

    #[test]
    fn parameters_are_flags_and_strangers_are_ignored() {
        let (flags, wrong) =
            read("utm_source=mail&chapter=nim-one-heap&help&no-coach&lang=fr&=&data-dir&out=x");
        assert_eq!(flags.chapter.map(|it| it.code()), Some("nim-one-heap"));
        assert_eq!((flags.start.no_coach, flags.language), (true, Some(Language::French)));
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn a_wrong_value_is_named_and_spoils_no_other() {
        let (flags, wrong) = read("heaps=5,x&game=nim&seed=&board=--X/-O-/---");
        assert_eq!(
            (flags.game, flags.start.heaps, flags.start.board.is_some()),
            (Some("nim"), None, true)
        );
        assert!(wrong[0].starts_with("Wrong value for heaps: “5,x”."), "{wrong:?}");
        assert!(wrong[1].starts_with("Wrong value for seed: “”."), "{wrong:?}");
    }

    #[test]
    fn an_address_is_read_as_people_type_and_paste_it() {
        for (typed, site) in [
            (" ecole.example/jeu/ ", Some("https://ecole.example/jeu/")),
            (
                "HTTPS://ecole.example/Jeu/?chapter=x&name=Léa#top",
                Some("https://ecole.example/Jeu/"),
            ),
            (
                "http://serveur:8080/nos jeux/xo-nim.html",
                Some("http://serveur:8080/nos%20jeux/xo-nim.html"),
            ),
            ("file:///home/xo-nim.html", None),
            ("C:\\jeux\\xo-nim.html", None),
            ("maitre@ecole.example", None),
            ("le site", None),
            ("https://", None),
            ("", None),
        ] {
            assert_eq!(site_of(typed).as_deref(), site, "{typed}");
        }
    }
}
