//! Words for class lists, and for the files that the user saves.

use super::{Words, printable, say};
use crate::rules::BadName;
use crate::store::{BadList, Column, DiskError, Location, NotSaved, Omission};

impl Words {
    pub fn bad_list(&self, why: &BadList) -> String {
        match why {
            BadList::Missing => say!(self, "list-missing"),
            BadList::Folder => say!(self, "list-folder"),
            BadList::Unreadable(why) => say!(self, "list-unreadable", fault = self.disk_error(why)),
            BadList::TooBig => say!(self, "list-too-big"),
            BadList::TooManyRows => say!(self, "list-too-many-rows"),
            BadList::Workbook => say!(self, "list-workbook"),
            BadList::NotText => say!(self, "list-not-text"),
            BadList::Empty => say!(self, "list-empty"),
        }
    }

    pub fn omission(&self, why: Omission) -> String {
        match why {
            Omission::Caption => say!(self, "omitted-caption"),
            Omission::BadName(BadName::TooLong) => say!(self, "omitted-too-long"),
            Omission::BadName(BadName::Control) => say!(self, "omitted-control"),
            Omission::BadName(_) => say!(self, "omitted-blank"),
            Omission::LostLetter => say!(self, "omitted-lost-letter"),
            Omission::SameAs { line } => say!(self, "omitted-same", line = line),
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
