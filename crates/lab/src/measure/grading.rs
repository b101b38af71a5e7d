//! Measures whether accuracy ranks players correctly, and whether a review names the bad habit that a
//! simulated player was given.

use std::collections::BTreeMap;

use coach::Coach;
use coach::review::{Habit, Lesson, Trend};
use coach::words::Words;
use engine::Start;
use indicatif::ProgressIterator;
use solver::grid::Slides;

use crate::players::{Played, Player, habits};
use crate::{Sample, progress, stats};

/// Games stop at 2048, as most people's games do.
const STOP: u32 = 2048;

pub fn accuracy(coach: &mut Coach, sample: &Sample) {
    let slides = Slides::default();
    for player in Player::ALL {
        let summaries: Vec<_> = (sample.seeds().progress_with(progress(sample.count)))
            .map(|seed| player.play(coach, &slides, seed, STOP).review(coach).summary())
            .collect();
        let accuracies =
            Vec::from_iter(summaries.iter().filter_map(|summary| summary.accuracy.map(f64::from)));
        let (accuracy, margin) = stats::mean(&accuracies);
        let (mistakes, _) =
            stats::mean(&Vec::from_iter(summaries.iter().map(|summary| summary.mistakes as f64)));
        let lessons = tally(summaries.iter().map(|summary| summary.lesson));
        println!(
            "{player:?}: accuracy {accuracy:.0} ± {margin:.0}, {mistakes:.1} mistakes a game. {lessons:?}"
        );
    }
}

pub fn habits(coach: &mut Coach, sample: &Sample) {
    let slides = Slides::default();
    for planted in Habit::BEGINNER {
        let lesson = |seed| {
            let played = Played::by(Start::seeded(seed), 2 * STOP, |board, dice| {
                habits::choose(planted, coach, &slides, board, dice)
            });
            played.review(coach).summary().lesson
        };
        let lessons: Vec<Lesson> = sample.seeds().progress_with(progress(sample.count)).map(lesson).collect();
        let told = |lesson: &&Lesson| matches!(lesson, Lesson::Change { habit, .. } if *habit == planted);
        let share = stats::share(lessons.iter().filter(told).count(), lessons.len());
        println!("{planted:?}: told in {share}. {:?}", tally(lessons.into_iter()));
    }
}

/// Counts how often each lesson was given.
fn tally(lessons: impl Iterator<Item = Lesson>) -> BTreeMap<String, usize> {
    lessons.fold(BTreeMap::new(), |mut counts, lesson| {
        *counts.entry(Words::english().lesson_title(&lesson)).or_default() += 1;
        counts
    })
}

/// Reviews five games in a row by players who never change, and by players who take a lesson to heart
/// after their first game.
pub fn progress_claims(coach: &mut Coach, sample: &Sample) {
    let slides = Slides::default();
    let mut seeds = sample.seeds_for(u64::MAX);
    let mut claims = |first: Option<Habit>, later: Option<Habit>| {
        let games = Vec::from_iter([first, later, later, later, later].into_iter().zip(&mut seeds).map(
            |(habit, seed)| {
                let played = Played::by(Start::seeded(seed), STOP, |board, dice| match habit {
                    Some(habit) => habits::choose(habit, coach, &slides, board, dice),
                    None => Player::Planning.choose(coach, &slides, board, dice),
                });
                played.review(coach).summary().habits
            },
        ));
        Vec::from_iter((2..=games.len()).filter_map(|end| Some(Trend::of(&games[..end])?.is_progress)))
    };
    let (mut unchanged, mut improved) = (Vec::new(), Vec::new());
    for _ in (0..sample.count).progress_with(progress(sample.count)) {
        for habit in Habit::BEGINNER.map(Some).into_iter().chain([None]) {
            unchanged.extend(claims(habit, habit));
        }
        improved.push(claims(Some(Habit::NoCorner), None).contains(&true));
    }
    let share = |claims: &[bool]| stats::share(claims.iter().filter(|&&claim| claim).count(), claims.len());
    println!("Reviews that claim progress for a player who has not changed: {}", share(&unchanged));
    println!("Players who took up a corner and were told so within four games: {}", share(&improved));
}
