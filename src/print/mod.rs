//! What leaves the program as a file, for both front ends.

mod curve;
pub mod inter;
mod pdf;
mod progress;
mod scores;
mod spreadsheet;
mod work;
mod worksheet;

pub use curve::curve_csv;
pub use progress::{chapter_csv, progress_csv, results_csv};
pub use scores::scores_csv;
pub use spreadsheet::{Csv, CsvCell};
pub use work::work_page;
pub use worksheet::{Quiz, Worksheet, strip_pdf};
