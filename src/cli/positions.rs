//! Positions as the text that `solve` takes, for flags and for the clipboard.

use super::Wanted;
use crate::rules::nim::{BadTable, LastStone, Nim, Variant};
use crate::text::joined;

/// Reads `5,8,13`. A number over 255 reads as 255, which the rules refuse as too tall.
pub fn heaps(text: &str) -> Result<Vec<u8>, Wanted> {
    let mut heaps = Vec::new();
    for part in text.split(',') {
        let digits = part.trim();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Wanted::Numbers);
        }
        heaps.push(digits.parse().unwrap_or(u8::MAX));
    }
    Ok(heaps)
}

/// Reads the `1,3,4` of `--takes`.
pub fn takes(text: &str) -> Result<Vec<u8>, Wanted> {
    let takes = heaps(text).map_err(|_| Wanted::Table(BadTable::Takes))?;
    Variant::with_takes(LastStone::Loses, &takes).map_err(Wanted::Table)?;
    Ok(takes)
}

/// The position that `solve nim` reads from its heaps and its flags.
pub fn nim(
    heaps: &[u8],
    last_stone: LastStone,
    most: Option<u8>,
    takes: Option<&[u8]>,
) -> Result<Nim, Wanted> {
    let variant = match (most, takes) {
        (most, None) => Variant::new(last_stone, most),
        (Some(_), Some(_)) => return Err(Wanted::TakesOrMost),
        (None, Some(_)) if heaps.len() > 1 => Err(BadTable::TakesNeedOneHeap),
        (None, Some(takes)) => Variant::with_takes(last_stone, takes),
    };
    variant.and_then(|variant| Nim::new(heaps, variant)).map_err(Wanted::Table)
}

/// `3,8,7 --last-wins --max-take 3`. It does not say whose turn it is.
pub fn nim_text(nim: &Nim) -> String {
    let mut text = joined(nim.heaps(), ",");
    if nim.variant().last_stone() == LastStone::Wins {
        text.push_str(" --last-wins");
    }
    if nim.variant().has_gaps() {
        text.push_str(&format!(" --takes {}", joined(nim.variant().takes(), ",")));
    } else if let Some(most) = nim.variant().most() {
        text.push_str(&format!(" --max-take {most}"));
    }
    text
}

/// Reads what [`nim_text`] writes, alone or as the end of a `solve nim` command.
pub fn read_nim(text: &str) -> Result<Nim, Wanted> {
    let text = without_command(text, "nim").replace('=', " ");
    let mut numbers = Vec::new();
    let mut last_stone = LastStone::Loses;
    let mut most = None;
    let mut allowed = None;
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        match word {
            "--last-wins" => last_stone = LastStone::Wins,
            "--max-take" => {
                let number = words.next().and_then(|number| number.parse().ok());
                most = Some(number.ok_or(Wanted::Table(BadTable::MostPerMove))?);
            }
            "--takes" => allowed = Some(takes(words.next().unwrap_or_default())?),
            _ => numbers.push(word),
        }
    }
    nim(&heaps(&numbers.join(" "))?, last_stone, most, allowed.as_deref())
}

/// The position in `xo-nim-term solve xo X--/-O-/---`, or in any end of that command.
pub fn without_command<'a>(text: &'a str, game: &str) -> &'a str {
    let mut rest = text.trim();
    for word in ["xo-nim-term", "solve", game] {
        if let Some(after) = rest.strip_prefix(word).filter(|after| after.starts_with(' ')) {
            rest = after.trim_start();
        }
    }
    rest
}
