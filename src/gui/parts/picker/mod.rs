//! A dialog that picks one known player, for any page. A class shows whole; a longer list scrolls,
//! and typing narrows it.

mod names;

use eframe::egui::{Id, Key, Ui};
use names::{Found, Names};

use super::search::NameSearch;
use crate::gui::kit::theme::{TEXT_WIDTH, WIDE_DIALOG};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Field, Handled, Kind, bidi, button, keys, row, stack,
};
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs};
use crate::play::{Session, name_meant};
use crate::rules::PlayerName;
use crate::store::{Person, Roster};
use crate::text::say;

const A_FAMILY: usize = 9;

pub struct Picker {
    title: String,
    on_pick: Box<dyn Fn(Person) -> AnyAction>,
    has_guest: bool,
    takes_new_names: bool,
    /// The name that is asked for is not the user's own, so a part of one means nobody.
    is_for_another: bool,
    proposed: Option<PlayerName>,
    search: NameSearch,
    typed: String,
    names: Names,
}

#[derive(Clone)]
enum PickerAction {
    Type(String),
    /// Enter was pressed in the search field.
    Enter,
    /// From the search field to the first name.
    GoDown,
    /// `None` is the guest.
    Pick(Option<PlayerName>),
}

impl Handled for PickerAction {}

fn search_id() -> Id {
    Id::unique("picker search")
}

impl Picker {
    /// The action that `on_pick` makes is sent once the dialog has closed.
    pub fn new<A: Handled>(title: String, on_pick: impl Fn(Person) -> A + 'static) -> Self {
        Self {
            title,
            on_pick: Box::new(move |player| AnyAction::new(on_pick(player))),
            has_guest: false,
            takes_new_names: false,
            is_for_another: false,
            proposed: None,
            search: NameSearch::default(),
            typed: String::new(),
            names: Names::default(),
        }
    }

    /// Offers "Guest" too.
    pub fn with_guest(self) -> Self {
        Self { has_guest: true, ..self }
    }

    /// A typed name that nobody has can be picked too.
    pub fn with_new_names(self) -> Self {
        Self { takes_new_names: true, ..self }
    }

    pub fn for_another(self) -> Self {
        Self { is_for_another: true, ..self }
    }

    /// Gives this player the main button.
    pub fn proposing(self, proposed: Option<PlayerName>) -> Self {
        Self { proposed, ..self }
    }

    /// Greys this player out.
    pub fn without(mut self, player: Option<PlayerName>) -> Self {
        self.names.unavailable = player;
        self
    }

    /// The typed name, if it can be picked and nobody has it.
    fn new_name(&self, roster: &Roster) -> Option<PlayerName> {
        let name = self.typed.parse().ok().filter(|_| self.takes_new_names)?;
        roster.named(&name).is_none().then_some(name)
    }

    /// The names, or why there are none.
    fn players<'a>(&'a mut self, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let roster = match frame.session.whole_roster() {
            Ok(roster) => roster,
            Err(why) => return view.placeholder(words.unread(why)),
        };
        let offer = self.new_name(roster).map(|name| {
            let add = Button::new("new name", say!(words, "picker-add", name = bidi::name(&name)));
            row![add.kind(Kind::Filled(view.colors.advice)).on(PickerAction::Pick(Some(name)))]
                .centred()
        });
        let found = self.names.find(&mut self.search, &self.typed, roster);
        let is_a_new_name = self.takes_new_names && !self.typed.trim().is_empty();
        let why_none = match self.typed.parse::<PlayerName>() {
            _ if !found.0.is_empty() => return stack![self.names.grid(found).grow(), offer],
            Err(why) if is_a_new_name => words.bad_name(why),
            _ if roster.count() > 0 => say!(words, "no-such-name"),
            _ if self.takes_new_names => say!(words, "picker-write-name"),
            _ => say!(words, "picker-nobody"),
        };
        stack![view.placeholder(why_none), offer]
    }
}

impl Page for Picker {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        if ui.memory(|memory| memory.has_focus(search_id())) && keys::pressed(ui, Key::ArrowDown) {
            view.send(PickerAction::GoDown);
        }
        let label = if self.is_for_another {
            say!(words, "picker-their-name")
        } else if self.takes_new_names {
            say!(words, "picker-your-name")
        } else {
            say!(words, "search-names")
        };
        let field = Field {
            placeholder: label.clone(),
            description: Some(say!(words, "picker-keys")),
            clearable: true,
            ..Field::new(view, search_id(), label)
        };
        let field = field.on(view, &self.typed, PickerAction::Type, Some(PickerAction::Enter));
        let guest = self.has_guest.then(|| button!(words, "guest").on(PickerAction::Pick(None)));
        let title = self.title.clone();
        let proposed = self.proposed.as_ref().filter(|_| self.typed.is_empty()).map(|name| {
            let button = Button::new("proposed player", bidi::name(name)).primary();
            button.on(PickerAction::Pick(Some(name.clone())))
        });

        // The card keeps one size, whatever the search finds.
        let known = frame.session.roster().count();
        let players = self.players(frame);
        let players = Block::painted(|ui, view, rect| players.show(ui, view, rect));
        let players = players.measured(move |_, view, width| names::size_for(view, known, width));
        let body = stack![field, players.elastic()];
        let width = if known <= A_FAMILY { TEXT_WIDTH } else { WIDE_DIALOG };
        let dialog = Dialog::new(title, body).width(width).aside(guest);
        match proposed {
            Some(proposed) => dialog.button(dialogs::cancel(words)).with_main(view, proposed),
            None => dialog.with_main(view, dialogs::cancel(words)),
        }
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some(action) = action.get() else { return };
        if let PickerAction::Pick(name) = action {
            let person = name.map_or(Person::Guest, |name| shell.session.person_named(&name));
            shell.send(Request::CloseDialog);
            return shell.send((self.on_pick)(person));
        }
        if let PickerAction::Type(text) = &action {
            self.typed.clone_from(text);
        }
        // A name can be given even while the players cannot be read.
        let roster = shell.session.roster().clone();
        let found: Found = self.names.find(&mut self.search, &self.typed, &roster);
        let picked = if self.is_for_another {
            self.typed.parse().ok()
        } else if self.takes_new_names {
            name_meant(&self.typed, found.0)
        } else {
            self.names.only(found)
        };
        let (names, ctx) = (&mut self.names, shell.ctx);
        match action {
            PickerAction::Enter if picked.is_some() => {
                return shell.send(PickerAction::Pick(picked));
            }
            PickerAction::Enter | PickerAction::GoDown => {
                return names.focus(ctx, found, 0..found.0.len());
            }
            PickerAction::Type(_) | PickerAction::Pick(_) => {}
        }
        shell.announce(say!(shell.words, "picker-found", count = found.0.len()));
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(search_id());
    }
}
