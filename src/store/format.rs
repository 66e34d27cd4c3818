//! From bytes to a file's contents, and back.

use super::ContentError;

pub const MOST_FILE_BYTES: u64 = 32 << 20;

/// A kind of file in the data folder.
pub trait Format: Sized {
    /// The file's name without `.ron`.
    const STEM: &'static str;

    fn decode(bytes: &[u8]) -> Result<Self, ContentError>;
    fn encode(&self) -> Result<String, ContentError>;

    /// The text to store, unless we would refuse to read it back.
    fn encode_within_limit(&self) -> Result<String, ContentError> {
        let text = self.encode()?;
        if text.len() as u64 > MOST_FILE_BYTES { Err(ContentError::TooBig) } else { Ok(text) }
    }
}
