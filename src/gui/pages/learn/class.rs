//! The teacher's page: a row for each player, with a dot for each puzzle.

use std::sync::Arc;

use eframe::egui::{Align, Id, Key, Rect, Ui, vec2};

use crate::gui::kit::theme::{BODY, CONTROL, GAP, HAIRLINE, PANEL_RADIUS, SMALL, SMALLEST, TITLE};
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Cut, List, Text, View, bidi, button, column, keys, pointer, row};
use crate::gui::pages::learn::strips::{self as page, Strips};
use crate::gui::shell::{FileToSave, Frame, Outline, Page, Request, Shell};
use crate::learn::progress::{ALL_PUZZLES, roll, solved_in};
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::play::{KnownScores, Session};
use crate::print::progress_csv;
use crate::rules::{PlayerName, Scoreboard};
use crate::store::Progress;
use crate::text::{Words, listed, say};

const NAME_SHARE: f32 = 0.17;
const GAME_HEIGHT: f32 = 20.0;
const CHAPTER_HEIGHT: f32 = 44.0;
/// Of a chapter's name, so that neighbours do not run together.
const WIDEST_CHAPTER: f32 = 66.0;
const DOTS_A_LINE: u8 = 4;
const DOT_PITCH: f32 = 9.5;
const ROWS_A_PAGE: usize = 5;

#[derive(Default)]
pub struct ClassPage {
    players: Vec<Option<PlayerName>>,
    /// What `players` was made from.
    sources: Option<(Arc<Progress>, Option<Arc<KnownScores>>)>,
    /// The row that the keyboard has scrolled to.
    scrolled_to: Option<usize>,
}

#[derive(Clone)]
struct ExportProgress;

fn export_id() -> Id {
    Id::unique("export progress")
}

impl Page for ClassPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(ExportProgress) = action.get() {
            self.export(shell);
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(export_id());
    }
}

impl ClassPage {
    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        self.sort_players(frame.session);
        let mut page = Strips::new(ui, rect, false);
        let title = Text::new(say!(words, "learn-class"), TITLE, colors.ink);
        page::show_heading(ui, page.header.cut_top(1.7 * TITLE), title);

        let card = page.header.union(page.tall_body());
        view.surface(ui, card, PANEL_RADIUS, colors.card);
        let mut inside = card.shrink(GAP);
        if self.players.is_empty() {
            let nobody = Text::new(say!(words, "class-nobody"), BODY, colors.muted);
            nobody.show(ui, "nobody", inside.shrink(CONTROL));
        } else {
            show_headings(ui, view, inside.cut_top(GAME_HEIGHT + CHAPTER_HEIGHT));
            self.read_keys(ui);
            let rows = self.players.len();
            let list = List { name: "class", rows, row_height: CONTROL, follow: self.scrolled_to };
            list.show(ui, inside, |ui, at, row| {
                show_row(ui, view, row, frame.session.progress(), self.players[at].as_ref());
            });
        }

        let legend = Text::new(say!(words, "class-legend"), SMALL, colors.muted).left();
        legend.show(ui, "legend", page.buttons.cut_left(page.buttons.width() * 0.7));
        let export = button!(words, "export").id(export_id()).enabled(!self.players.is_empty());
        let buttons = vec![(export, ExportProgress)];
        for command in row(ui, view, page.buttons, Align::Max, buttons) {
            frame.send(command);
        }
    }
}

impl ClassPage {
    pub fn export(&mut self, shell: &mut Shell) {
        let (progress, players) = (shell.session.progress().clone(), self.players.clone());
        let csv = move |words: &Words| progress_csv(words, &progress, &players);
        let title = say!(shell.words, "learn-class");
        let name = say!(shell.words, "class-file");
        shell.send(Request::Save(FileToSave::spreadsheet(title, name, csv)));
    }

    /// Sorts the players again, only when the files have changed.
    fn sort_players(&mut self, session: &Session) {
        let (progress, scores) = (session.progress(), session.scores().ready());
        let is_current = self.sources.as_ref().is_some_and(|(old_progress, old_scores)| {
            Arc::ptr_eq(old_progress, progress)
                && old_scores.as_ref().map(Arc::as_ptr) == scores.map(Arc::as_ptr)
        });
        if !is_current {
            self.players = roll(progress, scores.map_or(&Scoreboard::default(), |it| &it.board));
            self.sources = Some((progress.clone(), scores.cloned()));
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        let last = self.players.len().saturating_sub(1);
        let wanted =
            [Key::ArrowDown, Key::PageDown, Key::ArrowUp, Key::PageUp, Key::Home, Key::End];
        for key in keys::take(ui, &wanted) {
            let at = self.scrolled_to.unwrap_or(0);
            self.scrolled_to = Some(match key {
                Key::ArrowDown | Key::PageDown => (at + ROWS_A_PAGE).min(last),
                Key::ArrowUp | Key::PageUp => at.saturating_sub(ROWS_A_PAGE),
                Key::Home => 0,
                _ => last,
            });
        }
    }
}

/// The place of a row's name, and of its chapters.
fn split(mut row: Rect) -> (Rect, Rect) {
    (row.cut_left(row.width() * NAME_SHARE).shrink2(vec2(GAP / 2.0, 0.0)), row)
}

fn show_headings(ui: &Ui, view: &View, rect: Rect) {
    let (words, colors) = (view.words, view.colors);
    let (_, mut chapters) = split(rect);
    let mut games = chapters.cut_top(GAME_HEIGHT);
    let on_grids = Chapter::ALL.iter().filter(|chapter| chapter.is_xo()).count();
    let xo = games.cut_left(games.width() * on_grids as f32 / Chapter::ALL.len() as f32);
    for (game, place) in [(say!(words, "tab-xo"), xo), (say!(words, "tab-nim"), games)] {
        Text::new(game, SMALL, colors.ink).bold().paint(ui, place);
        ui.painter().hline(place.x_range().shrink(GAP), place.bottom(), (HAIRLINE, colors.line));
    }
    for (at, chapter) in Chapter::ALL.into_iter().enumerate() {
        let place = column(chapters, at, Chapter::ALL.len());
        let place = place.shrink2(vec2((place.width() - WIDEST_CHAPTER).max(0.0) / 2.0, 0.0));
        Text::new(words.chapter(chapter), SMALLEST, colors.muted).paint(ui, place);
    }
}

fn show_row(ui: &Ui, view: &View, row: Rect, progress: &Progress, player: Option<&PlayerName>) {
    let (words, colors) = (view.words, view.colors);
    let solved = Chapter::ALL.map(|chapter| solved_in(progress, player, chapter));
    let total: usize = solved.iter().map(Vec::len).sum();
    let name = player.map_or(say!(words, "guest"), bidi::name);
    ui.painter().hline(row.x_range(), row.top(), (HAIRLINE, colors.well));

    let (label, chapters) = split(row);
    let mut label = label.shrink2(vec2(0.0, GAP / 2.0));
    let count = Text::new(format!("{total} / {ALL_PUZZLES}"), SMALL, colors.muted).left();
    count.paint(ui, label.cut_bottom(Text::line_height(SMALL)));
    let was_cut = Text::new(&name, BODY, colors.ink).semibold().left().paint(ui, label);
    for (at, numbers) in solved.iter().enumerate() {
        paint_dots(ui, view, column(chapters, at, solved.len()), numbers);
    }
    let response = Text::describe(ui, ("class row", player), row, || {
        let total = say!(words, "learn-solved", solved = total, all = ALL_PUZZLES);
        let mut parts = vec![say!(words, "score-of", name = &name, score = total)];
        for (chapter, numbers) in Chapter::ALL.into_iter().zip(&solved) {
            if !numbers.is_empty() {
                let numbers = listed(numbers);
                parts.push(say!(words, "score-of", name = words.chapter(chapter), score = numbers));
            }
        }
        parts.join(". ")
    });
    if was_cut {
        pointer::tooltip(ui, response, &name);
    }
}

/// In reading order: large and coloured where the puzzle is solved, and small where it is not.
fn paint_dots(ui: &Ui, view: &View, rect: Rect, solved: &[u8]) {
    let lines = IN_A_CHAPTER as u8 / DOTS_A_LINE;
    let first =
        rect.center() - vec2((DOTS_A_LINE - 1).into(), (lines - 1).into()) * DOT_PITCH / 2.0;
    for at in 0..IN_A_CHAPTER as u8 {
        let center = first + vec2((at % DOTS_A_LINE).into(), (at / DOTS_A_LINE).into()) * DOT_PITCH;
        let (radius, color) = match solved.contains(&(at + 1)) {
            true => (0.42 * DOT_PITCH, view.colors.players[1]),
            false => (0.17 * DOT_PITCH, view.colors.muted.gamma_multiply(0.4)),
        };
        ui.painter().circle_filled(center, radius, color);
    }
}
