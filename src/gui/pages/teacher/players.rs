//! The list of every player, with its search field and its headings.

use std::sync::Arc;

use eframe::egui::Id;

use super::TeacherAction;
use super::sorting::{SortKey, Sorting};
use crate::gui::kit::theme::{BODY, HAIRLINE, Shape, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Field, Icon, Kind, List, Text, View, bidi, row, stack,
};
use crate::gui::pages::search::NameSearch;
use crate::gui::shell::{Choice, Frame, Request, Shell};
use crate::play::Scores;
use crate::rules::{PlayerName, PlayerScores};
use crate::store::Progress;
use crate::text::say;

const FIGURE_WIDTH: f32 = 62.0;
const UPRIGHT_FIGURE_WIDTH: f32 = 54.0;

#[derive(Default)]
pub struct PlayerList {
    typed: String,
    search: NameSearch,
    sorting: Sorting,
    /// The class that `search` has looked in, in alphabetical order.
    pupils: Option<Vec<PlayerName>>,
}

#[derive(Clone)]
struct SearchFor(String);

fn search_id() -> Id {
    Id::unique("search")
}

impl PlayerList {
    pub fn card<'a>(&'a mut self, frame: Frame<'a>, class: Option<&PlayerName>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let scores = match frame.session.scores() {
            Scores::Loading => {
                return stack![view.placeholder(say!(words, "scores-loading"))].card();
            }
            Scores::Unreadable => {
                return stack![view.placeholder(say!(words, "scores-unread"))].card();
            }
            Scores::Ready(scores) => scores,
        };
        let players = scores.board.players();
        let progress = frame.session.progress();
        let pupils = class.map(|class| progress.pupils_of(class));
        if pupils != self.pupils {
            (self.pupils, self.search) = (pupils, NameSearch::default());
        }
        let count = self.pupils.as_ref().map_or(players.len(), Vec::len);
        let title = view.title(say!(words, "scores-players", count = count)).lines(1);
        if players.is_empty() {
            return stack![title, view.placeholder(say!(words, "scores-nobody"))].card();
        }
        let name = say!(words, "scores-search");
        let field = Field { placeholder: name.clone(), ..Field::new(view, search_id(), name) };
        let field = field.on(view, &self.typed, SearchFor, None);

        let heading = |key| self.sorting.heading(view, key);
        let figures = [SortKey::Last, SortKey::Best, SortKey::Wins].map(heading);
        let headings = row![
            line(view, heading(SortKey::Name), figures).grow(),
            Block::empty().width(3.0 * view.control()),
        ];
        let found = self.search.find(&self.typed, scores, |found| {
            if let Some(pupils) = &self.pupils {
                found.retain(|&at| pupils.binary_search(players[at].name()).is_ok());
            }
            self.sorting.sort(found, players);
        });
        let rows = if found.is_empty() {
            view.placeholder(say!(words, "scores-no-match"))
        } else {
            let list = List {
                name: "players",
                rows: found.len(),
                row_height: view.control(),
                follow: None,
            };
            // Each order scrolls on its own, so a new one starts from the top.
            list.of(move |view, at| player_line(view, progress, &players[found[at]]))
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
    let width = if view.shape == Shape::Upright { UPRIGHT_FIGURE_WIDTH } else { FIGURE_WIDTH };
    let [last, best, wins] = figures.map(|figure| figure.width(width).rigid());
    match view.shape {
        Shape::Upright => row![name.grow(), best],
        _ => row![name.grow(), last, best, wins],
    }
    .gap(Space::None)
}

fn player_line(view: &View, progress: &Arc<Progress>, player: &PlayerScores) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let name = bidi::name(player.name());
    let (last, best) = (player.last().moves(), player.best().moves());
    let wins = say!(words, "xo-wins", wins = player.wins());
    let spoken = say!(words, "scores-row", name = &name, last = last, best = best, wins = wins);
    let figure = |number: u32| {
        Text::new(number.to_string(), BODY, if number == 0 { colors.muted } else { colors.ink })
    };
    let figures = [figure(last), figure(best).bold(), figure(player.wins())].map(Text::unspoken);

    let rename = Button::new(("rename", player.name()), say!(words, "rename-title", name = &name));
    let remove = Button::new(("remove", player.name()), say!(words, "scores-remove", name = &name));
    let class = progress.class_of(player.name()).map(bidi::name);
    let label = match class.filter(|_| view.shape == Shape::Wide) {
        Some(class) => row![
            view.paragraph(&name).unspoken_lines(2).grow(),
            view.aside(class).unspoken_lines(2).share(0.3)
        ],
        None => view.paragraph(&name).unspoken_lines(2),
    };
    row![
        line(view, label, figures).spoken(("player", player.name()), spoken).grow(),
        move_button(view, progress, player.name()),
        rename
            .kind(Kind::Quiet)
            .icon(Icon::Pencil)
            .on(TeacherAction::AskToRename(player.name().clone())),
        remove
            .kind(Kind::Quiet)
            .icon(Icon::Bin)
            .on(TeacherAction::AskToRemove(player.name().clone())),
    ]
    .gap(Space::None)
    .under(|ui, view, rect| {
        _ = ui.painter().hline(rect.x_range(), rect.top(), (HAIRLINE, view.colors.well))
    })
}

/// It opens a menu of the classes.
fn move_button(view: &View, progress: &Arc<Progress>, pupil: &PlayerName) -> Block<'static> {
    let button =
        Button::new(("move", pupil), say!(view.words, "class-move", name = bidi::name(pupil)));
    let (id, progress, pupil) = (button.own_id(), progress.clone(), pupil.clone());
    button.kind(Kind::Quiet).icon(Icon::Right).then(move |view| {
        let choice = |class: Option<PlayerName>| {
            let name = class.as_ref().map_or_else(|| say!(view.words, "class-none"), bidi::name);
            let is_theirs = class.as_ref() == progress.class_of(&pupil);
            Choice::new(name, is_theirs, TeacherAction::Move(vec![pupil.clone()], class))
        };
        let mut choices: Vec<_> =
            progress.classes().into_iter().map(Some).chain([None]).map(choice).collect();
        choices.push(Choice::new(
            say!(view.words, "class-new"),
            false,
            TeacherAction::AskForAClassOf(vec![pupil]),
        ));
        view.send(Request::OpenChoices(id, choices));
    })
}
