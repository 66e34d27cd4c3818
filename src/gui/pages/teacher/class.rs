//! Who has solved what: a row for each player, with a dot for each puzzle.

use std::sync::Arc;

use eframe::egui::{Id, Key, Rect, Ui, Vec2, vec2};

use crate::gui::kit::theme::{BODY, CONTROL, HAIRLINE, SMALL, SMALLEST, Shape, Space};
use crate::gui::kit::{
    AnyAction, Block, List, Text, View, bidi, button, keys, pointer, row, stack,
};
use crate::gui::pages::learn::pictures;
use crate::gui::shell::{FileToSave, Frame, Outline, Page, Request, Shell};
use crate::learn::path::PathStep;
use crate::learn::progress::{ALL_PUZZLES, roll, solved_in};
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::play::{KnownScores, Session};
use crate::print::progress_csv;
use crate::rules::{PlayerName, Scoreboard};
use crate::store::Progress;
use crate::text::{Words, listed, say};

/// The width of the names, in columns of a chapter.
const NAME_COLUMNS: f32 = 1.9;
/// Upright, a row has its name over its dots.
const UPRIGHT_ROW: f32 = 64.0;
const PICTURE: f32 = 28.0;
const DOTS_A_LINE: u8 = 4;
const WIDEST_PITCH: f32 = 9.5;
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
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        self.sort_players(frame.session);
        let export = button!(words, "export").id(export_id()).enabled(!self.players.is_empty());
        let legend = Block::from(view.aside(say!(words, "class-legend")));
        let table = if self.players.is_empty() {
            stack![view.placeholder(say!(words, "class-nobody"))]
        } else {
            self.read_keys(ui);
            stack![headings(view), self.list(frame).grow()].gap(Space::Tight)
        };
        stack![table.card().grow(), row![legend.grow(), export.on(ExportProgress).rigid()]]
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
    fn list<'a>(&'a self, frame: Frame<'a>) -> Block<'a> {
        let rows = self.players.len();
        let row_height = if frame.view.shape == Shape::Upright { UPRIGHT_ROW } else { CONTROL };
        let list = List { name: "class", rows, row_height, follow: self.scrolled_to };
        list.of(move |view, at| {
            player_row(view, frame.session.progress(), self.players[at].as_ref())
        })
    }

    fn export(&mut self, shell: &mut Shell) {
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
            self.players =
                roll(progress, scores.map_or(&Scoreboard::default(), |it| &it.board), None);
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

/// A line of the table: what stands by the names, and a cell for each chapter.
fn line<'a>(view: &View, label: Block<'a>, cells: [Block<'a>; Chapter::ALL.len()]) -> Block<'a> {
    let cells = Block::row(cells.map(Block::grow)).gap(Space::Tight);
    match view.shape {
        Shape::Upright => stack![label, cells.stretch()].gap(Space::None),
        _ => row![label.share(NAME_COLUMNS), cells.share(Chapter::ALL.len() as f32)],
    }
}

/// Upright, a column is too narrow for its chapter's name, and has its picture instead.
fn headings(view: &View) -> Block<'static> {
    let heading = |chapter| {
        let name = view.words.chapter(chapter);
        if view.shape != Shape::Upright {
            return Text::new(name, SMALLEST, view.colors.muted).unspoken_lines(3);
        }
        let picture = Block::painted(move |ui, view, rect| {
            let square = Rect::from_center_size(rect.center(), Vec2::splat(PICTURE));
            pictures::paint(ui, view, square, PathStep::Chapter(chapter));
            let response = Text::describe(ui, ("class heading", chapter), rect, || name.clone());
            pointer::tooltip(ui, response, &name);
        });
        picture.height(PICTURE)
    };
    stack![games(view), line(view, Block::empty(), Chapter::ALL.map(heading))].gap(Space::Tight)
}

/// Each game's name, over its chapters.
fn games(view: &View) -> Block<'static> {
    let game = |name: String, is_xo: bool| {
        let chapters = Chapter::ALL.iter().filter(|chapter| chapter.is_xo() == is_xo).count();
        let name = Text::new(name, SMALL, view.colors.ink).bold().unspoken();
        let rule = Block::empty().height(HAIRLINE).filled(0.0, view.colors.line);
        stack![name, rule].gap(Space::Tight).share(chapters as f32)
    };
    row![
        (view.shape != Shape::Upright).then(|| Block::empty().share(NAME_COLUMNS)),
        game(say!(view.words, "tab-xo"), true),
        game(say!(view.words, "tab-nim"), false),
    ]
}

fn player_row(view: &View, progress: &Progress, player: Option<&PlayerName>) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let solved = Chapter::ALL.map(|chapter| solved_in(progress, player, chapter));
    let total: usize = solved.iter().map(Vec::len).sum();
    let name = player.map_or(say!(words, "guest"), bidi::name);
    let spoken = spoken_row(words, &name, &solved);

    let shown_name = Text::new(&name, BODY, colors.ink).semibold().left().unspoken_lines(1);
    let count = view.aside(format!("{total} / {ALL_PUZZLES}")).unspoken_lines(1);
    let label = match view.shape {
        Shape::Upright => row![shown_name.grow(), count.rigid()].padded(Space::Tight),
        _ => stack![shown_name, count].gap(Space::None).centred(),
    };
    let dots = solved
        .map(|numbers| Block::painted(move |ui, view, rect| paint_dots(ui, view, rect, &numbers)));
    let id = Id::unique(("class row", player));
    line(view, label, dots).under(move |ui, view, rect| {
        ui.painter().hline(rect.x_range(), rect.top(), (HAIRLINE, view.colors.well));
        // A long name is cut short in its column.
        pointer::tooltip(ui, Text::describe(ui, id, rect, || spoken.clone()), &name);
    })
}

/// `solved` has the numbers of the solved puzzles, for each chapter.
fn spoken_row(words: &Words, name: &str, solved: &[Vec<u8>]) -> String {
    let total: usize = solved.iter().map(Vec::len).sum();
    let total = say!(words, "learn-solved", solved = total, all = ALL_PUZZLES);
    let mut parts = vec![say!(words, "score-of", name = name, score = total)];
    for (chapter, numbers) in Chapter::ALL.into_iter().zip(solved) {
        if !numbers.is_empty() {
            let chapter = words.chapter(chapter);
            parts.push(say!(words, "score-of", name = chapter, score = listed(numbers)));
        }
    }
    parts.join(". ")
}

/// In reading order: large and coloured where the puzzle is solved, and small where it is not.
fn paint_dots(ui: &Ui, view: &View, rect: Rect, solved: &[u8]) {
    let lines = IN_A_CHAPTER as u8 / DOTS_A_LINE;
    let pitch = WIDEST_PITCH.min(rect.width() / f32::from(DOTS_A_LINE + 1));
    let first = rect.center() - vec2((DOTS_A_LINE - 1).into(), (lines - 1).into()) * pitch / 2.0;
    for at in 0..IN_A_CHAPTER as u8 {
        let center = first + vec2((at % DOTS_A_LINE).into(), (at / DOTS_A_LINE).into()) * pitch;
        let (radius, color) = match solved.contains(&(at + 1)) {
            true => (0.42 * pitch, view.colors.players[1]),
            false => (0.17 * pitch, view.colors.muted.gamma_multiply(0.4)),
        };
        ui.painter().circle_filled(center, radius, color);
    }
}
