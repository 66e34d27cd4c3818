//! Everything but the window: these tests also run with `--no-default-features`.

mod layout;
mod learn;
mod platform;
mod play;
mod print;
mod rules;
mod store;
mod strategy;
mod support;
mod terminal;
mod text;
