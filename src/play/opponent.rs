//! The computer's turn.

use std::time::Duration;

/// Long enough to see one's own move land before the computer answers.
pub const MACHINE_PAUSE: Duration = Duration::from_millis(550);
