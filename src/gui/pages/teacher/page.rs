//! What the teacher's three jobs share: the class, the job and the chapter above, and `Undo` below.

use eframe::egui::Ui;

use super::{GridOf, TeacherAction, TeacherPage};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{LARGE, Shape, Space, TEXT_WIDTH};
use crate::gui::kit::{
    Block, Button, Kind, Text, View, bidi, button, form, plain_page, row, stack,
};
use crate::gui::parts::paste::{self, Incoming};
use crate::gui::shell::{Choice, Frame, menu};
use crate::learn::puzzles::Chapter;
use crate::play::TeachersJob;
use crate::rules::PlayerName;
use crate::store::Edit;
use crate::text::{Words, say};

/// Of the width of the menus on each side of it.
const JOBS_SHARE: f32 = 2.8;

/// What a job shows, and the buttons that go under it.
pub struct JobPage<'a> {
    pub body: Block<'a>,
    pub buttons: Vec<Block<'a>>,
}

impl TeacherPage {
    pub(super) fn page<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        if ui.is_enabled()
            && self.job == TeachersJob::Classes
            && let Some(incoming) = Incoming::take(ui, |text| paste::is_for_the_page(ui, text))
        {
            frame.send(TeacherAction::Import(Some(incoming)));
        }
        let view = frame.view;
        let classes = frame.session.roster().classes();
        // A class goes with its last pupil, and one that is being added may not be there yet.
        self.shown_class = classes.iter().find(|&it| Some(it) == self.class.as_ref()).cloned();
        let header = self.header(view, classes);
        if self.job != TeachersJob::Classes {
            self.results.refresh(frame.session, self.shown_class.as_ref(), self.subject());
        }
        let JobPage { body, buttons } = match self.job {
            TeachersJob::Classes => self.classes(frame),
            TeachersJob::Work => self.work(frame),
            TeachersJob::Help => self.help(ui, frame),
        };
        let footer = match view.shape {
            Shape::Upright => {
                stack![Block::row(buttons.into_iter().map(Block::stretch)), undo(frame)]
                    .gap(Space::Tight)
            }
            _ => {
                let undo = row![undo(frame)].grow();
                Block::row([undo].into_iter().chain(buttons.into_iter().map(Block::rigid)))
            }
        };
        plain_page(header, body, footer)
    }

    fn header(&self, view: &View, classes: Vec<PlayerName>) -> Block<'static> {
        let words = view.words;
        let jobs = [
            (button!(words, "teacher-classes").wrapping(), TeachersJob::Classes),
            (button!(words, "teacher-work").wrapping(), TeachersJob::Work),
            (button!(words, "teacher-help").wrapping(), TeachersJob::Help),
        ];
        let jobs = form::choice(jobs, &self.job, TeacherAction::ChooseJob);
        let class = (!classes.is_empty()).then(|| self.class_menu(words, classes));
        let chapter = (self.job != TeachersJob::Classes).then(|| self.chapter_menu(words));
        let (class, chapter) = (row![class].grow(), row![chapter].at_the_end().grow());
        match view.shape {
            Shape::Upright => stack![jobs, row![class, chapter]].gap(Space::None),
            _ => row![class, jobs.share(JOBS_SHARE), chapter],
        }
    }

    fn class_menu(&self, words: &Words, classes: Vec<PlayerName>) -> Block<'static> {
        let name = |words: &Words, class: Option<&PlayerName>| {
            class.map_or_else(|| say!(words, "class-everybody"), bidi::name)
        };
        let (current, label) = (self.shown_class.clone(), name(words, self.shown_class.as_ref()));
        let button =
            Button::new("class menu", &label).named(say!(words, "class-menu", class = label));
        menu::dropdown(button, move |view| {
            let choice = |class: Option<_>| {
                Choice::new(
                    name(view.words, class.as_ref()),
                    class == current,
                    TeacherAction::ChooseClass(class),
                )
            };
            [None].into_iter().chain(classes.into_iter().map(Some)).map(choice).collect()
        })
    }

    /// Only the grid can show the whole path.
    fn chapter_menu(&self, words: &Words) -> Block<'static> {
        let (current, whole_path) = (self.subject(), say!(words, "class-whole-path"));
        let label = current.map_or(whole_path.clone(), |chapter| words.chapter(chapter));
        let button =
            Button::new("subject", &label).named(say!(words, "class-subject", subject = label));
        let show_path = TeacherAction::ShowGrid(Some(GridOf::Path));
        let path = (self.job == TeachersJob::Help)
            .then(|| Choice::new(whole_path, current.is_none(), show_path));
        menu::dropdown(button, move |view| {
            let choice = |it| {
                Choice::new(
                    view.words.chapter(it),
                    Some(it) == current,
                    TeacherAction::ChooseChapter(it),
                )
            };
            Chapter::ALL.map(choice).into_iter().chain(path).collect()
        })
    }
}

/// A card that says what to do first, over the button that does it.
pub fn first_step(view: &View, text: String, button: Block<'static>) -> Block<'static> {
    let text = Text::new(text, LARGE, view.colors.ink);
    stack![stack![text].widest(TEXT_WIDTH), row![button].centred()]
        .gap(Space::Wide)
        .centred()
        .card()
}

pub fn add_a_class(words: &Words) -> Block<'static> {
    button!(words, "list-open").primary().on(TeacherAction::Import(None))
}

/// The button that takes the latest change back, and names it.
fn undo(frame: Frame) -> Option<Block<'static>> {
    let (words, edit) = (frame.view.words, frame.session.ledger().latest_edit()?);
    let label = say!(words, "undo-edit", edit = bidi::isolated(&words.edit_name(&edit)));
    // A double click must not take two changes back.
    let button =
        Button::new("undo edit", label).kind(Kind::Quiet).wrapping().repeats(Repeats::Ignored);
    Some(button.on(TeacherAction::Edit(Edit::Undo(edit.at))))
}
