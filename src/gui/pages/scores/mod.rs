//! The Scores page: the top 10, and every player, to add, rename, remove or export.

mod import;
mod players;
mod preview;
mod rename;
mod sorting;

use eframe::egui::Ui;
use import::{ImportDialog, Offer};
use players::PlayerList;
use rename::RenameForm;

use super::{player, top_ten};
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{AnyAction, Block, Icon, Kind, bidi, button, plain_page, row, stack};
use crate::gui::shell::{
    Answer, FileToSave, Frame, Moment, Outline, Page, Question, Request, Shell,
};
use crate::play::Session;
use crate::print::scores_csv;
use crate::rules::PlayerName;
use crate::rules::nim::Nim;
use crate::store::Edit;
use crate::text::{Words, say};

/// Of the width of the list of players.
const TOP_TEN_SHARE: f32 = 0.56;
/// Upright, where it lies under the top 10.
const PLAYERS_HEIGHT: f32 = 440.0;
/// Upright, its label takes two lines and leaves the path its room.
const NARROW_ARCHIVE: f32 = 140.0;

#[derive(Default)]
pub struct ScoresPage {
    players: PlayerList,
}

#[derive(Clone)]
pub enum ScoresAction {
    AskToRename(PlayerName),
    AskToRemove(PlayerName),
    AskToArchive,
    Import(Option<Offer>),
    Export,
    Edit(Edit),
}

impl Page for ScoresPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        // One line pasted into the search field is a search.
        let is_searching = ui.memory(|memory| memory.has_focus(players::search_id()));
        let is_a_list = |text: &str| !is_searching || text.trim().contains('\n');
        if ui.is_enabled()
            && let Some(offer) = Offer::take(ui, is_a_list)
        {
            frame.send(ScoresAction::Import(Some(offer)));
        }

        let top_ten = top_ten::card(frame.view, frame.session.scores(), None);
        let players = self.players.card(frame);
        let body = match frame.view.shape {
            Shape::Upright => stack![top_ten, players.height(PLAYERS_HEIGHT)].scrolling("scores"),
            _ => row![top_ten.share(TOP_TEN_SHARE), players.grow()],
        };
        plain_page(Block::nothing(), body, footer(ui, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        self.players.apply(action, shell);
        let Some(action) = action.get() else { return };
        let words = shell.words;
        let answer = |label, edit| Answer::new(label, ScoresAction::Edit(edit));
        match action {
            ScoresAction::AskToRename(name) => shell.open(RenameForm::new(shell.ctx, name)),
            ScoresAction::AskToRemove(name) => shell.open(Question {
                title: say!(words, "ask-remove", name = bidi::name(&name)),
                why: say!(words, "ask-remove-why"),
                yes: answer(say!(words, "ask-remove-yes"), Edit::Remove(name)),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
            ScoresAction::AskToArchive => shell.open(Question {
                title: say!(words, "ask-archive"),
                why: say!(words, "ask-archive-why"),
                yes: answer(say!(words, "ask-archive-yes"), Edit::Archive),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
            ScoresAction::Import(offer) => shell.open(ImportDialog::new(offer)),
            ScoresAction::Export => {
                let Some(scores) = shell.session.scores().ready().cloned() else { return };
                let csv = move |words: &Words| scores_csv(words, &scores.board);
                let title = say!(words, "export-title");
                shell.send(Request::Save(FileToSave::spreadsheet(title, "scores.csv".into(), csv)));
            }
            ScoresAction::Edit(edit) => {
                shell.session.edit_scores(edit);
                shell.send(Request::CloseAllDialogs);
            }
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            player::refresh(shell.session);
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let words = &outline.words;
        outline
            .bar
            .push(button!(words, "list-open").kind(Kind::Chip).on(ScoresAction::Import(None)));
        outline.bar.push(
            button!(words, "export")
                .kind(Kind::Chip)
                .enabled(has_players(session))
                .on(ScoresAction::Export),
        );
        // The scores are Nim's, and its rules say how they are made.
        let start = session.table::<Nim>().game().start();
        outline.help(move |words| words.nim_help(&start));
    }
}

fn has_players(session: &Session) -> bool {
    session.scores().ready().is_some_and(|table| !table.board.players().is_empty())
}

/// The file's path, and the button that starts the table again.
fn footer<'a>(ui: &Ui, frame: Frame<'a>) -> Block<'a> {
    let (view, words, ctx) = (frame.view, frame.view.words, ui.ctx().clone());
    let file = frame.session.scores_location().map(|location| {
        let copy = button!(words, "scores-copy-path").kind(Kind::Quiet).icon(Icon::Copy);
        let path = view.aside(say!(words, "scores-file", path = words.location(location)));
        row![
            copy.then(move |_| ctx.copy_text(location.0.clone())),
            path.lines(2).height(view.control()).grow()
        ]
        .grow()
    });
    let archive = button!(words, "scores-archive").enabled(has_players(frame.session));
    let archive = archive.wrapping().on(ScoresAction::AskToArchive);
    row![file, if view.shape == Shape::Upright { archive.width(NARROW_ARCHIVE) } else { archive }]
        .at_the_end()
}
