//! The sentences of a review's summary.

use crate::model::replay::Session;
use crate::text::{coach, sentences, t};

pub fn ending(session: &Session) -> Option<String> {
    let ending = session.summary()?.ending?;
    Some(coach().ending(&ending, session.place().number(ending.at)))
}

/// Returns the title of the one thing to change, and the sentences under it.
pub fn habit(session: &Session) -> Option<(String, String)> {
    let (words, focus) = (coach(), session.focus());
    let trend =
        session.review.as_ref()?.trend.map(|trend| words.trend(&trend, focus.map(|focus| focus.habit)));
    let (title, figure) = match focus {
        Some(focus) => (words.habit_title(focus.habit), words.focus(&focus)),
        None => {
            let lesson = session.summary()?.lesson.after(session.place().carried);
            (words.lesson_title(&lesson), words.lesson(&lesson))
        }
    };
    Some((title, sentences([figure, trend.unwrap_or_default()])))
}

pub fn advice(session: &Session) -> Option<String> {
    Some(coach().habit_advice(session.focus()?.habit))
}

pub fn level(session: &Session) -> Option<String> {
    Some(coach().level(session.summary()?.level?))
}

/// Returns the whole summary, for a screen reader.
pub fn spoken(session: &Session) -> String {
    let habit = habit(session).map(|(title, figure)| sentences([t!(said_heading, heading = title), figure]));
    let accuracy = session
        .summary()
        .and_then(|summary| summary.accuracy)
        .map(|percent| t!(said_accuracy, percent = percent));
    sentences(
        [Some(t!(said_reviewed)), ending(session), habit, advice(session), level(session), accuracy]
            .into_iter()
            .flatten(),
    )
}
