//! The teacher's page from top to bottom: whose class it is, then its players or their results.

use eframe::egui::Ui;

use super::{TeacherAction, TeacherPage};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{
    BUTTON_WIDTH, LARGE_PICTURE, PANEL_HEIGHT, PANEL_WIDTH, Shape, Space,
};
use crate::gui::kit::{Block, Button, Icon, Kind, bidi, button, form, plain_page, row, stack};
use crate::gui::pages::backup;
use crate::gui::pages::paste::{self, Incoming};
use crate::gui::shell::{Choice, Frame, Request, menu};
use crate::learn::puzzles::Chapter;
use crate::store::Edit;
use crate::text::{Words, say};

/// Of the width of the path beside them.
const BACKUPS_SHARE: f32 = 1.5;
const WIDEST_CHOICE: f32 = 420.0;

impl TeacherPage {
    pub(super) fn page<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        if ui.is_enabled()
            && !self.shows_results
            && let Some(incoming) = Incoming::take(ui, |text| paste::is_for_the_page(ui, text))
        {
            frame.send(TeacherAction::Import(Some(incoming)));
        }
        let (view, words) = (frame.view, frame.view.words);
        let classes = frame.session.roster().classes();
        // A class goes with its last pupil, and one that is being added may not be there yet.
        let class = classes.iter().find(|&it| Some(it) == self.class.as_ref()).cloned();
        let name = class.as_ref().map_or_else(|| say!(words, "class-everybody"), bidi::name);
        let button =
            Button::new("class menu", &name).named(say!(words, "class-menu", class = name));
        let current = class.clone();
        let classes = (!classes.is_empty()).then(|| {
            menu::dropdown(button, move |view| {
                let choice = |class: Option<_>| {
                    let name = class
                        .as_ref()
                        .map_or_else(|| say!(view.words, "class-everybody"), bidi::name);
                    Choice::new(name, class == current, TeacherAction::ChooseClass(class))
                };
                [None].into_iter().chain(classes.into_iter().map(Some)).map(choice).collect()
            })
        });
        let parts =
            [(button!(words, "teacher-players"), false), (button!(words, "learn-class"), true)];
        let parts = form::choice(parts, &self.shows_results, TeacherAction::ShowResults);
        let undo = undo(frame);
        let header = match view.shape {
            Shape::Upright => stack![parts, row![classes, undo.map(Block::grow)]].gap(Space::None),
            _ => row![
                classes.map(|it| it.between(0.0, BUTTON_WIDTH)),
                parts.between(0.0, WIDEST_CHOICE),
                undo.map(|it| it.between(0.0, PANEL_WIDTH)),
            ]
            .centred(),
        };
        self.shown_class = class;
        let body = if self.shows_results { self.results(ui, frame) } else { self.players(frame) };
        plain_page(header, body, Block::nothing())
    }

    fn players<'a>(&'a mut self, frame: Frame<'a>) -> Block<'a> {
        let (words, class) = (frame.view.words, self.shown_class.as_ref());
        let roster = frame.session.whole_roster();
        let has_players = roster.is_ok_and(|roster| roster.count() > 0);
        let has_gone_players = roster.is_ok_and(|roster| roster.has_gone_players());
        let archive = match class {
            Some(_) => button!(words, "class-archive"),
            None => button!(words, "scores-archive"),
        };
        let tools = [
            Some(button!(words, "list-open").wrapping().primary().on(TeacherAction::Import(None))),
            class.map(|_| {
                button!(words, "class-add-pupil").wrapping().on(TeacherAction::AskForAPupil)
            }),
            Some(archive.wrapping().enabled(has_players).on(TeacherAction::AskToArchive)),
            class
                .is_none()
                .then(|| button!(words, "export").enabled(has_players).on(TeacherAction::Export)),
            has_gone_players
                .then(|| button!(words, "bring-back").wrapping().on(TeacherAction::AskToBringBack)),
            has_gone_players
                .then(|| button!(words, "erase").wrapping().on(TeacherAction::AskToErase)),
        ];
        let tools = tools.into_iter().flatten();
        let tools = match frame.view.shape {
            Shape::Wide => Block::row(tools.map(Block::grow)),
            _ => Block::tiles(LARGE_PICTURE, tools),
        };
        let list = self.players.card(frame, class);
        match frame.view.shape {
            Shape::Wide => stack![list.grow(), tools, files(frame)],
            _ => {
                stack![tools, stack![list.height(PANEL_HEIGHT)], files(frame)].scrolling("teacher")
            }
        }
    }

    fn results<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, subject) = (frame.view, frame.view.words, self.subject);
        self.results.follow(frame.session, self.shown_class.as_ref(), subject);
        let has_pupils = self.results.has_named_pupils();
        let buttons = [
            subject.map(|chapter| {
                button!(words, "give-open").wrapping().on(TeacherAction::Give(chapter))
            }),
            subject.map(|chapter| {
                button!(words, "worksheet-open").wrapping().on(TeacherAction::Print(chapter))
            }),
            Some(
                button!(words, "collect-open")
                    .primary()
                    .enabled(has_pupils)
                    .on(TeacherAction::Collect),
            ),
        ];
        let buttons = buttons.into_iter().flatten();
        let tools = match view.shape {
            Shape::Upright => stack![self.subjects(words), Block::row(buttons.map(Block::grow))],
            _ => Block::row(
                [self.subjects(words).between(LARGE_PICTURE, BUTTON_WIDTH), Block::space()]
                    .into_iter()
                    .chain(buttons),
            ),
        };
        let advice = self.results.advice(view, subject);
        let key = stack![self.results.key(view, frame.session.roster(), subject)].centred();
        let export =
            button!(words, "export").enabled(!self.results.is_empty()).on(TeacherAction::Export);
        let foot = row![key.grow(), export.rigid()];
        let table = self.results.card(ui, frame, subject);
        match view.shape {
            Shape::Wide => stack![tools, advice, table.grow(), foot],
            _ => {
                stack![tools, advice, stack![table.height(PANEL_HEIGHT)], foot].scrolling("results")
            }
        }
    }

    fn subjects(&self, words: &Words) -> Block<'static> {
        let name = |words: &Words, subject: Option<Chapter>| {
            subject
                .map_or_else(|| say!(words, "class-whole-path"), |chapter| words.chapter(chapter))
        };
        let (current, label) = (self.subject, name(words, self.subject));
        let button =
            Button::new("subject", &label).named(say!(words, "class-subject", subject = label));
        menu::dropdown(button, move |view| {
            let choice = |it| {
                Choice::new(name(view.words, it), it == current, TeacherAction::ChooseSubject(it))
            };
            [None].into_iter().chain(Chapter::ALL.map(Some)).map(choice).collect()
        })
    }
}

/// The button that takes the latest change back, and names it.
fn undo(frame: Frame) -> Option<Block<'static>> {
    let (words, edit) = (frame.view.words, frame.session.ledger().latest_edit()?);
    let label = say!(words, "undo-edit", edit = bidi::isolated(&words.edit_name(&edit)));
    // A double click must not take two changes back.
    let button =
        Button::new("undo edit", label).kind(Kind::Chip).wrapping().repeats(Repeats::Ignored);
    Some(button.on(TeacherAction::Edit(Edit::Undo(edit.at))))
}

/// Where the scores are kept, and the backups that take everything elsewhere.
fn files(frame: Frame) -> Block<'static> {
    let (view, words) = (frame.view, frame.view.words);
    let path = frame.session.scores_location().map(|location| {
        let copy = button!(words, "scores-copy-path").kind(Kind::Quiet).icon(Icon::Copy);
        let path = view.aside(say!(words, "scores-file", path = words.location(location)));
        row![
            copy.on(Request::Copy(location.0.clone())),
            path.lines(2).height(view.control()).grow()
        ]
    });
    let path = if frame.abilities.is_in_a_browser() { Some(backup::warning(frame)) } else { path };
    let backups = backup::buttons(words);
    match view.shape {
        Shape::Upright => stack![backups, path],
        _ => row![path.unwrap_or(Block::empty()).grow(), backups.share(BACKUPS_SHARE)],
    }
}
