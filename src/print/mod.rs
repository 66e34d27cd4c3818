//! What leaves the program as a file, for both front ends.

mod scores;
mod spreadsheet;

pub use scores::scores_csv;
pub use spreadsheet::{Cell, Csv};
