//! Learn's first page: the two roads of the path, over `Continue`.

use eframe::egui::Ui;

use super::{Activity, LearnAction, next_step, road, who_plays};
use crate::gui::kit::theme::{BUTTON_WIDTH, PANEL_WIDTH, Shape, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Handled, Kind, button, form, plain_page, row, stack,
};
use crate::gui::parts::{player, stars};
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::learn::duel::Challenge;
use crate::learn::path::{PathStep, Road};
use crate::play::Session;
use crate::text::say;

#[derive(Default)]
pub struct FrontPage {
    /// The step that was last opened, from which `Continue` goes on.
    pub last_step: Option<PathStep>,
    /// On a phone, the road that was chosen to be in view. Otherwise it is the player's.
    road: Option<Road>,
}

impl Handled for Road {}

impl Page for FrontPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        if who_plays::is_asked(frame.session) {
            return who_plays::page(frame);
        }
        let (view, words) = (frame.view, frame.view.words);
        let next = self.next_step(frame.session);
        let machine = button!(words, "learn-machine").kind(Kind::Quiet);
        let machine = machine.on(LearnAction::Go(Activity::Machine)).tabbed_last();
        let stars = stars::total(view, frame.session.record().stars());
        let go_on = next_step::button(frame, next);
        if view.shape == Shape::Wide {
            let card = |road: Road| {
                let title = view.paragraph(words.road(road)).bold();
                stack![title, road::show(frame, road, next).grow()].gap(Space::None).card().grow()
            };
            let (machine, stars) = (row![machine].grow(), row![stars].at_the_end().grow());
            let actions = row![machine, go_on.width(PANEL_WIDTH), stars];
            return plain_page(Block::nothing(), Block::stack(Road::BOTH.map(card)), actions);
        }
        let shown = self.road.or(next.map(PathStep::road)).unwrap_or(Road::Xo);
        let choice = |road: Road| {
            let name = say!(words, "path-road", road = words.road(road));
            Button::new(road, words.road(road)).named(name).segment(road == shown).on(road).grow()
        };
        let choices = form::track(Block::row(Road::BOTH.map(choice))).between(0.0, BUTTON_WIDTH);
        let road = stack![road::show(frame, shown, next).grow()].card();
        match view.shape {
            Shape::Upright => {
                plain_page(row![choices, machine, Block::space(), stars], road, go_on)
            }
            _ => {
                let actions = row![choices, machine, go_on.grow(), stars];
                plain_page(Block::nothing(), road, actions)
            }
        }
    }

    fn apply(&mut self, action: &AnyAction, _: &mut Shell) {
        self.road = action.get().or(self.road);
    }

    fn handle_moment(&mut self, moment: Moment, _: &mut Shell) {
        if moment == Moment::Entered {
            self.road = None;
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let home =
            if who_plays::is_asked(session) { who_plays::tile_id(0) } else { next_step::id() };
        // With a control focused at launch, Orca would not name the window.
        outline.home = outline.keyboard.then_some(home);
    }
}

impl FrontPage {
    /// Until a step is opened, it goes on from the game that was left on the road, if there is one.
    fn next_step(&self, session: &Session) -> Option<PathStep> {
        let left = || Some(PathStep::Challenge(Challenge::of(session.duel()?)?));
        player::progress(session).next(self.last_step.or_else(left))
    }
}
