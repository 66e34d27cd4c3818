//! The button that leads to the next step of the path, and the page that ends a step with it.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::hand_in::HandInDialog;
use crate::gui::kit::theme::{
    LARGE, LARGE_PICTURE, PANEL_WIDTH, SMALL_PICTURE, Shape, Space, TEXT_WIDTH,
};
use crate::gui::kit::{Block, Button, Text, View, button, plain_page, row, signs, stack};
use crate::gui::parts::{pictures, player, stars};
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::learn::path::PathStep;
use crate::learn::progress::{first_unsolved, run_needed};
use crate::play::Session;
use crate::text::{Words, say};

pub fn id() -> Id {
    Id::unique("continue")
}

/// With no step left here, it says so.
pub fn button(frame: Frame, next: Option<PathStep>) -> Block<'static> {
    let (view, words) = (frame.view, frame.view.words);
    let progress = player::progress(frame.session);
    let Some(step) = next else {
        let praise = match progress.passed_steps() {
            (passed, all) if passed < all => {
                say!(words, "path-finished-here", passed = passed, all = all)
            }
            _ => say!(words, "path-finished"),
        };
        return Text::new(praise, LARGE, view.colors.players[1]).bold().lines(2);
    };
    to_step(frame, step).id(id()).primary().on(step).under(move |ui, view, button| {
        paint_beside_label(ui, view, button, step);
    })
}

/// The button's name starts with `Continue` even when its label says `Start`.
fn to_step(frame: Frame, step: PathStep) -> Button {
    let (words, progress) = (frame.view.words, player::progress(frame.session));
    let mut title = words.path_step(step);
    if let PathStep::Chapter(chapter) = step
        && let Some(number) = first_unsolved(progress.record, chapter)
        && progress.has_begun(step)
    {
        title = say!(words, "path-at-puzzle", chapter = title, number = number);
    }
    let is_under_way = |step| progress.has_begun(step) || progress.has_passed(step);
    let label = match PathStep::all(true).into_iter().any(is_under_way) {
        true => say!(words, "path-continue"),
        false => say!(words, "path-start"),
    };
    let name = say!(words, "score-of", name = say!(words, "path-continue"), score = &title);
    Button::new(step, label).named(name).large()
}

fn paint_beside_label(ui: &Ui, view: &View, button: Rect, step: PathStep) {
    let radius = 0.4 * button.height();
    let center = button.left_center() + vec2(0.6 * button.height(), 0.0);
    ui.painter().circle_filled(center, radius, view.colors.card);
    pictures::paint(ui, view, Rect::from_center_size(center, vec2(1.4, 1.4) * radius), step);
}

/// What the child can now do. A chapter can also end solved and not yet passed.
pub struct StepEnd(pub PathStep);

impl StepEnd {
    /// The page's heading and sentence.
    fn words(&self, words: &Words, session: &Session) -> [String; 2] {
        match self.0 {
            PathStep::Chapter(chapter) if !player::progress(session).has_passed(self.0) => {
                let needed = run_needed(session.record(), chapter);
                [say!(words, "path-all-solved"), say!(words, "path-not-yet", needed = needed)]
            }
            step => [say!(words, "path-passed"), words.ability(step)],
        }
    }
}

impl Page for StepEnd {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, step, progress) = (frame.view, self.0, player::progress(frame.session));
        let [heading, sentence] = self.words(view.words, frame.session);
        let is_passed = progress.has_passed(step);
        let picture = Block::painted(move |ui, view, rect| {
            let side = rect.size().min_elem();
            pictures::paint(ui, view, rect, step);
            if is_passed {
                let corner = rect.center() + vec2(0.5, 0.36) * side;
                signs::tick(ui.painter(), view.colors, corner, 0.16 * side);
            }
        });
        let stars = match step {
            PathStep::Chapter(chapter) => Some(stars::of_chapter(view, progress.record, chapter)),
            _ => None,
        };
        let body = stack![
            picture.height(LARGE_PICTURE).elastic(),
            stars.map(|stars| stars.height(SMALL_PICTURE)),
            view.heading(heading, view.colors.ink),
            Text::new(sentence, LARGE, view.colors.ink),
        ];
        let body = body.card().padded(Space::Dialog).widest(TEXT_WIDTH);
        let next = progress.after(step);
        let buttons = if is_passed {
            vec![button(frame, next)]
        } else {
            // With its 12 solved, a chapter opens on a new puzzle.
            let more = button!(view.words, "puzzle-new").id(id()).large().primary().on(step);
            next.map(|next| to_step(frame, next).on(next)).into_iter().chain([more]).collect()
        };
        let buttons = match view.shape {
            Shape::Upright => Block::stack(buttons),
            _ => Block::row(buttons.into_iter().map(|it| it.between(0.0, PANEL_WIDTH))).centred(),
        };
        plain_page(Block::nothing(), stack![body].centred(), row![buttons.grow()])
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(self.words(shell.words, shell.session).join(" "));
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        if let PathStep::Chapter(chapter) = self.0 {
            HandInDialog(chapter).offer(outline, session);
        }
        let progress = player::progress(session);
        outline.home = (progress.after(self.0).is_some() || !progress.has_passed(self.0)).then(id);
    }
}
