//! "How to play": the rules in five lines, and the secret behind a click.

use eframe::egui::{Ui, vec2};

use super::{Sheet, cancel};
use crate::gui::command::Command;
use crate::gui::theme::{BODY, GAP, SMALL};
use crate::gui::view::View;
use crate::gui::widgets::{Button, Cut, Text};
use crate::rules::nim::Nim;
use crate::store::Panel;
use crate::strategy::nim::Division;
use crate::text::{Words, say};

const WIDTH: f32 = 540.0;
const NUMBER: f32 = 34.0;

pub struct Help {
    /// The messages of the title, the rules, the secret and the keys.
    messages: [&'static str; 4],
    /// The table of Nim in force.
    start: Nim,
    secret: bool,
}

impl Help {
    pub fn new(panel: Panel, start: Nim) -> Self {
        let messages = match panel {
            Panel::Xo => ["help-xo-title", "help-xo-rules", "help-xo-secret", "help-xo-keys"],
            Panel::Nim | Panel::Scores => {
                let secret =
                    Division::of(&start).map_or("help-nim-secret", |_| "help-one-heap-secret");
                ["help-nim-title", "help-nim-rules", secret, "help-nim-keys"]
            }
        };
        Self { messages, start, secret: false }
    }

    /// The five lines on show.
    pub fn text(&self, words: &Words) -> String {
        let (bundle, goal) = Division::of(&self.start).map_or((0, 0), |it| (it.bundle, it.goal));
        say!(
            words,
            self.messages[1 + usize::from(self.secret)],
            rule = words.nim_rule(self.start.variant()),
            heaps = self.start.heaps().len(),
            scored = u8::from(self.start.is_standard_start()),
            bundle = bundle,
            goal = goal
        )
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let (colors, [title, .., keys]) = (view.colors, self.messages);
        let measured = |line: &str| {
            let text = Text::new(line, BODY, colors.ink).left();
            let height = text.measure(ui, WIDTH - NUMBER).y.max(24.0) + 1.5 * GAP;
            (text, height)
        };
        let lines: Vec<(Text, f32)> = self.text(view.words).lines().map(measured).collect();
        let height = lines.iter().map(|(_, height)| height).sum::<f32>() + 56.0;
        let mut sheet = Sheet::new(
            ui,
            view,
            &say!(view.words, if self.secret { "help-secret-title" } else { title }),
            WIDTH,
            height,
        );
        let accent = if self.secret { colors.advice } else { colors.muted };
        for ((text, height), number) in lines.into_iter().zip(1_u8..) {
            let mut line = sheet.body.cut_top(height);
            let badge = line.cut_left(NUMBER).translate(vec2(-5.0, 0.0));
            sheet.ui.painter().circle_filled(badge.center(), 12.0, colors.tint(accent));
            Text::new(number.to_string(), SMALL, accent).bold().paint(&sheet.ui, badge);
            text.show(&sheet.ui, ("line", number), line);
        }
        Text::new(say!(view.words, keys), SMALL, colors.muted).left().show(
            &sheet.ui,
            "keys",
            sheet.body.cut_top(40.0),
        );

        let turn = Button::new(
            "turn the page",
            say!(view.words, if self.secret { "help-rules" } else { "help-secret" }),
        );
        sheet.buttons(view, Vec::new(), cancel(view, "close"));
        let width = turn.width(&sheet.ui, sheet.buttons.height());
        if turn.show(&sheet.ui, view, sheet.buttons.cut_left(width)) {
            self.secret = !self.secret;
            view.ask(Command::Announce(self.text(view.words)));
        }
    }
}
