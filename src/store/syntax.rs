//! RON in and out, with the format's version checked first.

use std::cell::Cell;
use std::fmt;

use ron::error::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::diagnosis::diagnose;
use super::{ContentError, Damage, DamageKind, encoding};
use crate::rules::PlayerName;

const MOST_DEPTH: usize = 24;

/// What a record's check fails with. Serde carries it as text, which lets RON add the line.
impl fmt::Display for DamageKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A name in a file, checked by the rules as it is read.
pub struct Name(pub PlayerName);

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.as_str())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?.parse();
        name.map(Self).map_err(|_| de::Error::custom(DamageKind::Name))
    }
}

/// Reads a record whose `version` field is `version`.
pub fn parse<R: DeserializeOwned>(bytes: &[u8], version: u64) -> Result<R, ContentError> {
    let text = encoding::decode(bytes).map_err(ContentError::Damaged)?;
    let damaged = |line, kind| ContentError::Damaged(Damage { line, kind });
    let unparsed = |error| ContentError::Damaged(diagnose(&error, &text));
    if text.trim().is_empty() {
        return Err(damaged(1, DamageKind::Empty));
    }
    let options = ron::Options::default().with_recursion_limit(MOST_DEPTH);
    let found = Cell::new(None);
    let probe = options.from_str_seed(&text, VersionProbe(&found));
    match (found.get(), probe) {
        (Some(found), _) if found > version => Err(ContentError::Newer { version: found }),
        // The probe stops right after the version, so its error is on that line.
        (Some(0), Err(stop)) => Err(damaged(stop.span.start.line, DamageKind::Value)),
        (None, Err(error)) if error.code == Error::ExceededRecursionLimit => Err(unparsed(error)),
        _ => options.from_str(&text).map_err(unparsed),
    }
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
