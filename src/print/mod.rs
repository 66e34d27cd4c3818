//! What leaves the program as a file, for both front ends.

mod progress;
mod scores;
mod spreadsheet;

pub use progress::progress_csv;
pub use scores::scores_csv;
pub use spreadsheet::{Cell, Csv};
