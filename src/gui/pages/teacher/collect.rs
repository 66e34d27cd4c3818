//! Collecting hand-in codes: typed down the class, or found in a text or a file that is pasted or dropped.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Id, Ui};

use super::pile::{PileDialog, record};
use crate::gui::Sound;
use crate::gui::kit::theme::{BUTTON_WIDTH, SMALLEST, Shape, Space, TALLEST_LIST, WIDE_DIALOG};
use crate::gui::kit::{
    AnyAction, Block, Dialog, Field, Handled, Kind, List, Text, View, bidi, button, row, stack,
};
use crate::gui::parts::paste::{self, Incoming};
use crate::gui::shell::{FileOpened, Frame, Outline, Page, Request, Shell, dialogs};
use crate::learn::hand_in::{BadCode, CodeDoubt, HandIn};
use crate::play::{Notice, Session};
use crate::store::{BadList, ClassList, Edit, LIST_BYTES_TO_READ, Player, PlayerId};
use crate::text::{Words, say};

/// Upright, a row has the name and the news over its field.
const WORDS_HEIGHT: f32 = 30.0;
/// A longer line that is pasted into a field has a name in it too.
const LONGEST_MISTYPED_CODE: usize = 17;

/// A code is recorded as soon as it is whole, and taken back if it is then changed. So what the fields
/// show is what is recorded, however the dialog is left.
pub struct CollectDialog {
    pupils: Vec<PlayerId>,
    /// By place in `pupils`.
    entries: BTreeMap<usize, Entry>,
    /// The row whose field is next for the keyboard.
    current: usize,
}

#[derive(Default)]
struct Entry {
    typed: String,
    state: State,
    /// Whether the teacher has been stopped once because it is not recorded.
    was_told: bool,
}

#[derive(Default)]
enum State {
    #[default]
    Unfinished,
    Refused(BadCode),
    /// The code may be another pupil's.
    Doubted(HandIn, CodeDoubt),
    /// With whether the pupil lacked it, so that it is this field's to take back.
    Recorded(HandIn, bool),
}

#[derive(Clone)]
enum CollectAction {
    Type(usize, String),
    Enter(usize),
    Receive(Incoming),
    Close,
}

impl Handled for CollectAction {}

fn field_id(at: usize) -> Id {
    Id::unique(("code", at))
}

impl Entry {
    fn type_in(&mut self, typed: String, pupil: &Player, shell: &mut Shell) {
        let parsed = typed.parse::<HandIn>();
        self.typed = typed;
        self.was_told = false;
        let withdrawn = match self.state {
            State::Recorded(code, _) if parsed == Ok(code) => return,
            State::Recorded(code, true) => Some(code),
            _ => None,
        };
        if let Some(code) = withdrawn {
            shell.session.edit(Edit::WithdrawCode(pupil.id, code));
        }
        let roster = shell.session.roster().clone();
        match parsed.map(|code| (code, code.doubt(pupil, withdrawn, &roster))) {
            Err(BadCode::Length(_)) => self.state = State::Unfinished,
            Err(why) => self.state = State::Refused(why),
            Ok((code, Some(doubt))) => self.state = State::Doubted(code, doubt),
            Ok((code, None)) => self.record(code, pupil, shell),
        }
    }

    fn record(&mut self, code: HandIn, pupil: &Player, shell: &mut Shell) {
        self.state = State::Recorded(code, !code.is_held_by(pupil));
        record(vec![(pupil.id, code)], shell);
        shell.announce(shell.words.handed_in(&code));
    }

    /// Says why what is typed is not recorded, if there is such a thing.
    fn tell_trouble(&mut self, words: &Words) -> Option<String> {
        if let (State::Unfinished, Err(why)) = (&self.state, self.typed.parse::<HandIn>())
            && !self.typed.trim().is_empty()
        {
            self.state = State::Refused(why);
        }
        self.was_told = true;
        self.trouble(words)
    }

    fn trouble(&self, words: &Words) -> Option<String> {
        match &self.state {
            State::Refused(why) => Some(words.bad_code(*why)),
            State::Doubted(_, doubt) => {
                Some(say!(words, "collect-confirm", shared = words.code_doubt(doubt)))
            }
            State::Unfinished | State::Recorded(..) => None,
        }
    }
}

impl CollectDialog {
    pub fn new(pupils: Vec<PlayerId>) -> Self {
        Self { pupils, entries: BTreeMap::new(), current: 0 }
    }

    /// Enter goes on to the next pupil, unless the code needs a second look.
    fn enter(&mut self, at: usize, pupil: &Player, shell: &mut Shell) {
        let entry = self.entries.entry(at).or_default();
        if let (&State::Doubted(code, _), true) = (&entry.state, entry.was_told) {
            entry.record(code, pupil, shell);
        } else if let Some(trouble) = entry.tell_trouble(shell.words) {
            return self.stop_at(at, trouble, shell);
        }
        self.current = (at + 1).min(self.pupils.len() - 1);
        let is_last = self.current == at;
        shell.send(Request::Focus(if is_last {
            dialogs::leave_id()
        } else {
            field_id(self.current)
        }));
    }

    /// Each code that is not recorded stops it once.
    fn close(&mut self, shell: &mut Shell) {
        let mut untold = self.entries.iter_mut().filter(|(_, entry)| !entry.was_told);
        match untold.find_map(|(&at, entry)| Some((at, entry.tell_trouble(shell.words)?))) {
            Some((at, trouble)) => self.stop_at(at, trouble, shell),
            None => shell.send(Request::CloseDialog),
        }
    }

    fn stop_at(&mut self, at: usize, trouble: String, shell: &mut Shell) {
        self.current = at;
        shell.send(Request::Focus(field_id(at)));
        shell.announce(trouble);
        shell.send(Request::Play(Sound::Refusal));
    }

    /// A code shows as recorded only once it is.
    fn news(&self, view: &View, session: &Session, at: usize, pupil: &Player) -> (String, Color32) {
        let (words, colors) = (view.words, view.colors);
        let Some(entry) = self.entries.get(&at) else { return (String::new(), colors.muted) };
        let has_failed = || session.notices().iter().any(|it| matches!(it, Notice::NotEdited(_)));
        match entry.state {
            State::Recorded(code, _) if code.is_held_by(pupil) => {
                (words.handed_in(&code), colors.players[1])
            }
            State::Recorded(..) if has_failed() => {
                (say!(words, "collect-not-saved"), colors.caution)
            }
            State::Recorded(..) => (say!(words, "score-saving"), colors.muted),
            _ => (entry.trouble(words).unwrap_or_default(), colors.caution),
        }
    }

    fn line(&self, view: &View, session: &Session, at: usize) -> Block<'static> {
        let Some(pupil) = session.roster().player(self.pupils[at]) else { return Block::empty() };
        let name = bidi::name(&pupil.name);
        let (news, color) = self.news(view, session, at, pupil);
        let field =
            Field::new(view, field_id(at), say!(view.words, "collect-code-of", name = &name));
        let typed = self.entries.get(&at).map_or("", |entry| entry.typed.as_str());
        let field = field.on(
            view,
            typed,
            move |typed| CollectAction::Type(at, typed),
            Some(CollectAction::Enter(at)),
        );
        let name = view.paragraph(name).unspoken_lines(1);
        let news = Text::new(news, SMALLEST + 1.0, color).semibold().left().lines(3);
        match view.shape {
            Shape::Upright => stack![name, row![field.width(BUTTON_WIDTH).rigid(), news.grow()]]
                .gap(Space::None)
                .centred(),
            _ => row![name.grow(), field.width(BUTTON_WIDTH).rigid(), news.grow()],
        }
    }
}

impl Page for CollectDialog {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let is_a_pile = |text: &str| {
            paste::is_for_the_page(ui, text)
                || (text.parse::<HandIn>().is_err() && text.len() > LONGEST_MISTYPED_CODE)
        };
        if let Some(incoming) = Incoming::take(ui, is_a_pile) {
            frame.send(CollectAction::Receive(incoming));
        }
        let extra = if view.shape == Shape::Upright { WORDS_HEIGHT } else { 0.0 };
        let row_height = view.control() + Space::Tight.points(view.shape) + extra;
        let (rows, scroll_to) = (self.pupils.len(), Some(self.current));
        let this = &*self;
        let list = List { name: "codes", rows, row_height, scroll_to };
        let list = list.of(move |view, at| this.line(view, frame.session, at));
        let body = stack![
            view.aside(say!(words, "collect-how")),
            list.height(TALLEST_LIST.min(rows as f32 * row_height))
        ];
        Dialog::new(say!(words, "collect-title"), body)
            .width(WIDE_DIALOG)
            .aside(paste::control(frame, say!(words, "collect-paste"), Kind::Outlined))
            .with_main(
                view,
                button!(words, "close").id(dialogs::leave_id()).primary().on(CollectAction::Close),
            )
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(FileOpened(start)) = action.get() {
            match ClassList::text_of(start) {
                Ok(text) => shell.open(PileDialog::new(&text, shell.session.roster())),
                Err(BadList::TooBig) => refuse(say!(shell.words, "pile-too-long"), shell),
                Err(_) => refuse(say!(shell.words, "pile-unreadable"), shell),
            }
        }
        let roster = shell.session.roster().clone();
        match action.get() {
            Some(CollectAction::Type(at, typed)) => {
                if let Some(pupil) = roster.player(self.pupils[at]) {
                    self.entries.entry(at).or_default().type_in(typed, pupil, shell);
                }
            }
            Some(CollectAction::Enter(at)) => {
                if let Some(pupil) = roster.player(self.pupils[at]) {
                    self.enter(at, pupil, shell);
                }
            }
            Some(CollectAction::Close) => self.close(shell),
            Some(CollectAction::Receive(incoming)) => {
                if let Err(why) = incoming.open(LIST_BYTES_TO_READ, shell) {
                    refuse(why, shell);
                }
            }
            None => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id(self.current));
        outline.back = Some(AnyAction::new(CollectAction::Close));
    }
}

fn refuse(text: String, shell: &mut Shell) {
    shell.open(dialogs::Message { title: say!(shell.words, "pile-refused"), text });
}
