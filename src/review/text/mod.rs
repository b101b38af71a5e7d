//! What the review board says in every mode. A mode's own words are with that mode.

mod refusals;
pub mod summary;

use coach::judge::Grade;
use coach::odds::Aim;
use engine::Direction;
use solver::endgame::is_endgame;
use solver::grid::Grid;

use crate::review::model::notices::Announcement;
use crate::review::model::scene::{Comment, Scene, Speech};
use crate::review::model::state::{Mode, ReviewState};
use crate::text::{board, coach, endgame_name, library, sentences, t};

pub use self::refusals::alert;

pub fn title(state: &ReviewState) -> String {
    match state.session.final_score() {
        _ if state.mode.list().is_some() => t!(games_title),
        _ if state.mode.drill().is_some() => t!(drill_title, name = heading(state)),
        Some(score) => t!(replay_title_with_score, score = score),
        None => t!(replay_title),
    }
}

pub fn heading(state: &ReviewState) -> String {
    match &state.mode {
        Mode::Browse | Mode::WhatIf(_) => t!(replay_heading),
        Mode::Practice(_) => t!(practice),
        Mode::SetUp(_) => t!(set_up),
        Mode::Drill(drill) => drill.endgame.map_or_else(|| t!(drill), endgame_name),
        Mode::Games(_) => t!(your_games),
    }
}

pub fn announcement(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Nothing => String::new(),
        Announcement::Opened(end) => t!(said_opened, score = end.score, moves = end.moves),
        Announcement::Scene(spoken_position, scene) => sentences([spoken_position.clone(), spoken(scene)]),
        Announcement::Reading(reading, snapshot) => board::reading(*reading, *snapshot),
        Announcement::Blocked(_, board) if board.is_stuck() => t!(no_move),
        Announcement::Blocked(direction, board) => board::blocked(*direction, *board),
        Announcement::Copied => t!(said_link_copied),
        Announcement::Saved(name) => t!(said_saved, name = name.as_str()),
        Announcement::Library(news) => library::news(*news),
        Announcement::Words(words) => words.clone(),
    }
}

/// Returns a grade's identifier, for the catalogue and the stylesheets.
pub const fn grade_id(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced => "forced",
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// Says what the four numbers are.
pub fn caption(scene: &Scene) -> Option<String> {
    let aim = coach().aim(scene.odds?.aim);
    Some(if scene.looks_back_to.is_some() { t!(odds_caption_next_move, aim = aim) } else { aim })
}

pub fn about_odds(scene: &Scene) -> Option<String> {
    let what = match scene.odds?.aim {
        Aim::Make(tile) if is_endgame(Grid::fitted(scene.board_in_play())) => {
            t!(about_odds_coach, tile = tile.to_string())
        }
        Aim::Make(tile) => t!(about_odds_make, tile = tile.to_string()),
        Aim::Last => t!(about_odds_last),
    };
    Some(if scene.odds?.is_fine { what } else { sentences([what, t!(about_odds_equal)]) })
}

/// Returns a direction's number, or why it has none.
pub fn odds(scene: &Scene, direction: Direction) -> String {
    match scene.odds.and_then(|odds| odds.of(direction)) {
        _ if scene.board_in_play().slide(direction).is_none() => t!(card_blocked),
        Some(percent) => t!(percent, percent = percent),
        None => String::new(),
    }
}

/// Returns the comment and the odds, for a screen reader.
fn spoken(scene: &Scene) -> String {
    let Some(Comment { heading, words, speech }) = scene.comment.clone() else { return String::new() };
    let opening = match speech {
        Speech::Silent => return String::new(),
        Speech::OnNextMove => t!(said_next_move),
        Speech::Plain => String::new(),
    };
    let is_sentence = heading.ends_with(|last| t!(sentence_endings).contains(last));
    let heading = if is_sentence { heading } else { t!(said_heading, heading = heading) };
    sentences([opening, heading, words, scene.odds.map(|odds| coach().odds(&odds)).unwrap_or_default()])
}
