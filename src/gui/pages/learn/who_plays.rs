//! What Learn opens on while nobody has said who is playing: a large tile for each of the latest
//! players.

use eframe::egui::{Color32, Id};

use crate::gui::kit::theme::{LARGE, LARGE_PICTURE, PICTURE, SMALL_PICTURE, Shape, Space};
use crate::gui::kit::{Block, Button, Kind, Text, bidi, button, plain_page, row, stack};
use crate::gui::parts::player::{self, PlayerAction};
use crate::gui::shell::{Frame, Request};
use crate::play::Session;
use crate::store::Person;
use crate::text::say;

pub fn is_asked(session: &Session) -> bool {
    !session.knows_who_plays() && session.roster().count() > 0
}

pub fn tile_id(at: usize) -> Id {
    Id::unique(("who plays", at))
}

pub fn page(frame: Frame) -> Block<'static> {
    let (view, words, colors) = (frame.view, frame.view.words, frame.view.colors);
    let (across, down) = if view.shape == Shape::Upright { (2, 3) } else { (4, 2) };
    let players = frame.session.likely_players(across * down - 1);
    let inks = [colors.players[0], colors.players[1], colors.advice];
    let mut tiles = Vec::new();
    for (at, player) in players.iter().enumerate() {
        let called = player.called();
        let mut everyone = frame.session.roster().pupils_of(None);
        let has_namesake = everyone.any(|it| it.id != player.id && it.called() == called);
        let name = if has_namesake { bidi::name(&player.name) } else { bidi::isolated(&called) };
        let action = PlayerAction::Choose(player.person(), None);
        tiles.push(tile(frame, at, called, name, inks[at % inks.len()], action));
    }
    let other = say!(words, "someone-else");
    tiles.push(tile(frame, tiles.len(), "+".into(), other, colors.muted, PlayerAction::Ask));

    let mut lines = vec![view.heading(say!(words, "who-is-playing"), colors.ink), Block::empty()];
    while !tiles.is_empty() {
        lines.push(Block::row(tiles.drain(..across.min(tiles.len()))).centred());
    }
    let guest = button!(words, "play-as-guest").kind(Kind::Quiet);
    let guest = guest.on(PlayerAction::Choose(Person::Guest, None));
    plain_page(
        Block::nothing(),
        Block::stack(lines).centred().scrolling("who plays"),
        row![guest].centred(),
    )
}

fn tile(
    frame: Frame,
    at: usize,
    initial: String,
    name: String,
    color: Color32,
    action: PlayerAction,
) -> Block<'static> {
    let disc = Block::painted(move |ui, view, rect| {
        player::paint_disc(ui, view, rect.center(), rect.height() / 2.0, Some(&initial), color);
    });
    let side = match frame.view.shape {
        Shape::Wide => PICTURE,
        Shape::Upright => 1.5 * SMALL_PICTURE,
        Shape::Low => SMALL_PICTURE,
    };
    let label = Text::new(&name, LARGE, frame.view.colors.ink).bold().unspoken_lines(1);
    let content =
        stack![disc.height(side), label].padded(Space::Dialog).between(0.0, LARGE_PICTURE);
    Button::tile(tile_id(at), name).around(content, move |view| {
        let opens_a_dialog = matches!(action, PlayerAction::Ask);
        view.send(action);
        if !opens_a_dialog {
            view.send(Request::FocusHome);
        }
    })
}
