//! The real app, played by its control names with no display.

mod budget;
mod class_list;
mod coach;
mod edited_files;
mod fit;
mod input_method;
mod key_order;
mod keyboard;
mod learn;
mod machine;
mod macos;
mod monkey;
mod nim;
mod no_keyboard;
mod opponent;
mod pieces;
mod platform;
mod player;
mod pointer;
mod puzzles;
mod quitting;
mod review;
mod scenes;
mod scores;
mod set_up;
mod shapes;
#[cfg(feature = "snapshots")]
mod snapshots;
mod sound;
mod steady;
mod tables;
mod trick;
mod window;
mod wishes;
mod worksheet;
mod xo;
