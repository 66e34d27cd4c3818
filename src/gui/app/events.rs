//! Lets the game in view move on, and turns what happened into motion and announcements.

use std::time::Duration;

use eframe::egui::{Context, Id};

use super::App;
use crate::gui::command::Command;
use crate::gui::dialogs::{Dialog, Question};
use crate::gui::view::{Feedback, View};
use crate::gui::{nim, page, xo};
use crate::play::{Ending, Event, Saving, Sitting};
use crate::rules::{Game, Seat};
use crate::store::Panel;
use crate::text::{Describe, say};

impl App {
    pub(super) fn advance(&mut self, ctx: &Context, view: &View) {
        // The computer waits while its board is out of sight.
        let running = self.dialog.is_none().then_some(self.session.settings.panel);
        let now = Duration::try_from_secs_f64(ctx.time()).unwrap_or_default();
        let wait = match running {
            Some(Panel::Xo) => self.session.xo.sitting.tick(now),
            Some(Panel::Nim) => {
                self.session.nim.sitting.as_mut().and_then(|sitting| sitting.tick(now))
            }
            _ => None,
        };
        wait.into_iter().for_each(|wait| ctx.request_repaint_after(wait));
        self.session.keep();
        if matches!(self.dialog, Some(Dialog::Confirm(Question::Quit, _)))
            && !self.session.result_at_risk()
        {
            self.apply(ctx, Command::Close);
        }
        match running {
            Some(Panel::Xo) => self.follow_xo(ctx, view),
            Some(Panel::Nim) => self.follow_nim(ctx, view),
            _ => {}
        }

        let (notices, saving) = (self.session.notices(), self.session.saving());
        for notice in notices.iter().filter(|notice| !self.told.0.contains(notice)) {
            self.announcer.say(view.words.notice(notice));
        }
        if saving == Some(Saving::Saved) && saving != self.told.1 {
            if self.session.new_best() {
                self.announcer.say(say!(view.words, "new-best"));
            }
            self.announcer.say(say!(view.words, "score-saved"));
        }
        self.told = (notices, saving);
    }

    fn follow_xo(&mut self, ctx: &Context, view: &View) {
        let sitting = &mut self.session.xo.sitting;
        let events = sitting.take_events();
        let mut told =
            tell(ctx, view, sitting, &events, &mut self.xo, |seat| view.words.xo_player(seat));
        if events.iter().any(Event::changes_position) {
            told.push(xo::status(view.words, sitting.game().position()));
        }
        told.into_iter().for_each(|text| self.announcer.say(text));
    }

    fn follow_nim(&mut self, ctx: &Context, view: &View) {
        let events =
            self.session.nim.sitting.as_mut().map(Sitting::take_events).unwrap_or_default();
        let (words, series) = (view.words, &self.session.nim);
        let Some(sitting) = &series.sitting else { return };
        let mut told = tell(ctx, view, sitting, &events, &mut self.nim.feedback, |seat| {
            nim::subject(words, series, seat)
        });
        let (game, position) = (sitting.game(), sitting.game().position());
        // What was typed while the computer thought is kept.
        let by_computer = |event: &Event<_>| matches!(event, Event::Moved { before, .. } if game.level_at(Game::turn(before)).is_some());
        if events.iter().any(|event| event.changes_position() && !by_computer(event)) {
            self.nim.typed.clear();
        }
        if let Some(advice) = sitting.hint().filter(|_| events.contains(&Event::HintReady)) {
            self.nim.choose(ctx, advice.best);
            ctx.memory_mut(|memory| memory.request_focus(nim::field_id()));
        }
        if events.iter().any(Event::changes_position) {
            if let Some(ending) = Ending::of(game) {
                told.push(nim::summary(view, series, ending));
                // Not on New game: one Enter too many would clear the result.
                ctx.memory_mut(|memory| memory.request_focus(Id::unique("review")));
            } else {
                let heaps: Vec<String> = position.heaps().iter().map(ToString::to_string).collect();
                told.extend([
                    say!(words, "nim-heaps-left", heaps = heaps.join(", ")),
                    nim::status(words, series, position.turn()),
                ]);
            }
        }
        told.into_iter().for_each(|text| self.announcer.say(text));
    }
}

/// Updates a game's feedback, and gives a sentence for each event that has one.
fn tell<G: Describe>(
    ctx: &Context,
    view: &View,
    sitting: &Sitting<G>,
    events: &[Event<G>],
    feedback: &mut Feedback<G>,
    who: impl Fn(Seat) -> String,
) -> Vec<String> {
    let words = view.words;
    let played = |(before, played): (G, G::Move)| G::tell_move(words, &who(before.turn()), played);
    let sentence = |event: &Event<G>| {
        let moved = matches!(event, Event::Moved { .. });
        *feedback = Feedback { moved_at: moved.then(|| ctx.time()), refusal: None };
        match *event {
            Event::Started => sitting.game().is_practice().then(|| say!(words, "practice-long")),
            Event::Moved { before, played: chosen } => Some(played((before, chosen))),
            Event::Undone => Some(say!(words, "said-undone")),
            Event::Redone => Some(say!(words, "said-redone")),
            Event::HintReady => sitting.hint().map(|advice| {
                format!(
                    "{}. {}",
                    G::name_move(words, advice.best),
                    sitting.game().position().explain(words, advice)
                )
            }),
            Event::ReviewMoved => {
                let (step, verdict) =
                    (page::review_heading(view, sitting)?, page::verdict(view, sitting)?);
                Some(format!("{step}. {} {verdict}", played(sitting.reviewed()?)))
            }
        }
    };
    events.iter().filter_map(sentence).collect()
}
