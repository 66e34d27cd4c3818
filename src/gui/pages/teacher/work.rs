//! The teacher's second job: giving a chapter as work, and collecting it.

use super::page::{JobPage, add_a_class};
use super::{TeacherAction, TeacherPage};
use crate::gui::kit::theme::{LARGE, Shape, Space};
use crate::gui::kit::{Block, Kind, Text, View, button, row, stack};
use crate::gui::parts::backup::{self, BackupAction};
use crate::gui::shell::Frame;
use crate::learn::progress::Understanding;
use crate::text::say;

impl TeacherPage {
    pub(super) fn work(&self, frame: Frame) -> JobPage<'static> {
        let (view, words, chapter) = (frame.view, frame.view.words, self.chapter);
        let (pupils, has_pupils) = (self.results.count(), self.results.has_named_pupils());
        let handed_in = pupils - self.results.those(Understanding::NothingHandedIn).len();
        let main_if = |is_main| if is_main { Kind::Primary } else { Kind::Outlined };

        let give = button!(words, "give-open").kind(main_if(has_pupils && handed_in == 0));
        let print = button!(words, "worksheet-open");
        let ways =
            stack![give.on(TeacherAction::Give(chapter)), print.on(TeacherAction::Print(chapter))];
        let give = card(view, say!(words, "work-give"), say!(words, "work-give-how"), ways);

        let (how, button) = if has_pupils {
            let collect = button!(words, "collect-open").kind(main_if(handed_in > 0));
            let how = say!(words, "work-handed-in", count = handed_in, pupils = pupils);
            (how, collect.on(TeacherAction::Collect))
        } else {
            (say!(words, "work-needs-a-class"), add_a_class(words))
        };
        let collect = card(view, say!(words, "work-collect"), how, button);

        let cards = match view.shape {
            Shape::Upright => stack![give, collect],
            _ => row![give.grow(), collect.grow()].gap(Space::Wide),
        };
        let should_back_up = frame.abilities.is_in_a_browser() && handed_in > 0;
        let backup = should_back_up.then(|| {
            let save = button!(words, "backup-save").wrapping().on(BackupAction::Save);
            row![backup::warning(frame).grow(), save]
        });
        JobPage { body: stack![cards, backup].centred().scrolling("work"), buttons: Vec::new() }
    }
}

fn card(view: &View, title: String, text: String, buttons: Block<'static>) -> Block<'static> {
    let text = Text::new(text, LARGE, view.colors.muted).left();
    let text = if view.shape == Shape::Wide { text.lines(3) } else { text.into() };
    stack![view.title(title), text, buttons].card().padded(Space::Dialog)
}
