//! `xo-nim-term players import`. It adds only what it is sure of.

use std::path::Path;
use std::process::ExitCode;

use super::{Closed, Console, Disk, records};
use crate::cli::Flags;
use crate::store::{
    ClassList, Edit, Enrolment, MOST_LIST_BYTES, NameColumns, Proposal, Register, Remark,
};
use crate::text::{Words, joined, printable, say};

pub fn import(
    console: &mut Console,
    disk: &mut dyn Disk,
    flags: &Flags,
) -> Result<ExitCode, Closed> {
    let (words, path) = (console.words, Path::new(&flags.raw_command[2]));
    let refuse = |console: &Console, cause: String| {
        records::refuse(
            console,
            &say!(words, "list-refused", file = words.path(path), cause = cause),
        )
    };
    let list = match ClassList::from_file(disk.read_start(path, MOST_LIST_BYTES + 1)) {
        Ok(list) => list,
        Err(why) => return refuse(console, words.bad_list(&why)),
    };
    if let Some(sheet) = list.sheets().first() {
        console.complain(&say!(words, "list-other-sheets", sheet = printable(sheet)));
    }
    let columns = match name_columns(words, &list, flags) {
        Ok(places) => NameColumns { places, are_apart: false },
        Err(cause) => return refuse(console, cause),
    };
    let Some((scores, progress)) = records::read(console, disk) else {
        return Ok(ExitCode::FAILURE);
    };
    let register = Register { scores: &scores, progress: &progress, class: flags.class.as_ref() };
    let proposals = list.propose(&columns, register);
    proposals.iter().filter_map(|it| remark(words, it)).for_each(|it| console.complain(&it));

    let named = proposals.iter().filter(|it| !it.is_left_out());
    let doubtful = proposals.iter().filter(|it| it.is_doubtful()).count();
    if named.clone().count() == 0 {
        let cause = if doubtful == 0 {
            say!(words, "list-empty")
        } else {
            say!(words, "list-all-doubtful")
        };
        return refuse(console, cause);
    }
    if flags.columns.is_none() && doubtful >= 2 * named.clone().count() {
        return refuse(
            console,
            say!(words, "list-too-doubtful", columns = numbers(&columns.places)),
        );
    }
    let enrolment = Enrolment::of(named.filter(|it| it.remark != Some(Remark::Reversed)), register);
    if enrolment.added() > 0 && !records::edit(console, disk, &Edit::Add(enrolment.clone())) {
        return Ok(ExitCode::FAILURE);
    }
    for name in &enrolment.new {
        console.print(format!("+ {name}"))?;
    }
    console.print(say!(
        words,
        "list-imported",
        added = enrolment.new.len(),
        known = enrolment.known
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// Those of `--columns`, else those that the list leaves no doubt about, else the question.
fn name_columns(words: &Words, list: &ClassList, flags: &Flags) -> Result<Vec<usize>, String> {
    let doubts = list.doubts();
    if let Some(chosen) = &flags.columns {
        let filled = list.columns();
        return match chosen.iter().find(|&&place| filled.iter().all(|it| it.place != place)) {
            Some(place) => Err(say!(
                words,
                "list-no-such-column",
                number = place.saturating_add(1).to_string()
            )),
            None => Ok(chosen.clone()),
        };
    }
    if doubts.is_empty() {
        return Ok(list.name_columns().to_vec());
    }
    let columns = joined(doubts.iter().map(|column| words.column(column)), "\n  ");
    let example: Vec<usize> = doubts.iter().take(2).map(|column| column.place).collect();
    Err(say!(words, "list-ambiguous", columns = columns, example = numbers(&example)))
}

/// As `--columns` takes them.
fn numbers(places: &[usize]) -> String {
    joined(places.iter().map(|place| place + 1), ",")
}

fn remark(words: &Words, proposal: &Proposal) -> Option<String> {
    let (line, text, name) = (proposal.line, printable(&proposal.written), &proposal.name);
    let cause = match proposal.remark.as_ref()? {
        Remark::Headings => return None,
        Remark::Reversed => say!(words, "list-looks-known", name = name),
        remark if proposal.is_left_out() => words.remark(remark),
        remark => {
            return Some(say!(
                words,
                "list-renamed",
                line = line,
                text = text,
                name = name,
                cause = words.remark(remark)
            ));
        }
    };
    Some(say!(words, "list-left-out", line = line, text = text, cause = cause))
}
