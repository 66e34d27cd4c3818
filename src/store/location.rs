//! Where something is kept.

/// For telling the user, and for nothing else: on a desktop, a path as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(pub String);
