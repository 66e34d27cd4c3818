//! Chains of events that random years seldom reach.

use std::sync::Arc;

use xo_nim::store::{
    Arrivals, Change, ChangeId, Edit, Gain, Ledger, Named, Person, Player, PlayerId, Source,
};

use crate::teacher::name;

const HERE: PlayerId = PlayerId(1);
const ON_A_TABLET: PlayerId = PlayerId(2);

fn merge_emma(ledger: &mut Ledger, id: PlayerId) {
    let emma = Arc::new(Player::new(id, name("Emma")));
    ledger.edit(&Edit::Admit(Arc::new(Arrivals::new(Source::Backup, vec![emma]))), 0);
}

fn win_as(ledger: &mut Ledger, id: PlayerId) {
    let players = vec![Named { id, name: name("Emma"), is_typed: false }];
    let gains = vec![(Person::Player(id), Gain::Score(3))];
    ledger.apply(&Change { id: ChangeId(1), players, gains }).unwrap();
}

fn undo(ledger: &mut Ledger) {
    ledger.edit(&Edit::Undo(ledger.latest_edit().unwrap().at), 0);
}

#[test]
fn a_win_under_an_id_that_a_backup_brought_outlasts_its_undo() {
    let mut ledger = Ledger::default();
    merge_emma(&mut ledger, HERE);
    merge_emma(&mut ledger, ON_A_TABLET);
    win_as(&mut ledger, ON_A_TABLET);
    undo(&mut ledger);
    assert_eq!(ledger.roster().record(Person::Player(HERE)).scores.wins, 1);
}

#[test]
fn an_erased_player_is_erased_again_once_the_backup_that_had_them_is_undone() {
    let mut ledger = Ledger::default();
    merge_emma(&mut ledger, HERE);
    ledger.edit(&Edit::Remove(HERE), 0);
    ledger.edit(&Edit::Erase(vec![HERE]), 0);
    merge_emma(&mut ledger, HERE);
    undo(&mut ledger);
    win_as(&mut ledger, HERE);
    assert_eq!(ledger.roster().all().count(), 0);
}
