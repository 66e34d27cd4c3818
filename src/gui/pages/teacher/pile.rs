//! The codes that were found in a pasted text, each with its pupil, for the teacher to confirm.

use std::collections::BTreeSet;

use eframe::egui::{Id, Ui};

use super::TeacherAction;
use crate::gui::kit::theme::{SMALLEST, Shape, Space, TALLEST_LIST, WIDE_DIALOG};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Handled, List, Text, View, bidi, row, stack,
};
use crate::gui::parts::picker::Picker;
use crate::gui::shell::{Frame, Moment, Page, Request, Shell, dialogs};
use crate::learn::hand_in::{HandIn, Handed, collect, read_pile};
use crate::play::Session;
use crate::store::{Person, PlayerId, Roster};
use crate::text::{Words, printable, say};

const ROW: f32 = 72.0;
const UPRIGHT_ROW: f32 = 116.0;

pub struct PileDialog {
    found: Vec<Handed>,
    /// The places in `found` that will be recorded.
    ticked: BTreeSet<usize>,
}

#[derive(Clone)]
enum PileAction {
    Tick(usize, bool),
    AskWho(usize),
    Give(usize, Person),
    Record,
}

impl Handled for PileAction {}

/// Records codes in one change, and turns the page to the last one's chapter.
pub fn record(codes: Vec<(PlayerId, HandIn)>, shell: &mut Shell) {
    if let Some((_, code)) = codes.last() {
        shell.send(TeacherAction::ChooseChapter(code.chapter));
    }
    shell.session.edit(collect(codes));
}

impl PileDialog {
    pub fn new(text: &str, roster: &Roster) -> Self {
        let mut pile = Self { found: read_pile(text, roster), ticked: BTreeSet::new() };
        let is_sure = |&at: &usize| {
            pile.found[at].whole().is_some() && pile.found[at].doubt(&pile.found, roster).is_none()
        };
        pile.ticked = (0..pile.found.len()).filter(is_sure).collect();
        pile
    }

    fn summary(&self, words: &Words) -> String {
        say!(words, "pile-found", count = self.found.len())
    }

    fn line(&self, view: &View, session: &Session, at: usize) -> Block<'static> {
        let (words, colors, handed) = (view.words, view.colors, &self.found[at]);
        let (status, color) = match (&handed.code, handed.doubt(&self.found, session.roster())) {
            (Err(why), _) => (words.bad_code(*why), colors.caution),
            (_, Some(doubt)) => (words.code_doubt(&doubt), colors.caution),
            (Ok(code), None) => (words.handed_in(code), colors.muted),
        };
        let pupil = handed.pupil.and_then(|id| session.roster().player(id));
        let who = pupil.map_or_else(|| say!(words, "pile-who"), |it| bidi::name(&it.name));
        let (is_ticked, code) = (self.ticked.contains(&at), printable(&handed.typed));
        let name = say!(words, "pile-row", code = &code, name = &who, status = &status);
        let tick = Button::tick(Id::unique(("tick", at)), name, is_ticked);
        let tick = tick.enabled(handed.whole().is_some()).on(PileAction::Tick(at, !is_ticked));
        let tick = tick.width(view.control()).rigid();
        let name = say!(words, "pile-whose", code = &code, name = &who);
        let who = Button::new(("who", at), who).named(name).wrapping().on(PileAction::AskWho(at));
        let around = handed.excerpt.trim_matches(|c: char| c.is_whitespace() || ":;,".contains(c));
        let source = words.side_by_side(&bidi::isolated(&printable(around)), &code);
        let two_lines =
            |text: Text| text.left().unspoken().tallest(2.0 * Text::line_height(SMALLEST + 1.0));
        let source = two_lines(Text::new(source, SMALLEST + 1.0, colors.ink));
        let status = two_lines(Text::new(status, SMALLEST + 1.0, color).semibold());
        let said = stack![source, status].gap(Space::None).centred();
        let line = match view.shape {
            Shape::Upright => stack![row![tick, who.grow()], said].gap(Space::Tight).centred(),
            _ => row![tick, who.grow(), said.share(2.0)],
        };
        line.under_a_line()
    }
}

impl Page for PileDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, this) = (frame.view, frame.view.words, &*self);
        let (rows, row_height) =
            (this.found.len(), if view.shape == Shape::Upright { UPRIGHT_ROW } else { ROW });
        let list = List { name: "pile", rows, row_height, scroll_to: None };
        let list = list.of(move |view, at| this.line(view, frame.session, at));
        let body = stack![
            view.paragraph(this.summary(words)),
            list.height(TALLEST_LIST.min(rows as f32 * row_height))
        ];
        let record =
            Button::new("record codes", say!(words, "pile-record", count = this.ticked.len()));
        Dialog::new(say!(words, "collect-title"), body)
            .width(WIDE_DIALOG)
            .button(dialogs::cancel(words))
            .with_main(
                view,
                record.primary().enabled(!this.ticked.is_empty()).on(PileAction::Record),
            )
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(PileAction::Tick(at, true)) => _ = self.ticked.insert(at),
            Some(PileAction::Tick(at, false)) => _ = self.ticked.remove(&at),
            Some(PileAction::AskWho(at)) => {
                shell.open(Picker::new(say!(shell.words, "pile-who"), move |it| {
                    PileAction::Give(at, it)
                }));
            }
            Some(PileAction::Give(at, pupil)) => {
                self.found[at].pupil = pupil.id();
                self.ticked.extend(self.found[at].whole().map(|_| at));
            }
            Some(PileAction::Record) => {
                let codes: Vec<_> =
                    self.ticked.iter().filter_map(|&at| self.found[at].whole()).collect();
                shell.send(Request::CloseAllDialogs);
                record(codes, shell);
            }
            None => {}
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(self.summary(shell.words));
        }
    }
}
