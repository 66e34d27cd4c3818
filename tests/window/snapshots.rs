//! The main screens against their pictures in `tests/snapshots`, few enough to look at.
//! `tests/snapshots/update` takes the pictures anew.

use std::path::Path;

use eframe::egui::{Theme, Vec2};
use egui_kittest::{SnapshotOptions, SnapshotResults};

use crate::scenes::Stage;
use crate::window::{SMALLEST, Screen, Window, name};

/// A window, and the scenes of the tour that are pictured in it.
struct Album {
    name: &'static str,
    size: Vec2,
    theme: Theme,
    language: &'static str,
    scenes: &'static str,
}

const ALBUMS: [Album; 4] = [
    Album {
        name: "light",
        size: Vec2::new(900.0, 640.0),
        theme: Theme::Light,
        language: "fr",
        scenes: "xo contrast names nim-won tables custom sticks-moves race path puzzle-wrong \
                 trick-step machine-trained scores teacher needs-help give-link opponents",
    },
    Album {
        name: "dark",
        size: Vec2::new(900.0, 640.0),
        theme: Theme::Dark,
        language: "en",
        scenes: "menu xo-why xo-beaten nim-coach nim-why marienbad proof-break machine-xo",
    },
    Album {
        name: "upright",
        size: SMALLEST[1],
        theme: Theme::Light,
        language: "fr",
        scenes: "xo-beaten xo-why names nim tokens puzzle-hint trick path",
    },
    Album {
        name: "low",
        size: SMALLEST[2],
        theme: Theme::Light,
        language: "fr",
        scenes: "xo xo-why nim nim-won puzzle-heap",
    },
];

impl Album {
    fn tour(&self, look: impl FnMut(&str, &mut Window)) {
        let screen = Screen { size: self.size, theme: self.theme, ..Screen::default() };
        let (names, heaps) = (["Alice", "Karim"], "9,14,21,6,17");
        Stage { language: self.language, screen, names, heaps }.tour(look);
    }
}

/// The data folder's name differs from run to run.
fn mask_paths(window: &mut Window) {
    let folder = window.data.path().to_str().unwrap();
    let paths = window.nodes().filter(|node| name(node).contains(folder));
    for rect in paths.map(|node| node.rect()).collect::<Vec<_>>() {
        window.harness.mask(rect);
    }
}

#[test]
fn the_screens_look_as_pictured() {
    let mut results = SnapshotResults::new();
    let options = SnapshotOptions::new().threshold(1.0).max_failed_pixels(20);
    for album in ALBUMS {
        let mut unseen: Vec<&str> = album.scenes.split(' ').collect();
        album.tour(|scene, window| {
            if unseen.contains(&scene) {
                unseen.retain(|&other| other != scene);
                mask_paths(window);
                let file = format!("{scene}-{}", album.name);
                results.add(window.harness.try_snapshot_options(file, &options));
            }
        });
        assert!(unseen.is_empty(), "the tour has no {unseen:?}");
    }
    results.unwrap();
}

#[test]
#[ignore = "no check: it saves a picture of every screen under target/tmp/tour, to look at"]
fn picture_every_screen() {
    let wanted = std::env::var("ALBUMS").ok();
    for album in
        ALBUMS.iter().filter(|it| wanted.as_ref().is_none_or(|names| names.contains(it.name)))
    {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tour").join(album.name);
        std::fs::create_dir_all(&folder).unwrap();
        album.tour(|scene, window| {
            window.harness.render().unwrap().save(folder.join(format!("{scene}.png"))).unwrap();
        });
    }
}
