//! The dialog that says who is who, and what each player gains and loses, before a backup is merged or
//! players are brought back.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::gui::kit::theme::{PANEL_WIDTH, RADIUS, Shape, Space, WIDE_DIALOG};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Handled, View, bidi, button, form, row, stack,
};
use crate::gui::shell::{Choice, Frame, Moment, Page, Request, Shell, dialogs, menu};
use crate::play::Session;
use crate::store::{ArrivalPair, Arrivals, Edit, Person, Removal, Roster, Source};
use crate::text::{Words, listed, say};

const PLAYERS_A_PAGE: usize = 40;

pub struct ArrivalsDialog {
    arrivals: Arrivals,
    /// What the rest was worked out against.
    roster: Arc<Roster>,
    changes_something: bool,
    summary: String,
    /// The doubtful pairs come first. A player to whom nothing happens has no line.
    lines: Vec<(ArrivalPair, String)>,
    guests_gains: Vec<String>,
    first_shown: usize,
}

#[derive(Clone)]
enum ArrivalsAction {
    /// Whether the two on this line are one child.
    Answer(usize, bool),
    ShowFrom(usize),
    ChooseRemoval(Removal),
    Confirm,
}

impl Handled for ArrivalsAction {}

impl ArrivalsDialog {
    pub fn new(arrivals: Arrivals, words: &Words, session: &Session) -> Self {
        let roster = session.roster().clone();
        let after = arrivals.admitted_to(&roster);
        let changes_something = after != *roster;
        let summary = match arrivals.source {
            Source::List | Source::Removal => String::new(),
            _ if changes_something => words.gains(&roster.differences(&after)),
            _ => say!(words, "backup-nothing-new"),
        };
        let with_effect = |pairing| {
            let effect = words.arrival_effect(&pairing, &roster, &after)?;
            Some((pairing, effect))
        };
        let mut lines: Vec<_> =
            arrivals.pairings(&roster).into_iter().filter_map(with_effect).collect();
        lines.sort_by_key(|(pairing, _)| pairing.in_doubt().is_none());
        let guests_gains =
            words.record_effect(roster.record(Person::Guest), after.record(Person::Guest));
        Self { arrivals, roster, changes_something, summary, lines, guests_gains, first_shown: 0 }
    }

    fn work_out(&mut self, shell: &Shell) {
        let fresh = Self::new(self.arrivals.clone(), shell.words, shell.session);
        let first_shown = if self.first_shown < fresh.lines.len() { self.first_shown } else { 0 };
        *self = Self { first_shown, ..fresh };
    }

    fn line(&self, view: &View, at: usize) -> Block<'static> {
        let (words, (pairing, effect)) = (view.words, &self.lines[at]);
        let child = bidi::isolated(&words.child(&pairing.arrival));
        let Some(here) = pairing.in_doubt() else {
            return stack![view.paragraph(child).semibold(), view.aside(effect)].gap(Space::None);
        };
        let here = bidi::isolated(&words.child(here));
        let question = say!(words, "pair-question", child = &child, here = here);
        let answer = |label: String, is_same| {
            let name = say!(words, "score-of", name = &label, score = &child);
            (Button::new(("answer", pairing.arrival.id, is_same), label).named(name), is_same)
        };
        let answers =
            [answer(say!(words, "pair-yes"), true), answer(say!(words, "pair-no"), false)];
        let answers = form::choice(answers, &pairing.is_same, |it| ArrivalsAction::Answer(at, it));
        let said = stack![view.paragraph(question).semibold(), view.aside(effect)].gap(Space::None);
        let line = match view.shape {
            Shape::Upright => stack![said, answers].gap(Space::Tight),
            _ => row![said.centred().grow(), answers.width(PANEL_WIDTH).rigid()],
        };
        line.padded(Space::Usual).filled(RADIUS, view.colors.caution_ground)
    }

    /// Where there are several, the menu of who can be brought back.
    fn removals(&self, words: &Words) -> Option<Block<'static>> {
        if self.arrivals.source != Source::Removal {
            return None;
        }
        let chosen = Removal(self.arrivals.players.clone());
        let button = Button::new("removal", bidi::isolated(&words.removal(&chosen)));
        let roster = self.roster.clone();
        let has_others = roster.gone().count() > chosen.0.len();
        let choices = move |view: &View| {
            let choice = |removal: Removal| {
                let label = bidi::isolated(&view.words.removal(&removal));
                Choice::new(label, removal.0 == chosen.0, ArrivalsAction::ChooseRemoval(removal))
            };
            roster.removals().into_iter().map(choice).collect()
        };
        has_others.then(|| row![menu::dropdown(button, choices)])
    }
}

impl Page for ArrivalsDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let (title, confirm) = match self.arrivals.source {
            Source::List => (say!(words, "class-add-pupil-title"), button!(words, "pair-add")),
            Source::Removal => (say!(words, "bring-back-short"), button!(words, "pair-bring-back")),
            Source::Backup | Source::OldBackup => {
                (say!(words, "backup-merge-title"), button!(words, "merge-yes"))
            }
        };
        let end = self.lines.len().min(self.first_shown + PLAYERS_A_PAGE);
        let guest = (!self.guests_gains.is_empty()).then(|| {
            let name = view.paragraph(say!(words, "guest")).semibold();
            stack![name, view.aside(listed(&self.guests_gains))].gap(Space::None)
        });
        let lines =
            Block::stack((self.first_shown..end).map(|at| self.line(view, at)).chain(guest));
        let summary = (!self.summary.is_empty()).then(|| view.paragraph(&self.summary));
        let more = (self.lines.len() > PLAYERS_A_PAGE).then(|| {
            let label = say!(
                words,
                "pair-page",
                first = self.first_shown + 1,
                last = end,
                all = self.lines.len()
            );
            Button::new("more players", label).on(ArrivalsAction::ShowFrom(end % self.lines.len()))
        });
        let confirm = confirm.primary().enabled(self.changes_something);
        Dialog::new(title, stack![self.removals(words), summary, lines])
            .width(WIDE_DIALOG)
            .aside(more)
            .button(dialogs::cancel(words))
            .with_main(view, confirm.on(ArrivalsAction::Confirm))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(ArrivalsAction::Answer(at, is_same)) if self.lines[at].0.is_same != is_same => {
                self.arrivals.change_answer(&self.lines[at].0);
                self.work_out(shell);
                let effect = self.lines.get(at).map(|(_, effect)| effect.clone());
                shell.announce(effect.unwrap_or_default());
            }
            Some(ArrivalsAction::ShowFrom(first)) => self.first_shown = first,
            Some(ArrivalsAction::ChooseRemoval(removal)) => {
                *self = Self::new(Arrivals::of_removal(removal), shell.words, shell.session);
            }
            Some(ArrivalsAction::Confirm) => {
                shell.session.edit(Edit::Admit(Arc::new(self.arrivals.clone())));
                shell.send(Request::CloseAllDialogs);
            }
            Some(ArrivalsAction::Answer(..)) | None => {}
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered && !self.summary.is_empty() {
            shell.announce(self.summary.clone());
        }
        if !Arc::ptr_eq(&self.roster, shell.session.roster()) {
            self.work_out(shell);
            shell.ctx.request_repaint();
        }
    }
}
