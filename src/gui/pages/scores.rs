//! The Scores page: classic Nim's top 10, and the card of whoever is playing.

use eframe::egui::Ui;

use crate::gui::kit::theme::{GAP, HEADING, SMALL_PICTURE, SMALLEST, Shape, Space, TEXT_ROW};
use crate::gui::kit::{AnyAction, Block, Text, View, meter, plain_page, row, stack};
use crate::gui::parts::game::result;
use crate::gui::parts::opponents::Beaten;
use crate::gui::parts::{backup, player, top_ten};
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::learn::progress::{ALL_PUZZLES, is_passed};
use crate::learn::puzzles::Chapter;
use crate::play::{NimPreset, Playable, Session};
use crate::rules::nim::Nim;
use crate::rules::xo::{Board, Size};
use crate::store::{GameKind, Person, Rival, TableId, Tally};
use crate::strategy::{LadderStep, Level};
use crate::text::{Words, listed, say};

/// Of the width of the player's card.
const TOP_TEN_SHARE: f32 = 0.66;
const SMALL_FACE: f32 = TEXT_ROW;
/// Of the width of one face's column.
const TABLE_NAME_SHARE: f32 = 1.1;

pub struct ScoresPage;

impl Page for ScoresPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, session) = (frame.view, frame.session);
        let own_row = Some(session.player());
        let (top_ten, card) = (top_ten::card(view, session, own_row), card(view, session));
        let body = match view.shape {
            Shape::Upright => stack![top_ten, card.card()].scrolling("scores"),
            _ => {
                let card = stack![card.scrolling("card")].card();
                stack![row![top_ten.share(TOP_TEN_SHARE), card.grow()]].centred()
            }
        };
        let backup = frame.abilities.is_in_a_browser().then(|| backups(frame));
        plain_page(Block::nothing(), stack![body.grow(), backup], Block::nothing())
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        backup::apply(action, shell);
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            player::refresh(shell.session);
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        // The scores are classic Nim's, and its rules say how they are made.
        outline.help(|words| words.nim_help(&Nim::deal(0)));
    }
}

/// Here too, since a pupil's link may hide the teacher's page.
fn backups(frame: Frame) -> Block<'static> {
    let (view, warning) = (frame.view, backup::warning(frame));
    match view.shape {
        Shape::Upright => stack![warning, backup::buttons(view.words)].gap(Space::Tight),
        _ => row![warning.grow(), backup::buttons(view.words).grow()],
    }
}

/// A part with nothing to show is left out.
fn card(view: &View, session: &Session) -> Block<'static> {
    let (words, player) = (view.words, session.player());
    let (record, is_named) = (session.record(), player != Person::Guest);
    let scores = (is_named && session.whole_roster().is_ok()).then(|| {
        view.paragraph(say!(
            words,
            "card-scores",
            last = record.scores.last,
            best = record.scores.best
        ))
    });
    let name = Text::new(player::address(words, session, player), HEADING, view.colors.ink)
        .bold()
        .left()
        .lines(1);
    stack![
        stack![name, scores].gap(Space::None),
        Block::stack(opponents(view, session)).gap(Space::Tight),
        part(friends(view, session)),
        part(puzzles(view, session)),
    ]
    .gap(Space::Wide)
}

fn part(lines: Vec<Block<'static>>) -> Option<Block<'static>> {
    (!lines.is_empty()).then(|| Block::stack(lines).gap(Space::Tight))
}

/// Each table, with its name. The first of each game is its standard one.
fn tables(words: &Words) -> Vec<(TableId, String)> {
    let grids = Size::ALL.map(|size| {
        let name = format!("{} {}", say!(words, "tab-xo"), words.grid(size));
        (Board::table_id(size, &Board::empty(size)), name)
    });
    let presets = NimPreset::NAMED.into_iter().chain([NimPreset::Custom(Nim::race())]);
    let heaps = presets.map(|preset| match preset {
        NimPreset::Classic => (preset.id(), say!(words, "card-classic")),
        _ => (preset.id(), words.nim_preset(preset)),
    });
    grids.into_iter().chain(heaps).collect()
}

/// A line for the two standard tables, and for any other where someone was beaten.
fn opponents(view: &View, session: &Session) -> Vec<Block<'static>> {
    let (words, record) = (view.words, session.record());
    let standard = [TableId::Xo3, TableId::NimClassic];
    let line = |name: Block<'static>, columns: [Block<'static>; Level::ALL.len()]| {
        let name = stack![name].centred().share(TABLE_NAME_SHARE);
        Block::row([name].into_iter().chain(columns.map(Block::grow))).gap(Space::None)
    };
    let face = if view.shape == Shape::Wide { SMALL_PICTURE } else { SMALL_FACE };
    let name =
        |level| Text::new(words.opponent(level), SMALLEST, view.colors.muted).unspoken_lines(1);
    let mut lines = vec![line(Block::empty(), Level::ALL.map(name))];
    for (table, name) in tables(words) {
        let beaten = Beaten { record, table };
        if standard.contains(&table) || Level::ALL.into_iter().any(|level| beaten.has(level)) {
            let spoken = say!(words, "score-of", name = &name, score = beaten.in_words(view));
            let line = line(view.aside(name).unspoken(), beaten.faces(face));
            lines.push(line.spoken(("beaten", table), spoken));
        }
    }
    let step = |game| record.ladder.get(&game).copied().map(LadderStep);
    let climbs = [
        step(GameKind::Xo).map(|it| (say!(words, "tab-xo"), result::steps::<Board>(words, it))),
        step(GameKind::Nim).map(|it| (say!(words, "tab-nim"), result::steps::<Nim>(words, it))),
    ];
    for (game, step) in climbs.into_iter().flatten() {
        let against = words.side_by_side(&words.opponent(Level::ADAPTIVE), &game);
        lines.push(view.aside(words.side_by_side(&against, &step)).into());
    }
    lines
}

fn friends(view: &View, session: &Session) -> Vec<Block<'static>> {
    let (words, roster, tables) = (view.words, session.roster(), tables(view.words));
    let line = |((table, rival), Tally { won, lost, drawn })| {
        let Rival::Player(id) = rival else { return None };
        let friend = roster.player(id).filter(|it| it.is_here())?.person();
        // Two players who were joined may have played each other.
        if roster.is_one_player(friend, session.player()) {
            return None;
        }
        let (_, table) = tables.iter().find(|(id, _)| *id == table)?;
        let friend = player::address(words, session, friend);
        let text = say!(
            words,
            "card-tally",
            friend = friend,
            table = table,
            won = won,
            lost = lost,
            drawn = drawn
        );
        Some(view.paragraph(text).into())
    };
    session.record().tallies_by(|id| roster.main_id(id)).into_iter().filter_map(line).collect()
}

fn puzzles(view: &View, session: &Session) -> Vec<Block<'static>> {
    let (words, record) = (view.words, session.record());
    let count = record.solved();
    if count == 0 {
        return Vec::new();
    }
    let solved = say!(words, "learn-solved", solved = count, all = ALL_PUZZLES);
    let share = count as f32 / ALL_PUZZLES as f32;
    let is_done = |&chapter: &Chapter| is_passed(record, chapter);
    let done: Vec<String> =
        Chapter::ALL.into_iter().filter(is_done).map(|it| words.chapter(it)).collect();
    let done = (!done.is_empty()).then(|| say!(words, "card-chapters", chapters = listed(&done)));
    vec![
        view.paragraph(solved).into(),
        meter(share).height(GAP),
        done.map(|it| view.paragraph(it)).into(),
    ]
}
