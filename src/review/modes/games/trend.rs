//! The two small charts of how the games have gone. In both, higher is better.

use coach::review::Focus;
use leptos::prelude::*;

use crate::review::model::stored::History;
use crate::text::{self, coach, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    title: String,
    /// The first and the latest figure, in words.
    ends: String,
    /// One height from 0 to 1 for each game, oldest first.
    heights: Vec<f32>,
}

/// Autoplay's scores are not the player's.
pub fn of_score(history: &History) -> Option<Series> {
    let scores =
        Vec::from_iter(history.results().iter().filter(|result| !result.autoplay).map(|result| result.score));
    let (&[first, .., last], &top) = (&scores[..], scores.iter().max()?) else { return None };
    let heights = scores.iter().map(|&score| score as f32 / top.max(1) as f32).collect();
    Some(Series {
        title: t!(score_label),
        ends: t!(trend_ends, first = text::number(first), last = text::number(last)),
        heights,
    })
}

pub fn of_habit(history: &History) -> Option<Series> {
    let games = Vec::from_iter(history.reviews().into_iter().map(|review| review.habits));
    let habit = (1..=games.len()).rev().find_map(|end| Focus::of(&games[..end]))?.habit;
    let counts =
        Vec::from_iter(games.iter().map(|game| game.of(habit).count).filter(|count| count.occasions > 0));
    let [first, .., last] = counts[..] else { return None };
    let [first, last] = [first, last].map(|count| coach().short_figure(habit, count));
    let heights = counts.iter().map(|count| 1.0 - count.share()).collect();
    Some(Series {
        title: coach().habit_title(habit),
        ends: t!(trend_ends, first = first, last = last),
        heights,
    })
}

#[component]
pub fn Trend(series: Series) -> impl IntoView {
    let Series { title, ends, heights } = series;
    let point = |(game, height): (usize, &f32)| {
        format!("{:.1} {:.1}", 100.0 * game as f32 / (heights.len() - 1) as f32, 100.0 * (1.0 - height))
    };
    let points = Vec::from_iter(heights.iter().enumerate().map(point));
    view! {
        <div class="card trend">
            <h3>{title}</h3>
            <p>{ends.clone()}</p>
            <svg role="img" aria-label=ends viewBox="0 0 100 100" preserveAspectRatio="none">
                <path class="rules" d="M0 0H100M0 100H100"></path>
                <path class="line" d=format!("M{}", points.join("L"))></path>
                <path class="dots" d=format!("M{}h.01", points.join("h.01M"))></path>
            </svg>
        </div>
    }
}
