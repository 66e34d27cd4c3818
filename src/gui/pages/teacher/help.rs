//! The teacher's third job: the puzzle to go over together, and the pupils who have not understood yet.

use eframe::egui::{Id, Ui};

use super::page::{JobPage, add_a_class, first_step};
use super::{GridOf, TeacherAction, TeacherPage};
use crate::gui::kit::theme::{LARGE, PANEL_HEIGHT, Shape, Space, TEXT_ROW, TINY_PICTURE};
use crate::gui::kit::{Block, Button, Kind, List, Text, View, button, row, stack};
use crate::gui::parts::{player, stars};
use crate::gui::shell::Frame;
use crate::learn::progress::{MostMissed, Understanding, main_obstacle};
use crate::learn::puzzles::Chapter;
use crate::store::{Person, Roster};
use crate::text::{Words, say};

/// Of the width of a pupil's name, and of what holds them back.
const STARS_SHARE: f32 = 1.3;

impl TeacherPage {
    pub(super) fn help<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> JobPage<'a> {
        let (view, words) = (frame.view, frame.view.words);
        if self.results.count() == 0 {
            let body = first_step(view, say!(words, "teacher-first-step"), add_a_class(words));
            return JobPage { body, buttons: Vec::new() };
        }
        let export = button!(words, "export").on(TeacherAction::Export);
        if self.grid.is_some() {
            let subject = self.subject();
            let key = self.results.key(view, frame.session.roster(), subject);
            let body = stack![self.results.card(ui, frame, subject).grow(), key];
            return JobPage { body, buttons: vec![export] };
        }
        let grid = button!(words, "learn-class")
            .wrapping()
            .on(TeacherAction::ShowGrid(Some(GridOf::Chapter)));
        if self.results.those(Understanding::NothingHandedIn).len() == self.results.count() {
            let collect =
                button!(words, "collect-open").primary().enabled(self.results.has_named_pupils());
            let text = say!(words, "help-nothing-yet", chapter = words.chapter(self.chapter));
            return JobPage {
                body: first_step(view, text, collect.on(TeacherAction::Collect)),
                buttons: vec![grid],
            };
        }
        let (advice, pupils) = (self.advice(view), self.pupils(frame));
        let body = match view.shape {
            Shape::Wide => stack![advice, pupils.grow()],
            _ => stack![advice, stack![pupils.height(PANEL_HEIGHT)]].scrolling("help"),
        };
        JobPage { body, buttons: vec![grid, export] }
    }

    /// The puzzle to go over together.
    fn advice(&self, view: &View) -> Option<Block<'static>> {
        let (words, MostMissed { number, missed, tried }) =
            (view.words, self.results.most_missed()?);
        let title =
            Text::new(say!(words, "class-go-over", number = number), LARGE, view.colors.ink);
        let why = view.aside(say!(words, "class-most-missed", missed = missed, tried = tried));
        let project = button!(words, "class-project")
            .primary()
            .on(TeacherAction::Project(self.chapter, number));
        Some(
            row![stack![title.bold().left(), why].gap(Space::Tight).grow(), project.rigid()].card(),
        )
    }

    /// One group of pupils, over the buttons that show the other two.
    fn pupils<'a>(&'a self, frame: Frame<'a>) -> Block<'a> {
        let (view, chapter, roster) = (frame.view, self.chapter, frame.session.roster());
        let name = |group| group_name(view.words, group, self.results.those(group).len());
        let listed = self.results.those(self.listed);
        let row_height = TEXT_ROW
            + if view.shape == Shape::Upright {
                TINY_PICTURE
            } else {
                Space::Tight.points(view.shape)
            };
        let list = List { name: "pupils", rows: listed.len(), row_height, scroll_to: None };
        let list = list.of(move |view, at| pupil_line(view, roster, listed[at], chapter));
        let others = Understanding::ALL.into_iter().filter(|&group| group != self.listed);
        // The buttons are known by their places, so that the focus stays where it is.
        let others = others.enumerate().map(|(place, group)| {
            Button::new(("group", place), name(group))
                .kind(Kind::Chip)
                .wrapping()
                .on(TeacherAction::List(group))
        });
        let title = Text::new(name(self.listed), LARGE, view.colors.ink).bold().left();
        stack![title, list.apart((self.listed, chapter)).grow(), Block::row(others)].card()
    }
}

fn group_name(words: &Words, group: Understanding, count: usize) -> String {
    match group {
        Understanding::NotYet => say!(words, "help-not-yet", count = count),
        Understanding::Understood => say!(words, "help-understood", count = count),
        Understanding::NothingHandedIn => say!(words, "help-nothing", count = count),
    }
}

fn pupil_line(view: &View, roster: &Roster, pupil: Person, chapter: Chapter) -> Block<'static> {
    let (words, record) = (view.words, roster.record(pupil));
    let name = player::whole_name(words, roster, pupil);
    let obstacle = match (Understanding::of(record, chapter), main_obstacle(record, chapter)) {
        (Understanding::NotYet, (result, count)) => {
            say!(
                words,
                "help-obstacle",
                count = count,
                result = result.map_or("none", |it| it.code())
            )
        }
        _ => String::new(),
    };
    let earned = say!(words, "stars", count = record.chapter(chapter).stars);
    let score = if obstacle.is_empty() { earned } else { format!("{earned}, {obstacle}") };
    let spoken = say!(words, "score-of", name = &name, score = score);
    let name = view.paragraph(name).semibold().unspoken_lines(1);
    let obstacle = view.aside(obstacle).unspoken_lines(1);
    let stars = stars::row_of(record, chapter);
    let line = match view.shape {
        Shape::Upright => stack![row![name.grow(), obstacle], stars].gap(Space::None),
        _ => row![name.grow(), stack![stars].centred().share(STARS_SHARE), obstacle.grow()]
            .gap(Space::Wide),
    };
    line.spoken(Id::unique(("pupil", pupil)), spoken)
}
