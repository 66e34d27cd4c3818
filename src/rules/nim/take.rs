//! A move, and how people type it.

use std::fmt;
use std::str::FromStr;

use crate::rules::MOST_LINE_BYTES;

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTake {
    /// The text is not two numbers, as in `3-13`.
    #[error("not of the form 3-13")]
    NotAMove,
    /// The table has no heap of that number.
    #[error("the heaps are numbered 1 to {heaps}")]
    NoSuchHeap {
        /// How many heaps there are.
        heaps: u8,
    },
    /// That heap has no stone left.
    #[error("that heap is empty")]
    EmptyHeap,
    /// The move takes nothing.
    #[error("take at least one stone")]
    NoStones,
    /// The move takes more than the heap holds.
    #[error("the heap has only {stones}")]
    HeapHasOnly {
        /// What the heap holds.
        stones: u8,
    },
    /// The move takes more than the rules allow.
    #[error("at most {most} a move")]
    OverTheMost {
        /// The most per move.
        most: u8,
    },
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The number of stones is not in the table's set of allowed takes.
    #[error("not one of the allowed takes")]
    NotAllowed,
}

/// Taking stones from a heap. It prints as `heap-count`.
///
/// A take parses from what people type: a dash of any kind, one of `, ; : /` or a space between the
/// numbers, and full-width digits. A number over 255 reads as 255, which no table allows.
///
/// ```
/// use xo_nim::rules::nim::Take;
///
/// assert_eq!("3 – 13".parse(), Ok(Take::new(3, 13)));
/// assert_eq!(Take::new(3, 13).to_string(), "3-13");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take {
    heap: u8,
    count: u8,
}

impl Take {
    /// `count` stones from heap number `heap`. The position decides whether that is legal.
    pub const fn new(heap: u8, count: u8) -> Self {
        Self { heap, count }
    }

    /// The heap's number, from 1.
    pub const fn heap(self) -> u8 {
        self.heap
    }

    /// The stones taken.
    pub const fn count(self) -> u8 {
        self.count
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.heap, self.count)
    }
}

impl FromStr for Take {
    type Err = IllegalTake;

    fn from_str(typed: &str) -> Result<Self, IllegalTake> {
        if typed.len() > MOST_LINE_BYTES {
            return Err(IllegalTake::NotAMove);
        }
        let plain: String = typed.chars().map(to_ascii).collect();
        let (heap, rest) = leading_number(plain.trim())?;
        let rest = rest.trim_start();
        let rest = rest.strip_prefix(['-', ',', ';', ':', '/']).unwrap_or(rest);
        match leading_number(rest.trim_start())? {
            (count, "") => Ok(Self { heap, count }),
            _ => Err(IllegalTake::NotAMove),
        }
    }
}

/// Turns dashes and full-width characters into ASCII. Unicode's own normalisation (NFKC) is
/// avoided, since it would read the `²` key of a French keyboard as a 2.
fn to_ascii(typed: char) -> char {
    match typed {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
        _ => typed,
    }
}

fn leading_number(text: &str) -> Result<(u8, &str), IllegalTake> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    match text.split_at(end) {
        ("", _) => Err(IllegalTake::NotAMove),
        (digits, rest) => Ok((digits.parse().unwrap_or(u8::MAX), rest)),
    }
}
