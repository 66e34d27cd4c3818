//! The dialog that shows a pupil their code for a chapter.

use eframe::egui::Ui;

use crate::gui::kit::theme::{HERO, SMALL_CARD_RADIUS, Space};
use crate::gui::kit::{Block, Dialog, Handled, Kind, Text, button, stack};
use crate::gui::shell::{Frame, Moment, Outline, Page, Request, Shell, dialogs, menu};
use crate::learn::hand_in::{HandIn, PUPIL_NUMBERS};
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::store::Gain;
use crate::text::{joined, say};

#[derive(Clone)]
pub struct HandInDialog(pub Chapter);

impl Handled for HandInDialog {}

impl HandInDialog {
    /// Puts the button that opens it in the top bar, for work that a link gave or for a pupil of a
    /// class. For a family it is in the menu.
    pub fn offer(self, outline: &mut Outline, session: &Session) {
        let button = button!(outline.words, "hand-in");
        let has_class = session.player_of(session.player()).is_some_and(|it| it.class.is_some());
        if has_class || session.given_chapter == Some(self.0) {
            outline.bar.push(button.kind(Kind::Chip).on(self));
        } else {
            outline.menu.push(menu::item(button, self));
        }
    }

    fn code(&self, session: &Session) -> HandIn {
        HandIn::of(session.record(), self.0)
    }
}

impl Page for HandInDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, code) = (frame.view, frame.view.words, self.code(frame.session));
        let large = Text::new(code.to_string(), HERO, view.colors.ink).bold().lines(1);
        let large = stack![large].padded(Space::Wide).filled(SMALL_CARD_RADIUS, view.colors.page);
        let body = stack![
            view.paragraph(say!(words, "hand-in-how")),
            large,
            view.aside(words.handed_in(&code))
        ];
        Dialog::new(say!(words, "hand-in-title"), body)
            .button(button!(words, "copy").on(Request::Copy(code.to_string())))
            .with_main(view, dialogs::leave(button!(words, "close").primary()))
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            // The number owes nothing to `--seed`, which a whole class may share.
            let number = shell.session.entropy()() % u64::from(PUPIL_NUMBERS);
            shell.session.earn(Gain::Number(number as u16));
            let spelled = joined(self.code(shell.session).to_string().chars(), " ");
            shell.announce(format!("{} {spelled}", say!(shell.words, "hand-in-how")));
        }
    }
}
