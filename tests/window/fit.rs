//! Nothing is clipped or overlaps, at any size, in either language, with the longest names and the
//! largest table.

use eframe::egui::accesskit::Role;
use eframe::egui::{Galley, Rect, Shape, vec2};
use egui_kittest::kittest::NodeT;
use xo_nim::text::Language;

use crate::scenes::Stage;
use crate::window::{Screen, Window, name, visible_part};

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
pub fn texts(window: &Window) -> Vec<(String, Rect, bool)> {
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
    let controls = window.controls().map(|node| (name(&node), visible_part(&node), false));
    // The cross that empties a field lies inside it.
    let is_a_cross = |name: &str| name.starts_with("Clear ") || name.starts_with("Effacer");
    let controls =
        controls.filter(|(name, rect, _)| rect.is_positive() && !is_a_cross(name)).collect();
    let screen = window.harness.ctx.content_rect();
    let mut faults = Vec::new();
    for things in [texts(window), controls] {
        for (at, (text, rect, cut)) in things.iter().enumerate() {
            // A name alone may be cut short on a card or in a list; a sentence may not.
            let is_a_name = NAMES.contains(&text.as_str()) || text.starts_with("Jean-Baptiste");
            if (*cut && !is_a_name) || !screen.shrink(1.0).contains_rect(*rect) {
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

/// The controls that a finger would miss.
fn too_small(window: &Window) -> Vec<String> {
    let is_low = window.harness.ctx.content_rect().height() < 480.0;
    let least = if is_low { 40.0 } else { 44.0 };
    let buttons = window.controls().filter(|it| it.accesskit_node().role() != Role::Slider);
    let small = buttons.filter(|button| button.rect().size().min_elem() < least - 0.01);
    small.map(|button| format!("{:?} is {:?}", name(&button), button.rect().size())).collect()
}

fn assert_every_screen_fits(width: f32, height: f32, scale: f32) {
    let mut found = Vec::new();
    for language in Language::ALL.map(Language::code) {
        let screen = Screen { size: vec2(width, height), scale, ..Screen::default() };
        let stage = Stage { language, screen, names: NAMES, heaps: "31,31,31,31,31,31,31,31,31" };
        stage.tour(|scene, window| {
            let all = faults(window).into_iter().chain(too_small(window));
            found.extend(all.map(|fault| format!("{width}×{height} {language} {scene}: {fault}")));
        });
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_fits_the_default_window() {
    assert_every_screen_fits(900.0, 640.0, 1.0);
}

#[test]
fn every_screen_fits_a_small_window() {
    assert_every_screen_fits(640.0, 480.0, 1.0);
    assert_every_screen_fits(640.0, 480.0, 2.0);
}

#[test]
fn every_screen_fits_an_upright_phone() {
    assert_every_screen_fits(360.0, 640.0, 3.0);
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    assert_every_screen_fits(720.0, 360.0, 3.0);
}

#[test]
fn every_screen_fits_a_tablet_a_laptop_and_4k() {
    assert_every_screen_fits(700.0, 1000.0, 1.0);
    assert_every_screen_fits(1366.0, 700.0, 1.0);
    assert_every_screen_fits(1920.0, 1080.0, 2.0);
    assert_every_screen_fits(3840.0, 2160.0, 1.0);
}
