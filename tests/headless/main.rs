//! Everything but the window: these tests also run with `--no-default-features`.

mod adaptive;
mod bad_files;
mod class_lists;
mod durability;
mod earned;
mod export;
mod formats;
mod habits;
mod layout;
mod levels;
mod machine;
mod machine_command;
mod machine_file;
mod machine_trainer;
mod names_and_scores;
mod nim_explanations;
mod nim_rules;
mod pieces;
mod play;
mod progress;
mod puzzle_attempts;
mod puzzles;
mod secrets;
mod session;
#[cfg(unix)]
mod shared_folders;
mod solvers;
mod support;
mod takes;
mod terminal;
mod trick;
mod waiting;
mod words;
mod worksheets;
mod xo_explanations;
mod xo_rules;
