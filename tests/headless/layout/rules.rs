//! Who may use what.

use super::imports::{Source, is_within};

/// The crate's layers from the top down. Those that share a row know nothing of each other.
const LAYERS: &[&[&str]] = &[
    &["main", "bin"],
    &["platform"],
    &["gui", "terminal"],
    &["print"],
    &["cli"],
    &["text"],
    &["learn"],
    &["play"],
    &["store"],
    &["strategy"],
    &["rules"],
];

/// The window's parts from the top down.
const WINDOW_PARTS: &[&[&str]] = &[&["pages"], &["boards"], &["shell"], &["kit"]];

const TOOLKIT: &[&str] = &["eframe", "egui", "egui_plot", "winit"];
const FLUENT: &[&str] = &["fluent_bundle", "fluent_syntax"];
const FORMATS: &[&str] = &["ron", "serde", "crate::store::records"];
const PATHS: &[&str] = &["std::path"];
const STREAMS: &[&str] = &["std::io::stdin", "std::io::stdout", "std::io::stderr"];
const GAMES: &[&str] = &[
    "crate::rules::xo",
    "crate::rules::nim",
    "crate::strategy",
    "crate::learn",
    "crate::play::NimPreset",
    "crate::play::Pieces",
];
const APP: &[&str] = &["crate::play", "crate::store", "crate::cli"];

/// What a place knows nothing of, besides the layers above it.
const UNKNOWN: &[(&str, &[&[&str]])] = &[
    ("crate::platform", &[&["crate::gui::pages", "crate::gui::boards"]]),
    ("crate::gui", &[FORMATS, PATHS]),
    ("crate::gui::shell", &[GAMES]),
    ("crate::gui::kit", &[APP]),
    ("crate::terminal", &[TOOLKIT, FORMATS]),
    ("crate::print", &[TOOLKIT, PATHS]),
    ("crate::cli", &[TOOLKIT]),
    ("crate::text", &[TOOLKIT]),
    ("crate::learn", &[TOOLKIT, FLUENT]),
    ("crate::play", &[TOOLKIT, FLUENT, PATHS, &["ron"]]),
    ("crate::store", &[TOOLKIT, FLUENT]),
    ("crate::strategy", &[TOOLKIT, FLUENT, FORMATS, PATHS]),
    ("crate::rules", &[TOOLKIT, FLUENT, FORMATS, PATHS, &["std::time"]]),
];

/// The disk, threads, processes, clocks and the system's randomness, which only `platform` reaches.
const SYSTEM: &[&str] = &[
    "std::fs",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "std::time::UNIX_EPOCH",
    "std::hash::RandomState",
    "std::collections::hash_map::RandomState",
    "getrandom",
    "rand::make_rng",
    "rand::random",
    "rand::rng",
    "rand::rngs::SysRng",
    "rand::rngs::ThreadRng",
    "rustix",
];

/// The uses of the system outside `platform`.
const EXCEPTIONS: &[(&str, &[&str])] = &[
    // An exit code is only a number.
    ("crate", &["std::process::ExitCode"]),
    ("crate::terminal", STREAMS),
    ("crate::cli::exit", STREAMS),
    // The second thread ends before the search returns and changes no result. Where there are no
    // threads, the first does all the work.
    ("crate::strategy::xo::search::threads", &["std::thread"]),
];

pub fn breaches(source: &Source) -> Vec<String> {
    let mut found = Vec::new();
    for (module, code) in &source.modules {
        if module != "crate" && row(LAYERS, "crate", module).is_none() {
            found.push(format!("{module} is in no layer"));
        }
        for path in source.used_by(module) {
            if let Some(why) = wrong_use(source, module, &path) {
                found.push(format!("{module} uses {path}, {why}"));
            }
        }
        for word in &code.conditions {
            if is_wrong_condition(module, word) {
                found.push(format!("{module} has a cfg on {word}"));
            }
        }
    }
    found.dedup();
    found
}

fn wrong_use(source: &Source, module: &str, path: &str) -> Option<&'static str> {
    if let Some(all_of) = path.strip_suffix("::*")
        && (source.modules.contains_key(all_of) || is_within(all_of, "std"))
    {
        return Some("which hides what it imports");
    }
    if points_up(LAYERS, "crate", module, path)
        || points_up(WINDOW_PARTS, "crate::gui", module, path)
    {
        return Some("which is not below it");
    }
    let mut unknown = UNKNOWN.iter().filter(|(place, _)| is_within(module, place));
    // Any task is given a stop flag, whatever its work.
    if !path.ends_with("::StopFlag") && unknown.any(|(_, lists)| is_among(path, &lists.concat())) {
        return Some("which it must know nothing of");
    }
    let is_system = is_among(path, SYSTEM) || is_among(path, STREAMS);
    let is_excepted =
        EXCEPTIONS.iter().any(|(place, paths)| is_within(module, place) && is_among(path, paths));
    if is_system && !is_excepted && !is_within(module, "crate::platform") {
        return Some("which is for the platform alone");
    }
    None
}

fn is_wrong_condition(module: &str, word: &str) -> bool {
    let is_target = word.starts_with("target_") || ["unix", "windows"].contains(&word);
    (is_target && !is_within(module, "crate::platform"))
        || (word == "feature" && is_within(module, "crate::rules"))
}

/// Whether `path` is in another child of `parent` than `module` is, and not in a lower row.
fn points_up(rows: &[&[&str]], parent: &str, module: &str, path: &str) -> bool {
    match (row(rows, parent, module), row(rows, parent, path)) {
        (Some(from), Some(to)) => child(parent, module) != child(parent, path) && to <= from,
        _ => false,
    }
}

fn row(rows: &[&[&str]], parent: &str, path: &str) -> Option<usize> {
    let child = child(parent, path)?;
    rows.iter().position(|row| row.contains(&child))
}

/// The name that follows `parent` on this path.
fn child<'a>(parent: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(parent)?.strip_prefix("::")?.split("::").next()
}

fn is_among(path: &str, outers: &[&str]) -> bool {
    outers.iter().any(|outer| is_within(path, outer))
}
