//! Who is playing in this tab. The browser keeps that over a reload, and forgets it with the tab.

use web_sys::Storage;

use crate::play::Session;
use crate::store::Person;

const KEY: &str = "xo-nim player";

/// Where the browser refuses its storage, a reload asks again.
pub struct Tab {
    storage: Option<Storage>,
    player: Option<Person>,
}

impl Tab {
    /// Seats whoever was playing before the reload.
    pub fn resume(session: &mut Session) -> Self {
        let storage = web_sys::window().and_then(|window| window.session_storage().ok()?);
        let stored = storage.as_ref().and_then(|storage| storage.get_item(KEY).ok()?);
        let player = stored.and_then(|text| ron::from_str(&text).ok());
        if let Some(player) = player {
            session.set_player(player);
        }
        Self { storage, player }
    }

    pub fn keep(&mut self, session: &Session) {
        let player = session.knows_who_plays().then(|| session.player());
        if let Some(storage) = self.storage.as_ref().filter(|_| player != self.player) {
            self.player = player;
            let text = player.and_then(|player| ron::to_string(&player).ok());
            let _ = storage.set_item(KEY, &text.unwrap_or_default());
        }
    }
}
