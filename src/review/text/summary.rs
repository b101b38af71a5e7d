//! The sentences of a review's summary.

use crate::review::model::session::Session;
use crate::text::{coach, sentences, t};

pub fn ending(session: &Session) -> Option<String> {
    let ending = session.summary()?.ending?;
    Some(coach().ending(&ending, session.place().number_of_next(ending.at)))
}

/// Returns the title of the one thing to change, and its figure.
pub fn habit(session: &Session) -> Option<(String, String)> {
    let (words, lesson) = (coach(), session.summary()?.lesson.after(session.place().carried));
    Some(match session.focus() {
        Some(focus) => (words.habit_title(focus.habit), words.focus(&focus)),
        None if session.is_too_short() => (t!(too_short_heading), t!(too_short)),
        None => (words.lesson_title(&lesson), words.lesson(&lesson)),
    })
}

/// Says how the focus that the player took into this game has fared.
pub fn trend(session: &Session) -> Option<String> {
    Some(coach().trend(&session.review.as_ref()?.trend?, session.focus().map(|focus| focus.habit)))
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
        [
            Some(t!(said_reviewed)),
            ending(session),
            habit,
            trend(session),
            advice(session),
            level(session),
            accuracy,
        ]
        .into_iter()
        .flatten(),
    )
}
