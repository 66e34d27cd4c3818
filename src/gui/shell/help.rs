//! "How to play": the rules in a few lines, and the secret behind a click.

use eframe::egui::{Rect, Ui, Vec2};

use super::{Frame, Moment, Page, Shell, dialogs};
use crate::gui::kit::theme::{BADGE, SMALL, Space};
use crate::gui::kit::{AnyAction, Block, Button, Dialog, Handled, Text, View, button, row};
use crate::text::{Help, say};

const WIDTH: f32 = 590.0;

pub struct HelpDialog {
    help: Help,
    shows_secret: bool,
}

#[derive(Clone)]
struct TurnThePage;

impl Handled for TurnThePage {}

impl HelpDialog {
    pub fn new(help: Help) -> Self {
        Self { help, shows_secret: false }
    }

    fn text(&self) -> &str {
        if self.shows_secret { &self.help.secret } else { &self.help.rules }
    }

    fn line(&self, view: &View, number: u8, text: &str) -> Block<'static> {
        let accent = if self.shows_secret { view.colors.advice } else { view.colors.muted };
        let disc = Block::painted(move |ui, view, rect| {
            ui.painter().circle_filled(rect.center(), BADGE, view.colors.tint(accent));
            let place = Rect::from_center_size(rect.center(), Vec2::splat(2.0 * BADGE));
            Text::new(number.to_string(), SMALL, accent).bold().paint(ui, place);
        });
        let disc = disc.width(2.0 * BADGE).height(2.0 * BADGE).rigid();
        row![disc, Block::from(view.paragraph(text)).grow()].gap(Space::Inset)
    }
}

impl Page for HelpDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let (title, footnote, other_page) = if self.shows_secret {
            (say!(words, "help-secret-title"), &self.help.promise, say!(words, "help-rules"))
        } else {
            (self.help.title.clone(), &self.help.footnote, say!(words, "help-secret"))
        };
        let lines = self.text().lines().zip(1..).map(|(text, at)| self.line(view, at, text));
        let body = Block::stack(lines.chain([view.aside(footnote).into()])).gap(Space::Inset);

        let has_secret = frame.session.has_coach() && !self.help.secret.is_empty();
        let turn = has_secret.then(|| Button::new("turn the page", other_page).on(TurnThePage));
        let close = dialogs::leave(button!(words, "close").primary());
        Dialog::new(title, body).width(WIDTH).aside(turn).with_main(view, close)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(TurnThePage) = action.get() {
            self.shows_secret = !self.shows_secret;
            shell.announce(self.text().to_owned());
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(self.text().to_owned());
        }
    }
}
