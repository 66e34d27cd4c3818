//! Words for class lists, and for the files that the user saves.

use super::{Words, printable, say};
use crate::rules::BadName;
use crate::store::{BadList, Column, DiskError, Location, NotSaved, Remark};

impl Words {
    pub fn bad_list(&self, why: &BadList) -> String {
        match why {
            BadList::Missing => say!(self, "list-missing"),
            BadList::Folder => say!(self, "list-folder"),
            BadList::Unreadable(why) => say!(self, "list-unreadable", fault = self.disk_error(why)),
            BadList::TooBig => say!(self, "list-too-big"),
            BadList::TooManyRows => say!(self, "list-too-many-rows"),
            BadList::TooBigUnpacked => say!(self, "list-too-big-unpacked"),
            BadList::Document => say!(self, "list-document"),
            BadList::Password => say!(self, "list-password"),
            BadList::WebPage => say!(self, "list-web-page"),
            BadList::NotText => say!(self, "list-not-text"),
            BadList::Empty => say!(self, "list-empty"),
        }
    }

    pub fn remark(&self, remark: &Remark) -> String {
        match remark {
            Remark::Headings | Remark::Caption => say!(self, "omitted-caption"),
            Remark::BadName(BadName::TooLong) => say!(self, "omitted-too-long"),
            Remark::BadName(BadName::Control) => say!(self, "omitted-control"),
            Remark::BadName(_) => say!(self, "omitted-blank"),
            Remark::Hidden => say!(self, "omitted-hidden"),
            Remark::LostLetter => say!(self, "omitted-lost-letter"),
            Remark::SameAs { line } => say!(self, "omitted-same", line = *line),
            Remark::Figures => say!(self, "remark-figures"),
            Remark::LoneWord => say!(self, "remark-lone-word"),
            Remark::Unlike => say!(self, "remark-unlike"),
            Remark::Shortened => say!(self, "remark-shortened"),
            Remark::Namesake { line } => say!(self, "remark-namesake", line = *line),
        }
    }

    pub fn column(&self, column: &Column) -> String {
        say!(self, "list-column", number = column.place + 1, sample = printable(&column.sample))
    }

    pub fn not_saved(&self, location: &Location, why: &NotSaved) -> String {
        let fault = match why {
            NotSaved::NoFolder => say!(self, "save-no-folder"),
            NotSaved::Disk(DiskError::Denied) => say!(self, "save-denied"),
            NotSaved::Disk(why) => self.disk_error(why),
        };
        say!(self, "save-failed", fault = fault, path = self.location(location))
    }
}
