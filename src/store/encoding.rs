//! Text from bytes, however an editor saved them.

use super::{Damage, DamageKind};

/// Windows-1252 differs from Latin-1 at bytes 0x80 to 0x9F only.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Notepad's "ANSI", with any line ending, as text with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Damage> {
    let mut text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => eight_bit(bytes)?,
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if let Some(at) = text.find('\0') {
        return Err(after(&text[..at], DamageKind::NotText));
    }
    // DOS tools end a file with Ctrl+Z. RON wants a newline after a last comment.
    text.truncate(text.trim_end_matches(|c: char| c == '\u{1a}' || c.is_whitespace()).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    text.push('\n');
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Damage> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| after(&text, DamageKind::NotText))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(after(&text, DamageKind::Truncated)) }
}

fn eight_bit(bytes: &[u8]) -> Result<String, Damage> {
    let error = match std::str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(error) => error,
    };
    // A file with any sound UTF-8 accent is UTF-8 that was damaged, not another encoding.
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        let cause =
            if error.error_len().is_some() { DamageKind::NotText } else { DamageKind::Truncated };
        return Err(after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]), cause));
    }
    let high: Vec<char> = WINDOWS_1252.chars().collect();
    let letter = |&byte: &u8| high.get(usize::from(byte ^ 0x80)).copied().unwrap_or(byte.into());
    Ok(bytes.iter().map(letter).collect())
}

fn after(sound: &str, cause: DamageKind) -> Damage {
    Damage { line: sound.matches('\n').count() + 1, kind: cause }
}
