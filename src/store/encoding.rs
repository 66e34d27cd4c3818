//! Text from bytes, however an editor saved them.

use encoding_rs::{MACINTOSH, UTF_8, WINDOWS_1252};

use super::{Damage, DamageKind};

/// As [`decode_names`], for a file that one wrong byte spoils.
pub fn decode(bytes: &[u8]) -> Result<String, Damage> {
    let (text, has_wrong_bytes) = read(bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_wrong_bytes) {
        Some(at) if text[at..].chars().count() == 1 => {
            Err(damage(&text[..at], DamageKind::Truncated))
        }
        Some(at) => Err(damage(&text[..at], DamageKind::NotText)),
        None => tidied(&text),
    }
}

/// The text, with `\n` at the end of each line. A wrong byte becomes U+FFFD, and spoils its own line
/// only.
pub fn decode_names(bytes: &[u8]) -> Result<String, Damage> {
    tidied(&read(bytes).0)
}

/// UTF-8, UTF-16 with its byte order mark, or else an old encoding. It also says whether some bytes
/// were wrong.
fn read(bytes: &[u8]) -> (String, bool) {
    let (text, encoding, has_wrong_bytes) = UTF_8.decode(bytes);
    let lost = text.matches(char::REPLACEMENT_CHARACTER).count();
    let kept = text.chars().filter(|c| !c.is_ascii()).count() - lost;
    let (text, has_wrong_bytes) = match has_wrong_bytes && encoding == UTF_8 && kept < lost {
        true => (in_an_old_encoding(bytes), false),
        false => (text.into_owned(), has_wrong_bytes),
    };
    (text.replace("\r\n", "\n").replace('\r', "\n"), has_wrong_bytes)
}

fn tidied(text: &str) -> Result<String, Damage> {
    if let Some(at) = text.find('\0') {
        return Err(damage(&text[..at], DamageKind::NotText));
    }
    // DOS tools end a file with Ctrl+Z. RON wants a newline after a last comment.
    let text = text.trim_end_matches(|c: char| c == '\u{1a}' || c.is_whitespace());
    Ok(format!("{}\n", text.trim_start_matches('\u{feff}')))
}

/// Excel writes CSV in one of these three: for DOS, on a Mac, and on Windows. The crates that guess
/// an encoding lack the first two, or need more text than a list of names has.
fn in_an_old_encoding(bytes: &[u8]) -> String {
    let readings = [
        oem_cp::decode_string_complete_table(bytes, &oem_cp::code_table::DECODING_TABLE_CP850),
        MACINTOSH.decode(bytes).0.into_owned(),
        WINDOWS_1252.decode(bytes).0.into_owned(),
    ];
    // On a tie the last is taken, which is the most common.
    readings.into_iter().max_by_key(|text| likelihood(text)).unwrap_or_default()
}

/// How much a text's accents look like those of names. A wrong encoding gives symbols, and
/// capitals in the middle of words: `LŽa` or `L‚a` for `Léa`.
fn likelihood(text: &str) -> i64 {
    let before = std::iter::once(' ').chain(text.chars());
    let weigh = |(before, c): (char, char)| match c {
        _ if c.is_ascii() => 0,
        _ if c.is_uppercase() && before.is_lowercase() => -3,
        _ if c.is_lowercase() && !before.is_alphabetic() => 0,
        'é' | 'É' => 4,
        'è' | 'ë' | 'ï' | 'ç' => 3,
        '’' if before.is_uppercase() => 3,
        _ if "êîôâüáíóñÈËÏÇ".contains(c) => 2,
        '’' | '\u{a0}' | '°' | '«' | '»' | '–' => 1,
        _ if c.is_alphabetic() => 1,
        _ => -3,
    };
    before.zip(text.chars()).map(weigh).sum()
}

fn damage(good_text: &str, kind: DamageKind) -> Damage {
    Damage { line: good_text.matches('\n').count() + 1, kind }
}
