//! Collecting hand-in codes: typed down the class, or found in any text that is pasted.

use std::collections::BTreeMap;

use eframe::egui::{Id, Ui, ViewportCommand};

use super::import::{Offer, is_a_list};
use super::pile::{PileDialog, record};
use crate::gui::Sound;
use crate::gui::kit::theme::{SMALLEST, Shape, Space};
use crate::gui::kit::{
    AnyAction, Block, Dialog, Field, List, Text, View, bidi, button, row, stack,
};
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs};
use crate::learn::hand_in::HandIn;
use crate::play::Session;
use crate::rules::PlayerName;
use crate::text::say;

const WIDTH: f32 = 760.0;
const TALLEST_LIST: f32 = 520.0;
/// Upright, a row has the name and the news over its field.
const WORDS_HEIGHT: f32 = 30.0;
/// A longer line that is pasted into a field has a name in it too.
const LONGEST_MISTYPED_CODE: usize = 17;
const FIELD_WIDTH: f32 = 190.0;

pub struct CollectDialog {
    pupils: Vec<PlayerName>,
    /// By place in `pupils`.
    typed: BTreeMap<usize, String>,
    news: BTreeMap<usize, News>,
    /// The row whose field is next for the keyboard.
    current: usize,
}

/// What came of a code that was entered.
enum News {
    Recorded(String),
    Refused(String),
    /// Another pupil has it too. Enter again records it.
    Shared(String),
}

#[derive(Clone)]
enum CollectAction {
    Type(usize, String),
    Enter(usize),
    Paste,
}

fn field_id(at: usize) -> Id {
    Id::unique(("code", at))
}

impl CollectDialog {
    pub fn new(pupils: Vec<PlayerName>) -> Self {
        Self { pupils, typed: BTreeMap::new(), news: BTreeMap::new(), current: 0 }
    }

    /// Enter on an empty field goes on to the next pupil.
    fn enter(&mut self, at: usize, shell: &mut Shell) {
        let (words, pupil) = (shell.words, &self.pupils[at]);
        if let Some(typed) = self.typed.get(&at).filter(|typed| !typed.trim().is_empty()) {
            let was_told = matches!(self.news.get(&at), Some(News::Shared(_) | News::Recorded(_)));
            let news = match typed.parse::<HandIn>() {
                Err(why) => News::Refused(words.bad_code(why)),
                Ok(code) => match shell.session.progress().other_holder(&code.to_string(), pupil) {
                    Some(other) if !was_told => {
                        let shared = say!(words, "code-shared", name = bidi::name(other));
                        News::Shared(say!(words, "collect-confirm", shared = shared))
                    }
                    _ => {
                        record(&[(pupil.clone(), code)], shell);
                        News::Recorded(words.handed_in(&code))
                    }
                },
            };
            let (News::Recorded(text) | News::Refused(text) | News::Shared(text)) = &news;
            shell.announce(text.clone());
            let is_recorded = matches!(news, News::Recorded(_));
            self.news.insert(at, news);
            if !is_recorded {
                return shell.send(Request::Play(Sound::Refusal));
            }
        }
        self.current = (at + 1).min(self.pupils.len() - 1);
        let is_last = self.current == at;
        shell.send(Request::Focus(if is_last {
            dialogs::leave_id()
        } else {
            field_id(self.current)
        }));
    }

    fn line(&self, view: &View, at: usize) -> Block<'static> {
        let name = bidi::name(&self.pupils[at]);
        let (news, color) = match self.news.get(&at) {
            Some(News::Recorded(text)) => (text.as_str(), view.colors.players[1]),
            Some(News::Refused(text) | News::Shared(text)) => (text.as_str(), view.colors.caution),
            None => ("", view.colors.muted),
        };
        let field =
            Field::new(view, field_id(at), say!(view.words, "collect-code-of", name = &name));
        let typed = self.typed.get(&at).map_or("", String::as_str);
        let field = field.on(
            view,
            typed,
            move |typed| CollectAction::Type(at, typed),
            Some(CollectAction::Enter(at)),
        );
        let name = view.paragraph(name).unspoken_lines(1);
        let news = Text::new(news, SMALLEST + 1.0, color).semibold().left().lines(3);
        match view.shape {
            Shape::Upright => stack![name, row![field.width(FIELD_WIDTH).rigid(), news.grow()]]
                .gap(Space::None)
                .centred(),
            _ => row![name.grow(), field.width(FIELD_WIDTH).rigid(), news.grow()],
        }
    }
}

impl Page for CollectDialog {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let is_a_pile = |text: &str| {
            is_a_list(ui, text)
                || (text.parse::<HandIn>().is_err() && text.len() > LONGEST_MISTYPED_CODE)
        };
        if let Some(Offer::Pasted(text)) = Offer::take(ui, is_a_pile) {
            frame.send(Pasted(text));
        }
        let extra = if view.shape == Shape::Upright { WORDS_HEIGHT } else { 0.0 };
        let row_height = view.control() + Space::Tight.points(view.shape) + extra;
        let (rows, follow) = (self.pupils.len(), Some(self.current));
        let list =
            List { name: "codes", rows, row_height, follow }.of(|view, at| self.line(view, at));
        let body = stack![
            view.aside(say!(words, "collect-how")),
            list.height(TALLEST_LIST.min(rows as f32 * row_height))
        ];
        Dialog::new(say!(words, "collect-title"), body)
            .width(WIDTH)
            .aside(button!(words, "collect-paste").on(CollectAction::Paste))
            .with_main(view, dialogs::leave(button!(words, "close").primary()))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(Pasted(text)) = action.get() {
            shell.open(PileDialog::new(&text, &self.pupils));
        }
        match action.get() {
            Some(CollectAction::Type(at, typed)) => {
                self.typed.insert(at, typed);
                self.news.remove(&at);
            }
            Some(CollectAction::Enter(at)) => self.enter(at, shell),
            Some(CollectAction::Paste) => {
                shell.send(Request::Focus(dialogs::leave_id()));
                shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            None => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id(self.current));
    }
}

#[derive(Clone)]
struct Pasted(String);
