//! The tab's bookmark. The browser keeps it over a reload, and forgets it with the tab.

use web_sys::Storage;

use super::page;
use crate::play::Bookmark;

const KEY: &str = "xo-nim bookmark";

/// Where the browser refuses its storage, a reload begins afresh.
pub struct BrowserTab {
    storage: Option<Storage>,
    /// A bookmark holds for the link that it was made under.
    parameters: String,
    kept: String,
}

pub enum Return {
    SamePlace(Bookmark),
    /// The tab has followed a link, and only its player stays.
    OtherLink(Bookmark),
}

impl BrowserTab {
    pub fn new() -> Self {
        let storage = web_sys::window().and_then(|window| window.session_storage().ok()?);
        Self { storage, parameters: page::parameters(), kept: String::new() }
    }

    pub fn earlier_visit(&self) -> Option<Return> {
        let text = self.storage.as_ref()?.get_item(KEY).ok()??;
        let (parameters, bookmark): (String, Bookmark) = serde_json::from_str(&text).ok()?;
        let is_same_place = parameters == self.parameters && page::may_be_coming_back();
        Some(if is_same_place { Return::SamePlace(bookmark) } else { Return::OtherLink(bookmark) })
    }

    pub fn keep(&mut self, bookmark: &Bookmark) {
        let Some(storage) = &self.storage else { return };
        let text = serde_json::to_string(&(&self.parameters, bookmark)).unwrap_or_default();
        // An earlier bookmark would bring an earlier game back.
        if text != self.kept && storage.set_item(KEY, &text).is_err() {
            let _ = storage.remove_item(KEY);
        }
        self.kept = text;
    }
}
