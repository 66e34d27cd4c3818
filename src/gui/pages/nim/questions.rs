//! What Nim asks before an action that would cost the players their game or its score.

use super::NimAction;
use crate::gui::shell::{Answer, Question};
use crate::play::{Action, Cost, Series};
use crate::rules::nim::Nim;
use crate::text::{Words, say};

pub fn before(words: &Words, series: &Series<Nim>, action: &Action<Nim>) -> Option<Question> {
    let answer = |label, action| Answer::new(label, NimAction::Confirmed(action));
    let question = match (series.cost_of(action)?, action) {
        (Cost::AbandonsGame, Action::Start { seats, .. }) if seats != series.seats() => Question {
            title: say!(words, "ask-substitute"),
            why: say!(words, "ask-substitute-why"),
            yes: answer(say!(words, "ask-substitute-restart"), action.clone()),
            otherwise: Some(answer(say!(words, "ask-practice-yes"), Action::Reseat(*seats))),
            no: say!(words, "cancel"),
        },
        (Cost::AbandonsGame, _) => Question {
            title: say!(words, "ask-abandon"),
            why: say!(words, "ask-abandon-why"),
            yes: answer(say!(words, "ask-abandon-yes"), action.clone()),
            otherwise: None,
            no: say!(words, "ask-keep-playing"),
        },
        (Cost::BecomesPractice, _) => {
            let help = match action {
                Action::Hint => "hint",
                Action::Undo => "undo",
                Action::Coach(_) => "coach",
                _ => "seat",
            };
            Question {
                title: say!(words, "ask-practice"),
                why: say!(words, "ask-practice-why"),
                yes: answer(say!(words, "ask-help-yes", help = help), action.clone()),
                otherwise: None,
                no: say!(words, "ask-help-no", help = help),
            }
        }
    };
    Some(question)
}
