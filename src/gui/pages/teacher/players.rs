//! The list of every player, with its search field and its headings.

use std::sync::Arc;

use eframe::egui::Id;

use super::TeacherAction;
use super::sorting::{SortKey, Sorting};
use crate::gui::kit::theme::{BODY, FIGURE_WIDTH, GAP, Shape, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Field, Handled, Icon, Kind, List, Text, View, bidi, row, stack,
};
use crate::gui::parts::search::NameSearch;
use crate::gui::shell::{Choice, Frame, Request, Shell};
use crate::rules::{PlayerName, ScoreHistory};
use crate::store::{Edit, Player, Roster};
use crate::text::say;

const WIDE_FIGURE: f32 = FIGURE_WIDTH + GAP;
const UPRIGHT_FIGURE_WIDTH: f32 = FIGURE_WIDTH;

#[derive(Default)]
pub struct PlayerList {
    typed: String,
    search: NameSearch,
    sorting: Sorting,
    /// The class that `search` has looked in.
    class: Option<PlayerName>,
}

#[derive(Clone)]
struct SearchFor(String);

impl Handled for SearchFor {}

fn search_id() -> Id {
    Id::unique("search")
}

impl PlayerList {
    pub fn card<'a>(&'a mut self, frame: Frame<'a>, class: Option<&PlayerName>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let roster = match frame.session.whole_roster() {
            Ok(roster) => roster,
            Err(why) => return stack![view.placeholder(words.unread(why))].card(),
        };
        if class != self.class.as_ref() {
            self.class = class.cloned();
            self.search = NameSearch::default();
        }
        let count = class.map_or(roster.count(), |_| roster.pupils_of(class).count());
        let title = view.title(say!(words, "scores-players", count = count)).lines(1);
        let name = say!(words, "search-names");
        let field = Field { placeholder: name.clone(), ..Field::new(view, search_id(), name) };
        let field = field.on(view, &self.typed, SearchFor, None);

        let heading = |key| self.sorting.heading(view, key);
        let figures = [SortKey::Last, SortKey::Best, SortKey::Wins].map(heading);
        let headings = row![
            line(view, heading(SortKey::Name), figures).grow(),
            Block::empty().width(3.0 * view.control()),
        ];
        let found = self.search.find(&self.typed, roster, |found| {
            found.retain(|player| class.is_none() || player.class.as_ref() == class);
            self.sorting.sort(found);
        });
        let shows_class = class.is_none() && view.shape == Shape::Wide;
        let rows = if found.is_empty() {
            view.placeholder(say!(words, "no-such-name"))
        } else {
            let list = List {
                name: "players",
                rows: found.len(),
                row_height: view.control(),
                scroll_to: None,
            };
            // Each order scrolls on its own, so a new one starts from the top.
            list.of(move |view, at| player_line(view, roster, &found[at], shows_class))
                .apart(self.sorting)
        };
        stack![row![title.grow(), field.grow()], headings.gap(Space::None), rows.grow()]
            .gap(Space::None)
            .card()
    }

    pub fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(SearchFor(text)) = action.get() {
            self.typed = text;
        } else if let Some(key) = action.get() {
            self.sorting = self.sorting.after_choosing(key);
            // What it remembers is in the old order.
            self.search = NameSearch::default();
            shell.announce(self.sorting.describe(shell.words, key));
        }
    }
}

/// A name, then its last score, its best score and its wins. Upright there is room for the best alone.
fn line<'a>(view: &View, name: Block<'a>, figures: [Block<'a>; 3]) -> Block<'a> {
    let width = if view.shape == Shape::Upright { UPRIGHT_FIGURE_WIDTH } else { WIDE_FIGURE };
    let [last, best, wins] = figures.map(|figure| figure.width(width).rigid());
    match view.shape {
        Shape::Upright => row![name.grow(), best],
        _ => row![name.grow(), last, best, wins],
    }
    .gap(Space::None)
}

fn player_line(
    view: &View,
    roster: &Arc<Roster>,
    player: &Arc<Player>,
    shows_class: bool,
) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let name = bidi::name(&player.name);
    let ScoreHistory { last, best, wins, .. } = player.record.scores;
    let won = say!(words, "wins-count", wins = wins);
    let spoken = say!(words, "scores-row", name = &name, last = last, best = best, wins = won);
    let figure = |number: u32| {
        Text::new(number.to_string(), BODY, if number == 0 { colors.muted } else { colors.ink })
    };
    let figures = [figure(last), figure(best).bold(), figure(wins)].map(Text::unspoken);

    let rename = Button::new(("rename", player.id), say!(words, "rename-title", name = &name));
    let remove = Button::new(("remove", player.id), say!(words, "scores-remove", name = &name));
    let class = player.class.as_ref().map(bidi::name);
    let label = match class.filter(|_| shows_class) {
        Some(class) => row![
            view.paragraph(&name).unspoken_lines(2).grow(),
            view.aside(class).unspoken_lines(2).share(0.3)
        ],
        None => view.paragraph(&name).unspoken_lines(2),
    };
    row![
        line(view, label, figures).spoken(("player", player.id), spoken).grow(),
        move_button(view, roster, player),
        rename.kind(Kind::Quiet).icon(Icon::Pencil).on(TeacherAction::AskToRename(player.clone())),
        remove.kind(Kind::Quiet).icon(Icon::Bin).on(TeacherAction::AskToRemove(player.clone())),
    ]
    .gap(Space::None)
    .under_a_line()
}

/// A button that opens a menu of the classes.
fn move_button(view: &View, roster: &Arc<Roster>, pupil: &Arc<Player>) -> Block<'static> {
    let name = say!(view.words, "class-move", name = bidi::name(&pupil.name));
    let button = Button::new(("move", pupil.id), name);
    let (id, roster, pupil) = (button.own_id(), roster.clone(), pupil.clone());
    button.kind(Kind::Quiet).icon(Icon::Right).then(move |view| {
        let choice = |class: Option<PlayerName>| {
            let name = class.as_ref().map_or_else(|| say!(view.words, "class-none"), bidi::name);
            Choice::new(
                name,
                class == pupil.class,
                TeacherAction::Edit(Edit::Move(pupil.id, class)),
            )
        };
        let mut choices: Vec<_> =
            roster.classes().into_iter().map(Some).chain([None]).map(choice).collect();
        let new_class = TeacherAction::AskForAClassOf(pupil.id);
        choices.push(Choice::new(say!(view.words, "class-new"), false, new_class));
        view.send(Request::OpenChoices(id, choices));
    })
}
