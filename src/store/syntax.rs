//! RON in and out, with the format's version checked first and errors turned into causes.

use std::cell::Cell;
use std::fmt;

use ron::error::{Error, SpannedError};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
    let damaged = |line, cause| Err(ContentError::Damaged(Damage { line, kind: cause }));
    if text.trim().is_empty() {
        return damaged(1, DamageKind::Empty);
    }
    let options = ron::Options::default().with_recursion_limit(MOST_DEPTH);
    let found = Cell::new(None);
    let probe = options.from_str_seed(&text, VersionProbe(&found));
    match (found.get(), probe) {
        (Some(found), _) if found > version => Err(ContentError::Newer { version: found }),
        (Some(0), _) => damaged(
            text.lines().take_while(|line| !line.contains("version")).count() + 1,
            DamageKind::Value,
        ),
        (None, Err(error)) if error.code == Error::ExceededRecursionLimit => {
            Err(damage(&error, &text))
        }
        _ => options.from_str(&text).map_err(|error| damage(&error, &text)),
    }
}

/// Writes a record, with a line for each value down to `depth`.
pub fn print<R: Serialize>(record: &R, depth: usize) -> Result<String, ContentError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    // Nesting past RON's limit is the only way for plain records to fail.
    let text = ron::ser::to_string_pretty(record, layout).map_err(|_| ContentError::TooBig)?;
    Ok(text + "\n")
}

fn damage(error: &SpannedError, text: &str) -> ContentError {
    let last_line = text.lines().count();
    let line = error.span.end.line.clamp(1, last_line);
    let cause = match &error.code {
        Error::Message(check) => [DamageKind::Name, DamageKind::ImpossibleGame]
            .into_iter()
            .find(|cause| cause.to_string() == *check)
            .unwrap_or(DamageKind::Value),
        Error::ExceededRecursionLimit => DamageKind::TooDeep,
        Error::Eof => DamageKind::Truncated,
        _ if line == last_line && text.matches('(').count() > text.matches(')').count() => {
            DamageKind::Truncated
        }
        Error::NoSuchEnumVariant { .. }
        | Error::NoSuchStructField { .. }
        | Error::MissingStructField { .. }
        | Error::DuplicateStructField { .. } => DamageKind::Field,
        Error::IntegerOutOfBounds
        | Error::InvalidIntegerDigit { .. }
        | Error::InvalidValueForType { .. }
        | Error::ExpectedDifferentLength { .. }
        | Error::ExpectedInteger
        | Error::ExpectedBoolean => DamageKind::Value,
        _ => DamageKind::Syntax,
    };
    ContentError::Damaged(Damage { line, kind: cause })
}

/// Reads up to a file's `version` and no further: a newer format may go on in any way.
struct VersionProbe<'a>(&'a Cell<Option<u64>>);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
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
                Field::Version => {
                    self.0.set(Some(fields.next_value()?));
                    return Err(de::Error::custom("read far enough"));
                }
                Field::Other => fields.next_value::<IgnoredAny>()?,
            };
        }
        Ok(())
    }
}
