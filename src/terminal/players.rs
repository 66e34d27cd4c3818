//! `xo-nim-term players import`. It adds only what it is sure of.

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use super::{Closed, Console, TerminalStorage, records};
use crate::cli::Flags;
use crate::play::Entropy;
use crate::store::{
    ArrivalPair, Arrivals, ClassList, Edit, LIST_BYTES_TO_READ, Likeness, NameColumns, PlayerId,
    ProposedName, Remark, Roster, Source,
};
use crate::text::{Words, joined, printable, say};

pub fn import(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    flags: &Flags,
    entropy: Entropy,
) -> Result<ExitCode, Closed> {
    let (words, path) = (console.words, Path::new(&flags.raw_command[2]));
    let refuse = |console: &Console, cause: String| {
        records::refuse(
            console,
            &say!(words, "list-refused", file = words.path(path), cause = cause),
        )
    };
    let list = match ClassList::from_file(storage.read_start(path, LIST_BYTES_TO_READ)) {
        Ok(list) => list,
        Err(why) => return refuse(console, words.bad_list(&why)),
    };
    if let Some(sheet) = list.sheets().get(list.sheet()) {
        console.complain(&say!(words, "list-other-sheets", sheet = printable(sheet)));
    }
    let columns = match name_columns(words, &list, flags) {
        Ok(places) => NameColumns { places, are_apart: false },
        Err(cause) => return refuse(console, cause),
    };
    let proposals = list.propose(&columns);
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
    if flags.columns.is_none() && doubtful > 0 {
        return refuse(
            console,
            say!(words, "list-too-doubtful", columns = numbers(&columns.places)),
        );
    }
    let Some(roster) = records::read(console, storage) else { return Ok(ExitCode::FAILURE) };
    let class = flags.class.clone().map(|class| roster.spelling_of_class(class));
    let pupil =
        |it: &ProposedName| it.pupil(PlayerId(entropy()), None, class.as_ref()).map(Arc::new);
    let (rows, pupils): (Vec<_>, Vec<_>) = named.filter_map(|it| Some((it, pupil(it)?))).unzip();
    enrol(console, storage, &roster, &rows, Arrivals::new(Source::List, pupils))
}

/// `rows` are those of the arrivals, in their order. Each doubtful pair gets its default answer.
fn enrol(
    console: &Console,
    storage: &mut dyn TerminalStorage,
    roster: &Roster,
    rows: &[&ProposedName],
    mut arrivals: Arrivals,
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let after = arrivals.admitted_to(roster);
    let mut pairings = arrivals.pairings(roster);
    for (row, pairing) in rows.iter().zip(&pairings) {
        if let Some(doubt) = doubt(words, row, pairing, &after) {
            console.complain(&doubt);
        }
    }
    pairings.retain(|pairing| !matches!(pairing.like, Some((Likeness::Reversed, _))));
    arrivals.players = pairings.iter().map(|pairing| pairing.arrival.clone()).collect();
    let changes_something = arrivals.admitted_to(roster) != *roster;
    if changes_something && !records::edit(console, storage, &[Edit::Admit(Arc::new(arrivals))]) {
        return Ok(ExitCode::FAILURE);
    }
    let (known, new): (Vec<_>, Vec<_>) = pairings.iter().partition(|pairing| pairing.is_same);
    for player in new.iter().filter_map(|pairing| after.player(pairing.id())) {
        console.print(format!("+ {}", player.name))?;
    }
    console.print(say!(words, "list-imported", added = new.len(), known = known.len()))?;
    Ok(ExitCode::SUCCESS)
}

fn doubt(
    words: &Words,
    row: &ProposedName,
    pairing: &ArrivalPair,
    after: &Roster,
) -> Option<String> {
    let (line, text, here) = (row.line, printable(&row.written), pairing.in_doubt()?);
    Some(match (&pairing.like, &here.class) {
        (Some((Likeness::Reversed, _)), _) => {
            let cause = say!(words, "list-looks-known", name = here.name.as_str());
            say!(words, "list-left-out", line = line, text = text, cause = cause)
        }
        (_, Some(class)) if !pairing.is_same => {
            let name = after.player(pairing.id())?.name.as_str();
            let cause = say!(words, "remark-in-class", class = class.as_str());
            say!(words, "list-renamed", line = line, text = text, name = name, cause = cause)
        }
        _ => say!(
            words,
            "list-taken-as",
            line = line,
            text = text,
            answer = words.who_is_who(pairing)?
        ),
    })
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

fn remark(words: &Words, proposal: &ProposedName) -> Option<String> {
    let (line, text, name) = (proposal.line, printable(&proposal.written), &proposal.name);
    let cause = match proposal.remark.as_ref()? {
        Remark::Headings => return None,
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
