//! What a review says of the whole game.

use coach::{Findings, Lesson};

use crate::model::replay::{Progress, ReplayState};
use crate::text::numbers::counted;

/// With its move numbered as the scoreboard numbers it.
pub fn lesson(state: &ReplayState) -> Option<Lesson> {
    Some(state.findings()?.summary.as_ref()?.lesson.after(state.place().carried))
}

pub fn progress(progress: Progress) -> String {
    match progress {
        Progress::Loading(percent) => format!("Loading the coach: {percent}%"),
        Progress::Reviewing(percent) => format!("Reviewing: {percent}%"),
    }
}

/// `3 mistakes, 1 unlucky tile`
pub fn counts(findings: &Findings) -> [String; 2] {
    [(findings.mistakes.len(), "mistake"), (findings.bad_luck.len(), "unlucky tile")]
        .map(|(count, noun)| counted(count as u32, noun))
}

pub const fn chart(reviewed: bool) -> &'static str {
    if reviewed { "Chance of the next big tile" } else { "The score over the game" }
}

/// `Accuracy by largest tile: up to 128, 71%; 256, 40%.`
pub fn stages(findings: &Findings) -> String {
    let stages = findings.summary.iter().flat_map(|summary| &summary.stages);
    let judged = stages.enumerate().filter_map(|(at, stage)| {
        Some(format!("{}{}, {}%", if at == 0 { "up to " } else { "" }, stage.largest, stage.accuracy?))
    });
    match &judged.collect::<Vec<_>>()[..] {
        [] | [_] => String::new(),
        several => format!("Accuracy by largest tile: {}.", several.join("; ")),
    }
}

pub fn spoken(state: &ReplayState) -> String {
    let Some((findings, lesson)) = state.findings().zip(lesson(state)) else { return String::new() };
    let accuracy = findings.summary.as_ref().and_then(|summary| summary.accuracy);
    let accuracy = accuracy.map(|percent| format!("Accuracy {percent}%. ")).unwrap_or_default();
    format!("{accuracy}{}. {}. {lesson}", counts(findings).join(" and "), lesson.title())
}
