//! What the replay page says.

use coach::{Moment, Stage, Summary};
use engine::{Direction, Tile};

use super::board::{reading, result, turn};
use super::numbers::{counted, grouped};
use crate::model::replay::{Alert, Announcement, Place, Review};

pub fn title(final_score: Option<u32>) -> String {
    match final_score {
        Some(score) => format!("Replay, {} · 2048", counted(score, "point")),
        None => "Replay · 2048".into(),
    }
}

pub fn announcement(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Nothing => String::new(),
        Announcement::Opened(end) => format!("Opened a game of {}", result(end.tally)),
        Announcement::Place(on_show) => place(on_show),
        Announcement::Reading(part, now) => reading(*part, *now),
        Announcement::Reviewing => "Reviewing the game.".into(),
        Announcement::Reviewed(findings) => {
            let Summary { accuracy, lesson, .. } = findings.summary;
            let accuracy = accuracy.map(|percent| format!(" Accuracy {percent}%.")).unwrap_or_default();
            format!("Review finished.{accuracy} {}. {lesson}", lesson.title())
        }
        Announcement::ReviewCancelled => "Review cancelled.".into(),
        Announcement::Copied(true) => "Link copied.".into(),
        Announcement::Copied(false) => {
            "The browser refused to copy. The link is in the field before this button.".into()
        }
        Announcement::Saved(name) => format!("Saved as {name}."),
    }
}

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::CannotOpen(error) => format!("This cannot be opened. {error}"),
        Alert::CannotSave(error, _) => format!("This cannot be saved. {error}"),
        Alert::NoGame => "No game is open yet. Choose a file or paste one below.".into(),
        Alert::Unreadable => "The browser could not read that file. Is it a folder?".into(),
        Alert::DownloadRefused => "The browser refused to save the file.".into(),
    }
}

/// `Move 12 of 300: left. New 2 at row 1, column 4. 48 points.`
pub fn place(place: &Place) -> String {
    let moved = place.turn.map(|moved| format!(": {}. {}", moved.slide.direction.name(), turn(&moved)));
    let (at, moves) = (grouped(place.at as u32), grouped(place.moves as u32));
    format!("Move {at} of {moves}{} {}.", moved.as_deref().unwrap_or("."), counted(place.score, "point"))
}

pub fn milestone(tile: Tile, at: usize) -> String {
    format!("First {tile}, at move {}", grouped(at as u32))
}

pub fn progress(review: &Review) -> String {
    match review {
        Review::Loading(percent) => format!("Loading the coach: {percent}%"),
        Review::Working(percent) => format!("Reviewing: {percent}%"),
        Review::NotAsked | Review::Failed | Review::Done(_) => String::new(),
    }
}

/// `shown` of the mistakes and unlucky tiles have a card.
pub fn counts(summary: &Summary, shown: usize) -> String {
    let (mistakes, unlucky) = (summary.mistakes as u32, summary.unlucky_tiles as u32);
    let some =
        if shown < summary.mistakes + summary.unlucky_tiles { " The costliest are below." } else { "" };
    format!(
        "The coach found {} and {}.{some}",
        counted(mistakes, "mistake"),
        counted(unlucky, "unlucky tile")
    )
}

/// `Accuracy by largest tile: up to 128, 71%; 256, 40%.`
pub fn stages(stages: &[Stage]) -> String {
    let judged = stages.iter().enumerate().filter_map(|(at, stage)| {
        Some(format!("{}{}, {}%", if at == 0 { "up to " } else { "" }, stage.largest, stage.accuracy?))
    });
    format!("Accuracy by largest tile: {}.", judged.collect::<Vec<_>>().join("; "))
}

pub fn moment_heading(moment: &Moment) -> String {
    let kind = if moment.better.is_some() { "Mistake" } else { "Bad luck" };
    format!("{kind} at move {}", grouped(moment.at as u32 + 1))
}

pub fn moment_verdict(moment: &Moment, played: Direction) -> String {
    match moment.better {
        Some(better) => format!("You played {}. Better was {}.", played.name(), better.name()),
        None => format!("You played {}, which was no mistake.", played.name()),
    }
}
