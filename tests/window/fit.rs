//! Nothing is clipped or overlaps, at any size, in either language, with the longest names and the
//! largest table.

use eframe::egui::accesskit::Role;
use eframe::egui::{Galley, Rect, Shape, vec2};
use egui_kittest::kittest::NodeT;
use xo_nim::text::Language;

use crate::scenes::Stage;
use crate::window::{Screen, Window, name};

const NAMES: [&str; 2] = ["Marie-Charlotte de la Villemarqu", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"];

/// Whether a line ends between two small letters.
fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        let around = [rows[0].glyphs.last(), rows[1].glyphs.first()];
        !rows[0].ends_with_newline
            && around.iter().all(|glyph| glyph.is_some_and(|it| it.chr.is_lowercase()))
    })
}

/// The texts painted on the topmost card or page, with whether each was cut or broken.
fn texts(window: &Window) -> Vec<(String, Rect, bool)> {
    let mut texts = Vec::new();
    for clipped in &window.harness.output().shapes {
        match &clipped.shape {
            Shape::Rect(shadow) if shadow.blur_width > 0.0 => texts.clear(),
            Shape::Text(text) if !text.galley.is_empty() => {
                let ink = text
                    .galley
                    .mesh_bounds
                    .translate(text.pos.to_vec2())
                    .intersect(clipped.clip_rect);
                let is_cut = text.galley.elided || breaks_a_word(&text.galley);
                texts.extend(
                    ink.is_positive().then(|| (text.galley.text().to_owned(), ink, is_cut)),
                );
            }
            _ => {}
        }
    }
    texts
}

fn faults(window: &Window) -> Vec<String> {
    let controls = window.nodes().filter(|node| {
        let node = node.accesskit_node();
        let scrolled =
            std::iter::successors(node.parent(), |it| it.parent()).any(|it| it.clips_children());
        eframe::egui::accessibility::is_input(node.role()) && !node.is_disabled() && !scrolled
    });
    let controls = controls.map(|node| (name(&node), node.rect(), false)).collect();
    let screen = window.harness.ctx.content_rect();
    let mut faults = Vec::new();
    for things in [texts(window), controls] {
        for (at, (text, rect, cut)) in things.iter().enumerate() {
            // A name alone may be cut short on a card or in a list; a sentence may not.
            if (*cut && !NAMES.contains(&text.as_str())) || !screen.shrink(1.0).contains_rect(*rect)
            {
                faults.push(format!("{text:?} is cut"));
            }
            let overlapped = things[..at]
                .iter()
                .filter(|other| other.1.shrink(1.0).intersects(rect.shrink(1.0)));
            faults.extend(overlapped.map(|other| format!("{text:?} overlaps {:?}", other.0)));
        }
    }
    faults
}

#[test]
fn every_screen_fits_from_640x480_to_4k() {
    let mut found = Vec::new();
    for (width, height, scale) in [
        (640.0, 480.0, 1.0),
        (640.0, 480.0, 2.0),
        (900.0, 640.0, 1.0),
        (700.0, 1000.0, 1.0),
        (1366.0, 700.0, 1.0),
        (1920.0, 1080.0, 2.0),
        (3840.0, 2160.0, 1.0),
    ] {
        for language in Language::ALL.map(Language::code) {
            let screen = Screen { size: vec2(width, height), scale, ..Screen::default() };
            Stage { language, screen, names: NAMES, heaps: "31,31,31,31,31,31,31,31,31" }.tour(
                |scene, window| {
                    found.extend(
                        faults(window)
                            .into_iter()
                            .map(|fault| format!("{width}×{height} {language} {scene}: {fault}")),
                    );
                },
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_button_is_44_points_each_way_in_the_default_window() {
    let mut small = Vec::new();
    for language in Language::ALL.map(Language::code) {
        let heaps = "31,31,31,31,31,31,31,31,31";
        let stage = Stage { language, screen: Screen::default(), names: ["Jo", "Karim"], heaps };
        stage.tour(|scene, window| {
            for control in window.controls() {
                let is_slider = control.accesskit_node().role() == Role::Slider;
                let size = control.rect().size();
                if !is_slider && size.min_elem() < crate::trick::least_size(scene, &control) {
                    small.push(format!("{language} {scene}: {:?} is {size:?}", name(&control)));
                }
            }
        });
    }
    assert!(small.is_empty(), "{}", small.join("\n"));
}
