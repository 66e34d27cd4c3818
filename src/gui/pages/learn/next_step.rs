//! The card that offers the next step of the path, and the page that ends a step with it.

use eframe::egui::{Id, Ui};

use super::hand_in::HandInDialog;
use super::pictures;
use crate::gui::kit::theme::{LARGE, Shape, Space, TITLE};
use crate::gui::kit::{Block, Text, button, plain_page, row, stack};
use crate::gui::pages::player;
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::learn::path::PathStep;
use crate::learn::progress::{first_unsolved, run_needed};
use crate::play::Session;
use crate::text::{Words, say};

const PICTURE: f32 = 56.0;
const SMALL_PICTURE: f32 = 40.0;
const BUTTON_WIDTH: f32 = 190.0;
const TALLEST_PICTURE: f32 = 190.0;
const WIDEST_SENTENCE: f32 = 560.0;

pub fn id() -> Id {
    Id::unique("continue")
}

/// With no step left here, it says so.
pub fn card(frame: Frame, next: Option<PathStep>) -> Block<'static> {
    let (view, words) = (frame.view, frame.view.words);
    let walker = player::walker(frame.session);
    let Some(step) = next else {
        let heading = match walker.passed_steps() {
            (passed, all) if passed < all => {
                say!(words, "path-finished-here", passed = passed, all = all)
            }
            _ => say!(words, "path-finished"),
        };
        return stack![view.heading(heading, view.colors.players[1])].card();
    };
    let mut title = words.path_step(step);
    if let PathStep::Chapter(chapter) = step
        && let Some(number) = first_unsolved(walker.record, chapter)
        && walker.has_begun(step)
    {
        title = say!(words, "path-at-puzzle", chapter = title, number = number);
    }
    let name = say!(words, "score-of", name = say!(words, "path-continue"), score = &title);
    let button = button!(words, "path-continue").id(id()).named(name).primary().on(step);
    let (side, size) =
        if view.shape == Shape::Wide { (PICTURE, TITLE) } else { (SMALL_PICTURE, LARGE) };
    let picture = Block::painted(move |ui, view, rect| pictures::paint(ui, view, rect, step));
    let picture = picture.width(side).height(side).rigid();
    let title = Text::new(title, size, view.colors.ink).bold().left().unspoken_lines(1);
    let titles = stack![view.aside(say!(words, "path-next")).unspoken(), title];
    let titles = titles.gap(Space::None).centred().grow();
    match view.shape {
        Shape::Upright => stack![row![picture, titles].gap(Space::Wide), button].card(),
        _ => row![picture, titles, button.width(BUTTON_WIDTH).rigid()].gap(Space::Wide).card(),
    }
}

/// What the child can now do. A chapter can also end solved and not yet understood.
pub struct StepEnd(pub PathStep);

impl StepEnd {
    /// Its heading and its sentence.
    fn words(&self, words: &Words, session: &Session) -> [String; 2] {
        match self.0 {
            PathStep::Chapter(chapter) if !player::walker(session).has_passed(self.0) => {
                let needed = run_needed(session.record(), chapter);
                [say!(words, "path-all-solved"), say!(words, "path-not-yet", needed = needed)]
            }
            step => [say!(words, "path-passed"), words.ability(step)],
        }
    }
}

impl Page for StepEnd {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, step, walker) = (frame.view, self.0, player::walker(frame.session));
        let [heading, sentence] = self.words(view.words, frame.session);
        let picture = Block::painted(move |ui, view, rect| pictures::paint(ui, view, rect, step));
        // With its 12 solved, a chapter opens on a new puzzle.
        let more = button!(view.words, "puzzle-new").on(step).width(BUTTON_WIDTH);
        let more = (!walker.has_passed(step)).then_some(more);
        let body = stack![
            picture.tallest(TALLEST_PICTURE).grow(),
            view.heading(heading, view.colors.players[1]),
            Block::from(Text::new(sentence, LARGE, view.colors.ink)).widest(WIDEST_SENTENCE),
            more,
        ];
        let next = walker.after(step);
        let next = (next.is_some() || walker.has_passed(step)).then(|| card(frame, next));
        plain_page(Block::nothing(), body.centred().card(), next.into())
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(self.words(shell.words, shell.session).join(" "));
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        if let PathStep::Chapter(chapter) = self.0 {
            HandInDialog(chapter).offer(outline);
        }
        outline.home = player::walker(session).after(self.0).map(|_| id());
    }
}
