//! Text from bytes, however an editor saved them.

use super::{Damage, DamageKind};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads UTF-8, UTF-16 or Notepad's "ANSI", with any line ending, as text with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Damage> {
    decode_with(bytes, eight_bit)
}

/// As [`decode`], for a list of names, which may also be in the old encodings of the Mac and of
/// DOS. A byte that is amiss in UTF-8 becomes U+FFFD, and spoils its own line only.
pub fn decode_names(bytes: &[u8]) -> Result<String, Damage> {
    decode_with(bytes, |bytes| Ok(likeliest_names(bytes)))
}

fn decode_with(
    bytes: &[u8],
    eight_bit: fn(&[u8]) -> Result<String, Damage>,
) -> Result<String, Damage> {
    let mut text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => eight_bit(bytes)?,
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if let Some(at) = text.find('\0') {
        return Err(damage_after(&text[..at], DamageKind::NotText));
    }
    // DOS tools end a file with Ctrl+Z. RON wants a newline after a last comment.
    let text = text.trim_end_matches(|c: char| c == '\u{1a}' || c.is_whitespace());
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    Ok(format!("{text}\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Damage> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| damage_after(&text, DamageKind::NotText))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(damage_after(&text, DamageKind::Truncated)) }
}

fn eight_bit(bytes: &[u8]) -> Result<String, Damage> {
    let error = match std::str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(error) => error,
    };
    // A file with any valid UTF-8 accent is UTF-8 that was damaged, not another encoding.
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        let kind =
            if error.error_len().is_some() { DamageKind::NotText } else { DamageKind::Truncated };
        return Err(damage_after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]), kind));
    }
    Ok(windows_1252(bytes))
}

fn likeliest_names(bytes: &[u8]) -> String {
    let utf8 = String::from_utf8_lossy(bytes);
    let lost: usize = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let kept = utf8.chars().filter(|c| !c.is_ascii()).count() - lost;
    if kept >= lost {
        return utf8.into_owned();
    }
    // On a tie the last is taken, which is the most common.
    let readings = [dos_850(bytes), mac_roman(bytes), windows_1252(bytes)];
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
        'ê' | 'î' | 'ô' | 'â' | 'ü' | 'á' | 'í' | 'ó' | 'ñ' | 'È' | 'Ë' | 'Ï' | 'Ç' => {
            2
        }
        '’' | '\u{a0}' | '°' | '«' | '»' | '–' => 1,
        _ if c.is_alphabetic() => 1,
        _ => -3,
    };
    before.zip(text.chars()).map(weigh).sum()
}

fn windows_1252(bytes: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned()
}

/// What Excel writes on a Mac.
fn mac_roman(bytes: &[u8]) -> String {
    encoding_rs::MACINTOSH.decode_without_bom_handling(bytes).0.into_owned()
}

/// What Excel writes as "CSV (MS-DOS)".
fn dos_850(bytes: &[u8]) -> String {
    oem_cp::decode_string_complete_table(bytes, &oem_cp::code_table::DECODING_TABLE_CP850)
}

fn damage_after(good_text: &str, kind: DamageKind) -> Damage {
    Damage { line: good_text.matches('\n').count() + 1, kind }
}
