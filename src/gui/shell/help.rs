//! "How to play": the rules in a few lines, and the secret behind a click.

use eframe::egui::{Id, Ui, vec2};

use super::{Dialog, Frame, Request};
use crate::gui::kit::theme::{BADGE, BODY, CONTROL, GAP, SMALL};
use crate::gui::kit::{Button, Cut, Sheet, Text, button};
use crate::text::{Help, Words, say};

const WIDTH: f32 = 540.0;
/// The room for a line's number.
const NUMBER_WIDTH: f32 = 34.0;
/// Two small lines.
const FOOTNOTE_HEIGHT: f32 = 40.0;

pub struct HelpDialog {
    help: Help,
    shows_secret: bool,
}

impl HelpDialog {
    pub fn new(help: Help) -> Self {
        Self { help, shows_secret: false }
    }

    fn page(&self) -> &str {
        if self.shows_secret { &self.help.secret } else { &self.help.rules }
    }
}

impl<C> Dialog<C> for HelpDialog {
    fn first_focus(&self) -> Id {
        Sheet::leave_id()
    }

    fn announcement(&self, _: &Words) -> Option<String> {
        Some(self.page().to_owned())
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<C>) {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        let mut lines = Vec::new();
        let mut height = FOOTNOTE_HEIGHT + 2.0 * GAP;
        for line in self.page().lines() {
            let text = Text::new(line, BODY, colors.ink).left();
            let text_height = text.measure(ui, WIDTH - NUMBER_WIDTH).y;
            let line_height = text_height.max(2.0 * BADGE) + 1.5 * GAP;
            height += line_height;
            lines.push((text, line_height));
        }
        let title = match self.shows_secret {
            true => say!(words, "help-secret-title"),
            false => self.help.title.clone(),
        };
        let mut sheet = Sheet::new(ui, view, &title, vec2(WIDTH, height));

        let accent = if self.shows_secret { colors.advice } else { colors.muted };
        for ((text, line_height), number) in lines.into_iter().zip(1_u8..) {
            let mut line = sheet.body.cut_top(line_height);
            let badge = line.cut_left(NUMBER_WIDTH).cut_left(2.0 * BADGE);
            sheet.ui.painter().circle_filled(badge.center(), BADGE, colors.tint(accent));
            Text::new(number.to_string(), SMALL, accent).bold().paint(&sheet.ui, badge);
            text.show(&sheet.ui, ("line", number), line);
        }
        let footnote = if self.shows_secret { &self.help.promise } else { &self.help.keys };
        let footnote = Text::new(footnote, SMALL, colors.muted).left();
        footnote.show(&sheet.ui, "footnote", sheet.body.cut_top(FOOTNOTE_HEIGHT));

        let close = (button!(words, "close").id(Sheet::leave_id()), Request::CloseDialog);
        frame.requests.extend(sheet.buttons(view, Vec::new(), close));
        if !frame.session.has_coach() || self.help.secret.is_empty() {
            return;
        }
        let other_page = match self.shows_secret {
            true => say!(words, "help-rules"),
            false => say!(words, "help-secret"),
        };
        let turn_page = Button::new("turn the page", other_page);
        let place = sheet.button_row.cut_left(turn_page.width(&sheet.ui, CONTROL));
        if turn_page.show(&sheet.ui, view, place) {
            self.shows_secret = !self.shows_secret;
            frame.request(Request::Announce(self.page().to_owned()));
        }
    }
}
