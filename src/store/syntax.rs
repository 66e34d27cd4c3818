//! RON in and out, with the format's version checked first.

use std::cell::Cell;
use std::fmt;

use ron::error::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::diagnosis::diagnose;
use super::{ContentError, Damage, DamageKind, encoding};
use crate::rules::PlayerName;

/// The format that is written today. Only the machines' file has not changed since format 2.
pub const VERSION: u64 = 4;
/// Today's types read every format from this one on. Earlier ones are converted.
pub const FIRST_WITH_IDS: u64 = 4;
/// How many levels of a file get a line for each value.
pub const LINE_DEPTH: usize = 2;
const MOST_DEPTH: usize = 48;

/// What a record's check fails with. Serde carries it as text, which lets RON add the line.
impl fmt::Display for DamageKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[doc(hidden)]
impl Serialize for PlayerName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// A name in a file is checked by the rules as it is read.
#[doc(hidden)]
impl<'de> Deserialize<'de> for PlayerName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom(DamageKind::Name))
    }
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A file's text and its format, which tells what to parse it as.
pub struct Document {
    text: String,
    pub version: u64,
}

impl Document {
    /// A file that names no format is taken for the `latest`, whose parser then finds the mistake.
    pub fn read(bytes: &[u8], latest: u64) -> Result<Self, ContentError> {
        let text = encoding::decode(bytes).map_err(ContentError::Damaged)?;
        let damaged = |line, kind| ContentError::Damaged(Damage { line, kind });
        if text.trim().is_empty() {
            return Err(damaged(1, DamageKind::Empty));
        }
        let found = Cell::new(None);
        let probe = options().from_str_seed(&text, VersionProbe(&found));
        match (found.get(), probe) {
            (Some(version), _) if version > latest => Err(ContentError::Newer { version }),
            // The probe stops right after the version, so its error is on that line.
            (Some(0), Err(stop)) => Err(damaged(stop.span.start.line, DamageKind::Value)),
            (None, Err(error)) if error.code == Error::ExceededRecursionLimit => {
                Err(ContentError::Damaged(diagnose(&error, &text)))
            }
            (version, _) => Ok(Self { text, version: version.unwrap_or(latest) }),
        }
    }

    pub fn parse<R: DeserializeOwned>(&self) -> Result<R, ContentError> {
        let parsed = options().from_str(&self.text);
        parsed.map_err(|error| ContentError::Damaged(diagnose(&error, &self.text)))
    }

    /// The error for a file that parses, but whose game under `field` breaks the rules.
    pub fn impossible_game(&self, field: &str) -> ContentError {
        let label = format!("{field}:");
        let line = self.text.lines().position(|line| line.contains(&label)).unwrap_or(0) + 1;
        ContentError::Damaged(Damage { line, kind: DamageKind::ImpossibleGame })
    }
}

fn options() -> ron::Options {
    ron::Options::default().with_recursion_limit(MOST_DEPTH)
}

/// Writes a record, with a line for each value down to `depth`.
pub fn print<R: Serialize>(record: &R, depth: usize) -> Result<String, ContentError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    // Nesting past RON's limit is the only way for plain records to fail.
    let text = ron::ser::to_string_pretty(record, layout).map_err(|_| ContentError::TooBig)?;
    Ok(text + "\n")
}

/// Reads up to a file's `version` and no further: a newer format may go on in any way.
struct VersionProbe<'a>(&'a Cell<Option<u64>>);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum RecordField {
    Version,
    #[serde(other)]
    Other,
}

impl<'de> DeserializeSeed<'de> for VersionProbe<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for VersionProbe<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key()? {
            match field {
                RecordField::Version => {
                    self.0.set(Some(fields.next_value()?));
                    return Err(de::Error::custom("read far enough"));
                }
                RecordField::Other => fields.next_value::<IgnoredAny>()?,
            };
        }
        Ok(())
    }
}

/// A file's text with `?` in the place of each of these names, in any spelling. `None` if it has
/// none of them. The file need not parse.
pub fn without_names(bytes: &[u8], names: &[PlayerName]) -> Option<String> {
    let text = encoding::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    let is_one = |quoted: &str| {
        let name = ron::from_str::<PlayerName>(&format!("\"{quoted}\""));
        name.is_ok_and(|name| names.contains(&name))
    };
    let pieces = text.split('"').map(|piece| if is_one(piece.trim()) { "?" } else { piece });
    let mut erased = pieces.collect::<Vec<_>>().join("\"");
    // Damage may have cost a name its quotation marks, and a name may have some of its own.
    for name in names {
        let escaped = ron::to_string(name).unwrap_or_default();
        erased = erased.replace(&escaped, "\"?\"");
        // A name with no letter cannot be told from the file's own numbers.
        if name.as_str().contains(char::is_alphabetic) {
            erased = without_word(&erased, name.as_str());
        }
    }
    (erased != text).then_some(erased)
}

/// The word stays where it is only a part of a longer name.
fn without_word(text: &str, word: &str) -> String {
    let mut kept = String::new();
    let mut from = 0;
    for (at, _) in text.match_indices(word) {
        let end = at + word.len();
        let before = text[..at].trim_end_matches([' ', '-']);
        let after = text[end..].trim_start_matches([' ', '-']);
        if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric) {
            kept += &text[from..at];
            kept.push('?');
            from = end;
        }
    }
    kept + &text[from..]
}
