//! The window's flags as the parameters of an address: `?chapter=nim-one-heap&no-coach`.

use super::{Flags, Program, Stop, Wanted};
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
            if let Err(Stop::BadValue { wanted, .. }) = flags.read_one(Program::Window, &mut parser)
            {
                wrong.push(WrongValue { name, value, wanted });
            }
        }
        (flags, wrong)
    }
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
}
