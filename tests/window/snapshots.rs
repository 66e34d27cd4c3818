//! Each main screen against its picture in `tests/snapshots`, light and dark.
//! `UPDATE_SNAPSHOTS=1` takes the pictures anew.

use eframe::egui::Theme;
use egui_kittest::{SnapshotOptions, SnapshotResults};

use crate::scenes::Stage;
use crate::window::{Screen, name};

#[test]
fn the_screens_look_as_pictured() {
    let mut results = SnapshotResults::new();
    for (theme, look, language) in [(Theme::Light, "light", "fr"), (Theme::Dark, "dark", "en")] {
        let screen = Screen { theme, ..Screen::default() };
        Stage { language, screen, names: ["Alice", "Karim"], heaps: "9,14,21,6,17" }.tour(
            |scene, window| {
                // The data folder's name differs from run to run, and so does the notice's height.
                if scene == "notice" {
                    return;
                }
                let folder = window.data.path().to_str().unwrap();
                let paths: Vec<_> = window
                    .nodes()
                    .filter(|node| name(node).contains(folder))
                    .map(|node| node.rect())
                    .collect();
                for rect in paths {
                    window.harness.mask(rect);
                }
                let options = SnapshotOptions::new().threshold(1.0).max_failed_pixels(20);
                results
                    .add(window.harness.try_snapshot_options(format!("{scene}-{look}"), &options));
            },
        );
    }
    results.unwrap();
}
